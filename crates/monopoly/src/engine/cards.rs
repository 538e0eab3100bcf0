//! Drawing cards, and following the instructions of cards, replies and custom effects.

use super::Engine;
use crate::chance::RandomSource;
use crate::view::Task;
use crate::{
    Asker, CardId, CardKind, Debt, DeckId, Destination, Effect, Event, HOTEL, Instruction,
};
use crate::{MAX_MONEY, Money, Party, Reason, Seat, SquareId, View};

impl<E> View<E> {
    fn is_move(&self, instruction: Instruction) -> bool {
        self.board.destination(SquareId::GO, instruction) != Destination::Stays
    }

    fn repair_bill(&self, seat: Seat, house: Money, hotel: Money) -> Money {
        let streets = self.deeds(seat) & self.built_groups();
        let hotels = (streets & self.streets_at(HOTEL)).len() as Money;
        house * Money::from(self.houses_on(streets)) + hotel * hotels
    }
}

impl<E: Effect, R: RandomSource, F: FnMut(Event)> Engine<'_, E, R, F> {
    pub(super) fn draw(&mut self, seat: Seat, deck: DeckId) {
        let pile = &mut self.decks[deck.index()];
        // A deck that has only jail-free cards can be empty.
        let Some(index) = pile.draw() else { return };
        let card = CardId { deck, index };
        (self.on_event)(Event::Drew { seat, card });
        match self.view.board.decks()[deck.index()].cards[usize::from(index)].kind {
            CardKind::Obey(instruction) => {
                pile.put_bottom(index);
                self.obey(seat, instruction);
            }
            CardKind::JailFree => self.keep_jail_card(seat, card),
            CardKind::Custom(_) | CardKind::Ask(_) => {
                pile.put_bottom(index);
                self.set_off(seat, Asker::Card(card));
            }
        }
    }

    pub(super) fn obey(&mut self, seat: Seat, instruction: Instruction) {
        // An earlier instruction may have jailed the player, and then they cannot be moved.
        if self.view.is_prisoner(seat) && self.view.is_move(instruction) {
            return self.emit(Event::Ignored(instruction));
        }
        let reason = Reason::Instruction;
        // The agenda is a stack, so debts that settle in seat order go on it backwards.
        let others = self.view.living.without(seat).iter_from(seat).rev();
        match instruction {
            Instruction::Collect(amount) => self.grant(seat, amount, reason),
            Instruction::Pay(amount) => self.levy(seat, amount, reason),
            Instruction::Repairs { house, hotel } => {
                self.levy(seat, self.view.repair_bill(seat, house, hotel), reason);
            }
            Instruction::PayEachPlayer(amount) => {
                others.for_each(|other| self.defer_payment(seat, other, amount));
            }
            Instruction::CollectFromEachPlayer(amount) => {
                others.for_each(|other| self.defer_payment(other, seat, amount));
            }
            Instruction::PayPlayer { seat: other, amount } => {
                self.defer_payment(seat, other, amount)
            }
            Instruction::CollectFromPlayer { seat: other, amount } => {
                self.defer_payment(other, seat, amount);
            }
            Instruction::PayIntoPot(amount) => {
                self.charge(Debt { debtor: seat, creditor: Party::Pot, amount, reason });
            }
            Instruction::CollectPot => self.take_pot(seat),
            Instruction::GoToJail => self.send_to_jail(seat),
            Instruction::PayPercent(percent) => {
                let share = self.view.worth(seat) * Money::from(percent) / 100;
                self.levy(seat, share.min(MAX_MONEY), reason);
            }
            Instruction::DrawCard(deck) => {
                if self.begin_effect() {
                    self.defer(Task::Draw(deck));
                }
            }
            Instruction::AddToCounter { counter, amount } => {
                self.add_to_counter(seat, counter, amount);
            }
            Instruction::SetCounter { counter, value } => self.set_counter(seat, counter, value),
            Instruction::CollectCounter(counter) => self.collect_counter(seat, counter),
            _ => self.obey_move(seat, instruction),
        }
    }

    fn obey_move(&mut self, seat: Seat, instruction: Instruction) {
        let from = self.player(seat).square;
        let Destination::Square(to) = self.view.board.destination(from, instruction) else {
            return;
        };
        match instruction {
            Instruction::Back(_) | Instruction::BackTo(_) => _ = self.place(seat, to),
            Instruction::Forward(steps) => _ = self.advance(seat, steps.into()),
            _ => self.advance_to(seat, to),
        }
        match instruction {
            Instruction::NextRailroad { multiplier } => self.land_on_deed(seat, to, multiplier),
            Instruction::NextUtility { multiplier } => {
                self.land_on_utility_by_card(seat, to, multiplier);
            }
            _ => self.land(seat, to),
        }
    }

    fn defer_payment(&mut self, debtor: Seat, creditor: Seat, amount: Money) {
        let creditor = Party::Player(creditor);
        self.defer(Task::Charge(Debt { debtor, creditor, amount, reason: Reason::Instruction }));
    }
}
