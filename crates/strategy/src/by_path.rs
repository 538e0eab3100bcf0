//! The built-in moves, for a character that finds its way around walls.

use crate::chance::RandomSource;
use crate::survey::{Bounds, Goal};
use crate::{Cell, Id, KindOf, Move, MoveStrategy, Sighting, Survey, Walkable};

/// How far a fleeing character looks for a safe place, unless it has a limit of its own.
const DEFAULT_LOOK_AHEAD: u32 = 32;

/// A [`Move`] that follows the cheapest path, around walls and other characters.
///
/// Its plan is the next step. It has no plan if no path leads to its target. If other characters of
/// its layer block every path, it walks up to them and waits. All characters with the same target
/// share one search.
///
/// - [`Move::Nearest`] and [`Move::Flee`] measure by path, and so does their search's range.
/// - [`Move::Flee`] runs to the position that is farthest from the threats, among the positions
///   that it can reach before them. It avoids dead ends, unless every other such position is within
///   a cost of 2 of a threat. A dead end is a passage, one position wide, that leads nowhere.
///
/// ```
/// use game_patterns_strategy::{ByPath, Else, Move, Search};
///
/// type Step = ByPath<&'static str>;
/// let hunt = ByPath::new(Move::Nearest(Search::new("thief"))).with_limit(20);
/// let guard: Else<Step> = Else(hunt, ByPath::new(Move::Random));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct ByPath<K, P = Cell, I = Id> {
    strategy: Move<K, P, I>,
    limit: Option<u32>,
    detour: Option<u32>,
    sight: Option<u32>,
    #[cfg_attr(feature = "serde", serde(default))]
    memory: u32,
    trail: Option<Trail<P>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Trail<P> {
    last_seen: P,
    plans_left: u32,
}

impl<K, P, I> ByPath<K, P, I> {
    /// A move that knows where everyone is, and goes any distance.
    pub const fn new(strategy: Move<K, P, I>) -> Self {
        Self { strategy, limit: None, detour: None, sight: None, memory: 0, trail: None }
    }

    /// Searches no farther than this cost, and so ignores a target beyond it. It is also how far
    /// [`Move::Flee`] looks for a safe place. Without a limit, that distance is 32.
    #[must_use]
    pub fn with_limit(self, cost: u32) -> Self {
        Self { limit: Some(cost), ..self }
    }

    /// Waits behind other characters if going around them would add more than this cost.
    #[must_use]
    pub fn with_detour(self, cost: u32) -> Self {
        Self { detour: Some(cost), ..self }
    }

    /// Notices only characters that it [sees](crate::Map::sees), at most this
    /// [distance](crate::World::distance) away.
    #[must_use]
    pub fn with_sight(self, range: u32) -> Self {
        Self { sight: Some(range), ..self }
    }

    /// Prefer a [`Memory`](crate::Memory), which counts ticks and which several strategies share.
    ///
    /// After the character loses sight of its target, it heads for the target's last known
    /// position, or flees from there, for up to this many plans. Only the plans of this strategy
    /// count, so no time passes while another strategy is followed. The character forgets sooner if
    /// it arrives there, or finds no path.
    #[must_use]
    pub fn with_memory(self, plans: u32) -> Self {
        Self { memory: plans, ..self }
    }

    /// Where it last saw its target, for as long as it remembers.
    pub fn last_seen(&self) -> Option<&P> {
        self.trail.as_ref().map(|trail| &trail.last_seen)
    }
}

impl<K, P: Copy + PartialEq, I> ByPath<K, P, I> {
    /// Notes a target that is in sight, or else recalls the last one.
    fn remember(&mut self, here: P, seen: Option<P>) -> Option<P> {
        let recalled = |Trail { last_seen, plans_left }: Trail<P>| {
            let plans_left = plans_left.checked_sub(1)?;
            (last_seen != here).then_some(Trail { last_seen, plans_left })
        };
        self.trail = match seen {
            Some(last_seen) => Some(Trail { last_seen, plans_left: self.memory }),
            None => self.trail.and_then(recalled),
        };
        self.last_seen().copied()
    }
}

impl<K, P, I> From<Move<K, P, I>> for ByPath<K, P, I> {
    fn from(strategy: Move<K, P, I>) -> Self {
        Self::new(strategy)
    }
}

impl<W: Walkable> MoveStrategy<W> for ByPath<KindOf<W>, W::Position, W::Id> {
    fn plan(
        &mut self,
        me: Sighting<'_, W>,
        survey: &mut Survey<'_, W>,
        rng: &mut dyn RandomSource,
    ) -> Option<W::Position> {
        let [limit, detour] = [self.limit, self.detour].map(|cost| cost.unwrap_or(u32::MAX));
        let bounds = Bounds { limit, detour };
        let mut goal = match (&mut self.strategy, self.sight) {
            (Move::Stationary | Move::Random, _) => return self.strategy.plan(me, survey, rng),
            (Move::Patrol { .. }, _) => {
                let stop = self.strategy.plan(me, survey, rng)?;
                return survey.approach(me, &Goal::At(stop), bounds);
            }
            (Move::Nearest(search) | Move::Flee(search), sight) => {
                survey.find(me, search, sight, limit)
            }
            (strategy, None) => strategy.plan(me, survey, rng).map(Goal::At),
            (strategy, Some(range)) => {
                strategy.plan(me, &mut survey.seen_by(me, range), rng).map(Goal::At)
            }
        };
        if self.sight.is_some() {
            goal = self.remember(me.position, goal.and_then(Goal::position)).map(Goal::At);
        }

        let step = match self.strategy {
            Move::Flee(_) => survey.escape(me, &goal?, self.limit.unwrap_or(DEFAULT_LOOK_AHEAD)),
            _ => survey.approach(me, &goal?, bounds),
        };
        if step.is_none() {
            self.trail = None;
        }
        step
    }
}
