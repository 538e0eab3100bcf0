//! Finding the first step at which two runs of a game differ.

use std::fmt;

use postcard::ser_flavors::Flavor;
use serde::{Deserialize, Serialize};

use crate::Playable;

/// The actions of a game, each with a fingerprint of the state that followed.
///
/// Write one as a game is played, and replay it on another machine or after a change to the rules.
/// A fingerprint is a 32-bit hash of the game's serde form. That form must not depend on hash
/// order. If the form changes, the replay reports a different start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log<Action> {
    start: Fingerprint,
    steps: Vec<Step<Action>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Step<Action> {
    action: Action,
    after: Fingerprint,
}

/// Where a replay first differed from its [`Log`], or why a game cannot be logged.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LogError {
    /// The game is not the one that the log started from.
    #[error("the game differs from the log before its first action")]
    DifferentStart,
    /// An action was accepted, and led to a different state.
    #[error("the game first differs from the log after action {step}")]
    Diverged {
        /// The action, counted from 1.
        step: usize,
    },
    /// An action was refused.
    #[error("action {step} of the log is refused: {reason}")]
    Refused {
        /// The action, counted from 1.
        step: usize,
        /// The game's refusal, in words.
        reason: String,
    },
    /// The game's `Serialize` failed, or uses `flatten`.
    #[error("the game has no fingerprint, because postcard cannot serialise it: {reason}")]
    NoFingerprint {
        /// The serialiser's error, in words.
        reason: String,
    },
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl fmt::Debug for LogError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<Action> Log<Action> {
    /// An empty log of a game that starts as `start`.
    ///
    /// # Errors
    /// If the game cannot be serialised.
    pub fn new(start: &(impl Playable<Action = Action> + Serialize)) -> Result<Self, LogError> {
        Ok(Self { start: Fingerprint::of(start)?, steps: Vec::new() })
    }

    /// Adds an action that was accepted, and left the game as `after`.
    ///
    /// # Errors
    /// If the game cannot be serialised.
    pub fn push(
        &mut self,
        action: Action,
        after: &(impl Playable<Action = Action> + Serialize),
    ) -> Result<(), LogError> {
        self.steps.push(Step { action, after: Fingerprint::of(after)? });
        Ok(())
    }

    /// The actions, in order.
    pub fn actions(&self) -> impl ExactSizeIterator<Item = &Action> {
        self.steps.iter().map(|step| &step.action)
    }

    /// Plays the log from `game`, and gives the game at its end.
    ///
    /// # Errors
    /// At the first step whose result differs from the log.
    pub fn replay<G>(&self, mut game: G) -> Result<G, LogError>
    where
        G: Playable<Action = Action> + Serialize,
    {
        if Fingerprint::of(&game)? != self.start {
            return Err(LogError::DifferentStart);
        }
        for (Step { action, after }, step) in self.steps.iter().zip(1..) {
            game.apply(action, |_| {})
                .map_err(|refusal| LogError::Refused { step, reason: refusal.to_string() })?;
            if Fingerprint::of(&game)? != *after {
                return Err(LogError::Diverged { step });
            }
        }
        Ok(game)
    }
}

/// FNV-1a of a value's postcard bytes, which unlike `std::hash` is the same on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
struct Fingerprint(u32);

impl Fingerprint {
    const OFFSET_BASIS: u32 = 0x811c_9dc5;
    const PRIME: u32 = 0x0100_0193;

    fn of(game: &impl Serialize) -> Result<Self, LogError> {
        postcard::serialize_with_flavor(game, Self(Self::OFFSET_BASIS))
            .map_err(|error| LogError::NoFingerprint { reason: error.to_string() })
    }
}

impl Flavor for Fingerprint {
    type Output = Self;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(Self::PRIME);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<Self> {
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::Fingerprint;

    #[test]
    fn a_fingerprint_matches_the_published_fnv_vector() {
        assert_eq!(Fingerprint::of(b"foobar"), Ok(Fingerprint(0xbf9c_f968)));
    }
}
