//! The default bot.
//!
//! This folder uses only the crate's public API. To make a bot of your own from it, copy it into
//! your crate as a module: [`decide`] is a [`Bot`](game_patterns_monopoly::bots::Bot) without any
//! change. `estate` says what things are worth, and the other files act on that. The weights were
//! tuned by play against itself, against other bots, and against players who try to exploit it.

pub(super) mod building;
pub(super) mod buying;
mod estate;
pub(super) mod replies;
pub(super) mod survey;
pub(super) mod trading;

use game_patterns_monopoly::chance::RandomSource;
use game_patterns_monopoly::status::{Prisoner, Status};
use game_patterns_monopoly::{Action, Decision, Seat, View};

/// Chooses the action of `seat`, whose decision it is.
#[inline]
pub(crate) fn decide<E>(seat: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Action {
    match view.decision() {
        Decision::Throw => leave_jail(seat, view).unwrap_or(Action::Throw),
        // It invests after moving, when the turn's bills are known, and trades with what is left.
        Decision::EndTurn => building::invest(seat, view)
            .or_else(|| trading::propose(seat, view, rng))
            .unwrap_or(Action::EndTurn),
        Decision::Buy(square) => buying::buy(seat, view, *square),
        Decision::Auction(auction) => {
            buying::bid(seat, view, auction, || buying::limit(seat, view, auction.square), rng)
        }
        Decision::Debt(debt) => building::raise_cash(view, debt),
        Decision::Offer(offer) if trading::accepts(view, offer) => Action::Accept,
        Decision::Offer(_) => Action::Reject,
        Decision::Redeem(deeds) => {
            building::best_lift(view, *deeds & view.whole_groups(), view.spendable(seat))
                .map_or(Action::KeepMortgages, Action::Lift)
        }
        Decision::Question(_) => replies::best(seat, view),
        _ => view.fallback_action().unwrap_or(Action::EndTurn),
    }
}

/// After other players have built, jail is a safe place. Before that, jail wastes turns in which
/// the bot could buy.
#[inline]
fn leave_jail<E>(seat: Seat, view: &View<E>) -> Option<Action> {
    let Status::Prisoner(Prisoner { misses }) = view.player(seat)?.status() else { return None };
    let is_shelter = view.rules().rent_in_jail && !survey::hazards(seat, view).is_empty();
    let ways_out: &[Action] = match (is_shelter, misses) {
        (false, _) => &[Action::UseJailCard, Action::PayFine],
        (true, 0 | 1) => &[],
        // It leaves this turn whatever it throws, and a card avoids the fine.
        (true, _) => &[Action::UseJailCard],
    };
    ways_out.iter().copied().find(|action| view.check(action).is_ok())
}
