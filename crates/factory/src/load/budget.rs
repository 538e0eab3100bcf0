//! An estimate of the memory that the user's values and edited values take, kept as they are built.

use std::cell::Cell;

use super::fault::FaultKind;
use super::limits::MAX_CATALOG_BYTES;
use super::tree::Value;

#[derive(Default)]
pub(super) struct Budget {
    spent: Cell<usize>,
}

impl Budget {
    pub(super) fn spend(&self, bytes: usize) -> Result<(), FaultKind> {
        self.spent.set(self.spent.get().saturating_add(bytes));
        if self.is_overspent() { Err(FaultKind::CatalogTooLarge) } else { Ok(()) }
    }

    /// Pays for all the text within `value`. Any text may be dice, which use memory for each term.
    pub(super) fn spend_on_text(&self, value: &Value) -> Result<(), FaultKind> {
        match value {
            Value::Text(text) => {
                let signs: usize = ['+', '-', '*'].map(|it| text.matches(it).count()).iter().sum();
                let operands =
                    text.split_once('(').map_or(0, |(_, rest)| rest.matches(',').count());
                self.spend(64 + text.len() + 128 * (signs + operands))
            }
            Value::List(items) => items.iter().try_for_each(|it| self.spend_on_text(&it.value)),
            Value::Table(table) => {
                table.fields.iter().try_for_each(|field| self.spend_on_text(&field.node.value))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn spent(&self) -> usize {
        self.spent.get()
    }

    /// Forgets a value that was built and thrown away, unless it passed the limit.
    pub(super) fn rewind(&self, spent: usize) {
        if !self.is_overspent() {
            self.spent.set(spent);
        }
    }

    pub(super) fn is_overspent(&self) -> bool {
        self.spent.get() > MAX_CATALOG_BYTES
    }
}
