//! The keys that belong to the format and not to the user's type, and the other options of a load.

use std::collections::BTreeMap;

use super::tree::{Table, Value};

pub(super) const ABSTRACT: &str = "abstract";

/// A change that a child or a patch makes to what it inherits, where a plain field would replace it.
///
/// One blueprint's edits apply in the order of these variants, and its plain fields apply just
/// after `Unset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Edit {
    /// `unset = ["armour", "resist.fire"]` drops keys.
    Unset,
    /// `remove.tags = ["small"]` takes items from a list, and `remove.resist.fire = 50` takes an
    /// entry from a table. A record in a list can be given by its name.
    Remove,
    /// `multiply.health = 1.5` scales a number.
    Multiply,
    /// `add.tags = ["boss"]` adds to a list, and `add.health = 5` to a number or to dice.
    Add,
}

pub(super) const USUAL_EDITS: [(&str, Edit); 4] = [
    ("unset", Edit::Unset),
    ("remove", Edit::Remove),
    ("multiply", Edit::Multiply),
    ("add", Edit::Add),
];

/// The keys that a game has chosen, with `None` for the usual one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Keys {
    pub(super) name: Option<String>,
    pub(super) parent: Option<String>,
    pub(super) list: Option<String>,
    pub(super) edits: Option<Vec<(String, Edit)>>,
    pub(super) filters: BTreeMap<String, Filter>,
    /// The keys of filters that the user's type has no field for.
    pub(super) hidden: Vec<String>,
    pub(super) ignores_unknown: bool,
    pub(super) missing_is_zero: bool,
    /// The number that an edit starts from at each path, as the bits of an `f64`, which are `Eq`.
    pub(super) default_numbers: BTreeMap<String, u64>,
}

/// The values of one key that decide whether a record is loaded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Filter {
    /// If this is empty, every value is wanted.
    pub(super) wanted: Vec<String>,
    pub(super) unwanted: Vec<String>,
}

impl Keys {
    /// Fills in the usual edit keys that a struct with these `fields` would refuse. Any other type
    /// may use any key itself, so it gets edits only when the game asks for them.
    pub(super) fn for_type(&self, fields: Option<&[&str]>) -> Self {
        let usual = |fields: &[&str]| {
            let free = USUAL_EDITS.iter().filter(|(key, _)| !fields.contains(key));
            free.map(|&(key, edit)| (key.to_owned(), edit)).collect()
        };
        let is_lacking =
            |key: &&String| fields.is_some_and(|fields| !fields.contains(&key.as_str()));
        let hidden = self.filters.keys().filter(is_lacking).cloned().collect();
        Self { edits: self.edits.clone().or_else(|| fields.map(usual)), hidden, ..self.clone() }
    }

    pub(super) fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("name")
    }

    pub(super) fn parent(&self) -> &str {
        self.parent.as_deref().unwrap_or("extends")
    }

    pub(super) fn edit(&self, key: &str) -> Option<Edit> {
        self.edits.iter().flatten().find(|(known, _)| known == key).map(|&(_, edit)| edit)
    }

    /// Whether a filter refuses `record`. A patch may leave a key out, so a missing key passes.
    pub(super) fn skips(&self, record: &Value) -> bool {
        let Value::Table(record) = record else { return false };
        self.filters.iter().any(|(key, Filter { wanted, unwanted })| {
            let Some(value) = record.get(key).map(|node| node.value.unquoted()) else {
                return false;
            };
            unwanted.contains(&value) || !(wanted.is_empty() || wanted.contains(&value))
        })
    }

    /// The name of a record in a list inside a blueprint.
    pub(super) fn item_name<'t>(&self, record: &'t Table) -> Option<&'t Value> {
        let keys = self.name.as_deref().into_iter().chain(["id", "name", "type"]);
        keys.filter_map(|key| record.get(key)).map(|node| &node.value).next()
    }

    /// What an edit starts from when no blueprint has set the number at `path`.
    pub(super) fn default_number(&self, path: &str) -> Option<Value> {
        let given = self.default_numbers.get(path).copied().map(f64::from_bits);
        let number = given.or(self.missing_is_zero.then_some(0.0))?;
        let whole = number as i64;
        Some(if whole as f64 == number { Value::Signed(whole) } else { Value::Float(number) })
    }

    /// The format's keys that may be at the top of a blueprint.
    pub(super) fn all(&self) -> impl Iterator<Item = &str> {
        let edits = self.edits.iter().flatten().map(|(key, _)| key.as_str());
        [self.parent(), ABSTRACT].into_iter().chain(edits)
    }
}

/// Whether a key is a comment, or a hint for a text editor. JSON has no comments, so people write these.
pub(super) fn is_comment(key: &str) -> bool {
    key.starts_with("//") || key == "$schema"
}
