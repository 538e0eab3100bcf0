//! Modifiers that come and go by themselves, and what happens when one arrives twice.

use alloc::string::String;
use alloc::vec::Vec;

use super::Modifier;

/// A modifier with a source, and perhaps a duration and a stacking rule: a poison, a potion.
///
/// Effects *stack together* when they have the same source, stat and kind of
/// [`Change`](crate::Change).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// What a new [`Effect`] does to those that it stacks with. The newcomer's rule decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Stacking {
    /// All count, each with its own duration.
    #[default]
    Unlimited,
    /// This many count, each with its own duration. At the cap the newcomer replaces the one
    /// that would expire first, or the oldest of equals.
    UpTo(u32),
    /// The newcomer replaces them, so the duration starts again.
    Refresh,
    /// Only the amount furthest from 0 is kept, and the weaker does not come back. A tie goes to
    /// the positive amount, then to the longer duration, then to the newcomer.
    Strongest,
}

/// What became of an [`Effect`] that was added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stacked {
    /// It counts, and so does everything that did before.
    Added,
    /// It counts, in place of one or more others.
    Replaced,
    /// Nothing changed: a stronger one is there, or it has 0 turns or a cap of 0.
    Ignored,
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

    pub(super) fn is_void(&self) -> bool {
        self.turns == Some(0) || self.stacking == Stacking::UpTo(0)
    }

    fn lifetime(&self) -> u64 {
        self.turns.map_or(u64::MAX, u64::from)
    }

    fn strength(&self) -> impl Ord + use<K, S> {
        let amount = self.modifier.change.amount();
        (amount.unsigned_abs(), amount, self.lifetime())
    }
}

impl<K: PartialEq, S: PartialEq> Effect<K, S> {
    fn stacks_with(&self, other: &Self) -> bool {
        self.source == other.source
            && self.modifier.stat == other.modifier.stat
            && self.modifier.change.stage() == other.modifier.change.stage()
    }

    pub(super) fn join(self, effects: &mut Vec<Self>) -> Stacked {
        if self.is_void() {
            return Stacked::Ignored;
        }
        let before = effects.len();
        match self.stacking {
            Stacking::Unlimited => {}
            Stacking::UpTo(cap) => self.make_room(effects, cap),
            Stacking::Strongest
                if effects
                    .iter()
                    .any(|e| self.stacks_with(e) && e.strength() > self.strength()) =>
            {
                return Stacked::Ignored;
            }
            Stacking::Strongest | Stacking::Refresh => effects.retain(|e| !self.stacks_with(e)),
        }
        let stacked = if effects.len() < before { Stacked::Replaced } else { Stacked::Added };
        effects.push(self);
        stacked
    }

    fn make_room(&self, effects: &mut Vec<Self>, cap: u32) {
        let stacks = effects.iter().filter(|effect| self.stacks_with(effect)).count();
        for _ in u64::from(cap)..=stacks as u64 {
            let rivals = effects.iter().enumerate().filter(|(_, effect)| self.stacks_with(effect));
            if let Some((soonest, _)) = rivals.min_by_key(|(_, effect)| effect.lifetime()) {
                effects.remove(soonest);
            }
        }
    }
}
