//! Searches for a way, shared by everyone who has the same goal.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::knowledge::{Eyes, shows};
use crate::paths::{CostMap, Flood, Flow, shortest, step_to_refuge};
use crate::{KindOf, Layer, Map, Search, Sighting, Survey, Walkable, World};

/// Each can grow to the size of the map, so only this many are kept.
const MAX_FLOODS: usize = 16;

pub(super) struct Ways<W: World> {
    floods: Vec<(Question<W>, Flood<W::Position>)>,
    /// The goals that one character has searched for. A second search for the same goal starts a
    /// flood.
    asked: BTreeSet<(u32, Option<Layer>)>,
    /// For each layer, where its characters are.
    crowds: [Option<CostMap>; Layer::ALL.len()],
    /// Where characters are that have planned to step away.
    leaving: BTreeSet<(u32, Layer)>,
}

/// What is walked to, or run from.
pub(crate) enum Goal<W: World> {
    At(W::Position),
    /// Every character that the search finds, at any distance.
    Any(Search<KindOf<W>>),
}

/// How much a path may cost in total, and how much more than if nobody were in the way.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub(crate) limit: u32,
    pub(crate) detour: u32,
}

struct Question<W: World> {
    goal: Goal<W>,
    flow: Flow,
    /// The layer whose characters the path avoids.
    round: Option<Layer>,
}

/// The first step of a way, and the cost of the whole.
struct Lead<P> {
    step: P,
    cost: u32,
}

impl<'w, W: Walkable> Survey<'w, W> {
    /// The next step for `me` on the cheapest way to `goal`, or `None` if there is no way. At the
    /// goal, it returns the goal. It goes around others as [`ByPath`](crate::ByPath) does.
    ///
    /// Everyone who asks this survey for the same goal shares one search.
    pub fn step_towards(&mut self, me: Sighting<'_, W>, goal: W::Position) -> Option<W::Position> {
        self.approach(me, &Goal::At(goal), Bounds { limit: u32::MAX, detour: u32::MAX })
    }

    /// A survey of only the characters that `me` sees within `range`. A strategy that is given this
    /// survey finds no other characters in it. [`Survey::world`] still shows everyone.
    pub fn seen_by(&self, me: Sighting<'_, W>, range: u32) -> Self {
        let mut survey = Self::new(self.world);
        survey.knowledge.eyes = Some(Eyes::new(me.position, range));
        survey
    }

    pub(crate) fn approach(
        &mut self,
        me: Sighting<'_, W>,
        goal: &Goal<W>,
        Bounds { limit, detour }: Bounds,
    ) -> Option<W::Position> {
        let direct = self.lead(me.position, goal, None, limit)?;
        let Some(layer) = self.world.layer(me.id) else { return Some(direct.step) };
        let map = self.world.map();

        // It is better to follow a character that is about to move than to go around it. This also
        // stops two characters that face each other from stepping aside together for ever.
        let mut step = direct.step;
        let mut is_clear = self.ways.leaving.contains(&(map.index(step), layer));
        if !is_clear {
            let limit = limit.min(direct.cost.saturating_add(detour));
            step = self.lead(me.position, goal, Some(layer), limit).unwrap_or(direct).step;
            is_clear = !crowd(&mut self.ways.crowds, self.world, layer).has(map.index(step));
        }
        if is_clear {
            self.ways.leaving.insert((map.index(me.position), layer));
        }
        Some(step)
    }

    pub(crate) fn escape(
        &mut self,
        me: Sighting<'_, W>,
        threat: &Goal<W>,
        look_ahead: u32,
    ) -> Option<W::Position> {
        let world = self.world;
        let flood = self.flood(Question { goal: threat.clone(), flow: Flow::Outward, round: None });
        let Ways { floods, crowds, .. } = &mut self.ways;
        let is_barred = barrier(crowds, world, world.layer(me.id));
        step_to_refuge(world.map(), me.position, &mut floods[flood].1, look_ahead, is_barred)
    }

