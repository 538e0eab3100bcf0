//! What a playtest for secrets reports.

use std::fmt;

use crate::ContestError;

/// A [`Leak`], and a place where it shows.
///
/// `Debug` prints the same report as `Display`, so that `unwrap` in a test reads well.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{leak}\nseed: {seed}\nactions played: {step}")]
#[non_exhaustive]
pub struct SecretsFailure {
    /// The seed of the game.
    pub seed: u64,
    /// How many actions had been played in it.
    pub step: u32,
    /// What is wrong.
    pub leak: Leak,
}

impl fmt::Debug for SecretsFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A way in which a game breaks the contract of [`Secrets`](crate::Secrets).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Leak {
    /// The view holds a secret that the sample replaces, or the sample changes what is known.
    #[error("a sample does not look to seat {seat} as the real game does")]
    LooksDifferent {
        /// The seat.
        seat: usize,
    },
    /// Whether the seat must decide, or what it may do, depends on something that it cannot see.
    #[error("a sample does not offer seat {seat} the real game's actions")]
    OtherActions {
        /// The seat.
        seat: usize,
    },
    /// A sample holds the same generator as the real game.
    #[error("a sample for seat {seat} carries the real game's generator")]
    SameDice {
        /// The seat.
        seat: usize,
    },
    /// Actions of one kind report [`Reveal::Secret`](crate::Reveal::Secret), yet no seat's samples
    /// ever differ in their result.
    #[error(
        "{action} reveals a secret, but its result is the same in every sample: they carry the real \
         dice or hidden cards, or never vary them"
    )]
    Foreseen {
        /// One such action, as `Debug` prints it.
        action: String,
    },
    /// A secret that [you named](crate::SecretsTest::with_secret) has its real value in every
    /// sample.
    #[error("every sample for seat {seat} carries the secret {name:?}")]
    Carried {
        /// The seat.
        seat: usize,
        /// The secret's name.
        name: String,
    },
    /// The game could not be played.
    #[error(transparent)]
    Broken(#[from] ContestError),
    /// There are no seeds or no steps, or every game is over from the start.
    #[error("no action was played, so nothing was tested")]
    NothingTested,
    /// A seat cannot see a rival's choices, yet all its samples give that rival the same choices.
    #[error(
        "every sample for seat {seat} deals the same hidden cards: `sample` must deal them with \
         the generator that it is given"
    )]
    SameDeal {
        /// The seat.
        seat: usize,
    },
}
