//! Single modifiers that have their own duration.

use alloc::string::String;

use super::{Modifier, Stackable, Stacking};

/// For a character, use a [`Condition`](crate::Condition) on a [`Sheet`](crate::Sheet) instead.
///
/// An effect is one modifier on plain [`Stats`](crate::Stats), with a source, and perhaps a
/// duration and a stacking rule. [`Sheet::dispel`](crate::Sheet::dispel) does not remove it.
///
/// Effects *stack together* when they have the same source, stat and kind of
/// [`Change`](crate::Change).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Effect<K, S = String> {
    /// Where it came from.
    pub source: S,
    /// What it does.
    pub modifier: Modifier<K>,
    /// The ticks until it expires, or `None` if it lasts until removed.
    pub turns: Option<u32>,
    /// What it does, when added, to the effects that it stacks with.
    #[cfg_attr(feature = "serde", serde(default))]
    pub stacking: Stacking,
}

impl<K, S> Effect<K, S> {
    /// An effect that lasts until removed, and stacks without limit.
    pub const fn new(source: S, modifier: Modifier<K>) -> Self {
        Self { source, modifier, turns: None, stacking: Stacking::Unlimited }
    }

    /// Makes it expire after this many [`tick`](crate::Stats::tick)s.
    #[must_use]
    pub const fn with_turns(mut self, turns: u32) -> Self {
        self.turns = Some(turns);
        self
    }

    /// Sets its stacking rule.
    #[must_use]
    pub const fn with_stacking(mut self, stacking: Stacking) -> Self {
        self.stacking = stacking;
        self
    }
}

impl<K: PartialEq, S: PartialEq> Effect<K, S> {
    pub(super) fn stacks_with(&self, other: &Self) -> bool {
        self.source == other.source
            && self.modifier.stat == other.modifier.stat
            && self.modifier.change.stage() == other.modifier.change.stage()
    }
}

impl<K, S> Stackable for Effect<K, S> {
    fn stacking(&self) -> Stacking {
        self.stacking
    }

    fn turns(&self) -> Option<u32> {
        self.turns
    }

    fn amounts(&self) -> impl Iterator<Item = i64> {
        core::iter::once(self.modifier.change.amount().into())
    }
}
