//! What a playtest reports when it finds a bug.

use std::fmt::{self, Debug, Display};

/// A bug that a [`Playtest`](crate::Playtest) found, and how to see it again.
///
/// `Debug` prints the same report as `Display`, so that `unwrap` in a test reads well.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure<Action> {
    /// The seed of the game.
    pub seed: u64,
    /// Trying these in order on that game shows the flaw. Some may be refused.
    pub actions: Vec<Action>,
    /// What is wrong.
    pub flaw: Flaw,
}

/// A way in which a game breaks the contract of [`Playable`](crate::Playable), or one of your
/// invariants.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// `legal_actions` offers something that `apply` refuses.
    #[error("{action} is listed as legal, and refused: {reason}")]
    ListedButRefused {
        /// The action, as `Debug` prints it.
        action: String,
        /// The refusal, in words.
        reason: String,
    },
    /// A refused action changed the game or its generator, or reported an event.
    #[error("a refused action changed the game or reported an event")]
    RefusalHadEffect,
    /// The game depends on something outside its state, such as a global, a clock or hash order.
    #[error("the same seed and actions gave two different games")]
    NotDeterministic,
    /// A clone lost some state, or shares some with the original.
    #[error("a clone does not have the same future as the original")]
    CloneDiverged,
    /// A save lost part of the game, or of an action.
    #[error("a reloaded save does not have the same future as the original")]
    SaveDiverged,
    /// The game or an action could not be saved, or its own save did not load.
    #[error("saving and loading failed: {reason}")]
    SaveFailed {
        /// The codec's error, in words.
        reason: String,
    },
    /// The game is not over, and lists nothing to do.
    #[error("the game is not over, and lists no legal action")]
    Stuck,
    /// The game is over, and still lists or accepts an action.
    #[error("the game is over, and still lists or accepts an action")]
    PlaysOn,
    /// The game went on for longer than [`must_end_within`](crate::Playtest::must_end_within).
    #[error("the game is not over after {steps} actions")]
    DidNotEnd {
        /// The limit.
        steps: u32,
    },
    /// One of the user's invariants is false.
    #[error("the invariant {name:?} does not hold")]
    Invariant {
        /// Its name.
        name: String,
    },
    /// The range of seeds is empty, so nothing was tested.
    #[error("there are no seeds to play")]
    NoSeeds,
    /// The game or an invariant panicked.
    #[error("a panic: {message}")]
    Panicked {
        /// What the panic said.
        message: String,
    },
}

impl Flaw {
    /// Whether a shorter game that shows `other` still shows this bug.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match self {
            Self::Invariant { .. } => self == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

impl<Action: Debug> Display for Failure<Action> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 50;
        write!(f, "{}\nseed: {}\nactions: {}", self.flaw, self.seed, self.actions.len())?;
        let hidden = self.actions.len().saturating_sub(SHOWN);
        if hidden > 0 {
            write!(f, ", ending with")?;
        }
        for (action, step) in self.actions.iter().zip(1_usize..).skip(hidden) {
            write!(f, "\n{step:>5}. {action:?}")?;
        }
        Ok(())
    }
}

impl<Action: Debug> Debug for Failure<Action> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl<Action: Debug> std::error::Error for Failure<Action> {}
