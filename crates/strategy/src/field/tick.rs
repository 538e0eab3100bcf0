//! The rules of play: everyone plans, then each in turn steps and tags.

use alloc::vec::Vec;

use super::cell::beside;
use super::reach::Reach;
use super::{Cell, Field, Grid, Id, Layer};
use crate::chance::RandomSource;
use crate::{
    Directions, Map, MoveStrategy, Profile, SetPoints, Survey, TagStrategy, Transfer, World,
};

/// One character's tag of another, with what the tag strategy decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tag<O> {
    /// Who tagged.
    pub tagger: Id,
    /// Who was tagged.
    pub target: Id,
    /// The decision, not yet applied.
    pub outcome: O,
}

impl<O> Tag<O> {
    /// A tag that you make yourself, such as a tag from far away, for [`Field::apply_tag`].
    pub const fn new(tagger: Id, target: Id, outcome: O) -> Self {
        Self { tagger, target, outcome }
    }
}

/// What a character does when a wall, or another character of its layer, blocks its step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Blocked {
    /// It stays where it is.
    #[default]
    Wait,
    /// It steps 45° to one side: the side that is nearer its target, or clockwise in a tie. It
    /// stays if both sides are taken, or if the blocked cell is its target. A terrain with four
    /// directions has no such steps.
    Sidestep,
}

impl<C, M, T> Field<C, M, T>
where
    C: Profile,
    M: MoveStrategy<Grid<C>>,
    T: TagStrategy<Grid<C>>,
{
    /// Plays one tick.
    ///
    /// 1. Every character, in the order added, plans a target from the current state of the field.
    /// 2. The layers take their turns from the ground up. Within a layer, characters go in the
    ///    order added, but each tick starts with the next character, and wraps around.
    /// 3. In its turn a character steps one cell towards its target, diagonally if both `x` and `y`
    ///    differ. It does not step off the field, into a wall, past a wall's corner or onto a
    ///    character of its layer. With four directions it first tries the axis with the larger
    ///    difference, or `x` in a tie, and then the other axis. It takes one step whatever the tile
    ///    costs.
    /// 4. If it has a reach, it then tags at most one character on each layer, from the ground up:
    ///    the nearest within reach that it sees and [can tag](TagStrategy::can_tag), ties drawn at random.
    ///
    /// A tag changes nothing until `on_tag` applies it, which [`Field::apply_tag`] does for the
    /// built-in tagging. `on_tag` may change the field in any way. A character that it removes does
    /// nothing more. A character that it adds can be tagged at once, and moves in the next tick.
    pub fn tick(
        &mut self,
        rng: &mut (impl RandomSource + ?Sized),
        mut on_tag: impl FnMut(&mut Self, Tag<T::Outcome>),
    ) {
        let rng = &mut Lent(rng);
        let mut reach = Reach::default();
        for turns in self.plan_all(rng) {
            for id in turns {
                if let Some(target) = self.minds.get_mut(id).and_then(|mind| mind.target.take()) {
                    self.advance(id, target);
                }
                self.tag_around(id, &mut reach, rng, &mut on_tag);
            }
        }
        self.end_tick();
    }

    /// Asks everyone for a plan, and returns each layer's order of turns.
    fn plan_all(&mut self, rng: &mut dyn RandomSource) -> [Vec<Id>; Layer::ALL.len()] {
        let mut layers =
            Layer::ALL.map(|layer| Vec::with_capacity(self.grid.occupancy(layer).len()));
        let mut survey = Survey::new(&self.grid);
        for ((id, body), (_, mind)) in self.grid.bodies.iter().zip(self.minds.iter_mut()) {
            mind.target = mind.strategy.plan(body.seen(id), &mut survey, rng);
            layers[body.layer as usize].push(id);
        }
        for turns in &mut layers {
            let first = (self.grid.now as usize).checked_rem(turns.len());
            turns.rotate_left(first.unwrap_or(0));
        }
        layers
    }

    /// Steps towards a target if it can, and returns the cell entered.
    pub(super) fn advance(&mut self, id: Id, target: Cell) -> Option<Cell> {
        let body = self.grid.bodies.get(id)?;
        let (here, terrain, others) = (body.cell, self.terrain(), self.grid.occupancy(body.layer));
        let heading @ [dx, dy] = terrain.size().heading(here, target);
        let free = |step| terrain.shift(here, step).filter(|&cell| !others.is_taken(cell));
        let cell = if terrain.directions() == Directions::Four {
            let is_wide = here.x.abs_diff(target.x) >= here.y.abs_diff(target.y);
            let axes = if is_wide { [[dx, 0], [0, dy]] } else { [[0, dy], [dx, 0]] };
            axes.into_iter().find_map(free)
        } else {
            free(heading).or_else(|| {
                let may_sidestep = self.blocked == Blocked::Sidestep && here.distance(target) > 1;
                let sides = may_sidestep.then(|| beside(heading))?;
                sides.into_iter().filter_map(free).min_by_key(|side| side.distance(target))
            })
        }?;
        self.grid.relocate(id, cell);
        Some(cell)
    }

    #[inline]
    pub(super) fn tag_around(
        &mut self,
        id: Id,
        reach: &mut Reach,
        rng: &mut dyn RandomSource,
        on_tag: &mut impl FnMut(&mut Self, Tag<T::Outcome>),
    ) {
        let Some(range) = self.grid.reach(id) else { return };
        for layer in Layer::ALL {
            if let Some(tag) = self.tag(id, range, layer, reach, rng) {
                on_tag(self, tag);
            }
        }
    }

    fn tag(
        &mut self,
        tagger: Id,
        range: u8,
        layer: Layer,
        reach: &mut Reach,
        rng: &mut dyn RandomSource,
    ) -> Option<Tag<T::Outcome>> {
        let Self { grid, tagging, .. } = self;
        let body = grid.bodies.get(tagger)?;
        let me = body.seen(tagger);
        reach.look_around(body, range, layer, grid);
        let target = reach.nearest(rng, |cell| {
            let target = grid.get(grid.at(cell, layer)?)?;
            (grid.terrain.sees(me.position, cell) && tagging.can_tag(me, target, grid))
                .then_some(target)
        })?;
        Some(Tag { tagger, target: target.id, outcome: tagging.tag(me, target, grid, rng) })
    }
}

impl<C: SetPoints, M, T> Field<C, M, T> {
    /// Applies what [`Tagging`](crate::Tagging) decided: `field.tick(rng, Field::apply_tag)`.
    ///
    /// A character that has left the field since is skipped.
    pub fn apply_tag(&mut self, tag: Tag<Transfer<impl Into<M>>>) {
        let Transfer { lost, gained, tagger_becomes, target_becomes, .. } = tag.outcome;
        if let Some(target) = self.get_mut(tag.target) {
            target.set_points(target.points().saturating_sub(lost));
        }
        if let Some(tagger) = self.get_mut(tag.tagger) {
            tagger.set_points(tagger.points().saturating_add(gained));
        }
        for (id, becomes) in [(tag.tagger, tagger_becomes), (tag.target, target_becomes)] {
            if let Some(strategy) = becomes {
                self.set_strategy(id, strategy.into()).ok();
            }
        }
    }
}

/// Lets a random source that may itself be `dyn` be passed on as `dyn`.
pub(super) struct Lent<'a, R: ?Sized>(pub(super) &'a mut R);

impl<R: RandomSource + ?Sized> RandomSource for Lent<'_, R> {
    fn up_to(&mut self, max: u32) -> u32 {
        self.0.up_to(max)
    }
}
