//! Paying for an ability: points from pools, and a cooldown.

use alloc::string::String;
use alloc::vec::Vec;

use super::stances::HowLong;
use super::{Condition, Sheet};

/// What it takes to use an ability. [`Sheet::spend`] pays all of it, or none.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[doc(alias("ability", "cooldown"))]
#[non_exhaustive]
pub struct Cost<K, S = String> {
    /// What is taken from pools.
    #[cfg_attr(feature = "serde", serde(default = "Vec::new"))]
    pub points: Vec<Points<K>>,
    /// A condition that spending adds. Spending is refused while any condition has the cooldown's
    /// name as its own name or as a tag. So abilities can share a cooldown, and a silence can block
    /// them.
    pub cooldown: Option<Condition<K, S>>,
}

/// What a [`Cost`] takes from one pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Points<K> {
    /// The stat that names the pool.
    pub pool: K,
    /// How many points are taken.
    pub amount: u32,
}

/// Why a [`Sheet`] cannot pay a [`Cost`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum CostRefusal<K, S = String> {
    /// The cooldown has not ended.
    #[error("blocked by {by:?} {}", HowLong(*turns))]
    Cooldown {
        /// The name of the condition that will block the cost longest.
        by: S,
        /// The ticks until that condition expires, if it does.
        turns: Option<u32>,
    },
    /// A pool has too few points. A pool that the sheet lacks has 0.
    #[error("this needs {needed} of {pool:?}, and there is only {available}")]
    NotEnough {
        /// The stat that names the pool.
        pool: K,
        /// All that the cost takes from the pool.
        needed: u32,
        /// The points in the pool.
        available: u32,
    },
}

impl<K, S> Default for Cost<K, S> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K, S> Cost<K, S> {
    /// A cost of nothing, with no cooldown.
    pub const fn new() -> Self {
        Self { points: Vec::new(), cooldown: None }
    }

    /// Adds [`Points`] to take from `pool`.
    #[must_use]
    pub fn with_points(mut self, pool: K, amount: u32) -> Self {
        self.points.push(Points { pool, amount });
        self
    }

    /// Sets the [`cooldown`](Self::cooldown) to a condition that only lasts for `turns`.
    #[must_use]
    pub fn with_cooldown(mut self, name: S, turns: u32) -> Self {
        self.cooldown = Some(Condition::new(name).with_turns(turns));
        self
    }
}

impl<K: Clone + PartialEq, S: Clone + PartialEq> Sheet<K, S> {
    /// Whether [`spend`](Self::spend) would accept `cost`.
    ///
    /// # Errors
    ///
    /// The refusal that `spend` would give.
    pub fn check_cost(&self, cost: &Cost<K, S>) -> Result<(), CostRefusal<K, S>> {
        if let Some(block) = cost.cooldown.as_ref().and_then(|it| self.condition(&it.name)) {
            return Err(CostRefusal::Cooldown { by: block.name.clone(), turns: block.turns });
        }
        for Points { pool, .. } in &cost.points {
            let amounts = cost.points.iter().filter(|it| it.pool == *pool).map(|it| it.amount);
            let needed = amounts.fold(0, u32::saturating_add);
            let available = self.pool(pool).unsigned_abs();
            if needed > available {
                return Err(CostRefusal::NotEnough { pool: pool.clone(), needed, available });
            }
        }
        Ok(())
    }

    /// Takes the points of `cost` and starts its cooldown. A stun does not prevent this: if it
    /// should, ask [`held_by`](Self::held_by) first.
    ///
    /// # Errors
    ///
    /// The cooldown has not ended, or a pool has too few points. Nothing has changed.
    pub fn spend(&mut self, cost: &Cost<K, S>) -> Result<(), CostRefusal<K, S>> {
        self.check_cost(cost)?;
        for Points { pool, amount } in &cost.points {
            self.adjust(pool, 0_i32.saturating_sub_unsigned(*amount));
        }
        if let Some(cooldown) = &cost.cooldown {
            self.add(cooldown.clone());
        }
        Ok(())
    }
}
