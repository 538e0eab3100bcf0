//! Answering a square or a card that asks.

use std::cmp::Reverse;

use crate::{Action, Instruction, Money, Reply, Seat, View};

/// The first of the replies that leave the most cash.
pub(super) fn best<E>(seat: Seat, view: &View<E>) -> Action {
    let gain = |reply: &Reply| -> i64 {
        reply.instructions.iter().map(|&instruction| cash_from(instruction, seat, view)).sum()
    };
    let best = view.replies().min_by_key(|(_, reply)| Reverse(gain(reply)));
    Action::Choose(best.map_or(0, |(number, _)| number))
}

/// Moves and cards are as likely to help as to harm, so they count for nothing.
fn cash_from<E>(instruction: Instruction, seat: Seat, view: &View<E>) -> i64 {
    use Instruction::*;
    let others = view.living().len() as Money - 1;
    let (gets, pays) = match instruction {
        Collect(amount) | CollectFromPlayer { amount, .. } => (amount, 0),
        CollectFromEachPlayer(amount) => (amount * others, 0),
        CollectPot => (view.pot(), 0),
        CollectCounter(counter) => (view.counter(counter, seat), 0),
        Pay(amount) | PayIntoPot(amount) | PayPlayer { amount, .. } => (0, amount),
        PayEachPlayer(amount) => (0, amount * others),
        PayPercent(percent) => (0, view.worth(seat) * Money::from(percent) / 100),
        GoToJail => (0, view.rules().jail_fine),
        _ => (0, 0),
    };
    gets.cast_signed() - pays.cast_signed()
}
