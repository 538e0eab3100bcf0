//! Who starts, whose turn comes next, and when the game ends.

use std::cmp::Ordering;

use super::Engine;
use crate::chance::RandomSource;
use crate::view::Opening;
use crate::{Decision, Effect, Event, Seat, SeatSet};

impl<E: Effect, R: RandomSource, F: FnMut(Event)> Engine<'_, E, R, F> {
    /// The highest throw starts; those tied for it throw again.
    pub(super) fn opening_throw(&mut self, seat: Seat) {
        let throw = self.roll(seat);
        self.view.progress.last_throw = Some(throw);
        let Opening { waiting, leaders, best } = self.view.progress.opening;
        let leaders = match throw.total().cmp(&best) {
            Ordering::Greater => SeatSet::default().with(seat),
            Ordering::Equal => leaders.with(seat),
            Ordering::Less => leaders,
        };
        let mut opening =
            Opening { waiting: waiting.without(seat), leaders, best: best.max(throw.total()) };
        if opening.waiting.is_empty() && leaders.len() > 1 {
            opening = Opening { waiting: leaders, ..Opening::default() };
        }
        self.view.progress.opening = opening;
        if let Some(next) = opening.waiting.iter().next() {
            self.ask(next, Decision::Opening);
        } else {
            let starter = leaders.after(seat);
            self.view.progress.starter = starter;
            self.begin_turn(starter);
        }
    }

    #[inline]
    fn begin_turn(&mut self, seat: Seat) {
        let progress = &mut self.view.progress;
        progress.turn = seat;
        progress.turns += 1;
        progress.throw_due = true;
        progress.proposals = Default::default();
        progress.actions = Default::default();
        self.emit(Event::TurnBegan { seat, round: self.view.round() });
        self.ask(seat, Decision::Throw);
    }

    /// Continues the turn when no task is left.
    #[inline]
    pub(super) fn continue_turn(&mut self) {
        let (seat, rules) = (self.view.turn(), &self.view.rules);
        if !self.view.living.contains(seat) {
            self.end_turn();
        } else if self.view.progress.throw_due {
            self.ask(seat, Decision::Throw);
        } else if rules.building || rules.mortgages || rules.trades {
            self.ask(seat, Decision::EndTurn);
        } else {
            self.end_turn();
        }
    }

    #[inline]
    pub(super) fn end_turn(&mut self) {
        let seat = self.view.turn();
        let next = self.view.living.after(seat);
        let place_in_round = |seat| self.view.progress.place_in_round(seat);
        let round = self.view.round() + u32::from(place_in_round(next) <= place_in_round(seat));
        if round > self.view.rules.last_round() {
            return self.end_game();
        }
        self.view.progress.round = round;
        self.begin_turn(next);
    }

    #[cold]
    pub(super) fn end_game(&mut self) {
        self.view.progress.agenda.clear();
        self.ask(self.view.turn(), Decision::Over);
        self.emit(Event::Ended(self.view.outcome_now()));
    }
}
