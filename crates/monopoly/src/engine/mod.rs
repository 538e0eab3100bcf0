//! The rules, a file for each.
//!
//! Each file has two halves. Methods on [`View`] say whether an action is allowed, and change
//! nothing. Methods on [`Engine`] carry out an action that is allowed, and cannot fail. That is why
//! a refusal never leaves a game half changed.
//!
//! An action runs until somebody must decide something. Whatever remains goes on the agenda, a stack
//! of [`Task`]s that is plain data, so a game can be saved in the middle of anything.

mod auction;
mod bankruptcy;
mod building;
mod cards;
mod counters;
mod debt;
mod jail;
mod legal;
mod mortgage;
mod movement;
mod property;
mod questions;
mod trade;
mod turn;

use crate::chance::{Deck, RandomSource};
use crate::refusal::{Allowed, ensure};
use crate::view::Task;
use crate::{Action, Decision, Effect, Event, Player, Refusal, Seat, View};

impl<E> View<E> {
    /// Whether the decider may take `action` now. It works for any bid or trade, listed or not.
    ///
    /// # Errors
    /// The reason why not.
    // Without inlining, this call is a few percent of the cost of every action.
    #[inline(always)]
    pub fn check(&self, action: &Action) -> Result<(), Refusal> {
        let (seat, decision) = (self.progress.decider, self.decision());
        match (action, decision) {
            (Action::Build(square), _) => self.check_build(seat, *square),
            (Action::Sell(square), _) => self.check_sell(seat, *square),
            (Action::Mortgage(square), _) => self.check_mortgage(seat, *square),
            (Action::Lift(square), _) => self.check_lift(seat, *square),
            (Action::Propose(trade), _) => self.check_proposal(seat, trade),
            (Action::Throw, Decision::Opening | Decision::Throw)
            | (Action::EndTurn, Decision::EndTurn)
            | (Action::Decline, Decision::Buy(_))
            | (Action::Pass, Decision::Auction(_))
            | (Action::Accept | Action::Reject, Decision::Offer(_))
            | (Action::KeepMortgages, Decision::Redeem(_)) => Ok(()),
            (Action::Buy, Decision::Buy(square)) => self.check_buy(seat, *square),
            (Action::Bid(bid), Decision::Auction(auction)) => self.check_bid(seat, auction, *bid),
            (Action::PayFine, Decision::Throw) => self.check_pay_fine(seat),
            (Action::UseJailCard, Decision::Throw) => self.check_use_jail_card(seat),
            (Action::DeclareBankruptcy, Decision::Debt(debt)) => self.check_bankruptcy(debt),
            (Action::Choose(reply), Decision::Question(asked)) => self.check_choose(asked, *reply),
            _ => Err(Refusal::NotNow(*decision)),
        }
    }

    /// Building and lifting mortgages are for a player's own turn, while they owe nothing.
    #[inline]
    fn check_may_invest(&self) -> Allowed {
        let on_turn =
            matches!(self.decision(), Decision::Throw | Decision::Buy(_) | Decision::EndTurn);
        ensure!(on_turn, Refusal::NotNow(*self.decision()));
        Ok(())
    }

    /// Selling, mortgaging and trading are also for a debtor, in any player's turn.
    #[inline]
    fn check_may_raise_cash(&self) -> Allowed {
        if matches!(self.decision(), Decision::Debt(_)) { Ok(()) } else { self.check_may_invest() }
    }
}

/// A game, with the random source and the event listener that it borrows for one action.
pub(crate) struct Engine<'a, E, R, F> {
    view: &'a mut View<E>,
    decks: &'a mut [Deck<u8>],
    rng: &'a mut R,
    on_event: F,
    /// Whether play has reached the next decision.
    waiting: bool,
}

impl<'a, E: Effect, R: RandomSource, F: FnMut(Event)> Engine<'a, E, R, F> {
    #[inline]
    pub(crate) fn new(
        view: &'a mut View<E>,
        decks: &'a mut [Deck<u8>],
        rng: &'a mut R,
        on_event: F,
    ) -> Self {
        Self { view, decks, rng, on_event, waiting: false }
    }

