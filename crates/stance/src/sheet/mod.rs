//! One character in a fight: stats, with the pools, conditions and stance that act on them.

mod condition;
mod cost;
mod pool;
#[cfg(feature = "serde")]
mod save;
mod stances;
mod tick;

use alloc::string::String;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::hash::{Hash, Hasher};

pub use condition::{Condition, Payload};
pub use cost::{Cost, CostRefusal, Points};
pub use pool::PoolRule;
use pool::{Pool, Pools};
pub use stances::StanceRefusal;
pub use tick::SheetEvent;

use crate::stats::{Holder, SheetGrant, Stackable, WithoutSheet};
use crate::{Stacked, Stacking, Stance, Stats};

/// A character sheet: [`Stats`], pools such as health, [`Condition`]s and a [`Stance`], with one
/// [`tick`](Self::tick) for them all. `K` names a stat, and `S` a stance, a condition or a tag.
///
/// ```
/// use game_patterns_stance::{Condition, PoolRule, Sheet, SheetEvent, Stats};
///
/// let mut troll = Sheet::new(Stats::new().with_base("health", 30))
///     .with_pool("health", PoolRule::KeepPoints);
/// troll.adjust(&"health", -8);
/// troll.add(Condition::new("nightshade").with_each_turn("health", -2).with_tag("poison"));
///
/// troll.tick(|event| assert!(matches!(event, SheetEvent::Paid { change: -2, .. })));
/// assert_eq!((troll.pool(&"health"), troll.value(&"health")), (20, 30));
/// assert_eq!(troll.dispel(&"poison"), 1);
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Sheet<K, S = String> {
    stats: Stats<K, S>,
    pools: Pools<K>,
    conditions: Vec<Condition<K, S>>,
    /// The latest stance that had no duration.
    lasting: Option<Stance<K, S>>,
    /// The stance that replaces `lasting` for a time, with the turns that it has left.
    timed: Option<Stance<K, S>>,
    /// After `stats_mut`, the stats may have been replaced, and may lack the sheet's modifiers.
    #[cfg_attr(feature = "serde", serde(skip))]
    was_lent: bool,
}

impl<K: Clone + PartialEq, S: Clone + PartialEq> Sheet<K, S> {
    /// A sheet with these [`Stats`] or [`BaseStats`](crate::BaseStats), and no pool, condition
    /// or stance.
    pub fn new(stats: impl Into<Stats<K, S>>) -> Self {
        let (stats, pools, conditions) = (stats.into(), Vec::new().into(), Vec::new());
        let mut sheet =
            Self { stats, pools, conditions, lasting: None, timed: None, was_lent: true };
        sheet.end_loan();
        sheet
    }

    /// Adds a full pool. `stat` gives the pool both its name and its maximum.
    #[must_use]
    pub fn with_pool(mut self, stat: K, rule: PoolRule) -> Self {
        let max = self.value(&stat);
        let mut pools = Vec::from_iter(self.pools.iter().filter(|it| it.stat != stat).cloned());
        pools.push(Pool::full(stat, rule, max));
        self.pools = pools.into();
        self
    }

    /// The stats, with the modifiers of the stance and the conditions among them.
    pub fn stats(&self) -> &Stats<K, S> {
        &self.stats
    }

    /// The stats, to change or to lend to [`Equipment`](crate::Equipment) or a
    /// [`Grant`](crate::Grant). The pools treat everything that you do with one borrow as one
    /// change. So swapping two amulets of health during one borrow costs no points.
    ///
    /// To reload base values, call [`Stats::set_bases`]. If you replace the stats as a whole, the
    /// modifiers of items and states are lost. The stance and the conditions still count, though
    /// [`stats`](Self::stats) shows them only after the next change to the sheet.
    pub fn stats_mut(&mut self) -> &mut Stats<K, S> {
        self.prepare();
        self.was_lent = true;
        &mut self.stats
    }

    /// The [value](Stats::value) of `stat`. For a pool, that is its maximum.
    pub fn value(&self, stat: &K) -> i32 {
        if self.was_lent { self.value_after_loan(stat) } else { self.stats.value(stat) }
    }

    /// The points in the pool of `stat`, from 0 to its maximum. With no such pool it is 0.
    pub fn pool(&self, stat: &K) -> i32 {
        let pool = self.pools.iter().find(|pool| pool.stat == *stat);
        pool.map_or(0, |pool| pool.points(self.value(stat)))
    }

