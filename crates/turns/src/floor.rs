//! Who may speak.

use alloc::string::String;
use alloc::vec::Vec;

use crate::{Audience, Transcript};

/// Who may speak ("has the floor") and who hears them, with the [`Transcript`] of what was said.
///
/// The floor does not decide whose turn it is. After each step, [`give`](Self::give) it to a
/// table's [`current`](crate::Table::current) player or the [`actors`](crate::Phases::actors) of
/// a phase.
///
/// ```
/// use game_patterns_turns::{Audience, Floor};
///
/// let mut floor = Floor::new();
/// let wolves = vec!["Ann", "Bo"];
/// floor.give(wolves.clone(), Audience::Only(wolves));
/// floor.speak(&"Bo", "Cy looks tasty")?;
/// assert!(floor.speak(&"Cy", "Who is there?").is_err());
/// floor.announce(Audience::Everyone, "Dawn breaks");
///
/// assert_eq!(floor.transcript().view(&"Ann").len(), 2);
/// assert_eq!(floor.transcript().view(&"Cy").len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "SpeakManager")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Floor<P, M = String> {
    /// A speaker who is listed more than once speaks in the last of their channels.
    channels: Vec<Channel<P>>,
    transcript: Transcript<P, M>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Channel<P> {
    speakers: Vec<P>,
    audience: Audience<P>,
}

/// Why a [`Floor`] refused a message. The message is not recorded.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum FloorRefusal<P> {
    /// The player does not have the floor. The refusal does not say whether anyone else has it.
    #[error("{0:?} does not have the floor")]
    NotSpeaker(P),
}

impl<P, M> Default for Floor<P, M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P, M> Floor<P, M> {
    /// A closed floor, with nothing said.
    pub fn new() -> Self {
        Self { channels: Vec::new(), transcript: Transcript::new() }
    }

    /// Takes the floor from everyone.
    pub fn close(&mut self) {
        self.channels.clear();
    }

    /// Records the game's own words, whoever has the floor.
    pub fn announce(&mut self, audience: Audience<P>, message: M) {
        self.transcript.record(None, audience, message);
    }

    /// What has been said.
    pub fn transcript(&self) -> &Transcript<P, M> {
        &self.transcript
    }
}

impl<P: Clone + PartialEq, M> Floor<P, M> {
    /// Lets `speakers`, and nobody else, speak to `audience`, in any order and as often as they like.
    pub fn give(&mut self, speakers: impl IntoIterator<Item = P>, audience: Audience<P>) {
        self.close();
        self.share(speakers, audience);
    }

    /// Lets `speakers` speak to `audience`, in addition to the players who have the floor. For
    /// example, dead players can talk to each other. If a speaker has the floor already, the new
    /// audience replaces the old audience.
    pub fn share(&mut self, speakers: impl IntoIterator<Item = P>, audience: Audience<P>) {
        let speakers = Vec::from_iter(speakers);
        self.silence(|speaker| speakers.contains(speaker));
        if !speakers.is_empty() {
            self.channels.push(Channel { speakers, audience });
        }
    }

    /// Takes the floor from one player, if they have it. This does not change what they hear.
    pub fn take_from(&mut self, player: &P) {
        self.silence(|speaker| speaker == player);
    }

    /// Checks that the player may speak.
    ///
    /// # Errors
    /// If they do not have the floor.
    pub fn check(&self, player: &P) -> Result<(), FloorRefusal<P>> {
        audience_of(player, &self.channels).map(|_| ())
    }

    /// Records what the player says, for the audience that they were given.
    ///
    /// # Errors
    /// If they do not have the floor.
    pub fn speak(&mut self, player: &P, message: M) -> Result<(), FloorRefusal<P>> {
        let audience = audience_of(player, &self.channels)?;
        self.transcript.record_shared(Some(player.clone()), audience, message);
        Ok(())
    }

    /// Like [`announce`](Self::announce), but lines for the same audience share one copy of it, as
    /// spoken lines do.
    pub fn announce_shared(&mut self, audience: &Audience<P>, message: M) {
        self.transcript.record_shared(None, audience, message);
    }

    fn silence(&mut self, is_silenced: impl Fn(&P) -> bool) {
        self.channels.retain_mut(|channel| {
            channel.speakers.retain(|speaker| !is_silenced(speaker));
            !channel.speakers.is_empty()
        });
    }
}

fn audience_of<'a, P: Clone + PartialEq>(
    player: &P,
    channels: &'a [Channel<P>],
) -> Result<&'a Audience<P>, FloorRefusal<P>> {
    let channel = channels.iter().rfind(|channel| channel.speakers.contains(player));
    channel.map(|it| &it.audience).ok_or_else(|| FloorRefusal::NotSpeaker(player.clone()))
}
