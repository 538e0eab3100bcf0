//! Mortgages: raising them, lifting them, and receiving a deed that has one.

use super::Engine;
use crate::chance::RandomSource;
use crate::refusal::{Allowed, ensure};
use crate::view::Task;
use crate::{Debt, Decision, Deed, Effect, Event, Money, Party, Reason, Refusal};
use crate::{Seat, SquareId, SquareSet, View};

impl<E> View<E> {
    /// What lifting a deed's mortgage would cost now: the mortgage and its interest, or the mortgage
    /// alone while its new owner is asked to [redeem](Decision::Redeem) it.
    #[inline]
    pub fn lifting_cost(&self, square: SquareId) -> Money {
        let Some(deed) = self.board.deed(square) else { return 0 };
        match self.decision() {
            Decision::Redeem(deeds) if deeds.contains(square) => deed.mortgage(),
            _ => deed.mortgage() + deed.interest(),
        }
    }

    /// The interest that a player who receives these deeds must pay at once.
    #[inline]
    pub fn interest_on(&self, deeds: SquareSet) -> Money {
        let mortgaged = deeds & self.mortgaged();
        mortgaged.iter().filter_map(|square| self.board.deed(square)).map(Deed::interest).sum()
    }

    /// What mortgaging a deed would raise: nothing if it is mortgaged, or cannot be.
    #[inline]
    pub(crate) fn loan_on(&self, square: SquareId) -> Money {
        if !self.rules.mortgages || self.is_mortgaged(square) {
            return 0;
        }
        self.board.deed(square).map_or(0, Deed::mortgage)
    }

    pub(super) fn check_mortgage(&self, seat: Seat, square: SquareId) -> Allowed {
        ensure!(self.rules.mortgages, Refusal::NoMortgages);
        self.check_may_raise_cash()?;
        self.check_owns(seat, square)?;
        ensure!(!self.is_mortgaged(square), Refusal::Mortgaged(square));
        ensure!(!self.built_groups().contains(square), Refusal::GroupBuilt(square));
        Ok(())
    }

    pub(super) fn check_lift(&self, seat: Seat, square: SquareId) -> Allowed {
        ensure!(self.rules.mortgages, Refusal::NoMortgages);
        match self.decision() {
            Decision::Redeem(deeds) => {
                ensure!(deeds.contains(square), Refusal::NotJustReceived(square));
            }
            _ => self.check_may_invest()?,
        }
        self.check_owns(seat, square)?;
        ensure!(self.is_mortgaged(square), Refusal::NotMortgaged(square));
        self.check_afford(seat, self.lifting_cost(square))
    }
}

impl<E: Effect, R: RandomSource, F: FnMut(Event)> Engine<'_, E, R, F> {
    pub(super) fn mortgage(&mut self, seat: Seat, square: SquareId) {
        let loan = self.view.loan_on(square);
        self.view.set_mortgaged(square, true);
        self.emit(Event::Mortgaged { seat, square });
        self.grant(seat, loan, Reason::Mortgage(square));
        self.ask_again(seat);
    }

    pub(super) fn lift(&mut self, seat: Seat, square: SquareId) {
        self.view.set_mortgaged(square, false);
        self.emit(Event::Lifted { seat, square });
        self.spend(seat, self.view.lifting_cost(square), Reason::Mortgage(square));
        self.ask_again(seat);
    }

    /// Makes `seat` pay the interest on the mortgaged deeds that they have just received.
    pub(super) fn defer_interest(&mut self, seat: Seat, received: SquareSet) {
        let amount = self.view.interest_on(received);
        if amount > 0 {
            let (creditor, reason) = (Party::Bank, Reason::Interest);
            self.defer(Task::Charge(Debt { debtor: seat, creditor, amount, reason }));
        }
    }

    /// Lets `seat` lift those same deeds for the mortgage alone.
    pub(super) fn defer_redemption(&mut self, seat: Seat, received: SquareSet) {
        let deeds = received & self.view.mortgaged();
        if !deeds.is_empty() {
            self.defer(Task::Redeem { seat, deeds });
        }
    }

    pub(super) fn offer_redemption(&mut self, seat: Seat, deeds: SquareSet) {
        let deeds = deeds & self.view.deeds(seat) & self.view.mortgaged();
        if !deeds.is_empty() {
            self.ask(seat, Decision::Redeem(deeds));
        }
    }
}