    /// Carries out an action that [`View::check`] allows, and runs until the next decision.
    #[inline]
    pub(crate) fn perform(&mut self, action: &Action) {
        let seat = self.view.progress.decider;
        if action.could_stall() {
            let taken = &mut self.view.progress.actions[seat.index()];
            *taken = taken.saturating_add(1);
        }
        self.waiting = false;
        self.dispatch(seat, action);
        while !self.waiting {
            match self.view.progress.agenda.pop() {
                Some(task) => self.run(task),
                None => self.continue_turn(),
            }
        }
    }

    #[inline]
    fn dispatch(&mut self, seat: Seat, action: &Action) {
        match (action, self.view.decision()) {
            (&Action::Build(square), _) => self.build(seat, square),
            (&Action::Sell(square), _) => self.sell(seat, square),
            (&Action::Mortgage(square), _) => self.mortgage(seat, square),
            (&Action::Lift(square), _) => self.lift(seat, square),
            (Action::Propose(trade), _) => self.propose(seat, trade),
            (Action::Throw, Decision::Opening) => self.opening_throw(seat),
            (Action::Throw, _) => self.throw(seat),
            (Action::EndTurn, _) => self.end_turn(),
            (Action::Buy, &Decision::Buy(square)) => self.buy(seat, square),
            (Action::Decline, &Decision::Buy(square)) => self.decline(seat, square),
            (&Action::Bid(bid), &Decision::Auction(auction)) => self.bid(seat, auction, bid),
            (Action::Pass, &Decision::Auction(auction)) => self.pass(seat, auction),
            (Action::KeepMortgages, _) => {}
            (Action::PayFine, _) => self.pay_fine(seat),
            (Action::UseJailCard, _) => self.use_jail_card(seat),
            (Action::Accept, &Decision::Offer(offer)) => self.accept(&offer),
            (Action::Reject, _) => self.emit(Event::Rejected(seat)),
            (Action::DeclareBankruptcy, &Decision::Debt(debt)) => self.bankrupt(debt),
            (&Action::Choose(reply), &Decision::Question(question)) => {
                self.choose(seat, question.asker, reply);
            }
            _ => unreachable!("the action was checked against the decision"),
        }
    }

    fn run(&mut self, task: Task) {
        let on_turn = self.view.turn();
        match task {
            Task::Charge(debt) | Task::Settle(debt) if !self.view.still_stands(&debt) => {}
            Task::Charge(debt) => self.charge(debt),
            Task::Settle(debt) => self.settle(debt),
            Task::Auction { square, first } => self.open_auction(square, first),
            Task::Redeem { seat, deeds } => self.offer_redemption(seat, deeds),
            // The other tasks are for the current player, and are dropped if that player is bankrupt.
            _ if !self.view.living.contains(on_turn) => {}
            Task::Offer(square) => self.offer_deed(on_turn, square),
            Task::Obey(instruction) => self.obey(on_turn, instruction),
            Task::Draw(deck) => self.draw(on_turn, deck),
            Task::LeaveJail(throw) => self.leave_after_third_miss(on_turn, throw),
        }
    }

    /// Stops play until `seat` decides.
    #[inline]
    fn ask(&mut self, seat: Seat, decision: Decision) {
        self.view.progress.decider = seat;
        self.view.progress.decision = decision;
        self.waiting = true;
    }

    /// Leaves a task for later. It runs before those that were left earlier.
    #[inline]
    fn defer(&mut self, task: Task) {
        self.view.progress.agenda.push(task);
    }

    /// Saves the open decision, so that it is asked again after the trade that interrupts it.
    fn interrupt(&mut self) {
        match *self.view.decision() {
            Decision::Buy(square) => self.defer(Task::Offer(square)),
            Decision::Debt(debt) => self.defer(Task::Settle(debt)),
            // A throw, or the end of the turn, is asked automatically when the agenda is empty.
            _ => {}
        }
    }

    /// Repeats the decision after building, selling, mortgaging or lifting, unless that settled it.
    fn ask_again(&mut self, seat: Seat) {
        match *self.view.decision() {
            Decision::Debt(debt) if debt.amount <= self.view.spendable(seat) => self.settle(debt),
            Decision::Redeem(deeds) => self.offer_redemption(seat, deeds),
            _ => self.waiting = true,
        }
    }

    #[inline]
    fn emit(&mut self, event: Event) {
        (self.on_event)(event);
    }

    #[inline]
    fn player(&mut self, seat: Seat) -> &mut Player {
        &mut self.view.players[seat.index()]
    }
}
