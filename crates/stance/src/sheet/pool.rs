//! Points that are spent and regained, under a maximum that is a stat.

use alloc::vec::Vec;
use core::num::NonZeroU32;
use core::ops::{Deref, DerefMut};

/// What a pool does when its maximum changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum PoolRule {
    /// It keeps its points, and permanently loses the points that no longer fit. When a full pool's
    /// maximum of 1,500 falls to 1,000 and rises again, it stays at 1,000.
    #[default]
    KeepPoints,
    /// It stays as full as it was. The points are rounded up, so a smaller maximum never kills
    /// unless it is 0. If the old maximum returns, the old points return exactly. Only reads are
    /// rounded, so rounding errors do not add up.
    KeepProportion,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Pool<K> {
    pub(super) stat: K,
    points: u32,
    /// In a pool that keeps its proportion, that proportion is `points / out_of`.
    out_of: Option<NonZeroU32>,
}

impl<K> Pool<K> {
    pub(super) fn full(stat: K, rule: PoolRule, max: i32) -> Self {
        match rule {
            PoolRule::KeepPoints => Self { stat, points: capacity(max), out_of: None },
            PoolRule::KeepProportion => Self { stat, points: 1, out_of: Some(NonZeroU32::MIN) },
        }
    }

    pub(super) fn points(&self, max: i32) -> i32 {
        let (points, max) = (u64::from(self.points), u64::from(capacity(max)));
        let scaled =
            self.out_of.map_or(points, |whole| (points * max).div_ceil(whole.get().into()));
        scaled.min(max) as i32
    }

    /// Adds as much of `amount` as fits, and says how much that was.
    pub(super) fn adjust(&mut self, amount: i32, max: i32) -> i32 {
        let before = self.points(max);
        let after = before.saturating_add(amount).min(max).max(0);
        if after != before {
            self.set(after.unsigned_abs(), capacity(max));
        }
        after - before
    }

    /// Makes the pool read as `points`. A proportion keeps the part of a point by which it was
    /// rounded up, unless the pool is now empty or full.
    fn set(&mut self, points: u32, max: u32) {
        let Some(whole) = self.out_of.map(|whole| u64::from(whole.get())) else {
            self.points = points;
            return;
        };
        let exact = u64::from(self.points) * u64::from(max);
        let rounded_by = exact.next_multiple_of(whole) - exact; // Out of `whole`.
        if rounded_by == 0 || points == 0 || points == max {
            (self.points, self.out_of) = (points, NonZeroU32::new(max));
            return;
        }
        // Divides a point as finely as 32 bits allow, and rounds down, because reading rounds up.
        let parts = u32::MAX / max;
        let missing = (rounded_by * u64::from(parts)).div_ceil(whole) as u32;
        self.points = points * parts - missing.min(parts - 1);
        self.out_of = NonZeroU32::new(max * parts);
    }

    /// Loses the points above `max`, so that they do not return if it rises.
    pub(super) fn limit(&mut self, max: i32) {
        if self.out_of.is_none() {
            self.points = self.points.min(capacity(max));
        }
    }
}

#[inline]
fn capacity(max: i32) -> u32 {
    max.try_into().unwrap_or(0)
}

/// A sheet's pools. Many sheets have only health, and then a clone allocates nothing for pools.
#[derive(Clone, Debug)]
pub(super) enum Pools<K> {
    One([Pool<K>; 1]),
    Other(Vec<Pool<K>>),
}

impl<K> From<Vec<Pool<K>>> for Pools<K> {
    fn from(pools: Vec<Pool<K>>) -> Self {
        pools.try_into().map_or_else(Self::Other, Self::One)
    }
}

impl<K> Deref for Pools<K> {
    type Target = [Pool<K>];

    fn deref(&self) -> &[Pool<K>] {
        match self {
            Self::One(pools) => pools,
            Self::Other(pools) => pools,
        }
    }
}

impl<K> DerefMut for Pools<K> {
    fn deref_mut(&mut self) -> &mut [Pool<K>] {
        match self {
            Self::One(pools) => pools,
            Self::Other(pools) => pools,
        }
    }
}

#[cfg(feature = "serde")]
impl<K: serde::Serialize> serde::Serialize for Pools<K> {
    fn serialize<W: serde::Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        serializer.collect_seq(self.iter())
    }
}
