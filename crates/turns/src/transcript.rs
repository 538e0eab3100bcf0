//! What was said, and who may know it.

use alloc::string::String;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

/// Who may know something.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Audience<P> {
    /// Every viewer, including players who are out or who join later.
    Everyone,
    /// These players alone.
    Only(Vec<P>),
}

impl<P: PartialEq> Audience<P> {
    /// Whether `viewer` is part of the audience.
    pub fn contains(&self, viewer: &P) -> bool {
        match self {
            Self::Everyone => true,
            Self::Only(players) => players.contains(viewer),
        }
    }
}

/// One entry of a [`Transcript`], as its audience knows it.
///
/// It has no number and no list of who heard it, because either could reveal a secret.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Line<P, M = String> {
    /// Who said it, or `None` for the game's own announcement.
    pub speaker: Option<P>,
    /// Whether it was for fewer than everyone.
    pub private: bool,
    /// What was said.
    pub message: M,
}

/// Everything said in a game, each entry with its audience. A message may be text or the game's
/// own event type.
///
/// The whole transcript belongs to the host. Send a player their [`view`](Self::view).
#[derive(Clone, Debug)]
pub struct Transcript<P, M = String> {
    /// Each names its audience by a place in `audiences`, so that many can share one.
    entries: Vec<Entry<P, usize, M>>,
    audiences: Vec<Audience<P>>,
}

#[derive(Clone, Debug, PartialEq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Entry<P, A, M> {
    speaker: Option<P>,
    audience: A,
    message: M,
}

/// An entry with its audience looked up. Which entries share one never shows from outside.
type Whole<'a, P, M> = Entry<&'a P, &'a Audience<P>, &'a M>;

/// How far back to look for an audience to share, so that a line's cost does not grow with the
/// length of the transcript.
const RECENT_AUDIENCES: usize = 64;

impl<P, M> Default for Transcript<P, M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P, M> Transcript<P, M> {
    /// An empty transcript.
    pub fn new() -> Self {
        Self { entries: Vec::new(), audiences: Vec::new() }
    }

    /// Adds an entry, from a player or, with `None`, from the game. A speaker always hears it.
    ///
    /// Each entry stores its own `audience`. If a large audience gets many entries, use
    /// [`record_shared`](Self::record_shared).
    pub fn record(&mut self, speaker: Option<P>, audience: Audience<P>, message: M) {
        self.entries.push(Entry { speaker, audience: self.audiences.len(), message });
        self.audiences.push(audience);
    }

    /// How many entries there are, secret ones included.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether nothing has been said.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Every entry, oldest first, secret ones included.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Line<&P, &M>> + ExactSizeIterator {
        self.whole_entries().map(Entry::line)
    }

    /// What everyone heard, as for a spectator.
    pub fn public(&self) -> impl DoubleEndedIterator<Item = Line<&P, &M>> {
        self.iter().filter(|line| !line.private)
    }

    fn whole_entries(
        &self,
    ) -> impl DoubleEndedIterator<Item = Whole<'_, P, M>> + ExactSizeIterator {
        self.entries.iter().map(|Entry { speaker, audience, message }| Entry {
            speaker: speaker.as_ref(),
            audience: &self.audiences[*audience],
            message,
        })
    }
}

impl<P: PartialEq, M> Transcript<P, M> {
    /// Like [`record`](Self::record), but entries for the same audience share one copy of it.
    pub fn record_shared(&mut self, speaker: Option<P>, audience: &Audience<P>, message: M)
    where
        P: Clone,
    {
        let mut recent = self.audiences.iter().enumerate().rev().take(RECENT_AUDIENCES);
        match recent.find(|&(_, known)| known == audience) {
            Some((audience, _)) => self.entries.push(Entry { speaker, audience, message }),
            None => self.record(speaker, audience.clone(), message),
        }
    }

    /// What `viewer` heard, oldest first.
    pub fn heard_by(&self, viewer: &P) -> impl DoubleEndedIterator<Item = Line<&P, &M>> {
        let is_heard = move |entry: &Whole<P, M>| {
            entry.audience.contains(viewer) || entry.speaker == Some(viewer)
        };
        self.whole_entries().filter(is_heard).map(Entry::line)
    }

    /// A copy of what `viewer` heard, with no trace of anything else.
    pub fn view(&self, viewer: &P) -> Vec<Line<P, M>>
    where
        P: Clone,
        M: Clone,
    {
        self.heard_by(viewer).map(Line::cloned).collect()
    }
}

impl<P: PartialEq, M: PartialEq> PartialEq for Transcript<P, M> {
    fn eq(&self, other: &Self) -> bool {
        self.whole_entries().eq(other.whole_entries())
    }
}

impl<P: Eq, M: Eq> Eq for Transcript<P, M> {}

impl<P: Hash, M: Hash> Hash for Transcript<P, M> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.len().hash(state);
        self.whole_entries().for_each(|entry| entry.hash(state));
    }
}

impl<'a, P, M> Whole<'a, P, M> {
    fn line(self) -> Line<&'a P, &'a M> {
        let private = !matches!(self.audience, Audience::Everyone);
        Line { speaker: self.speaker, private, message: self.message }
    }
}

impl<P: Clone, M: Clone> Line<&P, &M> {
    /// A copy that owns its speaker and message.
    pub fn cloned(self) -> Line<P, M> {
        let Self { speaker, private, message } = self;
        Line { speaker: speaker.cloned(), private, message: message.clone() }
    }
}

/// A save lists each entry's audience in full.
#[cfg(feature = "serde")]
mod save {
    use alloc::vec::Vec;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Audience, Entry, Transcript};

    #[derive(Serialize, Deserialize)]
    #[serde(rename = "Transcript")]
    struct Saved<E> {
        entries: Vec<E>,
    }

    impl<P: Serialize, M: Serialize> Serialize for Transcript<P, M> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            Saved { entries: self.whole_entries().collect() }.serialize(serializer)
        }
    }

    impl<'de, P: Deserialize<'de>, M: Deserialize<'de>> Deserialize<'de> for Transcript<P, M> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let saved = Saved::<Entry<P, Audience<P>, M>>::deserialize(deserializer)?;
            let mut transcript = Self::new();
            for Entry { speaker, audience, message } in saved.entries {
                transcript.record(speaker, audience, message);
            }
            Ok(transcript)
        }
    }
}
