//! The cautious bot, which spends only what it has above a large reserve.

use super::default::{building, buying, replies, trading};
use crate::chance::RandomSource;
use crate::{Action, Decision, Money, Seat, Trade, View};

pub(super) fn decide<E>(seat: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Action {
    let (mine, budget) = (view.deeds(seat), budget(seat, view));
    match view.decision() {
        Decision::Throw if view.is_prisoner(seat) => {
            // Jail is the one place that costs nothing, so it never pays to leave.
            if view.jail_cards(seat).next().is_some() { Action::UseJailCard } else { Action::Throw }
        }
        Decision::Opening | Decision::Throw => Action::Throw,
        Decision::Buy(square) if view.price(*square) <= budget => Action::Buy,
        Decision::Buy(_) => Action::Decline,
        Decision::Auction(auction) => {
            let limit = budget.min(view.price(auction.square) * 3 / 4);
            buying::bid(seat, view, auction, || limit, rng)
        }
        Decision::Debt(debt) => building::raise_cash(view, debt),
        Decision::Offer(offer)
            if offer.trade.take.cash <= budget && trading::accepts(view, offer) =>
        {
            Action::Accept
        }
        Decision::Offer(_) => Action::Reject,
        Decision::Question(_) => replies::best(seat, view),
        Decision::Redeem(deeds) => {
            building::best_lift(view, *deeds, budget).map_or(Action::KeepMortgages, Action::Lift)
        }
        Decision::EndTurn | Decision::Over => {
            building::best_lift(view, mine & view.mortgaged(), budget)
                .map(Action::Lift)
                .or_else(|| {
                    building::best_project(seat, view, budget)
                        .map(|street| building::project(view, street))
                })
                .unwrap_or(Action::EndTurn)
        }
    }
}

pub(super) fn counter_offer<E>(view: &View<E>, proposer: Seat, trade: &Trade) -> Option<Trade> {
    let mut trade = *trade;
    trade.take.cash = trade.take.cash.min(budget(trade.partner, view));
    trading::counter_offer(view, proposer, &trade)
}

fn budget<E>(seat: Seat, view: &View<E>) -> Money {
    view.spendable(seat).saturating_sub(view.rules().starting_cash / 3)
}
