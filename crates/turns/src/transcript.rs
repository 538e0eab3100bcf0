//! What was said, and who may know it.

use alloc::string::String;
use alloc::vec::Vec;

/// Who may know something.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Audience<P> {
    /// Every viewer, those who are out or come later included.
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
/// It has no number and no list of hearers, since either could give a secret away.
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
/// The whole transcript is the host's. Send a player their [`view`](Self::view).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Transcript<P, M = String> {
    entries: Vec<Entry<P, M>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Entry<P, M> {
    speaker: Option<P>,
    audience: Audience<P>,
    message: M,
}

impl<P, M> Default for Transcript<P, M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P, M> Transcript<P, M> {
    /// An empty transcript.
    pub fn new() -> Self {
        Self { entries: Vec::new() }
    }

    /// Adds an entry, from a player or, with `None`, from the game. A speaker always hears it.
    pub fn record(&mut self, speaker: Option<P>, audience: Audience<P>, message: M) {
        self.entries.push(Entry { speaker, audience, message });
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
        self.entries.iter().map(Entry::line)
    }

    /// What everyone heard, as for a spectator.
    pub fn public(&self) -> impl DoubleEndedIterator<Item = Line<&P, &M>> {
        self.iter().filter(|line| !line.private)
    }
}

impl<P: PartialEq, M> Transcript<P, M> {
    /// What `viewer` heard, oldest first.
    pub fn heard_by(&self, viewer: &P) -> impl DoubleEndedIterator<Item = Line<&P, &M>> {
        let is_heard = move |entry: &&Entry<P, M>| {
            entry.audience.contains(viewer) || entry.speaker.as_ref() == Some(viewer)
        };
        self.entries.iter().filter(is_heard).map(Entry::line)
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

impl<P, M> Entry<P, M> {
    fn line(&self) -> Line<&P, &M> {
        let private = !matches!(self.audience, Audience::Everyone);
        Line { speaker: self.speaker.as_ref(), private, message: &self.message }
    }
}

impl<P: Clone, M: Clone> Line<&P, &M> {
    /// A copy that owns its speaker and message.
    pub fn cloned(self) -> Line<P, M> {
        let Self { speaker, private, message } = self;
        Line { speaker: speaker.cloned(), private, message: message.clone() }
    }
}