    /// Adds `amount` to the pool of `stat`, and returns the change that was made. The pool stays
    /// between 0 and its maximum. If there is no such pool, the change is 0.
    #[doc(alias("damage", "heal"))]
    pub fn adjust(&mut self, stat: &K, amount: i32) -> i32 {
        self.end_loan();
        let pool = self.pools.iter_mut().find(|pool| pool.stat == *stat);
        pool.map_or(0, |pool| pool.adjust(amount, self.stats.value(stat)))
    }

    /// The conditions, oldest first, each with the turns that it has left.
    pub fn conditions(&self) -> impl ExactSizeIterator<Item = &Condition<K, S>> {
        self.conditions.iter()
    }

    /// The condition that has `tag` as a tag or as its name. If several match, it is the condition
    /// that will last longest. In a tie, it is the newest.
    pub fn condition<Q: PartialEq + ?Sized>(&self, tag: &Q) -> Option<&Condition<K, S>>
    where
        S: Borrow<Q>,
    {
        self.conditions().filter(|condition| condition.matches(tag)).max_by_key(|it| it.lifetime())
    }

    /// Adds `condition` by its [`Stacking`] rule.
    pub fn add(&mut self, mut condition: Condition<K, S>) -> Stacked {
        self.prepare();
        condition.elapsed = 0;
        let stacked = condition.join(&mut self.conditions, |new, old| new.name == old.name);
        self.regrant();
        stacked
    }

    /// Removes the conditions that have `tag` as a tag or as their name, and returns how many it
    /// removed.
    pub fn dispel<Q: PartialEq + ?Sized>(&mut self, tag: &Q) -> usize
    where
        S: Borrow<Q>,
    {
        self.prepare();
        let count = self.conditions.extract_if(.., |condition| condition.matches(tag)).count();
        self.regrant();
        count
    }

    /// Comes before anything that may change a maximum. Pools are limited before a change and not
    /// after it, to catch changes made through `stats_mut`. Until then, a read applies the limit.
    fn prepare(&mut self) {
        self.end_loan();
        for pool in self.pools.iter_mut() {
            pool.limit(self.stats.value(&pool.stat));
        }
    }

    fn end_loan(&mut self) {
        if self.was_lent {
            self.stats.clear_cache();
            self.regrant();
        }
    }

    #[cold]
    fn value_after_loan(&self, stat: &K) -> i32 {
        let stance = self.stance().filter(|_| self.held_by().is_none());
        let grants = || grants(stance, &self.conditions);
        if self.stats.has_sheet_grants(grants()) {
            return self.stats.value(stat);
        }
        let mut stats = self.stats.clone();
        stats.set_sheet_grants(grants());
        stats.value(stat)
    }

    /// Gives the stats the modifiers of the stance and the conditions as they now are.
    fn regrant(&mut self) {
        let is_free = self.held_by().is_none();
        let stance = self.timed.as_ref().or(self.lasting.as_ref()).filter(|_| is_free);
        if !self.stats.has_sheet_grants(grants(stance, &self.conditions)) {
            self.stats.set_sheet_grants(grants(stance, &self.conditions));
        }
        self.was_lent = false;
    }
}

fn grants<'a, K, S>(
    stance: Option<&'a Stance<K, S>>,
    conditions: &'a [Condition<K, S>],
) -> impl Iterator<Item = SheetGrant<'a, K, S>> {
    let stance = stance.map(|it| {
        let holder = Holder::Sheet { turns: it.turns, stacking: Stacking::Unlimited };
        (holder, &it.name, &it.modifiers[..])
    });
    let conditions = conditions.iter().filter(|it| !it.modifiers.is_empty()).map(|it| {
        (Holder::Sheet { turns: it.turns, stacking: it.stacking }, &it.name, &it.modifiers[..])
    });
    stance.into_iter().chain(conditions)
}

/// What makes two sheets equal. The rest follows from these parts, and is rebuilt on load.
#[derive(PartialEq, Hash)]
struct Parts<'a, K, S> {
    stats: WithoutSheet<'a, K, S>,
    pools: &'a [Pool<K>],
    conditions: &'a [Condition<K, S>],
    stances: [&'a Option<Stance<K, S>>; 2],
}

impl<K, S> Sheet<K, S> {
    fn parts(&self) -> Parts<'_, K, S> {
        let Self { stats, pools, conditions, lasting, timed, was_lent: _ } = self;
        Parts { stats: stats.without_sheet(), pools, conditions, stances: [lasting, timed] }
    }
}

impl<K: PartialEq, S: PartialEq> PartialEq for Sheet<K, S> {
    fn eq(&self, other: &Self) -> bool {
        self.parts() == other.parts()
    }
}

impl<K: Eq, S: Eq> Eq for Sheet<K, S> {}

impl<K: Hash, S: Hash> Hash for Sheet<K, S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.parts().hash(state);
    }
}
