//! Buying from the bank, and bidding.

use game_patterns_monopoly::chance::RandomSource;
use game_patterns_monopoly::{Action, Auction, Money, Seat, SeatSet, SquareId, SquareSet, View};

use super::estate::{self, Group};
use super::{building, survey};

/// The share of a rival's gain from a deed that the bot would pay to stop the rival from getting
/// the deed.
const BLOCKING_WEIGHT: f64 = 0.08;
/// What it pays for any deed, whatever its group, as a share of the price.
const BASE_PRICE_SHARE: f64 = 0.69;
/// The share of a deed's expected gain that the bot pays in addition.
const GAIN_WEIGHT: f64 = 0.25;
/// What it likes to have left after buying, in percent of the starting cash.
const RESERVE: Money = 6;
/// What it adds to that for the rents on rivals' buildings, in percent of their sum.
const RENT_RESERVE: Money = 2;

/// Buys whatever it safely can, and mortgages or takes a risk for a deed that is worth it.
pub(crate) fn buy<E>(seat: Seat, view: &View<E>, square: SquareId) -> Action {
    let Some(deed) = view.board().deed(square) else { return Action::Decline };
    let cash = view.spendable(seat);
    let unbeatable = richest_rival(seat, view, view.living()) + 1;
    let is_cheaper_at_auction = view.holds_auctions() && unbeatable < deed.price;
    if is_cheaper_at_auction && unbeatable <= cash.min(limit(seat, view, square)) {
        return Action::Decline;
    }
    let reserve = survey::percent_of_start(view, RESERVE)
        + survey::rents_ahead(seat, view) * RENT_RESERVE / 100;
    // Without mortgages, only cash protects a player from bankruptcy.
    let is_wanted = cash >= deed.price + reserve
        || view.rules().mortgages && deed.price <= limit(seat, view, square);
    match is_wanted {
        true if cash >= deed.price => Action::Buy,
        true => building::borrow(seat, view, square, deed.price).unwrap_or(Action::Decline),
        false => Action::Decline,
    }
}

/// Opens at the minimum, and outbids rivals up to its `limit`.
///
/// A raise is sized to end an auction in a few rounds, and is drawn at random, or else one seat would
/// win every auction between equal bots. It is never more than it takes to outbid all that the rivals
/// have.
pub(crate) fn bid<E>(
    seat: Seat,
    view: &View<E>,
    auction: &Auction,
    limit: impl FnOnce() -> Money,
    rng: &mut dyn RandomSource,
) -> Action {
    let (highest, cash) = (auction.highest, view.spendable(seat));
    let Some(deed) = view.board().deed(auction.square).filter(|_| cash > highest) else {
        return Action::Pass;
    };
    if highest == 0 {
        return Action::Bid(1);
    }
    // Any deed is worth what the bank would lend on it, so the bidding can start there.
    let wish = if highest < deed.mortgage() {
        deed.mortgage()
    } else {
        let Some(room) = limit().checked_sub(highest + 1) else { return Action::Pass };
        highest + 1 + room.min(deed.price / 3) * Money::from(rng.up_to(16)) / 16
    };
    let unbeatable = richest_rival(seat, view, auction.bidders).max(highest) + 1;
    let bid = wish.min(unbeatable).min(cash);
    if bid > highest { Action::Bid(bid) } else { Action::Pass }
}

/// The most that it would pay for an unowned deed, for what it adds to its own share of the group
/// and denies to a rival's.
pub(crate) fn limit<E>(seat: Seat, view: &View<E>, square: SquareId) -> Money {
    let group = Group::new(view, view.board().group_of(square));
    let others = group.members - view.deeds(seat) - view.unowned();
    let rival = survey::holder(view, others).filter(|_| !others.is_empty());
    let gain = |buyer| group.gain(view, buyer, SquareSet::from_iter([square]));
    let hopes = gain(seat) + BLOCKING_WEIGHT * rival.map_or(0.0, gain);
    let price = view.board().deed(square).map_or(0, |deed| deed.price);
    (BASE_PRICE_SHARE * price as f64 + GAIN_WEIGHT * hopes * estate::time_left(view)) as Money
}

fn richest_rival<E>(seat: Seat, view: &View<E>, among: SeatSet) -> Money {
    among.iter().filter(|&rival| rival != seat).map(|it| view.spendable(it)).max().unwrap_or(0)
}
