//! Points that are spent and regained, under a maximum that is a stat.

use core::num::NonZeroU32;

/// What a pool does when its maximum changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum PoolRule {
    /// It keeps its points, and loses for good those that no longer fit. When a full pool's
    /// maximum of 1,500 falls to 1,000 and rises again, it stays at 1,000.
    #[default]
    KeepPoints,
    /// It stays as full as it was. The points are rounded up, so a smaller maximum never kills
    /// unless it is 0, and they come back exactly if the maximum does.
    KeepProportion,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Pool<K> {
    pub(super) stat: K,
    points: u32,
    /// In a pool that keeps its proportion, the maximum when `points` was set.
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
        // Setting it to what it reads would round the proportion.
        if after != before {
            self.points = after.unsigned_abs();
            self.out_of = self.out_of.and(NonZeroU32::new(capacity(max)));
        }
        after - before
    }

    /// Loses the points above `max`, so that they do not return if it rises.
    pub(super) fn spill(&mut self, max: i32) {
        if self.out_of.is_none() {
            self.points = self.points.min(capacity(max));
        }
    }
}

fn capacity(max: i32) -> u32 {
    max.try_into().unwrap_or(0)
}