    /// The target that a search finds by path, within `limit`. If there is a range of sight, the
    /// target must also be in view.
    pub(crate) fn find(
        &mut self,
        me: Sighting<'_, W>,
        search: &Search<KindOf<W>>,
        sight: Option<u32>,
        limit: u32,
    ) -> Option<Goal<W>> {
        let (world, map) = (self.world, self.world.map());
        let limit = limit.min(search.range.unwrap_or(u32::MAX));
        if sight.is_none() && !search.fits(me) && self.knowledge.believed(&search.kind).is_none() {
            let goal = Goal::Any(Search { range: None, ..search.clone() });
            return self.lead(me.position, &goal, None, limit).map(|_| goal);
        }

        // These candidates are this character's own, so the search cannot be shared.
        let eyes = sight.map(|range| Eyes::new(me.position, range));
        let candidates: Vec<_> = (self.found_by(search))
            .filter(|seen| seen.id != me.id && shows(eyes.as_ref(), world, *seen))
            .map(|seen| seen.position)
            .collect();
        Flood::nearest(map, me.position, &candidates, limit).map(Goal::At)
    }

    fn lead(
        &mut self,
        from: W::Position,
        goal: &Goal<W>,
        round: Option<Layer>,
        limit: u32,
    ) -> Option<Lead<W::Position>> {
        let (world, map) = (self.world, self.world.map());
        let question = Question { goal: goal.clone(), flow: Flow::Inward, round };

        // For one character, a single A* search is faster than a flood. Both break ties in the same
        // way.
        if let Goal::At(to) = *goal
            && self.ways.position(&question).is_none()
            && (self.ways.floods.len() == MAX_FLOODS
                || map.cost(to) == 0
                || self.ways.asked.insert((map.index(to), round)))
        {
            let is_barred = barrier(&mut self.ways.crowds, world, round);
            let path = shortest(map, from, to, limit, is_barred).ok()?;
            return Some(Lead {
                step: path.steps.first().copied().unwrap_or(from),
                cost: path.cost,
            });
        }

        let flood = self.flood(question);
        let is_barred = barrier(&mut self.ways.crowds, world, round);
        let flood = &mut self.ways.floods[flood].1;
        let cost = flood.cost(map, from, limit, &is_barred)?;
        Some(Lead { step: flood.downhill(map, from, cost, is_barred).unwrap_or(from), cost })
    }

    /// The index in `floods` of the flood that answers a question. The flood is started if
    /// necessary.
    fn flood(&mut self, question: Question<W>) -> usize {
        self.ways.position(&question).unwrap_or_else(|| {
            let map = self.world.map();
            let flood = match &question.goal {
                Goal::At(position) => Flood::new(map, question.flow, [*position]),
                Goal::Any(search) => {
                    Flood::new(map, question.flow, self.found_by(search).map(|seen| seen.position))
                }
            };
            self.ways.floods.truncate(MAX_FLOODS - 1);
            self.ways.floods.push((question, flood));
            self.ways.floods.len() - 1
        })
    }
}

impl<W: World> Ways<W> {
    pub(super) fn new() -> Self {
        let (asked, leaving) = (BTreeSet::new(), BTreeSet::new());
        Self { floods: Vec::new(), asked, crowds: Default::default(), leaving }
    }

    fn position(&self, question: &Question<W>) -> Option<usize> {
        self.floods.iter().position(|(known, _)| {
            let is_same_goal = match (&known.goal, &question.goal) {
                (Goal::At(a), Goal::At(b)) => a == b,
                (Goal::Any(a), Goal::Any(b)) => a == b,
                _ => false,
            };
            is_same_goal && (known.flow, known.round) == (question.flow, question.round)
        })
    }
}

impl<W: World> Goal<W> {
    pub(crate) fn position(self) -> Option<W::Position> {
        if let Self::At(position) = self { Some(position) } else { None }
    }
}

// Deriving this trait would require it of the whole world.
impl<W: World> Clone for Goal<W> {
    fn clone(&self) -> Self {
        match self {
            Self::At(position) => Self::At(*position),
            Self::Any(search) => Self::Any(search.clone()),
        }
    }
}

/// Says whether a position has a character of the layer, if there is one.
fn barrier<'a, W: Walkable>(
    crowds: &'a mut [Option<CostMap>],
    world: &'a W,
    layer: Option<Layer>,
) -> impl Fn(W::Position) -> bool {
    let crowd = layer.map(|layer| crowd(crowds, world, layer));
    move |position| crowd.is_some_and(|crowd| crowd.has(world.map().index(position)))
}

fn crowd<'a, W: Walkable>(
    crowds: &'a mut [Option<CostMap>],
    world: &W,
    layer: Layer,
) -> &'a CostMap {
    crowds[layer as usize].get_or_insert_with(|| {
        let mut crowd = CostMap::default();
        for seen in world.iter().filter(|seen| world.layer(seen.id) == Some(layer)) {
            crowd.mark(world.map().index(seen.position));
        }
        crowd
    })
}
