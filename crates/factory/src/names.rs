//! Things kept by name, and what to say when a name is wrong.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fmt;

/// Comparing two names takes the product of their lengths, so longer ones get no suggestion.
pub(crate) const LONGEST_SUGGESTION: usize = 96;

/// A name that a [`Catalog`](crate::Catalog) or a [`Registry`](crate::Registry) cannot accept.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// The name is taken.
    #[error("the name `{}` is already taken", Excerpt(name))]
    Duplicate {
        /// The name that was offered again.
        name: String,
    },
    /// Nothing has the name.
    #[error("nothing is named `{}`{}", Excerpt(name), DidYouMean(nearest))]
    Unknown {
        /// The name that was asked for.
        name: String,
        /// The known name most like it, if any is close.
        nearest: Option<String>,
    },
}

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
        nearest: nearest(name, named.keys().map(String::as_str)),
    })
}

/// The known name fewest slips away, ignoring case and allowing one slip in three letters.
/// A tie goes to the name that sorts first.
pub(crate) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    if name.len() > LONGEST_SUGGESTION {
        return None;
    }
    let (name, letters) = (name.to_lowercase(), name.chars().count());
    let allowed = letters.div_ceil(3);
    known
        .into_iter()
        .filter(|other| other.len() <= LONGEST_SUGGESTION)
        .filter(|other| other.chars().count().abs_diff(letters) <= allowed)
        .map(|other| (strsim::osa_distance(&name, &other.to_lowercase()), other))
        .min()
        .filter(|&(slips, _)| slips <= allowed && slips < letters)
        .map(|(_, other)| other.to_owned())
}

/// Somebody's text inside a message: on one line, of bounded length, and inert in a terminal.
pub(crate) struct Excerpt<'a>(pub(crate) &'a str);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = self.0.chars();
        for letter in letters.by_ref().take(300) {
            let moves_text = matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            if letter.is_control() || moves_text {
                letter.escape_default().fmt(f)?;
            } else {
                letter.fmt(f)?;
            }
        }
        letters.next().map_or(Ok(()), |_| f.write_str("…"))
    }
}

/// The end of a message that has a name to suggest, or nothing.
pub(crate) struct DidYouMean<'a>(pub(crate) &'a Option<String>);

impl fmt::Display for DidYouMean<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |name| write!(f, "; did you mean `{}`?", Excerpt(name)))
    }
}
