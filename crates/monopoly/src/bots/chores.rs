//! What any sensible bot does the same way, given how much it is willing to spend.

use crate::chance::RandomSource;
use crate::{Action, Auction, Debt, HOTEL, Money, Seat, SquareId, SquareSet, View};

/// Bids toward a limit of about `limit`, or passes.
///
/// Both the limit and the raise are drawn at random, or else equal bots would always stop at the
/// same bid, and the same seat would always have made it.
pub(super) fn bid<E>(
    seat: Seat,
    view: &View<E>,
    auction: &Auction,
    limit: Money,
    rng: &mut dyn RandomSource,
) -> Action {
    let limit = (limit * Money::from(112 + rng.up_to(32)) / 128).min(view.spendable(seat));
    if limit <= auction.highest {
        return Action::Pass;
    }
    let room = limit - auction.highest;
    Action::Bid(auction.highest + (room * Money::from(4 + rng.up_to(4))).div_ceil(8))
}

/// The site nearest Go, where building is usually cheapest, if `budget` covers it. Streets below
/// three houses come first, since rent rises most steeply up to there.
pub(super) fn best_site<E>(
    view: &View<E>,
    mut sites: SquareSet,
    budget: Money,
) -> Option<SquareId> {
    let for_hotels = view.streets_at(HOTEL - 1);
    if view.houses_left() == Some(0) {
        sites = sites & for_hotels;
    }
    if view.hotels_left() == Some(0) {
        sites = sites - for_hotels;
    }
    let affordable = |sites: SquareSet| sites.iter().find(|&site| view.house_cost(site) <= budget);
    affordable(sites - for_hotels - view.streets_at(3)).or_else(|| affordable(sites))
}

/// A mortgage to lift within `budget`: one that holds up a whole group, if there is any.
pub(super) fn best_lift<E>(
    view: &View<E>,
    mortgaged: SquareSet,
    budget: Money,
) -> Option<SquareId> {
    let square = (mortgaged & view.whole_groups()).first().or(mortgaged.first())?;
    (view.lifting_cost(square) <= budget).then_some(square)
}

/// The player's deeds that can be mortgaged without holding up a whole group.
#[inline]
pub(super) fn spare_deeds<E>(seat: Seat, view: &View<E>) -> SquareSet {
    if !view.rules().mortgages {
        return SquareSet::EMPTY;
    }
    view.deeds(seat) - view.mortgaged() - view.whole_groups()
}

/// The one of `deeds` to mortgage first: a lone street earns less for its price than a railroad.
pub(super) fn least_missed<E>(view: &View<E>, deeds: SquareSet) -> Option<SquareId> {
    (deeds & view.board().streets()).last().or(deeds.last())
}

/// Raises cash where it costs the least rent: spare deeds, then unbuilt groups, then buildings.
pub(super) fn raise_cash<E>(view: &View<E>, debt: &Debt) -> Action {
    if view.raisable(debt.debtor) < debt.amount {
        return Action::DeclareBankruptcy;
    }
    let mine = view.deeds(debt.debtor);
    let unbuilt = mine - view.mortgaged() - view.built_groups();
    if view.rules().mortgages && !unbuilt.is_empty() {
        let spare = least_missed(view, unbuilt - view.whole_groups());
        let pledge = spare.or_else(|| least_missed(view, unbuilt));
        return pledge.map_or(Action::DeclareBankruptcy, Action::Mortgage);
    }
    // The tallest street of all is the tallest of its group, so it may be sold.
    let tallest =
        [HOTEL, 4, 3, 2, 1].into_iter().find_map(|level| (mine & view.streets_at(level)).first());
    tallest.map_or(Action::DeclareBankruptcy, Action::Sell)
}

/// Leaves jail by a card, or by the fine if it is within `budget`; or else tries for a double.
pub(super) fn leave_jail<E>(seat: Seat, view: &View<E>, budget: Money) -> Action {
    if view.jail_cards(seat).next().is_some() {
        Action::UseJailCard
    } else if view.rules().bail && view.rules().jail_fine <= budget {
        Action::PayFine
    } else {
        Action::Throw
    }
}
