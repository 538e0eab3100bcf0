//! Drawing cards, and following the instructions of cards and custom effects.

use super::Engine;
use crate::chance::RandomSource;
use crate::view::Task;
use crate::{CardId, CardKind, Debt, DeckId, Destination, Effect, Event, HOTEL, Instruction};
use crate::{MAX_EFFECTS_PER_THROW, MAX_INSTRUCTIONS, Money, Party, Reason, Seat, SquareId, View};

impl<E: Effect> View<E> {
    /// Asks a custom effect for its instructions, unless this throw has had its share.
    pub(super) fn consult(
        &self,
        effect: &E,
        seat: Seat,
        rng: &mut dyn RandomSource,
    ) -> Vec<Instruction> {
        if self.progress.effects >= MAX_EFFECTS_PER_THROW {
            return Vec::new();
        }
        effect.resolve(seat, self, rng)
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
        // A deck of nothing but jail-free cards can run out.
        let Some(index) = pile.draw() else { return };
        let card = CardId { deck, index };
        (self.on_event)(Event::Drew { seat, card });
        match self.view.board.decks()[deck.index()].cards[usize::from(index)].kind {
            CardKind::Obey(instruction) => {
                pile.put_bottom(index);
                self.obey(seat, instruction);
            }
            CardKind::JailFree => self.keep_jail_card(seat, card),
            CardKind::Custom(ref effect) => {
                pile.put_bottom(index);
                let instructions = self.view.consult(effect, seat, self.rng);
                self.defer_instructions(instructions);
            }
        }
    }

    /// Queues a custom effect's instructions. Unlike a card's, they were not checked with the board.
    pub(super) fn defer_instructions(&mut self, instructions: Vec<Instruction>) {
        self.view.progress.effects = self.view.progress.effects.saturating_add(1);
        let start = self.view.progress.agenda.len();
        for (place, instruction) in instructions.into_iter().enumerate() {
            if place < MAX_INSTRUCTIONS
                && self.view.board.plan().check_instruction(instruction).is_ok()
            {
                self.defer(Task::Obey(instruction));
            } else {
                self.emit(Event::Ignored(instruction));
            }
        }
        self.view.progress.agenda[start..].reverse();
    }

    /// An earlier instruction may have jailed the player, and then they cannot be moved.
    pub(super) fn obey_effect(&mut self, seat: Seat, instruction: Instruction) {
        let moves = self.view.board.destination(SquareId::GO, instruction) != Destination::Stays;
        if moves && self.player(seat).is_prisoner() {
            self.emit(Event::Ignored(instruction));
        } else {
            self.obey(seat, instruction);
        }
    }

    fn obey(&mut self, seat: Seat, instruction: Instruction) {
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
            _ => self.obey_move(seat, instruction),
        }
    }

    fn obey_move(&mut self, seat: Seat, instruction: Instruction) {
        let from = self.player(seat).square;
        let Destination::Square(to) = self.view.board.destination(from, instruction) else {
            return;
        };
        match instruction {
            Instruction::Back(_) => _ = self.place(seat, to),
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
