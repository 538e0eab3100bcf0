//! Things kept by name, and what to say when a name is wrong.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fmt;

use game_patterns_files::nearest;

/// A name that a [`Catalog`](crate::Catalog) or a [`Registry`](crate::Registry) cannot accept.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// The name is taken.
    #[error("the name `{}` is already taken", excerpt(name))]
    Duplicate {
        /// The name that was offered again.
        name: String,
    },
    /// Nothing has the name.
    #[error("nothing is named `{}`{}", excerpt(name), DidYouMean(nearest))]
    Unknown {
        /// The name that was asked for.
        name: String,
        /// The known name most like it, if any is close.
        nearest: Option<String>,
    },
}

debug_as_display!(NameError);

pub(crate) fn insert_new<T>(
    named: &mut BTreeMap<String, T>,
    name: String,
    value: T,
) -> Result<(), NameError> {
    match named.entry(name) {
        Entry::Occupied(taken) => Err(NameError::Duplicate { name: taken.key().clone() }),
        Entry::Vacant(free) => {
            free.insert(value);
            Ok(())
        }
    }
}

pub(crate) fn find<'a, T>(named: &'a BTreeMap<String, T>, name: &str) -> Result<&'a T, NameError> {
    named.get(name).ok_or_else(|| NameError::Unknown {
        name: name.to_owned(),
        nearest: nearest(name, named.keys()),
    })
}

/// Whether a character looks like a plain space, or like nothing.
pub(crate) fn is_invisible(letter: char) -> bool {
    let has_no_width = matches!(letter, '\u{200b}' | '\u{2060}' | '\u{feff}');
    has_no_width || (letter.is_whitespace() && !letter.is_ascii())
}

/// A user's text inside a message, where `goblin` and `goblin\u{a0}` must not look alike.
pub(crate) fn excerpt(text: &str) -> String {
    let spell = |letter: char| {
        if is_invisible(letter) { letter.escape_unicode().to_string() } else { letter.to_string() }
    };
    game_patterns_files::excerpt(text).chars().map(spell).collect()
}

/// The end of a message that has a name to suggest, or nothing.
pub(crate) struct DidYouMean<'a>(pub(crate) &'a Option<String>);

impl fmt::Display for DidYouMean<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |name| write!(f, "; did you mean `{}`?", excerpt(name)))
    }
}
