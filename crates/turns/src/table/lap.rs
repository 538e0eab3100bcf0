//! How the turn moves from seat to seat, and when a lap ends.
//!
//! A lap is not a count of turns, and not a return to the starter, because both are wrong when
//! players join or leave. Instead, a new lap marks every seat as due, and the lap ends when no mark
//! is left.

use core::{iter, mem};

use super::{Direction, Event, Order, Table};

impl<P: Clone> Table<P> {
    /// Ends the turn in progress and stops play, so that `starter`, or else the next seat, is next.
    pub(crate) fn halt(&mut self, starter: Option<usize>, on_event: &mut impl FnMut(Event<P>)) {
        if self.in_turn {
            self.settle(self.at, on_event);
            self.step(on_event);
        }
        self.abandon_lap();
        self.laps_left = Some(0);
        if let Some(seat) = starter {
            self.at = seat;
            self.direction = Direction::Forward;
        }
    }

    /// Continues play after a [`halt`](Self::halt).
    pub(crate) fn restart(
        &mut self,
        laps: Option<u32>,
        order: Order,
        on_event: &mut impl FnMut(Event<P>),
    ) {
        self.laps_left = laps;
        self.order = order;
        self.seek(on_event);
    }

    /// Everyone not sitting out, once each, from `seat` in the direction of play.
    pub(super) fn playing_from(&self, seat: usize) -> impl Iterator<Item = &P> + Clone {
        iter::successors(Some(seat), |&seat| Some(self.neighbour(seat)))
            .take(self.len())
            .map(|seat| &self.seats[seat])
            .filter(|seat| !seat.sitting_out)
            .map(|seat| &seat.player)
    }

    #[inline]
    pub(crate) fn finish_turn(&mut self, on_event: &mut impl FnMut(Event<P>)) {
        self.settle(self.at, on_event);
        let seat = &mut self.seats[self.at];
        if seat.extra_turns > 0 {
            seat.extra_turns -= 1;
        } else {
            self.step(on_event);
            self.seek(on_event);
        }
    }

    pub(super) fn jump_to(&mut self, seat: usize, on_event: &mut impl FnMut(Event<P>)) {
        self.settle(self.at, on_event);
        self.stop_waiting_for_sitters(seat, on_event);
        if self.is_turning_back() {
            self.reverse();
        }
        self.at = seat;
        self.seek(on_event);
    }

    pub(super) fn stand_aside(&mut self, seat: usize, on_event: &mut impl FnMut(Event<P>)) {
        self.seats[seat].sitting_out = true;
        self.seats[seat].extra_turns = 0;
        if self.in_turn && self.at == seat {
            self.finish_turn(on_event);
        }
    }

    /// Removes a seat that does not have the turn.
    pub(super) fn remove(&mut self, seat: usize, on_event: &mut impl FnMut(Event<P>)) {
        self.settle(seat, on_event);
        if self.at == seat {
            self.at = self.neighbour(seat);
        }
        if self.at > seat {
            self.at -= 1;
        }
        self.seats.remove(seat);
    }

    /// Starts play at `seat`, if it had stopped only because it had no player.
    pub(super) fn wake_at(&mut self, seat: usize) {
        if !self.in_turn && !self.is_over() {
            self.start_at(seat);
        }
    }

    pub(super) fn start_at(&mut self, seat: usize) {
        self.open_lap();
        self.at = seat;
        self.in_turn = true;
    }

    pub(crate) fn abandon_lap(&mut self) {
        self.clear_marks();
        self.in_turn = false;
    }

    /// Gives the turn to the seat at `at`, or to the first after it that can take it. The loop
    /// ends, because each pass around the table uses one skip.
    #[inline]
    pub(super) fn seek(&mut self, on_event: &mut impl FnMut(Event<P>)) {
        loop {
            if self.due == 0 {
                if self.laps_left == Some(0) || self.seats.iter().all(|seat| seat.sitting_out) {
                    self.in_turn = false;
                    return;
                }
                self.open_lap();
            }
            let seat = &mut self.seats[self.at];
            if !seat.sitting_out {
                if seat.skips == 0 {
                    self.in_turn = true;
                    return;
                }
                seat.skips -= 1;
                on_event(Event::Skipped(seat.player.clone()));
            }
            self.settle(self.at, on_event);
            self.step(on_event);
        }
    }

    /// Moves on by one seat, except that a snake turns back at the end of a lap.
    #[inline]
    fn step(&mut self, on_event: &mut impl FnMut(Event<P>)) {
        let next = self.neighbour(self.at);
        self.stop_waiting_for_sitters(next, on_event);
        if self.is_turning_back() {
            self.at = self.end_of_snake();
            self.reverse();
        } else {
            self.at = next;
        }
    }

    /// A seat that sits out is passed in its normal order, so that each lap starts at the same
    /// seat. But if only such seats are still due, and `next` is not due, the lap ends here.
    /// Otherwise a player would take a second turn only so that the lap could reach those seats.
    #[inline]
    fn stop_waiting_for_sitters(&mut self, next: usize, on_event: &mut impl FnMut(Event<P>)) {
        let off_course = self.due > 0 && !self.seats[next].due;
        if off_course && self.seats.iter().all(|seat| seat.sitting_out || !seat.due) {
            self.clear_marks();
            self.count_lap(on_event);
        }
    }

    #[inline]
    fn is_turning_back(&self) -> bool {
        self.due == 0 && self.order == Order::Snake
    }

    /// The seat at `at`, or the furthest new player just after it. If the snake turned back before
    /// the new players, they would be at its other end.
    fn end_of_snake(&self) -> usize {
        let onward = |&seat: &usize| match self.direction {
            Direction::Forward => Some(seat + 1).filter(|&next| next < self.len()),
            Direction::Backward => seat.checked_sub(1),
        };
        iter::successors(onward(&self.at), onward)
            .take_while(|&seat| self.seats[seat].newcomer || self.seats[seat].sitting_out)
            .filter(|&seat| self.seats[seat].newcomer)
            .last()
            .unwrap_or(self.at)
    }

    /// Notes that the lap no longer waits for `seat`.
    #[inline]
    fn settle(&mut self, seat: usize, on_event: &mut impl FnMut(Event<P>)) {
        self.seats[seat].newcomer = false;
        if mem::take(&mut self.seats[seat].due) {
            self.due -= 1;
            if self.due == 0 {
                self.count_lap(on_event);
            }
        }
    }

    fn count_lap(&mut self, on_event: &mut impl FnMut(Event<P>)) {
        self.laps_completed = self.laps_completed.saturating_add(1);
        self.laps_left = self.laps_left.map(|laps| laps - 1);
        on_event(Event::LapEnded(self.laps_completed));
    }

    fn open_lap(&mut self) {
        self.seats.iter_mut().for_each(|seat| (seat.due, seat.newcomer) = (true, false));
        self.due = self.len();
    }

    fn clear_marks(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.due = false);
        self.due = 0;
    }

    #[inline]
    fn neighbour(&self, seat: usize) -> usize {
        let last = self.len().saturating_sub(1);
        match self.direction {
            Direction::Forward if seat == last => 0,
            Direction::Forward => seat + 1,
            Direction::Backward => seat.checked_sub(1).unwrap_or(last),
        }
    }
}
