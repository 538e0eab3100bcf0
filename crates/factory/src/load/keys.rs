//! The keys that belong to the format, and not to the user's type.

pub(super) const ABSTRACT: &str = "abstract";

/// A change that a child or a patch makes to what it inherits, where a plain field would replace it.
///
/// One blueprint's edits apply in the order of these variants, with its plain fields after `Unset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Edit {
    /// `unset = ["armour", "resist.fire"]` drops keys.
    Unset,
    /// `remove.tags = ["small"]` takes items from a list.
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
}

impl Keys {
    /// Fills in the usual edit keys that a struct with these `fields` would refuse. Any other type
    /// may have a use for any key, so it gets none unasked.
    pub(super) fn for_type(&self, fields: Option<&[&str]>) -> Self {
        let usual = |fields: &[&str]| {
            let free = USUAL_EDITS.iter().filter(|(key, _)| !fields.contains(key));
            free.map(|&(key, edit)| (key.to_owned(), edit)).collect()
        };
        Self { edits: self.edits.clone().or_else(|| fields.map(usual)), ..self.clone() }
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

    /// All that may stand at the top of a blueprint.
    pub(super) fn all(&self) -> impl Iterator<Item = &str> {
        let edits = self.edits.iter().flatten().map(|(key, _)| key.as_str());
        [self.parent(), ABSTRACT].into_iter().chain(edits)
    }
}

/// Whether a key is meant for a reader or an editor. JSON has no comments, so people write these.
pub(super) fn is_remark(key: &str) -> bool {
    key.starts_with("//") || key == "$schema"
}
