//! What players do during the phases: act, finish, join and leave.

use super::{Phases, Running};
use crate::{Event, Place, TurnRefusal};

/// Acting.
impl<N: Clone + PartialEq, P: Clone + PartialEq> Phases<N, P> {
    /// Everyone who may act now.
    pub fn actors(&self) -> impl Iterator<Item = &P> {
        let stage = self.running();
        let in_turn = self.table.current().filter(|_| stage.is_none());
        stage.into_iter().flat_map(Running::actors).chain(in_turn)
    }

    /// The first of the [`actors`](Self::actors). There is only one actor, unless a group acts at
    /// the same time.
    pub fn current(&self) -> Option<&P> {
        self.actors().next()
    }

    /// The player who has the turn, even during an interruption, or else the player who is next. In
    /// a phase that is a stage, it is the starter: for example, the judge whom
    /// [`Others`](super::Group::Others) answer.
    pub fn leader(&self) -> Option<&P> {
        self.table.playing().next()
    }

    /// How many moves the player has made in their turn or, during a stage, in their part of it. It
    /// is `None` when that turn or part has ended, or if they have neither.
    pub fn moves(&self, player: &P) -> Option<u32> {
        match self.running() {
            Some(stage) => stage.moves(player),
            None => self.has_turn(player).then_some(self.turn_moves),
        }
    }

    /// Checks that the player may act now.
    ///
    /// # Errors
    /// If they are not among the [`actors`](Self::actors).
    pub fn check(&self, player: &P) -> Result<(), TurnRefusal<P>> {
        let may_act = self.actors().any(|actor| actor == player);
        if may_act { Ok(()) } else { Err(self.table.why_not(player)) }
    }

    /// Counts a move in the player's turn, or in their part of the stage in progress. The last move
    /// allowed ends the turn or the part, or begins the turn's [next
    /// phase](super::Phase::same_turn).
    ///
    /// # Errors
    /// If the player may not act.
    pub fn make_move(
        &mut self,
        player: &P,
        on_event: impl FnMut(Event<P>),
    ) -> Result<(), TurnRefusal<P>> {
        self.check(player)?;
        if let Some(stage) = self.running_mut() {
            stage.count_move(player);
            self.drop_ended_interruptions();
        } else {
            self.turn_moves = self.turn_moves.saturating_add(1);
            if self.turn_limits.are_spent_by(self.turn_moves) {
                match self.next_of_turn() {
                    Some(next) => self.enter(next),
                    None => self.end_turn(player, on_event)?,
                }
            }
        }
        Ok(())
    }

    /// Ends the player's turn, or their part in the stage in progress.
    ///
    /// # Errors
    /// If they may not act, or have made too few moves.
    pub fn end_turn(
        &mut self,
        player: &P,
        on_event: impl FnMut(Event<P>),
    ) -> Result<(), TurnRefusal<P>> {
        self.check(player)?;
        if let Some(stage) = self.running_mut() {
            stage.finish(player)?;
            self.drop_ended_interruptions();
        } else {
            self.turn_limits.check_finish(player, self.turn_moves)?;
            self.table.end_turn(player, on_event)?;
            self.reset_turn();
        }
        Ok(())
    }

    /// Whether the table's turn is this player's, interrupted or not.
    fn has_turn(&self, player: &P) -> bool {
        self.table.current() == Some(player)
    }
}

/// Changing the order of play. Each does what the same call on [`Table`](crate::Table) does.
impl<N: Clone + PartialEq, P: Clone + PartialEq> Phases<N, P> {
    /// Ends the player's turn, and continues from the seat of `next`.
    ///
    /// # Errors
    /// As [`Table::pass_to`](crate::Table::pass_to); during a stage; and if they have made too few
    /// moves.
    pub fn pass_to(
        &mut self,
        player: &P,
        next: &P,
        on_event: impl FnMut(Event<P>),
    ) -> Result<(), TurnRefusal<P>> {
        self.check(player)?;
        if self.running().is_some() {
            return Err(TurnRefusal::InStage(player.clone()));
        }
        self.turn_limits.check_finish(player, self.turn_moves)?;
        self.table.pass_to(player, next, on_event)?;
        self.reset_turn();
        Ok(())
    }

    /// Reverses the direction of play.
    pub fn reverse(&mut self) {
        self.table.reverse();
    }

    /// Makes the player lose a turn, in this phase or a later one. A part in a stage is not a turn.
    ///
    /// # Errors
    /// As [`Table::skip`](crate::Table::skip).
    pub fn skip(&mut self, player: &P) -> Result<(), TurnRefusal<P>> {
        self.table.skip(player)
    }

    /// Gives the player another turn directly after their own, in this phase or a later one.
    ///
    /// # Errors
    /// As [`Table::grant_extra_turn`](crate::Table::grant_extra_turn).
    pub fn grant_extra_turn(&mut self, player: &P) -> Result<(), TurnRefusal<P>> {
        self.table.grant_extra_turn(player)
    }

    /// Seats a new player, who has no part in a stage that has begun.
    ///
    /// # Errors
    /// As [`Table::join`](crate::Table::join).
    pub fn join(&mut self, player: P, place: Place<P>) -> Result<(), TurnRefusal<P>> {
        self.table.join(player, place)
    }

    /// Removes the player from the seats, and from every current and future stage and phase.
    ///
    /// # Errors
    /// As [`Table::leave`](crate::Table::leave).
    pub fn leave(
        &mut self,
        player: &P,
        on_event: impl FnMut(Event<P>),
    ) -> Result<(), TurnRefusal<P>> {
        let (seat, had_turn) = (self.table.position(player)?, self.has_turn(player));
        self.table.leave(player, on_event)?;
        self.end_part_of(player, had_turn);
        let before = self.table.iter().take(seat).next_back();
        let after = self.table.iter().nth(seat).or(self.table.iter().next());
        self.slots.iter_mut().for_each(|slot| slot.forget(player, before, after));
        Ok(())
    }

    /// Skips the player until they [`sit_in`](Self::sit_in), and ends their part in every stage
    /// that has begun.
    ///
    /// # Errors
    /// As [`Table::sit_out`](crate::Table::sit_out).
    pub fn sit_out(
        &mut self,
        player: &P,
        on_event: impl FnMut(Event<P>),
    ) -> Result<(), TurnRefusal<P>> {
        let had_turn = self.has_turn(player);
        self.table.sit_out(player, on_event)?;
        self.end_part_of(player, had_turn);
        Ok(())
    }

    /// Brings back a player who is sitting out, though not into a stage that has begun.
    ///
    /// # Errors
    /// As [`Table::sit_in`](crate::Table::sit_in).
    pub fn sit_in(&mut self, player: &P) -> Result<(), TurnRefusal<P>> {
        self.table.sit_in(player)
    }

    fn end_part_of(&mut self, player: &P, had_turn: bool) {
        if had_turn {
            self.reset_turn();
        }
        let nested = self.interruptions.iter_mut().map(|interruption| &mut interruption.stage);
        nested.chain(&mut self.stage).for_each(|stage| stage.end_part_of(player));
        self.drop_ended_interruptions();
    }
}
