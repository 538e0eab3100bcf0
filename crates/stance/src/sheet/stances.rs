//! Taking a stance, unless the character is stunned.

use alloc::string::String;
use core::fmt;

use super::{Condition, Sheet};
use crate::Stance;
use crate::stats::Stackable;

/// Why a [`Sheet`] cannot take a stance.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum StanceRefusal<S = String> {
    /// A [stun](Condition::holds) prevents it.
    #[error("held by {by:?} {}", HowLong(*turns))]
    Held {
        /// The name of the stun that will last longest.
        by: S,
        /// The ticks until it expires, if it does.
        turns: Option<u32>,
    },
}

pub(super) struct HowLong(pub(super) Option<u32>);

impl fmt::Display for HowLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            None => f.write_str("until it is dispelled"),
            Some(1) => f.write_str("for 1 more turn"),
            Some(turns) => write!(f, "for {turns} more turns"),
        }
    }
}

impl<K: Clone + PartialEq, S: Clone + PartialEq> Sheet<K, S> {
    /// The stance, with the turns that it has left. During a stun, it is the stance that will come
    /// back.
    pub fn stance(&self) -> Option<&Stance<K, S>> {
        self.timed.as_ref().or(self.lasting.as_ref())
    }

    /// The [stun](Condition::holds) that will last longest. In a tie, it is the newest.
    pub fn held_by(&self) -> Option<&Condition<K, S>> {
        self.conditions().filter(|condition| condition.holds).max_by_key(|it| it.lifetime())
    }

    /// Whether [`apply`](Self::apply) would accept a stance.
    ///
    /// # Errors
    ///
    /// The refusal that `apply` would give.
    pub fn check(&self, _stance: &Stance<K, S>) -> Result<(), StanceRefusal<S>> {
        match self.held_by() {
            Some(hold) => Err(StanceRefusal::Held { by: hold.name.clone(), turns: hold.turns }),
            None => Ok(()),
        }
    }

    /// Takes `stance` in place of the current stance. If `stance` has [`turns`](Stance::turns), the
    /// latest stance without a duration comes back when they end.
    ///
    /// # Errors
    ///
    /// The character is stunned. Nothing has changed.
    pub fn apply(&mut self, stance: &Stance<K, S>) -> Result<(), StanceRefusal<S>> {
        self.check(stance)?;
        self.prepare();
        self.timed = stance.turns.map(|turns| stance.clone().with_turns(turns.max(1)));
        if self.timed.is_none() {
            self.lasting = Some(stance.clone());
        }
        self.regrant();
        Ok(())
    }
}
