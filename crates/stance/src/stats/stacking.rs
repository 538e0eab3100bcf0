//! What happens when an effect or a condition arrives twice.

use alloc::vec::Vec;

/// What a new [`Effect`](crate::Effect) or [`Condition`](crate::Condition) does to those that it
/// stacks with. The newcomer's rule decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    /// All are kept and run down, but only the strongest counts, so a weaker, longer one returns
    /// when that ends.
    ///
    /// Unlike the other rules, it holds across sources: a potion of haste and a spell of haste
    /// compete if both have it. Bonuses of one stat and kind compete with each other, and so do
    /// penalties. A tie goes to the later in the [`Breakdown`](crate::Breakdown).
    StrongestCounts,
}

/// What became of an effect or a condition that was added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stacked {
    /// It is kept, and so is everything that was before.
    Added,
    /// It counts, in place of one or more others.
    Replaced,
    /// Nothing changed: a stronger one is there, or it has 0 turns or a cap of 0.
    Ignored,
}

/// What effects and conditions have in common, so that both stack by the same rules.
pub(crate) trait Stackable: Sized {
    fn stacking(&self) -> Stacking;

    fn turns(&self) -> Option<u32>;

    fn amounts(&self) -> impl Iterator<Item = i32>;

    fn is_void(&self) -> bool {
        self.turns() == Some(0) || self.stacking() == Stacking::UpTo(0)
    }

    fn lifetime(&self) -> u64 {
        self.turns().map_or(u64::MAX, u64::from)
    }

    fn strength(&self) -> impl Ord {
        let amounts = || self.amounts().map(i64::from);
        (amounts().map(i64::abs).sum::<i64>(), amounts().sum::<i64>(), self.lifetime())
    }

    fn join(self, list: &mut Vec<Self>, stack_together: impl Fn(&Self, &Self) -> bool) -> Stacked {
        if self.is_void() {
            return Stacked::Ignored;
        }
        let is_rival = |other: &Self| stack_together(&self, other);
        let is_stronger = |other: &Self| is_rival(other) && other.strength() > self.strength();
        let before = list.len();
        match self.stacking() {
            Stacking::Unlimited | Stacking::StrongestCounts => {}
            Stacking::UpTo(cap) => make_room(list, cap, is_rival),
            Stacking::Strongest if list.iter().any(is_stronger) => return Stacked::Ignored,
            Stacking::Strongest | Stacking::Refresh => list.retain(|other| !is_rival(other)),
        }
        let stacked = if list.len() < before { Stacked::Replaced } else { Stacked::Added };
        list.push(self);
        stacked
    }
}

fn make_room<T: Stackable>(list: &mut Vec<T>, cap: u32, is_rival: impl Fn(&T) -> bool) {
    let stacks = list.iter().filter(|other| is_rival(other)).count();
    for _ in u64::from(cap)..=stacks as u64 {
        let rivals = list.iter().enumerate().filter(|(_, other)| is_rival(other));
        if let Some((soonest, _)) = rivals.min_by_key(|(_, other)| other.lifetime()) {
            list.remove(soonest);
        }
    }
}

/// A modifier or a payload, as [`Stacking::StrongestCounts`] sees it.
pub(crate) struct Bid<G> {
    /// Only bids of one group compete.
    pub(crate) group: G,
    pub(crate) amount: i32,
    pub(crate) stacking: Stacking,
}

/// Leaves out the items that a stronger one overshadows.
pub(crate) fn those_that_count<T, G: PartialEq>(
    items: impl Iterator<Item = (T, Bid<G>)> + Clone,
) -> impl Iterator<Item = T> {
    let competes = |bid: &Bid<G>| bid.stacking == Stacking::StrongestCounts;
    let all = items.enumerate();
    all.clone().filter_map(move |(place, (item, bid))| {
        let outbids = |(rival_place, (_, rival)): (usize, (T, Bid<G>))| {
            competes(&rival)
                && rival.group == bid.group
                && rival.amount.signum() == bid.amount.signum()
                && (rival.amount.unsigned_abs(), rival_place) > (bid.amount.unsigned_abs(), place)
        };
        let is_outbid = competes(&bid) && all.clone().any(outbids);
        (!is_outbid).then_some(item)
    })
}
