//! Payments, and the debts that they become when the cash is not there.

use super::Engine;
use crate::chance::RandomSource;
use crate::limits::MAX_PROPOSALS;
use crate::{Debt, Decision, Effect, Event, Money, Party, Reason, Seat, SquareSet, View};

impl<E> View<E> {
    /// The most that a player could pay, by selling every building and mortgaging every deed.
    #[inline]
    pub fn raisable(&self, seat: Seat) -> Money {
        self.spendable(seat) + self.collateral(self.deeds(seat)).min(self.bank)
    }

    /// What the bank would pay for the buildings on these deeds, and lend on the deeds themselves.
    pub(super) fn collateral(&self, deeds: SquareSet) -> Money {
        let refund = |street| Money::from(self.level(street)) * self.house_refund(street);
        let buildings: Money = (deeds & self.built_groups()).iter().map(refund).sum();
        let loans: Money = (deeds - self.mortgaged()).iter().map(|deed| self.loan_on(deed)).sum();
        buildings + loans
    }

    /// A debt is cancelled if either side has left the game.
    pub(crate) fn still_stands(&self, debt: &Debt) -> bool {
        self.living.contains(debt.debtor)
            && match debt.creditor {
                Party::Player(seat) => self.living.without(debt.debtor).contains(seat),
                Party::Bank | Party::Pot => true,
            }
    }

    /// Where taxes, fines and cards' fees go.
    #[inline]
    pub(super) fn treasury(&self) -> Party {
        if self.rules.free_parking_pot { Party::Pot } else { Party::Bank }
    }

    fn could_trade(&self, seat: Seat) -> bool {
        let has_goods = !self.deeds(seat).is_empty() || self.jail_cards(seat).next().is_some();
        self.rules.trades && has_goods && self.proposals(seat) < MAX_PROPOSALS
    }
}

impl<E: Effect, R: RandomSource, F: FnMut(Event)> Engine<'_, E, R, F> {
    /// The only place where money moves. The payer must have it.
    #[inline]
    pub(super) fn transfer(&mut self, from: Party, to: Party, amount: Money, reason: Reason) {
        *self.purse(from) -= amount;
        *self.purse(to) += amount;
        if amount > 0 {
            self.emit(Event::Paid { from, to, amount, reason });
        }
    }

    #[inline]
    fn purse(&mut self, party: Party) -> &mut Money {
        match party {
            Party::Bank => &mut self.view.bank,
            Party::Pot => &mut self.view.pot,
            Party::Player(seat) => &mut self.player(seat).cash,
        }
    }

    /// The bank pays a player, as far as it can.
    #[inline]
    pub(super) fn grant(&mut self, seat: Seat, amount: Money, reason: Reason) {
        self.transfer(Party::Bank, Party::Player(seat), amount.min(self.view.bank), reason);
    }

    /// A player pays the bank for something that they chose and can afford.
    #[inline]
    pub(super) fn spend(&mut self, seat: Seat, amount: Money, reason: Reason) {
        self.transfer(Party::Player(seat), Party::Bank, amount, reason);
    }

    /// Charges a tax, a fine or a card's fee.
    #[inline]
    pub(super) fn levy(&mut self, debtor: Seat, amount: Money, reason: Reason) {
        self.charge(Debt { debtor, creditor: self.view.treasury(), amount, reason });
    }

    /// Charges a player who may not have the money.
    #[inline]
    pub(super) fn charge(&mut self, debt: Debt) {
        if debt.amount > self.view.spendable(debt.debtor) {
            self.emit(Event::Owes(debt));
        }
        self.settle(debt);
    }

    /// Pays the debt if the cash is there.
    #[inline]
    pub(super) fn settle(&mut self, debt: Debt) {
        if debt.amount <= self.view.spendable(debt.debtor) {
            self.transfer(Party::Player(debt.debtor), debt.creditor, debt.amount, debt.reason);
        } else {
            self.press(debt);
        }
    }

    /// Asks the debtor to raise the money, unless there is nothing that they could try.
    #[cold]
    fn press(&mut self, debt: Debt) {
        if self.view.could_trade(debt.debtor) || debt.amount <= self.view.raisable(debt.debtor) {
            self.ask(debt.debtor, Decision::Debt(debt));
        } else {
            self.bankrupt(debt);
        }
    }
}
