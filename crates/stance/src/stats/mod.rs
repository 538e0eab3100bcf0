//! Base values and their modifiers. A value is worked out when it is read, so none can go stale.

mod bases;
mod breakdown;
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
pub use derivation::{Derivation, DerivationError, MAX_DERIVATIONS};
pub use effect::Effect;
use granted::Granted;
pub(crate) use granted::Holder;
pub use modifier::{Change, Modifier};
pub(crate) use stacking::{Bid, Stackable, those_that_count};
pub use stacking::{Stacked, Stacking};

/// One character's stats. `K` names a stat, and `S` the source of a modifier.
/// A [`Sheet`](crate::Sheet) adds health, conditions and a stance to them.
///
/// ```text
/// value = (base + all flat) × (100% + all percent) × (100% + each compounding)
/// ```
///
/// - **Order.** The order in which modifiers arrived never changes the formula's result.
/// - **Rounding.** The product is rounded once, toward zero. It keeps 512 digits until then,
///   which is exact for any 50 compounding modifiers and for 160 below +900%.
/// - **Signs.** A multiplier below 0% counts as 0%, so a percentage never flips a sign.
/// - **Bounds and overflow.** Last, the value is clamped to the stat's bounds, which by default
///   are those of `i32`. Nothing wraps, and no sum is cut short on the way.
///
/// A stat that was never set has a base of 0. `==` compares what would be saved, order included;
/// to compare two characters, compare their values.
///
/// ```
/// use game_patterns_stance::{Effect, Modifier, Stacking, Stats};
///
/// #[derive(Clone, Debug, PartialEq)]
/// enum Stat { Speed }
///
/// let mut stats = Stats::new().with_base(Stat::Speed, 100);
/// let slow = Effect::new("frost", Modifier::percent(Stat::Speed, -20))
///     .with_turns(1)
///     .with_stacking(Stacking::UpTo(2));
/// for _ in 0..3 {
///     stats.add(slow.clone());
/// }
/// assert_eq!(stats.value(&Stat::Speed), 60);
///
/// let mut expired = Vec::new();
/// stats.tick(|effect| expired.push(effect.source));
/// assert_eq!(expired, ["frost", "frost"]);
/// assert_eq!(stats.value(&Stat::Speed), 100);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stats<K, S = String> {
    bases: Vec<Base<K>>,
    derivations: Vec<Derivation<K, S>>,
    effects: Vec<Effect<K, S>>,
    pub(crate) granted: Granted<K, S>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Base<K> {
    stat: K,
    base: i32,
    min: i32,
    max: i32,
}

/// Why [`Stats`] could not be set up.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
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
        }
    }

    /// The effects in force, oldest first, each with the turns that it has left.
    pub fn effects(&self) -> impl ExactSizeIterator<Item = &Effect<K, S>> {
        self.effects.iter()
    }

    /// Removes the effects from `source`, and says how many there were.
    /// The modifiers of states and items stay: only their owner takes them back.
    pub fn remove<Q: PartialEq + ?Sized>(&mut self, source: &Q) -> usize
    where
        S: Borrow<Q>,
    {
        self.remove_if(|effect| effect.source.borrow() == source)
    }

    /// Removes the effects that `unwanted` picks, as a cure might, and says how many there were.
    pub fn remove_if(&mut self, mut unwanted: impl FnMut(&Effect<K, S>) -> bool) -> usize {
        self.effects.extract_if(.., |effect| unwanted(effect)).count()
    }

    /// Passes one turn, and hands over each effect that expires, oldest first.
    pub fn tick(&mut self, on_expiry: impl FnMut(Effect<K, S>)) {
        self.effects.extract_if(.., |effect| runs_out(&mut effect.turns)).for_each(on_expiry);
    }
}

impl<K: PartialEq, S> Stats<K, S> {
    /// As [`set_base`](Self::set_base), for building.
    #[must_use]
    pub fn with_base(mut self, stat: K, base: i32) -> Self {
        self.set_base(stat, base);
        self
    }

    /// As [`set_bounds`](Self::set_bounds), for building.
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

    /// Adds `effect` by its [`Stacking`] rule.
    pub fn add(&mut self, effect: Effect<K, S>) -> Stacked
    where
        S: PartialEq,
    {
        effect.join(&mut self.effects, Effect::stacks_with)
    }

    fn find(&self, stat: &K) -> Option<&Base<K>> {
        self.bases.iter().find(|entry| entry.stat == *stat)
    }

    fn entry(&mut self, stat: K) -> &mut Base<K> {
        let index = self.bases.iter().position(|entry| entry.stat == stat).unwrap_or_else(|| {
            self.bases.push(Base { stat, base: 0, min: i32::MIN, max: i32::MAX });
            self.bases.len() - 1
        });
        &mut self.bases[index]
    }
}

fn check_bounds(min: i32, max: i32) -> Result<(), StatsError> {
    if min <= max { Ok(()) } else { Err(StatsError::EmptyBounds { min, max }) }
}

/// Spends one of `turns`, and says whether it was the last.
pub(crate) fn runs_out(turns: &mut Option<u32>) -> bool {
    *turns = turns.map(|turns| turns - 1);
    *turns == Some(0)
}
