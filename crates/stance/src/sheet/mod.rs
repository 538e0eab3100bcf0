//! One character in a fight: stats, with the pools, conditions and stance that act on them.

mod condition;
mod pool;
#[cfg(feature = "serde")]
mod save;
mod stances;
mod tick;

use alloc::string::String;
use alloc::vec::Vec;
use core::borrow::Borrow;

pub use condition::{Condition, Payload};
use pool::Pool;
pub use pool::PoolRule;
pub use stances::StanceRefusal;
pub use tick::SheetEvent;

use crate::stats::{Holder, Stackable};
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Sheet<K, S = String> {
    stats: Stats<K, S>,
    pools: Vec<Pool<K>>,
    conditions: Vec<Condition<K, S>>,
    /// The latest stance that had no duration.
    lasting: Option<Stance<K, S>>,
    /// The stance that stands in for it, with the turns that it has left.
    timed: Option<Stance<K, S>>,
}

impl<K: Clone + PartialEq, S: Clone + PartialEq> Sheet<K, S> {
    /// A sheet with these [`Stats`] or [`BaseStats`](crate::BaseStats), and no pool, condition
    /// or stance.
    pub fn new(stats: impl Into<Stats<K, S>>) -> Self {
        let (pools, conditions) = (Vec::new(), Vec::new());
        let mut sheet = Self { stats: stats.into(), pools, conditions, lasting: None, timed: None };
        sheet.regrant();
        sheet
    }

    /// Adds a full pool, which goes by the name of the stat that is its maximum.
    #[must_use]
    pub fn with_pool(mut self, stat: K, rule: PoolRule) -> Self {
        let max = self.value(&stat);
        self.pools.retain(|pool| pool.stat != stat);
        self.pools.push(Pool::full(stat, rule, max));
        self
    }

    /// The stats, with the modifiers of the stance and the conditions among them.
    pub fn stats(&self) -> &Stats<K, S> {
        &self.stats
    }

    /// The stats, to change or to lend to [`Equipment`](crate::Equipment) or a
    /// [`Grant`](crate::Grant). To the pools, all that is done through one loan is one change, so
    /// swapping two amulets of health within it costs no points.
    pub fn stats_mut(&mut self) -> &mut Stats<K, S> {
        self.spill();
        &mut self.stats
    }

    /// The [value](Stats::value) of `stat`. For a pool, that is its maximum.
    pub fn value(&self, stat: &K) -> i32 {
        self.stats.value(stat)
    }

    /// The points in the pool of `stat`, from 0 to its maximum. With no such pool it is 0.
    pub fn pool(&self, stat: &K) -> i32 {
        let pool = self.pools.iter().find(|pool| pool.stat == *stat);
        pool.map_or(0, |pool| pool.points(self.value(stat)))
    }

    /// Adds `amount` to the pool of `stat`, as far as 0 or its maximum, and returns the change
    /// that was made. With no such pool that is 0.
    #[doc(alias("damage", "heal"))]
    pub fn adjust(&mut self, stat: &K, amount: i32) -> i32 {
        let pool = self.pools.iter_mut().find(|pool| pool.stat == *stat);
        pool.map_or(0, |pool| pool.adjust(amount, self.stats.value(stat)))
    }

    /// The conditions, oldest first, each with the turns that it has left.
    pub fn conditions(&self) -> impl ExactSizeIterator<Item = &Condition<K, S>> {
        self.conditions.iter()
    }

    /// Adds `condition` by its [`Stacking`] rule.
    pub fn add(&mut self, condition: Condition<K, S>) -> Stacked {
        self.spill();
        let stacked = condition.join(&mut self.conditions, |new, old| new.name == old.name);
        self.regrant();
        stacked
    }

    /// Removes the conditions that have `tag` as a tag or as their name, and says how many.
    pub fn dispel<Q: PartialEq + ?Sized>(&mut self, tag: &Q) -> usize
    where
        S: Borrow<Q>,
    {
        self.spill();
        let count = self.conditions.extract_if(.., |condition| condition.answers_to(tag)).count();
        self.regrant();
        count
    }

    /// Comes before anything that may change a maximum. Doing it before and not after is what
    /// catches changes made through `stats_mut`; until then, reading a pool applies the limit.
    fn spill(&mut self) {
        for pool in &mut self.pools {
            pool.spill(self.stats.value(&pool.stat));
        }
    }

    /// Gives the stats the modifiers of the stance and the conditions as they now are.
    fn regrant(&mut self) {
        let is_free = self.held_by().is_none();
        let stance = self.timed.as_ref().or(self.lasting.as_ref()).filter(|_| is_free).map(|it| {
            let holder = Holder::Sheet { turns: it.turns, stacking: Stacking::Unlimited };
            (holder, it.name.clone(), &it.modifiers[..])
        });
        let conditions = self.conditions.iter().filter(|it| !it.modifiers.is_empty()).map(|it| {
            let holder = Holder::Sheet { turns: it.turns, stacking: it.stacking };
            (holder, it.name.clone(), &it.modifiers[..])
        });
        self.stats.granted.replace_sheet(stance.into_iter().chain(conditions));
    }
}
