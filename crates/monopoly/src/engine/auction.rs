//! Auctions. Players bid in seat order, each bid is higher than the last, and a pass is final.

use super::Engine;
use crate::chance::RandomSource;
use crate::refusal::{Allowed, ensure};
use crate::{Auction, Decision, Effect, Event, Money, Refusal, Seat, SquareId, View};

impl<E> View<E> {
    #[inline]
    pub(super) fn check_bid(&self, seat: Seat, auction: &Auction, bid: Money) -> Allowed {
        ensure!(bid > auction.highest, Refusal::BidTooLow { bid, highest: auction.highest });
        self.check_afford(seat, bid)
    }
}

impl<E: Effect, R: RandomSource, F: FnMut(Event)> Engine<'_, E, R, F> {
    /// Opens an auction among all remaining players, if auctions are on and the bank has the deed.
    pub(super) fn open_auction(&mut self, square: SquareId, first: Seat) {
        let bidders = self.view.living();
        if !self.view.holds_auctions() || self.view.owner(square).is_some() {
            return;
        }
        let first = if bidders.contains(first) { first } else { bidders.after(first) };
        self.emit(Event::AuctionOpened(square));
        self.ask(first, Decision::Auction(Auction { square, bidders, leader: None, highest: 0 }));
    }

    pub(super) fn bid(&mut self, seat: Seat, auction: Auction, amount: Money) {
        self.emit(Event::Bid { seat, amount });
        self.call_next_bidder(seat, Auction { leader: Some(seat), highest: amount, ..auction });
    }

    pub(super) fn pass(&mut self, seat: Seat, auction: Auction) {
        self.emit(Event::Passed(seat));
        self.call_next_bidder(seat, Auction { bidders: auction.bidders.without(seat), ..auction });
    }

    fn call_next_bidder(&mut self, last: Seat, auction: Auction) {
        let Auction { square, bidders, leader, highest } = auction;
        let rivals = leader.map_or(bidders, |leader| bidders.without(leader));
        match leader {
            _ if !rivals.is_empty() => self.ask(rivals.after(last), Decision::Auction(auction)),
            Some(winner) => self.sell_deed(winner, square, highest),
            None => self.emit(Event::Unsold(square)),
        }
    }
}
