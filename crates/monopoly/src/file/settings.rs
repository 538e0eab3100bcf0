//! Reading the `[rules]` table.

use super::fault::FaultKind;
use super::fields::{Fields, Node};
use super::keys::{Slot, slots};
use crate::{MAX_AMOUNT, MAX_ROUNDS, Rules};

/// Changes the rules that the table names.
pub(super) fn read(mut fields: Fields<'_>, rules: &mut Rules) {
    let (mut changes, mut all_read) = (Vec::new(), true);
    for (key, slot, _) in slots(rules) {
        if let Some(node) = fields.optional(key) {
            all_read &= slot.fill(&node).is_some();
            changes.push((key, node));
        }
    }
    for error in rules.errors().into_iter().filter(|_| all_read) {
        // Each value is in its own range, so this is a clash with `minimum_cash`.
        let keys = [error.setting.to_string(), "minimum_cash".into()];
        let cause = keys.iter().find_map(|key| changes.iter().find(|(changed, _)| changed == key));
        let place = cause.map_or(&fields.place, |(_, node)| &node.place);
        fields.report.add(place, || FaultKind::Rules(error));
    }
    fields.finish();
}

impl Slot<'_> {
    fn fill(self, node: &Node<'_>) -> Option<()> {
        match self {
            Self::Switch(field) => *field = node.switch()?,
            Self::Sum(field) => *field = node.number(0..=MAX_AMOUNT)?,
            Self::Count(field, allowed) => *field = node.number(allowed)?,
            Self::Stock(field) => *field = node.number(0..=u16::MAX)?,
            Self::Rounds(field) if node.value.as_str() == Some("none") => *field = None,
            Self::Rounds(field) if node.value.is_integer() => {
                *field = Some(node.number(1..=MAX_ROUNDS)?);
            }
            Self::Rounds(_) => node.mistyped("a whole number or \"none\"")?,
        }
        Some(())
    }
}
