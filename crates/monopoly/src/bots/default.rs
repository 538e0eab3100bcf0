//! The default bot.

use super::{chores, trading, value};
use crate::board::HOTEL;
use crate::chance::RandomSource;
use crate::status::STRIKES;
use crate::{Action, Auction, Decision, Money, Prisoner, Seat, SquareId, Status, View};

pub(super) fn decide<E>(seat: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Action {
    match view.decision() {
        Decision::Throw if view.is_prisoner(seat) => in_jail(seat, view),
        Decision::Opening | Decision::Throw => Action::Throw,
        Decision::EndTurn | Decision::Over => manage(seat, view, rng),
        Decision::Buy(square) => buy(seat, view, *square),
        Decision::Auction(auction) => bid(seat, view, auction, rng),
        Decision::Debt(debt) => chores::raise_cash(view, debt),
        Decision::Offer(offer) if trading::is_welcome(view, offer) => Action::Accept,
        Decision::Offer(_) => Action::Reject,
        Decision::Question(_) => super::replies::best(seat, view),
        Decision::Redeem(deeds) => {
            let useful = *deeds & view.whole_groups();
            chores::best_lift(view, useful, budget(seat, view))
                .map_or(Action::KeepMortgages, Action::Lift)
        }
    }
}

/// The cash that it keeps for small rents.
#[inline]
fn reserve<E>(view: &View<E>) -> Money {
    view.rules().starting_cash / 32
}

#[inline]
fn budget<E>(seat: Seat, view: &View<E>) -> Money {
    view.spendable(seat).saturating_sub(reserve(view))
}

/// Jail is a shelter once others have built; before that it is time lost for buying.
fn in_jail<E>(seat: Seat, view: &View<E>) -> Action {
    let last_try = Status::Prisoner(Prisoner { misses: STRIKES - 1 });
    if (view.built_groups() - view.deeds(seat)).is_empty() {
        chores::leave_jail(seat, view, budget(seat, view))
    } else if view.player(seat).is_some_and(|player| player.status() == last_try) {
        // It leaves this turn whatever it throws, and a card spares it the fine.
        chores::leave_jail(seat, view, 0)
    } else {
        Action::Throw
    }
}

/// Buys whatever it can, and mortgages spare deeds for one that is worth well over its price.
fn buy<E>(seat: Seat, view: &View<E>, square: SquareId) -> Action {
    let (price, cash) = (view.price(square), view.spendable(seat));
    if price <= cash {
        // Without mortgages, cash is all that stands between a player and ruin.
        let safe = view.rules().mortgages || cash - price >= view.rules().starting_cash / 10;
        return if safe { Action::Buy } else { Action::Decline };
    }
    let spare = chores::spare_deeds(seat, view) - view.board().group_of(square);
    let worthwhile = value::of_deed(seat, view, square) > price * 3 / 2
        && cash + spare.iter().map(|deed| view.loan_on(deed)).sum::<Money>() >= price;
    let pledge = worthwhile.then(|| chores::least_missed(view, spare)).flatten();
    pledge.map_or(Action::Decline, Action::Mortgage)
}

fn bid<E>(seat: Seat, view: &View<E>, auction: &Auction, rng: &mut dyn RandomSource) -> Action {
    if view.spendable(seat) <= auction.highest {
        return Action::Pass;
    }
    chores::bid(seat, view, auction, value::of_deed(seat, view, auction.square), rng)
}

/// Invests after moving, when the turn's bills are known.
fn manage<E>(seat: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Action {
    let (mine, budget) = (view.deeds(seat), budget(seat, view));
    if !(mine & view.split_groups()).is_empty()
        && trading::is_due(seat, view)
        && let Some(trade) = trading::propose(seat, view, rng)
    {
        return Action::Propose(trade);
    }
    if budget <= reserve(view) {
        return Action::EndTurn;
    }
    let mut sites = mine & view.building_sites();
    // A hotel frees four houses for rivals to build with, so it is houses only until cash is idle.
    if 2 * budget < 3 * view.rules().starting_cash && !view.rules().unlimited_buildings {
        sites = sites - view.streets_at(HOTEL - 1);
    }
    if !sites.is_empty()
        && let Some(street) = chores::best_site(view, sites, budget)
    {
        return Action::Build(street);
    }
    let mortgaged = mine & view.mortgaged();
    if mortgaged.is_empty() {
        return Action::EndTurn;
    }
    // Cash is better kept for the next house, or the next rent, than spent on a lone deed.
    let is_rich = budget > view.rules().starting_cash / 2;
    let worth_lifting = if is_rich { mortgaged } else { mortgaged & view.whole_groups() };
    chores::best_lift(view, worth_lifting, budget).map_or(Action::EndTurn, Action::Lift)
}
