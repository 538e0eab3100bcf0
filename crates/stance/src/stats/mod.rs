//! Base values and their modifiers.

mod bases;
mod breakdown;
mod cache;
#[cfg(feature = "serde")]
pub(crate) mod decimal;
mod derivation;
mod effect;
mod formula;
mod granted;
mod modifier;
#[cfg(feature = "serde")]
mod save;
mod stacking;
mod value;

use alloc::string::String;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::ops::RangeInclusive;

pub use bases::BaseStats;
pub use breakdown::{Breakdown, Contribution};
use cache::Cache;
pub use derivation::{Derivation, DerivationError, MAX_DERIVATIONS};
pub use effect::Effect;
use granted::Granted;
pub(crate) use granted::{Holder, SheetGrant, WithoutSheet};
pub use modifier::{Change, Modifier};
pub(crate) use stacking::{Bid, Stackable, per_tick};
pub use stacking::{Stacked, Stacking};

/// One character's stats. `K` names a stat, and `S` the source of a modifier.
/// Put them in a [`Sheet`](crate::Sheet), which adds health, conditions and a stance.
///
/// ```text
/// value = (base + all flat) × (100% + all percent) × (100% + each compounding)
/// ```
///
/// - **Order.** The order in which modifiers arrived never changes the formula's result.
/// - **Rounding.** The product is rounded once, toward zero. It keeps 512 digits until then,
///   which is exact for any 50 compounding modifiers and for 160 below +900%.
/// - **Signs.** A multiplier below 0% counts as 0%, so a percentage never flips a sign.
/// - **Bounds and overflow.** Last, the value is clamped to the stat's bounds, which by default are
///   those of `i32`. Nothing wraps, and no intermediate sum is clamped.
///
/// A stat that was never set has a base of 0. `==` compares what would be saved, order included;
/// to compare two characters, compare their values.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stats<K, S = String> {
    bases: Vec<Base<K>>,
    derivations: Vec<Derived<K, S>>,
    effects: Vec<Effect<K, S>>,
    granted: Granted<K, S>,
    is_cached: Cache<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Base<K> {
    stat: K,
    base: i32,
    min: i32,
    max: i32,
    /// Valid while the stats are cached.
    #[cfg_attr(feature = "serde", serde(skip))]
    value: Cache<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Derived<K, S> {
    rule: Derivation<K, S>,
    /// The value of the stat that `rule` adds to.
    value: Cache<Option<i32>>,
}

/// Why [`Stats`] could not be set up.
#[derive(Clone, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum StatsError {
    /// No value is within the bounds.
    #[error("a stat cannot be at least {min} and at most {max}")]
    EmptyBounds {
        /// The lower bound.
        min: i32,
        /// The upper bound.
        max: i32,
    },
}

debug_as_display!(StatsError);

impl<K, S> Default for Stats<K, S> {
    fn default() -> Self {
        Self::new()
    }
}

/// Base values by stat, as from a blueprint's map.
impl<K: PartialEq, S> FromIterator<(K, i32)> for Stats<K, S> {
    fn from_iter<I: IntoIterator<Item = (K, i32)>>(bases: I) -> Self {
        bases.into_iter().fold(Self::new(), |stats, (stat, base)| stats.with_base(stat, base))
    }
}

impl<K, S> Stats<K, S> {
    /// Stats that are all 0.
    pub const fn new() -> Self {
        Self {
            bases: Vec::new(),
            derivations: Vec::new(),
            effects: Vec::new(),
            granted: Granted::new(),
            is_cached: Cache(false),
        }
    }

    /// Each stat that has been given a base or bounds, with its base, oldest first.
    pub fn bases(&self) -> impl ExactSizeIterator<Item = (&K, i32)> {
        self.bases.iter().map(|entry| (&entry.stat, entry.base))
    }

    /// The effects that are active, oldest first, each with the turns that it has left.
    pub fn effects(&self) -> impl ExactSizeIterator<Item = &Effect<K, S>> {
        self.effects.iter()
    }

    /// Removes the effects from `source`, and returns how many there were. The modifiers of states
    /// and items stay: only their owner takes them back.
    pub fn remove<Q: PartialEq + ?Sized>(&mut self, source: &Q) -> usize
    where
        S: Borrow<Q>,
    {
        self.remove_if(|effect| effect.source.borrow() == source)
    }

    /// Removes the effects that `unwanted` picks, for example for a cure, and returns how many
    /// there were.
    pub fn remove_if(&mut self, mut unwanted: impl FnMut(&Effect<K, S>) -> bool) -> usize {
        self.clear_cache();
        self.effects.extract_if(.., |effect| unwanted(effect)).count()
    }

