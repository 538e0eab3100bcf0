//! Buying a deed, and paying rent on one.

use super::Engine;
use crate::chance::RandomSource;
use crate::refusal::Allowed;
use crate::{Debt, Decision, DeedKind, Effect, Event, Money, Party, Reason};
use crate::{Seat, SquareId, Throw, View};

impl<E> View<E> {
    #[inline]
    pub(crate) fn price(&self, square: SquareId) -> Money {
        self.board.deed(square).map_or(0, |deed| deed.price)
    }

    #[inline]
    pub(super) fn check_buy(&self, seat: Seat, square: SquareId) -> Allowed {
        self.check_afford(seat, self.price(square))
    }

    /// Whether `owner` can charge `visitor` for landing on their `square`.
    #[inline]
    fn collects_rent(&self, owner: Seat, visitor: Seat, square: SquareId) -> bool {
        let may_collect = self.rules.rent_in_jail || !self.is_prisoner(owner);
        may_collect && owner != visitor && !self.is_mortgaged(square)
    }

    /// What a visitor to `owner`'s deed pays. A utility charges a multiple of the last throw.
    #[inline]
    fn rent_due(&self, owner: Seat, square: SquareId) -> Money {
        let rent = self.rent_for(owner, square);
        match self.board.deed(square).map(|deed| &deed.kind) {
            Some(DeedKind::Utility { .. }) => {
                rent * Money::from(self.last_throw().map_or(0, Throw::total))
            }
            _ => rent,
        }
    }
}

impl<E: Effect, R: RandomSource, F: FnMut(Event)> Engine<'_, E, R, F> {
    /// Offers the deed, or charges `multiplier` times its rent.
    #[inline]
    pub(super) fn land_on_deed(&mut self, seat: Seat, square: SquareId, multiplier: u8) {
        let Some(owner) = self.view.owner(square) else { return self.offer_deed(seat, square) };
        if self.view.collects_rent(owner, seat, square) {
            let rent = self.view.rent_due(owner, square) * Money::from(multiplier);
            self.charge_rent(seat, owner, square, rent);
        }
    }

    /// Offers the utility, or charges `multiplier` times a fresh throw.
    pub(super) fn land_on_utility_by_card(&mut self, seat: Seat, square: SquareId, multiplier: u8) {
        let Some(owner) = self.view.owner(square) else { return self.offer_deed(seat, square) };
        if self.view.collects_rent(owner, seat, square) {
            let rent = Money::from(self.roll(seat).total()) * Money::from(multiplier);
            self.charge_rent(seat, owner, square, rent);
        }
    }

    #[inline]
    fn charge_rent(&mut self, debtor: Seat, landlord: Seat, square: SquareId, amount: Money) {
        let creditor = Party::Player(landlord);
        self.charge(Debt { debtor, creditor, amount, reason: Reason::Rent(square) });
    }

    /// Offers a deed, if the bank has it and the player may buy.
    #[inline]
    pub(super) fn offer_deed(&mut self, seat: Seat, square: SquareId) {
        if self.view.owner(square).is_none() && self.view.buyers().contains(seat) {
            self.ask(seat, Decision::Buy(square));
        }
    }

    pub(super) fn buy(&mut self, seat: Seat, square: SquareId) {
        self.sell_deed(seat, square, self.view.price(square));
    }

    pub(super) fn decline(&mut self, seat: Seat, square: SquareId) {
        self.emit(Event::Declined { seat, square });
        self.open_auction(square, seat);
    }

    /// The bank sells a deed to a player who has the price.
    pub(super) fn sell_deed(&mut self, seat: Seat, square: SquareId, price: Money) {
        self.view.set_owner(square, Some(seat));
        self.emit(Event::Bought { seat, square, price });
        self.spend(seat, price, Reason::Purchase(square));
    }
}
