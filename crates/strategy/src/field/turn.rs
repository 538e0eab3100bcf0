//! One piece at a time, for a game whose turns come from a timeline, a table or a player.

use super::reach::Reach;
use super::tick::Lent;
use super::{Cell, Field, FieldRefusal, Grid, Id, Tag};
use crate::chance::RandomSource;
use crate::{Map, MoveStrategy, Profile, Reached, Survey, TagStrategy};

impl<C: Profile, M, T> Field<C, M, T> {
    /// Plays one character's part of a [`tick`](Self::tick): it plans, steps and tags. Returns the
    /// cell that it stepped into and that cell's cost, if it moved. The clock does not advance.
    ///
    /// # Errors
    /// If the character is not on the field.
    pub fn take_turn(
        &mut self,
        id: Id,
        rng: &mut (impl RandomSource + ?Sized),
        mut on_tag: impl FnMut(&mut Self, Tag<T::Outcome>),
    ) -> Result<Option<Reached<Cell>>, FieldRefusal>
    where
        M: MoveStrategy<Grid<C>>,
        T: TagStrategy<Grid<C>>,
    {
        let step = self.plan(id, rng)?.and_then(|target| self.advance(id, target));
        let step = step.map(|cell| self.entered(cell));
        self.tag_around(id, &mut Reach::default(), &mut Lent(rng), &mut on_tag);
        Ok(step)
    }

    /// Asks a character's strategy where it is heading, and leaves the rest of the turn to you.
    ///
    /// # Errors
    /// If the character is not on the field.
    pub fn plan(
        &mut self,
        id: Id,
        rng: &mut (impl RandomSource + ?Sized),
    ) -> Result<Option<Cell>, FieldRefusal>
    where
        M: MoveStrategy<Grid<C>>,
    {
        let found = self.grid.bodies.get(id).zip(self.minds.get_mut(id));
        let (body, mind) = found.ok_or(FieldRefusal::Unknown(id))?;
        Ok(mind.strategy.plan(body.seen(id), &mut Survey::new(&self.grid), &mut Lent(rng)))
    }

    /// Whether [`step`](Self::step) would be accepted.
    ///
    /// # Errors
    /// As for [`step`](Self::step).
    pub fn check_step(&self, id: Id, to: Cell) -> Result<(), FieldRefusal> {
        let body = self.grid.bodies.get(id).ok_or(FieldRefusal::Unknown(id))?;
        self.grid.check_floor(to)?;
        if !self.terrain().exits(body.cell).any(|exit| exit == to) {
            return Err(FieldRefusal::NotAStep { from: body.cell, to });
        }
        self.grid.check(to, body.layer)
    }

    /// Moves a character one step that you choose, and returns the cell entered and its cost.
    ///
    /// # Errors
    /// If the character is not on the field, or the cell is off it, a wall, or not one step away.
    /// Otherwise, if the cell is taken, [`FieldRefusal::Taken`] names who is there. A game can
    /// treat that as an attack.
    pub fn step(&mut self, id: Id, to: Cell) -> Result<Reached<Cell>, FieldRefusal> {
        self.check_step(id, to)?;
        self.grid.relocate(id, to);
        Ok(self.entered(to))
    }

    fn entered(&self, cell: Cell) -> Reached<Cell> {
        Reached { position: cell, cost: self.terrain().cost(cell).into() }
    }

    /// Advances the clock, as a [`tick`](Self::tick) does when everyone has had their turn. Only a
    /// [`Schedule`](crate::Schedule), a [`Memory`](crate::Memory) and the order of turns in later
    /// ticks depend on the clock.
    pub fn end_tick(&mut self) {
        self.grid.now = self.grid.now.saturating_add(1);
    }
}
