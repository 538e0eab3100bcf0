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

/// The street where a building earns the most for its cost, within `budget`.
pub(super) fn best_site<E>(view: &View<E>, sites: SquareSet, budget: Money) -> Option<SquareId> {
    let (no_houses, no_hotels) = (view.houses_left() == Some(0), view.hotels_left() == Some(0));
    let mut best: Option<(SquareId, Money, Money)> = None;
    for street in sites {
        let deed = view.board().deed(street)?;
        let (cost, title) = (deed.house_cost()?, view.title(street));
        let sold_out = if title.level() + 1 == HOTEL { no_hotels } else { no_houses };
        if cost > budget || sold_out {
            continue;
        }
        let gain = deed.rent(title.level() + 1, 1, 1).saturating_sub(title.rent());
        if best.is_none_or(|(_, best_gain, best_cost)| gain * best_cost > best_gain * cost) {
            best = Some((street, gain, cost));
        }
    }
    best.map(|(street, ..)| street)
}

/// A mortgage to lift within `budget`: one that holds up a whole group, if there is any.
pub(super) fn best_lift<E>(
    view: &View<E>,
    mortgaged: SquareSet,
    budget: Money,
) -> Option<SquareId> {
    let urgent = mortgaged & view.whole_groups();
    let candidates = if urgent.is_empty() { mortgaged } else { urgent };
    candidates.iter().find(|&square| view.lifting_cost(square) <= budget)
}

/// The player's deeds that can be mortgaged without holding up a whole group.
#[inline]
pub(super) fn spare_deeds<E>(seat: Seat, view: &View<E>) -> SquareSet {
    if !view.rules().mortgages {
        return SquareSet::EMPTY;
    }
    view.deeds(seat) - view.mortgaged() - view.whole_groups()
}

/// The one of `deeds` that earns the least.
pub(super) fn least_rent<E>(view: &View<E>, deeds: SquareSet) -> Option<SquareId> {
    deeds.iter().min_by_key(|&square| view.title(square).rent())
}

/// Raises cash where it costs the least rent: spare deeds, then unbuilt groups, then buildings.
pub(super) fn raise_cash<E>(view: &View<E>, debt: &Debt) -> Action {
    let (seat, mine) = (debt.debtor, view.deeds(debt.debtor));
    if view.raisable(seat) < debt.amount {
        return Action::DeclareBankruptcy;
    }
    let unbuilt = || {
        (mine - view.mortgaged() - view.built_groups()).first().filter(|_| view.rules().mortgages)
    };
    if let Some(square) = least_rent(view, spare_deeds(seat, view)).or_else(unbuilt) {
        return Action::Mortgage(square);
    }
    // The tallest street of all is the tallest of its group, so it may be sold. The fifth and
    // fourth levels also add the least rent for their cost.
    let height = |&street: &SquareId| (view.title(street).level(), std::cmp::Reverse(street));
    (mine & view.built_groups())
        .iter()
        .max_by_key(height)
        .map_or(Action::DeclareBankruptcy, Action::Sell)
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
