//! What happens when an effect or a condition arrives twice.

use alloc::vec::Vec;
use core::num::NonZeroU32;

/// What a new [`Condition`](crate::Condition) or [`Effect`](crate::Effect) does to those that it
/// stacks with. The rule of the new one decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Stacking {
    /// All count, each with its own duration.
    #[default]
    Unlimited,
    /// This many count, each with its own duration. At the limit, the new one replaces the one that
    /// would expire first. In a tie, it replaces the oldest.
    UpTo(u32),
    /// The new one replaces the others, so the duration starts again.
    Refresh,
    /// Only the amount furthest from 0 is kept, and the weaker does not come back. A tie goes to
    /// the positive amount, then to the longer duration, then to the new one.
    Strongest,
    /// All are kept and count down, but only the strongest applies. When the strongest ends, a
    /// weaker one that lasts longer applies again.
    ///
    /// Unlike the other rules, this rule works across sources: a potion of haste and a spell of
    /// haste compete if both have this rule. Bonuses of one stat and kind compete with each other,
    /// and so do penalties. A tie goes to the later in the [`Breakdown`](crate::Breakdown).
    StrongestCounts,
    /// The new one replaces the others, unless one of them has more turns left. So a short stun
    /// does not shorten a longer one.
    Longest,
}

/// What happened to an effect or a condition that was added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stacked {
    /// It is kept, and so is everything that was before.
    Added,
    /// It counts, in place of one or more others.
    Replaced,
    /// Nothing changed: a stronger or longer one is there, or it has 0 turns or a cap of 0.
    Ignored,
}

/// What effects and conditions have in common, so that both stack by the same rules.
pub(crate) trait Stackable: Sized {
    fn stacking(&self) -> Stacking;

    fn turns(&self) -> Option<u32>;

    /// Only the proportions between the amounts of one type matter.
    fn amounts(&self) -> impl Iterator<Item = i64>;

    /// Lets a new entry keep something from each entry that it replaces.
    fn inherit(&mut self, _replaced: &Self) {}

    fn is_void(&self) -> bool {
        self.turns() == Some(0) || self.stacking() == Stacking::UpTo(0)
    }

    fn lifetime(&self) -> u64 {
        self.turns().map_or(u64::MAX, u64::from)
    }

    fn strength(&self) -> impl Ord {
        let amounts = || self.amounts().map(i128::from);
        (amounts().map(i128::abs).sum::<i128>(), amounts().sum::<i128>(), self.lifetime())
    }

    fn join(
        mut self,
        list: &mut Vec<Self>,
        stack_together: impl Fn(&Self, &Self) -> bool,
    ) -> Stacked {
        if self.is_void() {
            return Stacked::Ignored;
        }
        let rivals = || list.iter().filter(|other| stack_together(&self, other));
        let surplus = match self.stacking() {
            Stacking::Unlimited | Stacking::StrongestCounts => 0,
            Stacking::UpTo(cap) => rivals().skip(cap as usize - 1).count(),
            Stacking::Strongest if rivals().any(|it| it.strength() > self.strength()) => {
                return Stacked::Ignored;
            }
            Stacking::Longest if rivals().any(|it| it.lifetime() > self.lifetime()) => {
                return Stacked::Ignored;
            }
            Stacking::Strongest | Stacking::Longest | Stacking::Refresh => rivals().count(),
        };
        for _ in 0..surplus {
            let rivals = list.iter().enumerate().filter(|(_, other)| stack_together(&self, other));
            if let Some((soonest, _)) = rivals.min_by_key(|(_, other)| other.lifetime()) {
                self.inherit(&list.remove(soonest));
            }
        }
        list.push(self);
        if surplus > 0 { Stacked::Replaced } else { Stacked::Added }
    }
}

/// `amount / period` with 32 binary places, to compare payloads whose periods differ.
pub(crate) fn per_tick(amount: i32, period: NonZeroU32) -> i64 {
    (i64::from(amount) << 32) / i64::from(period.get())
}

/// A modifier or a payload, as [`Stacking::StrongestCounts`] sees it.
pub(crate) struct Bid<G> {
    /// Only bids of one group compete.
    pub(crate) group: G,
    pub(crate) amount: i64,
    pub(crate) stacking: Stacking,
}

impl<G: PartialEq> Bid<G> {
    /// Whether this bid, which is at `place` among `all`, has no stronger rival.
    pub(crate) fn counts<I: Iterator<Item = Self>>(
        &self,
        place: usize,
        all: impl FnOnce() -> I,
    ) -> bool {
        let competes = |bid: &Self| bid.stacking == Stacking::StrongestCounts;
        let is_stronger = |(rival_place, rival): (usize, Self)| {
            competes(&rival)
                && rival.group == self.group
                && rival.amount.signum() == self.amount.signum()
                && (rival.amount.unsigned_abs(), rival_place) > (self.amount.unsigned_abs(), place)
        };
        !competes(self) || !all().enumerate().any(is_stronger)
    }
}
