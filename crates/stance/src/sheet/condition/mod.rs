//! Poisons, blessings and stuns.

#[cfg(feature = "serde")]
mod save;

use alloc::string::String;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::num::NonZeroU32;

use crate::stats::{Stackable, per_tick};
use crate::{Modifier, Stacking};

/// A buff, a poison, a stun or a cooldown on a [`Sheet`](crate::Sheet). It is added and removed as
/// a whole, with any number of modifiers and [`Payload`]s. In a file, only the name is required.
///
/// Conditions *stack together* when they have the same name. For [`Stacking::Strongest`], the
/// sizes of all their amounts are added up, with each payload divided by the period.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias("buff", "status"))]
#[non_exhaustive]
pub struct Condition<K, S = String> {
    /// What it is called: the source of its modifiers and payloads.
    pub name: S,
    /// What it grants.
    pub modifiers: Vec<Modifier<K>>,
    /// What it adds to pools at the end of each [`period`](Self::period), even on its last tick.
    pub each_turn: Vec<Payload<K>>,
    /// The ticks until it expires, or `None` if it lasts until dispelled.
    pub turns: Option<u32>,
    /// What it does, when added, to the conditions that it stacks with.
    pub stacking: Stacking,
    /// Other names by which it can be [dispelled](crate::Sheet::dispel).
    pub tags: Vec<S>,
    /// Whether it is a stun. While a stun lasts, no stance can be taken. The current stance grants
    /// nothing, and its duration is paused.
    pub holds: bool,
    /// The ticks between two payments of its payloads: 1 unless given. A condition that replaces
    /// another continues the other's period, so a poison that is renewed often still pays.
    pub period: NonZeroU32,
    /// A pool that must have points, or no payload is paid. Name health here, and regeneration
    /// will not revive the dead.
    pub required_pool: Option<K>,
    /// Who caused it, as a number of your choice, such as the bits of an entity.
    pub cause: Option<u64>,
    /// The ticks of the present period that have passed.
    pub(super) elapsed: u32,
}

/// What a [`Condition`] adds to a pool each turn: less than 0 for poison, more for regeneration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
#[doc(alias("DamageOverTime", "regeneration"))]
pub struct Payload<K> {
    /// The stat that names the pool.
    pub pool: K,
    /// What is added.
    pub amount: i32,
}

impl<K, S> Condition<K, S> {
    /// A condition that does nothing yet, lasts until dispelled, and stacks without limit.
    pub const fn new(name: S) -> Self {
        Self {
            name,
            modifiers: Vec::new(),
            each_turn: Vec::new(),
            turns: None,
            stacking: Stacking::Unlimited,
            tags: Vec::new(),
            holds: false,
            period: NonZeroU32::MIN,
            required_pool: None,
            cause: None,
            elapsed: 0,
        }
    }

    /// Adds a modifier.
    #[must_use]
    pub fn with_modifier(mut self, modifier: Modifier<K>) -> Self {
        self.modifiers.push(modifier);
        self
    }

    /// Adds a [`Payload`].
    #[must_use]
    pub fn with_each_turn(mut self, pool: K, amount: i32) -> Self {
        self.each_turn.push(Payload { pool, amount });
        self
    }

    /// Makes it expire after this many [`tick`](crate::Sheet::tick)s.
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

    /// Adds a tag.
    #[must_use]
    pub fn with_tag(mut self, tag: S) -> Self {
        self.tags.push(tag);
        self
    }

    /// Makes it a stun: see [`holds`](Self::holds).
    #[must_use]
    #[doc(alias = "stun")]
    pub const fn with_hold(mut self) -> Self {
        self.holds = true;
        self
    }

    /// Sets its [`period`](Self::period); 0 counts as 1.
    #[must_use]
    pub fn with_period(mut self, ticks: u32) -> Self {
        self.period = NonZeroU32::new(ticks).unwrap_or(NonZeroU32::MIN);
        self
    }

    /// Sets its [`required_pool`](Self::required_pool).
    #[must_use]
    pub fn with_required_pool(mut self, pool: K) -> Self {
        self.required_pool = Some(pool);
        self
    }

    /// Sets its [`cause`](Self::cause).
    #[must_use]
    pub const fn with_cause(mut self, cause: u64) -> Self {
        self.cause = Some(cause);
        self
    }

    /// The ticks until the present period ends. It is 1 if the next tick pays.
    pub(super) fn ticks_to_payment(&self) -> u32 {
        self.period.get().saturating_sub(self.elapsed).max(1)
    }

    /// Moves on through the period by `ticks`, which must not go beyond the next payment.
    pub(super) fn pass(&mut self, ticks: u32) {
        let is_waiting = ticks < self.ticks_to_payment() && !self.each_turn.is_empty();
        self.elapsed = if is_waiting { self.elapsed + ticks } else { 0 };
    }

    /// Whether `tag` is its name or one of its tags.
    pub(super) fn matches<Q: PartialEq + ?Sized>(&self, tag: &Q) -> bool
    where
        S: Borrow<Q>,
    {
        self.name.borrow() == tag || self.tags.iter().any(|own| own.borrow() == tag)
    }
}

impl<K, S> Stackable for Condition<K, S> {
    fn stacking(&self) -> Stacking {
        self.stacking
    }

    fn turns(&self) -> Option<u32> {
        self.turns
    }

    fn amounts(&self) -> impl Iterator<Item = i64> {
        let modifiers =
            self.modifiers.iter().map(|it| per_tick(it.change.amount(), NonZeroU32::MIN));
        modifiers.chain(self.each_turn.iter().map(|payload| per_tick(payload.amount, self.period)))
    }

    fn inherit(&mut self, replaced: &Self) {
        self.elapsed = self.elapsed.max(replaced.elapsed).min(self.period.get() - 1);
    }
}
