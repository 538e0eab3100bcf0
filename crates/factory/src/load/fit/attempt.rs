//! Which of a merged table's fields the user's type is shown, and in what order.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::rc::Rc;

use serde::de::Expected;

use crate::load::budget::Budget;
use crate::load::keys::is_remark;
use crate::load::tree::{Field, Place, Table, Value};

pub(super) type Names = &'static [&'static str];

/// Tells one of the user's types from another.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Owner {
    pub(super) visitor: &'static str,
    /// Its fields, if it is a plain struct.
    pub(super) known: Option<Names>,
}

/// Two keys that a type takes for one field.
#[derive(PartialEq)]
pub(super) struct Alias {
    owner: Owner,
    keys: [Rc<str>; 2],
}

/// The order of the fields for a type that may have a flattened enum, which takes the first
/// variant that it is shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    NewestFirst,
    /// As `NewestFirst`, and then a key that is not text.
    WithStranger,
    AsWritten,
}

/// One try at building the user's type.
pub(super) struct Attempt<'a> {
    pub(super) budget: &'a Budget,
    pub(super) aliases: &'a [Alias],
    pub(super) order: Order,
    pub(super) shows_remarks: bool,
    pub(super) findings: &'a Findings,
}

/// What an attempt came across.
#[derive(Default)]
pub(super) struct Findings {
    pub(super) alias: Cell<Option<Alias>>,
    pub(super) showed_remark: Cell<bool>,
    pub(super) reordered: Cell<bool>,
    /// The values that had no part in the result.
    pub(super) passed_over: RefCell<Vec<Place>>,
}

impl Attempt<'_> {
    /// The fields to show, and whether a stranger follows them.
    pub(super) fn arrange<'t>(
        &self,
        table: &'t Table,
        owner: Owner,
        visitor: &dyn Expected,
    ) -> (Cow<'t, [Field]>, bool) {
        let mut fields = Cow::Borrowed(&*table.fields);
        if table.keys().any(is_remark) {
            fields.to_mut().retain(|field| self.shows(field, owner.known));
        }
        for alias in self.aliases.iter().filter(|alias| alias.owner == owner) {
            self.join(alias, fields.to_mut());
        }
        let is_reordered = self.order != Order::AsWritten
            && owner.known.is_none()
            && fields.iter().any(|field| field.turn > 0)
            && may_flatten(visitor);
        if is_reordered {
            fields.to_mut().sort_by_key(|field| Reverse(field.turn));
            self.findings.reordered.set(true);
        }
        (fields, is_reordered && self.order == Order::WithStranger)
    }

    /// The field that the table's last writer gave alone. Any other is a variant that it replaced.
    pub(super) fn variant<'t>(&self, table: &'t Table, variants: Names) -> Option<&'t Field> {
        let shown = table.fields.iter().filter(|field| self.shows(field, Some(variants)));
        let last = shown.clone().map(|field| field.turn).max()?;
        let (newest, replaced): (Vec<_>, Vec<_>) = shown.partition(|field| field.turn == last);
        replaced.into_iter().for_each(|field| self.pass_over(field));
        if let [only] = newest[..] { Some(only) } else { None }
    }

    /// Notes that a type took these for one field, if that is news.
    pub(super) fn found_alias(&self, owner: Owner, first: &Field, second: &Field) {
        let alias = Alias { owner, keys: [first.key.clone(), second.key.clone()] };
        if first.turn != second.turn && !self.aliases.contains(&alias) {
            self.findings.alias.set(Some(alias));
        }
    }

    fn shows(&self, field: &Field, known: Option<Names>) -> bool {
        if !is_remark(&field.key) {
            return true;
        }
        let is_shown = known.map_or(self.shows_remarks, |known| known.contains(&&*field.key));
        if !is_shown {
            self.pass_over(field);
        } else if known.is_none() {
            self.findings.showed_remark.set(true);
        }
        is_shown
    }

    /// Lays the newer of a field's two spellings over the older.
    fn join(&self, alias: &Alias, fields: &mut Vec<Field>) {
        let find = |key| fields.iter().position(|field| &field.key == key);
        let [Some(a), Some(b)] = alias.keys.each_ref().map(find) else { return };
        let (older, newer) = if fields[a].turn < fields[b].turn { (a, b) } else { (b, a) };
        // An edit under the other name has missed the value that it was meant for.
        if fields[a].turn == fields[b].turn || fields[newer].node.change.is_some() {
            return;
        }
        match (fields[older].node.value.clone(), &mut fields[newer].node.value) {
            (Value::Table(under), Value::Table(over)) => {
                *over = Table::merge(&[under, over.clone()])
            }
            _ => self.pass_over(&fields[older]),
        }
        fields.remove(older);
    }

    fn pass_over(&self, field: &Field) {
        self.findings.passed_over.borrow_mut().push(field.node.place);
    }
}

/// A struct with `flatten` asks for a map, and only what it says it expects tells it from one.
fn may_flatten(visitor: &dyn Expected) -> bool {
    let expected = visitor.to_string();
    expected.starts_with("struct ") || expected.starts_with("internally tagged ")
}
