//! Strategies made of other strategies: "else", a weighted choice, and a schedule.

use alloc::vec::Vec;

use crate::chance::{RandomSource, Weighted};
use crate::{MoveStrategy, Sighting, Survey, TagStrategy, World};

/// The first strategy, or else the second: when the first has no target, or cannot tag.
///
/// ```
/// use game_patterns_strategy::{Else, Move, Search};
///
/// type Step = Move<&'static str>;
/// let wolves = Search::new("wolf").with_range(5);
/// let sheep: Else<Step, Step> = Else(Move::Flee(wolves), Move::Random);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Else<A, B = A>(pub A, pub B);

impl<W: World, A: MoveStrategy<W>, B: MoveStrategy<W>> MoveStrategy<W> for Else<A, B> {
    fn plan(
        &mut self,
        me: Sighting<'_, W>,
        survey: &mut Survey<'_, W>,
        rng: &mut dyn RandomSource,
    ) -> Option<W::Position> {
        self.0.plan(me, survey, rng).or_else(|| self.1.plan(me, survey, rng))
    }
}

impl<W, A, B> TagStrategy<W> for Else<A, B>
where
    W: World,
    A: TagStrategy<W>,
    B: TagStrategy<W, Outcome = A::Outcome>,
{
    type Outcome = A::Outcome;

    fn can_tag(&self, tagger: Sighting<'_, W>, target: Sighting<'_, W>, world: &W) -> bool {
        self.0.can_tag(tagger, target, world) || self.1.can_tag(tagger, target, world)
    }

    fn tag(
        &mut self,
        tagger: Sighting<'_, W>,
        target: Sighting<'_, W>,
        world: &W,
        rng: &mut dyn RandomSource,
    ) -> A::Outcome {
        if self.0.can_tag(tagger, target, world) {
            self.0.tag(tagger, target, world, rng)
        } else {
            self.1.tag(tagger, target, world, rng)
        }
    }
}

/// A weighted choice, drawn again for each plan.
impl<W: World, S: MoveStrategy<W>> MoveStrategy<W> for Weighted<S> {
    fn plan(
        &mut self,
        me: Sighting<'_, W>,
        survey: &mut Survey<'_, W>,
        rng: &mut dyn RandomSource,
    ) -> Option<W::Position> {
        self.pick_mut(rng).plan(me, survey, rng)
    }
}

/// A weighted choice, drawn again for each tag. It allows a tag only if every strategy that it
/// might draw allows that tag.
impl<W: World, S: TagStrategy<W>> TagStrategy<W> for Weighted<S> {
    type Outcome = S::Outcome;

    fn can_tag(&self, tagger: Sighting<'_, W>, target: Sighting<'_, W>, world: &W) -> bool {
        let mut drawable = self.rows().iter().filter(|row| row.weight > 0);
        drawable.all(|row| row.item.can_tag(tagger, target, world))
    }

    fn tag(
        &mut self,
        tagger: Sighting<'_, W>,
        target: Sighting<'_, W>,
        world: &W,
        rng: &mut dyn RandomSource,
    ) -> S::Outcome {
        self.pick_mut(rng).tag(tagger, target, world, rng)
    }
}

/// Move or tag strategies that take over from each other as [`World::now`] advances.
///
/// ```
/// use game_patterns_strategy::{Move, Schedule};
///
/// let guard = Schedule::<Move<()>>::new(Move::Stationary).with_switch(40, Move::Random);
/// assert_eq!(guard.at(39), &Move::Stationary);
/// assert_eq!(guard.at(40), &Move::Random);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "UncheckedSchedule<S>"))]
pub struct Schedule<S> {
    first: S,
    /// Sorted by tick, with no tick twice.
    switches: Vec<Switch<S>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Switch<S> {
    tick: u32,
    strategy: S,
}

impl<S> Schedule<S> {
    /// A schedule that uses `first` until a switch is due.
    pub fn new(first: S) -> Self {
        Self { first, switches: Vec::new() }
    }

    /// Switches to `strategy` from `tick` on, in place of any earlier switch at the same tick.
    #[must_use]
    pub fn with_switch(mut self, tick: u32, strategy: S) -> Self {
        match self.switches.binary_search_by_key(&tick, |switch| switch.tick) {
            Ok(index) => self.switches[index].strategy = strategy,
            Err(index) => self.switches.insert(index, Switch { tick, strategy }),
        }
        self
    }

    /// The strategy that is active during `tick`.
    pub fn at(&self, tick: u32) -> &S {
        self.last_switch(tick).map_or(&self.first, |index| &self.switches[index].strategy)
    }

    /// The first tick after `tick` at which the strategy switches.
    pub fn next_switch(&self, tick: u32) -> Option<u32> {
        let index = self.last_switch(tick).map_or(0, |index| index + 1);
        self.switches.get(index).map(|switch| switch.tick)
    }

    fn at_mut(&mut self, tick: u32) -> &mut S {
        self.last_switch(tick).map_or(&mut self.first, |index| &mut self.switches[index].strategy)
    }

    fn last_switch(&self, tick: u32) -> Option<usize> {
        self.switches.partition_point(|switch| switch.tick <= tick).checked_sub(1)
    }
}

impl<W: World, S: MoveStrategy<W>> MoveStrategy<W> for Schedule<S> {
    fn plan(
        &mut self,
        me: Sighting<'_, W>,
        survey: &mut Survey<'_, W>,
        rng: &mut dyn RandomSource,
    ) -> Option<W::Position> {
        self.at_mut(survey.world().now()).plan(me, survey, rng)
    }
}

impl<W: World, S: TagStrategy<W>> TagStrategy<W> for Schedule<S> {
    type Outcome = S::Outcome;

    fn can_tag(&self, tagger: Sighting<'_, W>, target: Sighting<'_, W>, world: &W) -> bool {
        self.at(world.now()).can_tag(tagger, target, world)
    }

    fn tag(
        &mut self,
        tagger: Sighting<'_, W>,
        target: Sighting<'_, W>,
        world: &W,
        rng: &mut dyn RandomSource,
    ) -> S::Outcome {
        self.at_mut(world.now()).tag(tagger, target, world, rng)
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Schedule", deny_unknown_fields)]
struct UncheckedSchedule<S> {
    first: S,
    switches: Vec<Switch<S>>,
}

#[cfg(feature = "serde")]
#[derive(Debug, thiserror::Error)]
#[error("a schedule's switches must be in order, but tick {1} follows tick {0}")]
struct OutOfOrder(u32, u32);

#[cfg(feature = "serde")]
impl<S> TryFrom<UncheckedSchedule<S>> for Schedule<S> {
    type Error = OutOfOrder;

    fn try_from(unchecked: UncheckedSchedule<S>) -> Result<Self, OutOfOrder> {
        let UncheckedSchedule { first, switches } = unchecked;
        match switches.windows(2).find(|pair| pair[0].tick >= pair[1].tick) {
            Some(pair) => Err(OutOfOrder(pair[0].tick, pair[1].tick)),
            None => Ok(Self { first, switches }),
        }
    }
}