    /// Passes one turn, and calls `on_expiry` with each effect that expires, oldest first. For the
    /// stats of a sheet, call [`Sheet::tick`](crate::Sheet::tick) instead.
    pub fn tick(&mut self, on_expiry: impl FnMut(Effect<K, S>)) {
        if self.count_down_effects(1) {
            self.remove_expired(on_expiry);
        }
    }

    /// Says whether any effect has run out.
    pub(crate) fn count_down_effects(&mut self, ticks: u32) -> bool {
        self.effects.iter_mut().fold(false, |any, it| count_down(&mut it.turns, ticks) | any)
    }

    pub(crate) fn remove_expired(&mut self, on_expiry: impl FnMut(Effect<K, S>)) {
        self.clear_cache();
        self.effects.extract_if(.., |effect| effect.turns == Some(0)).for_each(on_expiry);
    }
}

impl<K: PartialEq, S> Stats<K, S> {
    /// The builder form of [`set_base`](Self::set_base).
    #[must_use]
    pub fn with_base(mut self, stat: K, base: i32) -> Self {
        self.set_base(stat, base);
        self
    }

    /// The builder form of [`set_bounds`](Self::set_bounds).
    ///
    /// # Errors
    ///
    /// The range is empty.
    pub fn with_bounds(mut self, stat: K, bounds: RangeInclusive<i32>) -> Result<Self, StatsError> {
        self.set_bounds(stat, bounds)?;
        Ok(self)
    }

    /// Sets the value of `stat` before modifiers and bounds.
    pub fn set_base(&mut self, stat: K, base: i32) {
        self.entry(stat).base = base;
    }

    /// Replaces every base, as when a file is reloaded. A stat that `bases` lacks gets a base of 0.
    /// Bounds, derivations and modifiers stay.
    pub fn set_bases(&mut self, bases: BaseStats<K>) {
        self.clear_cache();
        self.bases.retain(|entry| (entry.min, entry.max) != (i32::MIN, i32::MAX));
        self.bases.iter_mut().for_each(|entry| entry.base = 0);
        bases.0.into_iter().for_each(|(stat, base)| self.set_base(stat, base));
    }

    /// Keeps the value of `stat` within `bounds`.
    ///
    /// # Errors
    ///
    /// The range is empty.
    pub fn set_bounds(&mut self, stat: K, bounds: RangeInclusive<i32>) -> Result<(), StatsError> {
        let (min, max) = bounds.into_inner();
        check_bounds(min, max)?;
        let entry = self.entry(stat);
        (entry.min, entry.max) = (min, max);
        Ok(())
    }

    /// The value of `stat` before modifiers and bounds.
    pub fn base(&self, stat: &K) -> i32 {
        self.find(stat).map_or(0, |entry| entry.base)
    }

    /// The least and the most that `stat` can be.
    pub fn bounds(&self, stat: &K) -> RangeInclusive<i32> {
        self.find(stat).map_or(i32::MIN..=i32::MAX, |entry| entry.min..=entry.max)
    }

    /// For a character, prefer [`Sheet::add`](crate::Sheet::add). This adds `effect` by its
    /// [`Stacking`] rule.
    pub fn add(&mut self, effect: Effect<K, S>) -> Stacked
    where
        S: PartialEq,
    {
        self.clear_cache();
        effect.join(&mut self.effects, Effect::stacks_with)
    }

    fn find(&self, stat: &K) -> Option<&Base<K>> {
        self.bases.iter().find(|entry| entry.stat == *stat)
    }

    fn entry(&mut self, stat: K) -> &mut Base<K> {
        self.clear_cache();
        let index = self.bases.iter().position(|entry| entry.stat == stat).unwrap_or_else(|| {
            self.bases.push(Base { stat, base: 0, min: i32::MIN, max: i32::MAX, value: Cache(0) });
            self.bases.len() - 1
        });
        &mut self.bases[index]
    }
}

fn check_bounds(min: i32, max: i32) -> Result<(), StatsError> {
    if min <= max { Ok(()) } else { Err(StatsError::EmptyBounds { min, max }) }
}

/// Takes `ticks` from `turns`, and says whether none are left.
#[inline]
pub(crate) fn count_down(turns: &mut Option<u32>, ticks: u32) -> bool {
    turns.as_mut().is_some_and(|turns| {
        *turns = turns.saturating_sub(ticks);
        *turns == 0
    })
}
