//! The cautious bot, which spends only what it has above a large reserve.

use super::{chores, trading};
use crate::chance::RandomSource;
use crate::{Action, Decision, Offer, Seat, View};

pub(super) fn decide<E>(seat: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Action {
    let budget = view.spendable(seat).saturating_sub(view.rules().starting_cash / 3);
    let mine = view.deeds(seat);
    let lift = |deeds| chores::best_lift(view, deeds, budget).map(Action::Lift);
    match view.decision() {
        Decision::Throw if view.is_prisoner(seat) => {
            // Jail is the one place that costs nothing, so it never pays to leave.
            if view.jail_cards(seat).next().is_some() { Action::UseJailCard } else { Action::Throw }
        }
        Decision::Opening | Decision::Throw => Action::Throw,
        Decision::Buy(square) if view.price(*square) <= budget => Action::Buy,
        Decision::Buy(_) => Action::Decline,
        Decision::Auction(auction) => {
            chores::bid(seat, view, auction, budget.min(view.price(auction.square) * 3 / 4), rng)
        }
        Decision::Debt(debt) => chores::raise_cash(view, debt),
        Decision::Offer(offer) if is_safe(view, offer) && offer.trade.take.cash <= budget => {
            Action::Accept
        }
        Decision::Offer(_) => Action::Reject,
        Decision::Question(_) => super::replies::best(seat, view),
        Decision::Redeem(deeds) => lift(*deeds).unwrap_or(Action::KeepMortgages),
        Decision::EndTurn | Decision::Over => lift(mine & view.mortgaged())
            .or_else(|| {
                chores::best_site(view, mine & view.building_sites(), budget).map(Action::Build)
            })
            .unwrap_or(Action::EndTurn),
    }
}

/// A trade is safe if it is a gain, and no smaller a one than the proposer's.
fn is_safe<E>(view: &View<E>, offer: &Offer) -> bool {
    let gains = trading::gains(view, offer.proposer, &offer.trade);
    gains.partner > 0 && gains.partner >= gains.proposer
}
