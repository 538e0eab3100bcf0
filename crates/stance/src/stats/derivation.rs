//! Stats that follow other stats.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Cache, Derived, Stats};

/// The most [`Derivation`]s in one [`Stats`].
pub const MAX_DERIVATIONS: usize = 256;

/// Adds a percentage of one stat's value to another, as a flat modifier that is always up to date.
/// Each is rounded toward zero by itself, and is a line of the [`Breakdown`](crate::Breakdown).
///
/// ```
/// use game_patterns_stance::{Derivation, Stats};
///
/// let mut stats = Stats::from_iter([("strength", 7), ("level", 3)]);
/// stats.derive(Derivation::new("muscle", "attack", "strength").with_percent(200))?;
/// stats.derive(Derivation::new("training", "attack", "level"))?;
/// assert_eq!(stats.value(&"attack"), 17);
///
/// let cycle = stats.derive(Derivation::new("pride", "level", "attack")).unwrap_err();
/// assert_eq!(cycle.to_string(), r#"a stat would depend on itself: ["level", "attack", "level"]"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
#[doc(alias = "DerivedStat")]
pub struct Derivation<K, S = String> {
    /// What the breakdown calls it.
    pub source: S,
    /// The stat that gains.
    pub stat: K,
    /// The stat that is read, with its own modifiers and bounds.
    pub from: K,
    /// How much of that is added: 100 unless given.
    #[cfg_attr(feature = "serde", serde(default = "whole"))]
    pub percent: i32,
}

const fn whole() -> i32 {
    100
}

/// Why a [`Derivation`] was not added.
#[derive(Clone, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum DerivationError<K> {
    /// A stat would be derived from itself.
    #[error("a stat would depend on itself: {stats:?}")]
    Cycle {
        /// The cycle: each stat would be derived from the next. The last stat repeats the first.
        stats: Vec<K>,
    },
    /// There are [`MAX_DERIVATIONS`] already.
    #[error("stats cannot have more than {MAX_DERIVATIONS} derivations")]
    TooMany,
}

debug_as_display!(DerivationError<K>);

impl<K, S> Derivation<K, S> {
    /// Adds the whole value of `from` to `stat`.
    pub const fn new(source: S, stat: K, from: K) -> Self {
        Self { source, stat, from, percent: whole() }
    }

    /// Sets its [`percent`](Self::percent).
    #[must_use]
    pub const fn with_percent(mut self, percent: i32) -> Self {
        self.percent = percent;
        self
    }

    pub(super) fn share_of(&self, value: i32) -> i32 {
        let share = i64::from(value) * i64::from(self.percent) / 100;
        share.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }
}

impl<K: PartialEq, S> Stats<K, S> {
    /// Adds `derivation`, in place of any between the same two stats.
    ///
    /// # Errors
    ///
    /// It would create a cycle, or exceed [`MAX_DERIVATIONS`]. Nothing has changed.
    pub fn derive(&mut self, derivation: Derivation<K, S>) -> Result<(), DerivationError<K>>
    where
        K: Clone,
    {
        self.link(derivation, K::clone)
    }

    /// As `derive`, with `name` to name the stats of a cycle, since loading cannot clone them.
    pub(super) fn link<N>(
        &mut self,
        new: Derivation<K, S>,
        name: impl Fn(&K) -> N,
    ) -> Result<(), DerivationError<N>> {
        if let Some(chain) = self.chain(&new.from, &new.stat, &mut Vec::new()) {
            let cycle = [&new.stat].into_iter().chain(chain.into_iter().rev());
            return Err(DerivationError::Cycle { stats: cycle.map(name).collect() });
        }
        self.clear_cache();
        let same = |old: &Derived<K, S>| old.rule.stat == new.stat && old.rule.from == new.from;
        match self.derivations.iter().position(same) {
            Some(index) => self.derivations[index].rule = new,
            None if self.derivations.len() < MAX_DERIVATIONS => {
                self.derivations.push(Derived { rule: new, value: Cache(None) })
            }
            None => return Err(DerivationError::TooMany),
        }
        Ok(())
    }

    pub(super) fn derivations_of(
        &self,
        stat: &K,
    ) -> impl Iterator<Item = &Derivation<K, S>> + Clone {
        self.derivations
            .iter()
            .map(|it| &it.rule)
            .filter(move |derivation| derivation.stat == *stat)
    }

    /// The stats by which `stat` depends on `origin`, from `origin` to `stat`.
    fn chain<'a>(&'a self, stat: &'a K, origin: &K, seen: &mut Vec<&'a K>) -> Option<Vec<&'a K>> {
        if stat == origin {
            return Some(alloc::vec![stat]);
        }
        if seen.contains(&stat) {
            return None;
        }
        seen.push(stat);
        let mut chain =
            self.derivations_of(stat).find_map(|it| self.chain(&it.from, origin, seen))?;
        chain.push(stat);
        Some(chain)
    }
}
