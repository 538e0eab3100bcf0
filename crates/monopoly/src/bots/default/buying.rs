//! Buying from the bank, and bidding.

use game_patterns_monopoly::chance::RandomSource;
use game_patterns_monopoly::{Action, Auction, Money, Seat, SeatSet, SquareId, SquareSet, View};

use super::estate::{self, Group};
use super::{building, survey};

/// The share of a rival's gain from a deed that it would pay to keep it from them.
const SPITE: f64 = 0.08;
/// What it pays for any deed, whatever its group, as a share of the price.
const KEENNESS: f64 = 0.69;
/// The share of its hopes for a deed that it pays on top.
const ZEAL: f64 = 0.51;

/// Buys whatever it safely can, and mortgages or takes a risk for a deed that is worth it.
pub(crate) fn buy<E>(seat: Seat, view: &View<E>, square: SquareId) -> Action {
    let Some(deed) = view.board().deed(square) else { return Action::Decline };
    let cash = view.spendable(seat);
    let unbeatable = richest_rival(seat, view, view.living()) + 1;
    let is_cheaper_at_auction = view.holds_auctions() && unbeatable < deed.price;
    if is_cheaper_at_auction && unbeatable <= cash.min(limit(seat, view, square)) {
        return Action::Decline;
    }
    let is_safe = cash >= deed.price + building::reserve(seat, view);
    // Without mortgages, cash is all that stands between a player and ruin.
    if is_safe || view.rules().mortgages && deed.price <= limit(seat, view, square) {
        return building::pay_for(seat, view, Action::Buy, deed.price).unwrap_or(Action::Decline);
    }
    Action::Decline
}

/// Opens at the minimum, and outbids rivals up to its `limit`.
///
/// A raise is sized to take an auction tens of bids and not hundreds, and is drawn at random, or else
/// one seat would win every auction between equal bots. It is never more than it takes to outbid all
/// that the rivals have.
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
    // Any deed is worth what the bank would lend on it, so bids may leap up to there.
    let (limit, step) = if 2 * highest < deed.mortgage() {
        (deed.mortgage(), highest * Money::from(rng.up_to(3)) / 2)
    } else {
        (limit(), highest * Money::from(1 + rng.up_to(7)) / 32)
    };
    let unbeatable = richest_rival(seat, view, auction.bidders).max(highest) + 1;
    let bid = (highest + 1 + step).min(unbeatable).min(limit).min(cash);
    if bid > highest { Action::Bid(bid) } else { Action::Pass }
}

/// The most that it would pay for an unowned deed, for what it adds to its own share of the group
/// and denies to a rival's.
pub(crate) fn limit<E>(seat: Seat, view: &View<E>, square: SquareId) -> Money {
    let group = Group::new(view, view.board().group_of(square));
    let deed = SquareSet::from_iter([square]);
    let adds = |held: SquareSet| group.hopes(view, held | deed) - group.hopes(view, held);
    let others = group.members - view.deeds(seat) - view.unowned();
    let rival = survey::holder(view, others).filter(|_| !others.is_empty());
    let hopes =
        adds(group.members & view.deeds(seat)) + SPITE * rival.map_or(0.0, |_| adds(others));
    let price = view.board().deed(square).map_or(0, |deed| deed.price);
    (KEENNESS * price as f64 + ZEAL * hopes * estate::time_left(view)) as Money
}

fn richest_rival<E>(seat: Seat, view: &View<E>, among: SeatSet) -> Money {
    among.iter().filter(|&rival| rival != seat).map(|it| view.spendable(it)).max().unwrap_or(0)
}
