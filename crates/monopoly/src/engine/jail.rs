//! Going to jail and leaving it. What a prisoner's throw does is in [`Prisoner`](crate::Prisoner).

use super::Engine;
use crate::chance::RandomSource;
use crate::refusal::{Allowed, ensure};
use crate::view::Task;
use crate::{CardId, Effect, Event, Party, Reason, Refusal, Release, Seat, Status, Throw, View};

impl<E> View<E> {
    pub(super) fn check_pay_fine(&self, seat: Seat) -> Allowed {
        ensure!(self.is_prisoner(seat), Refusal::NotInJail(seat));
        ensure!(self.rules.bail, Refusal::NoBail);
        self.check_afford(seat, self.rules.jail_fine)
    }

    pub(super) fn check_use_jail_card(&self, seat: Seat) -> Allowed {
        ensure!(self.is_prisoner(seat), Refusal::NotInJail(seat));
        self.check_jail_cards(seat, 1)
    }

    pub(super) fn check_jail_cards(&self, seat: Seat, needed: u16) -> Allowed {
        let held = self.jail_cards(seat).count() as u16;
        ensure!(needed <= held, Refusal::TooFewJailCards { seat, needed, held });
        Ok(())
    }
}

impl<E: Effect, R: RandomSource, F: FnMut(Event)> Engine<'_, E, R, F> {
    /// Ends the player's throws and, if the board has a jail, puts them in jail.
    pub(super) fn send_to_jail(&mut self, seat: Seat) {
        self.view.progress.throw_due = false;
        let Some(jail) = self.view.board.jail() else {
            self.player(seat).status = Status::FREE;
            return;
        };
        let player = self.player(seat);
        (player.square, player.status) = (jail, Status::JAILED);
        self.emit(Event::Jailed(seat));
    }

    pub(super) fn release(&mut self, seat: Seat, by: Release) {
        self.player(seat).status = Status::FREE;
        self.emit(Event::Released { seat, by });
    }

    /// The throw is still due afterwards, as it is after a card.
    pub(super) fn pay_fine(&mut self, seat: Seat) {
        self.levy(seat, self.view.rules.jail_fine, Reason::JailFine);
        self.release(seat, Release::Fine);
    }

    pub(super) fn use_jail_card(&mut self, seat: Seat) {
        self.return_jail_card(seat);
        self.release(seat, Release::Card);
    }

    /// The fine may become a debt, so the move waits for it.
    pub(super) fn fine_third_miss(&mut self, seat: Seat, throw: Throw) {
        self.defer(Task::LeaveJail(throw));
        self.levy(seat, self.view.rules.jail_fine, Reason::JailFine);
    }

    pub(super) fn leave_after_third_miss(&mut self, seat: Seat, throw: Throw) {
        self.release(seat, Release::ThirdMiss);
        self.move_by(seat, throw);
    }

    pub(super) fn keep_jail_card(&mut self, seat: Seat, card: CardId) {
        let held = &mut self.view.held_cards;
        held.insert(held.partition_point(|&(other, _)| other < card), (card, seat));
    }

    /// Puts one of the player's jail-free cards under its deck, if they have any.
    pub(super) fn return_jail_card(&mut self, seat: Seat) -> Option<CardId> {
        let place = self.view.held_cards.iter().position(|&(_, holder)| holder == seat)?;
        let (card, _) = self.view.held_cards.remove(place);
        self.decks[card.deck.index()].put_bottom(card.index);
        Some(card)
    }

    /// Hands over up to `count` jail-free cards.
    pub(super) fn hand_over_jail_cards(&mut self, from: Seat, to: Seat, count: u16) {
        let held = self.view.held_cards.iter_mut().filter(|(_, holder)| *holder == from);
        for (card, holder) in held.take(count.into()) {
            *holder = to;
            (self.on_event)(Event::JailCardMoved { card: *card, from, to: Party::Player(to) });
        }
    }
}
