//! Throwing, moving, the salary, and what a square does to whoever lands on it.

use super::Engine;
use crate::chance::RandomSource;
use crate::{Asker, Effect, Event, Party, Reason, Release, Seat, SquareId, SquareKind};
use crate::{Status, Throw, Verdict};

impl<E: Effect, R: RandomSource, F: FnMut(Event)> Engine<'_, E, R, F> {
    /// Throws both dice, with one draw for each.
    #[inline]
    pub(super) fn roll(&mut self, seat: Seat) -> Throw {
        let last = u32::from(self.view.rules.dice_sides) - 1;
        let mut face = || self.rng.up_to(last) as u8 + 1;
        let throw = Throw(face(), face());
        self.emit(Event::Threw { seat, throw });
        throw
    }

    /// Throws, and lets the player's state decide what the throw does.
    #[inline]
    pub(super) fn throw(&mut self, seat: Seat) {
        let throw = self.roll(seat);
        self.view.progress.last_throw = Some(throw);
        self.view.progress.throw_due = false;
        self.view.progress.effects = 0;
        let verdict = match self.player(seat).status {
            Status::Free(free) => free.handle_throw(throw),
            Status::Prisoner(prisoner) => prisoner.handle_throw(throw),
            Status::Bankrupt { .. } => return,
        };
        match verdict {
            Verdict::Move(free) => {
                self.player(seat).status = Status::Free(free);
                self.view.progress.throw_due = free.doubles > 0;
                self.move_by(seat, throw);
            }
            Verdict::ThirdDouble => {
                self.emit(Event::ThirdDouble(seat));
                self.send_to_jail(seat);
            }
            Verdict::Stay(prisoner) => {
                self.player(seat).status = Status::Prisoner(prisoner);
                self.emit(Event::StayedInJail(seat));
            }
            Verdict::LeaveOnDouble => {
                self.release(seat, Release::Double);
                self.move_by(seat, throw);
            }
            Verdict::LeaveWithFine => self.fine_third_miss(seat, throw),
        }
    }

    #[inline]
    pub(super) fn move_by(&mut self, seat: Seat, throw: Throw) {
        let to = self.advance(seat, throw.total().into());
        self.land(seat, to);
    }

    /// Moves a token forward, and pays the salary once if it reaches or passes Go.
    #[inline]
    pub(super) fn advance(&mut self, seat: Seat, steps: usize) -> SquareId {
        let lap = self.view.board.squares().len();
        let reach = self.player(seat).square.index() + steps;
        if reach < lap {
            return self.place(seat, SquareId(reach as u8));
        }
        let to = self.place(seat, SquareId((reach % lap) as u8));
        self.view.progress.on_first_lap = self.view.progress.on_first_lap.without(seat);
        let twice = self.view.rules.double_salary_on_go && to == SquareId::GO;
        self.grant(seat, self.view.rules.salary * if twice { 2 } else { 1 }, Reason::Salary);
        to
    }

    /// Moves a token forward to a square: a whole lap, if it is already there.
    pub(super) fn advance_to(&mut self, seat: Seat, to: SquareId) {
        let (lap, from) = (self.view.board.squares().len(), self.player(seat).square);
        let goal = if to > from { to.index() } else { to.index() + lap };
        self.advance(seat, goal - from.index());
    }

    #[inline]
    pub(super) fn place(&mut self, seat: Seat, to: SquareId) -> SquareId {
        let from = std::mem::replace(&mut self.player(seat).square, to);
        self.emit(Event::Moved { seat, from, to });
        to
    }

    /// Lets the square take effect.
    #[inline]
    pub(super) fn land(&mut self, seat: Seat, square: SquareId) {
        match self.view.board[square].kind {
            SquareKind::Deed(_) => self.land_on_deed(seat, square, 1),
            SquareKind::Go | SquareKind::Jail => {}
            SquareKind::Tax(amount) => self.levy(seat, amount, Reason::Tax),
            SquareKind::Draw(deck) => self.draw(seat, deck),
            SquareKind::GoToJail => self.send_to_jail(seat),
            SquareKind::FreeParking if self.view.rules.free_parking_pot => self.take_pot(seat),
            SquareKind::FreeParking => {}
            SquareKind::Custom(_) | SquareKind::Ask(_) => self.set_off(seat, Asker::Square(square)),
        }
    }

    pub(super) fn take_pot(&mut self, seat: Seat) {
        self.transfer(Party::Pot, Party::Player(seat), self.view.pot, Reason::Pot);
    }
}
