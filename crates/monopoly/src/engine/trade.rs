//! Trades of cash, deeds and jail-free cards between two players.

use super::Engine;
use crate::chance::RandomSource;
use crate::limits::MAX_PROPOSALS;
use crate::refusal::{Allowed, ensure};
use crate::{Bundle, Decision, Effect, Event, Money, Offer, Party, Reason, Refusal};
use crate::{Seat, SquareSet, Trade, View};

impl<E> View<E> {
    pub(super) fn check_proposal(&self, seat: Seat, trade: &Trade) -> Allowed {
        ensure!(self.rules.trades, Refusal::NoTrades);
        self.check_may_raise_cash()?;
        ensure!(self.proposals(seat) < MAX_PROPOSALS, Refusal::TooManyProposals);
        self.check_terms(seat, trade)?;
        if let Decision::Debt(debt) = self.decision() {
            let collateral =
                self.collateral((self.deeds(seat) - trade.give.deeds) | trade.take.deeds);
            let cash = self.spendable_after(seat, &trade.give, &trade.take)?;
            let raisable = cash + collateral.min(self.bank);
            ensure!(
                raisable >= debt.amount,
                Refusal::LeavesDebtUnpaid { debt: debt.amount, raisable }
            );
        }
        Ok(())
    }

    /// Whether both sides could carry the trade out.
    pub(crate) fn check_terms(&self, seat: Seat, trade: &Trade) -> Allowed {
        let Trade { partner, give, take } = trade;
        ensure!(self.living.without(seat).contains(*partner), Refusal::NoSuchPartner(*partner));
        ensure!(!(give.is_empty() && take.is_empty()), Refusal::EmptyTrade);
        self.check_holds(seat, give)?;
        self.check_holds(*partner, take)?;
        self.spendable_after(seat, give, take)?;
        self.spendable_after(*partner, take, give)?;
        Ok(())
    }

    fn check_holds(&self, seat: Seat, bundle: &Bundle) -> Allowed {
        if let Some(square) = (bundle.deeds - self.deeds(seat)).first() {
            return Err(Refusal::NotOwner { seat, square });
        }
        if let Some(square) = (bundle.deeds & self.built_groups()).first() {
            return Err(Refusal::GroupBuilt(square));
        }
        self.check_jail_cards(seat, bundle.jail_cards)?;
        self.check_afford(seat, bundle.cash)
    }

    /// What `seat` could spend after the trade, which must cover the interest on what they get.
    fn spendable_after(&self, seat: Seat, gives: &Bundle, gets: &Bundle) -> Result<Money, Refusal> {
        let available = self.spendable(seat) - gives.cash + gets.cash;
        let cost = self.interest_on(gets.deeds);
        ensure!(cost <= available, Refusal::CannotAfford { seat, cost, available });
        Ok(available - cost)
    }
}

impl<E: Effect, R: RandomSource, F: FnMut(Event)> Engine<'_, E, R, F> {
    pub(super) fn propose(&mut self, proposer: Seat, trade: &Trade) {
        self.interrupt();
        self.view.progress.proposals[proposer.index()] += 1;
        let offer = Offer { proposer, trade: *trade };
        self.emit(Event::Proposed(offer));
        self.ask(trade.partner, Decision::Offer(offer));
    }

    pub(super) fn accept(&mut self, offer: &Offer) {
        let Offer { proposer, trade: Trade { partner, give, take } } = *offer;
        self.emit(Event::Accepted(partner));
        self.hand_over(proposer, partner, &give);
        self.hand_over(partner, proposer, &take);
        // Last in, first out: both pay their interest, then each may lift, the proposer first.
        self.defer_redemption(partner, give.deeds);
        self.defer_redemption(proposer, take.deeds);
        self.defer_interest(partner, give.deeds);
        self.defer_interest(proposer, take.deeds);
    }

    fn hand_over(&mut self, from: Seat, to: Seat, bundle: &Bundle) {
        self.transfer(Party::Player(from), Party::Player(to), bundle.cash, Reason::Trade);
        self.hand_over_deeds(from, to, bundle.deeds);
        self.hand_over_jail_cards(from, to, bundle.jail_cards);
    }

    pub(super) fn hand_over_deeds(&mut self, from: Seat, to: Seat, deeds: SquareSet) {
        for square in deeds {
            self.view.set_owner(square, Some(to));
            self.emit(Event::DeedMoved { square, from, to: Party::Player(to) });
        }
    }
}
