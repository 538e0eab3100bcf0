//! Bankruptcy, to a player or to the bank.

use super::Engine;
use crate::chance::RandomSource;
use crate::refusal::{Allowed, ensure};
use crate::view::Task;
use crate::{Debt, Effect, Event, Party, Reason, Refusal, Seat, SquareSet, Status, View};

impl<E> View<E> {
    pub(super) fn check_bankruptcy(&self, debt: &Debt) -> Allowed {
        let raisable = self.raisable(debt.debtor);
        ensure!(raisable < debt.amount, Refusal::CanStillPay { debt: debt.amount, raisable });
        Ok(())
    }
}

impl<E: Effect, R: RandomSource, F: FnMut(Event)> Engine<'_, E, R, F> {
    /// Removes the debtor from the game. If it was their turn, the turn ends when the agenda is empty.
    #[cold]
    pub(super) fn bankrupt(&mut self, debt: Debt) {
        let (seat, deeds) = (debt.debtor, self.view.deeds(debt.debtor));
        self.emit(Event::Bankrupt(debt));
        self.player(seat).status = Status::Bankrupt { round: self.view.round() };
        self.view.living = self.view.living.without(seat);

        for street in deeds & self.view.built_groups() {
            self.sell_down_to(seat, street, 0);
        }
        self.transfer(Party::Player(seat), debt.creditor, self.view.cash(seat), Reason::Bankruptcy);
        match debt.creditor {
            Party::Player(heir) if self.view.rules.creditor_takes_deeds => {
                self.forfeit_to_player(seat, heir, deeds);
            }
            _ => self.forfeit_to_bank(seat, deeds),
        }
        // Ending the game drops the agenda, so the winner owes no interest.
        if self.view.living.len() == 1 {
            self.end_game();
        }
    }

    /// The interest is a debt like any other, so it can bankrupt the new owner too.
    fn forfeit_to_player(&mut self, seat: Seat, heir: Seat, deeds: SquareSet) {
        self.hand_over_deeds(seat, heir, deeds);
        self.hand_over_jail_cards(seat, heir, u16::MAX);
        self.defer_redemption(heir, deeds);
        self.defer_interest(heir, deeds);
    }

    fn forfeit_to_bank(&mut self, seat: Seat, deeds: SquareSet) {
        while let Some(card) = self.return_jail_card(seat) {
            self.emit(Event::JailCardMoved { card, from: seat, to: Party::Bank });
        }
        let start = self.view.progress.agenda.len();
        for square in deeds {
            self.view.set_mortgaged(square, false);
            self.view.set_owner(square, None);
            self.emit(Event::DeedMoved { square, from: seat, to: Party::Bank });
            self.defer(Task::Auction { square, first: seat });
        }
        // The agenda is a stack, and the auctions go in board order.
        self.view.progress.agenda[start..].reverse();
    }
}
