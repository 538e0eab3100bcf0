//! Which of a merged table's fields the user's type is shown, and in what order.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::rc::Rc;

use crate::load::budget::Budget;
use crate::load::keys::is_comment;
use crate::load::tree::{Field, Node, Place, Table, Value};

pub(super) type Names = &'static [&'static str];

/// Identifies the user's type that reads a table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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

/// What earlier attempts have shown about the user's types.
#[derive(Default)]
pub(super) struct Learned {
    pub(super) aliases: Vec<Alias>,
    /// Whether each type accepts the probe key. Serde's buffer for `flatten`, `tag` and `untagged`
    /// does, and an ordinary map does not.
    pub(super) buffers: HashMap<Owner, bool>,
}

/// Where a table gets the probe key: bytes that are not text, which no ordinary map accepts.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Probe {
    None,
    /// Before the fields, to learn whether the type buffers them. The attempt then stops.
    First,
    /// After the fields, to learn whether they end up in a map.
    Last,
}

/// The order of the fields for the types that buffer them. It matters because a flattened enum
/// takes the first variant that it sees.
#[derive(Clone, Copy)]
pub(super) enum Order<'a> {
    NewestFirst,
    OldestFirst,
    /// Newest first, and this type also gets the probe key.
    Probing(Owner),
    /// Newest first, except that these types get the order in which the keys were first written.
    AsWrittenFor(&'a [Owner]),
}

/// One try at building the user's type.
pub(super) struct Attempt<'a> {
    pub(super) budget: &'a Budget,
    pub(super) learned: &'a Learned,
    pub(super) order: Order<'a>,
    pub(super) shows_comments: bool,
    pub(super) ignores_unknown: bool,
    pub(super) findings: &'a Findings,
}

/// What an attempt found.
#[derive(Default)]
pub(super) struct Findings {
    pub(super) alias: Cell<Option<Alias>>,
    /// A new entry for [`Learned::buffers`].
    pub(super) buffers: Cell<Option<(Owner, bool)>>,
    pub(super) showed_comment: Cell<bool>,
    /// The types whose fields were sorted.
    pub(super) reordered: RefCell<Vec<Owner>>,
    /// The values that had no part in the result.
    pub(super) passed_over: RefCell<Vec<Place>>,
}

impl Attempt<'_> {
    /// The fields to show, and where to add the probe key.
    pub(super) fn arrange<'t>(&self, table: &'t Table, owner: Owner) -> (Cow<'t, [Field]>, Probe) {
        let mut fields = Cow::Borrowed(&*table.fields);
        if self.ignores_unknown || table.keys().any(is_comment) {
            fields.to_mut().retain(|field| self.shows(field, owner.known));
        }
        for alias in self.learned.aliases.iter().filter(|alias| alias.owner == owner) {
            self.join(alias, fields.to_mut());
        }
        if owner.known.is_some() || fields.iter().all(|field| field.turn == 0) {
            return (fields, Probe::None);
        }
        match (self.learned.buffers.get(&owner), self.order) {
            (None, _) => return (fields, Probe::First),
            (Some(false), _) => return (fields, Probe::None),
            (_, Order::AsWrittenFor(maps)) if maps.contains(&owner) => {
                return (fields, Probe::None);
            }
            (_, Order::OldestFirst) => fields.to_mut().sort_by_key(|field| field.turn),
            _ => fields.to_mut().sort_by_key(|field| Reverse(field.turn)),
        }
        let mut reordered = self.findings.reordered.borrow_mut();
        if !reordered.contains(&owner) {
            reordered.push(owner);
        }
        let is_probed = matches!(self.order, Order::Probing(probed) if probed == owner);
        (fields, if is_probed { Probe::Last } else { Probe::None })
    }

    /// The enum's variant: the only field that the last parent or patch wrote. It replaces the others.
    pub(super) fn variant<'t>(&self, table: &'t Table, variants: Names) -> Option<&'t Field> {
        let shown = table.fields.iter();
        // An unknown variant is never ignored: an inherited variant would silently take its place.
        let shown =
            shown.filter(|field| !is_comment(&field.key) || self.shows(field, Some(variants)));
        let last = shown.clone().map(|field| field.turn).max()?;
        let (newest, replaced): (Vec<_>, Vec<_>) = shown.partition(|field| field.turn == last);
        replaced.into_iter().for_each(|field| self.pass_over(field));
        if let [only] = newest[..] { Some(only) } else { None }
    }

    /// Records that a type took these two keys as one field, unless that is already known.
    pub(super) fn found_alias(&self, owner: Owner, first: &Field, second: &Field) {
        let alias = Alias { owner, keys: [first.key.clone(), second.key.clone()] };
        if first.turn != second.turn && !self.learned.aliases.contains(&alias) {
            self.findings.alias.set(Some(alias));
        }
    }

    fn shows(&self, field: &Field, known: Option<Names>) -> bool {
        let may_hide = is_comment(&field.key) || (self.ignores_unknown && known.is_some());
        if !may_hide {
            return true;
        }
        let is_shown = known.map_or(self.shows_comments, |known| known.contains(&&*field.key));
        if !is_shown {
            self.pass_over(field);
        } else if known.is_none() {
            self.findings.showed_comment.set(true);
        }
        is_shown
    }

    /// Merges the two names of a field. The newer value wins.
    fn join(&self, alias: &Alias, fields: &mut Vec<Field>) {
        let find = |key| fields.iter().position(|field| &field.key == key);
        let [Some(a), Some(b)] = alias.keys.each_ref().map(find) else { return };
        let (older, newer) = if fields[a].turn < fields[b].turn { (a, b) } else { (b, a) };
        if fields[a].turn == fields[b].turn || misses(&fields[newer].node, &fields[older].node) {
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

/// Whether an edit under a field's newer name did not see a value under its older name.
fn misses(newer: &Node, older: &Node) -> bool {
    let (Value::Table(over), Value::Table(under), None) =
        (&newer.value, &older.value, newer.change)
    else {
        return newer.change.is_some();
    };
    let under: HashMap<_, _> = under.fields.iter().map(|it| (&it.key, &it.node)).collect();
    over.fields.iter().any(|it| under.get(&it.key).is_some_and(|older| misses(&it.node, older)))
}
