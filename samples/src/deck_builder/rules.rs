//! What each action does.

use game_patterns::chance::Pick;
use game_patterns::turns::{Group, PhaseChange, Stage};

use super::Place::{Deck, Discards, Hand, Scrap, Table};
use super::{Action, Board, Card, DeckBuilder, Effect, Event, Pending, Refusal, Step};
use super::{HAND_AFTER_ATTACK, HAND_SIZE, LAST_ROUND, SOLD_OUT_TO_END};

type Done = Result<(), Refusal>;

impl DeckBuilder {
    /// Continues until a player has a real choice. A player with no worker goes straight to buying.
    pub(super) fn play_forced_actions(&mut self, on_event: &mut impl FnMut(Event)) -> Done {
        while let Some(action) = self.choices().forced() {
            self.perform(action, on_event)?;
        }
        Ok(())
    }

    /// Does a legal action.
    pub(super) fn perform(&mut self, action: Action, on_event: &mut impl FnMut(Event)) -> Done {
        let (seat, pending) = (self.board.decider(), self.board.pending.take());
        on_event(Event::Acted { seat, action });
        match action {
            Action::Play(card) => self.play(seat, card, on_event)?,
            Action::StopWork => self.count_coins(seat, on_event)?,
            Action::Buy(card) => {
                self.board.buys -= 1;
                self.board.coins -= card.blueprint().cost;
                self.gain(seat, card)?;
            }
            Action::EndTurn => self.end_turn(seat, on_event)?,
            Action::Discard(card) => {
                self.cards.move_card(&Hand(seat), Pick::Card(card), &Discards(seat))?;
                if self.cards.count(&Hand(seat)) <= HAND_AFTER_ATTACK {
                    self.board.turns.end_turn(&seat, |_| {})?;
                }
            }
            Action::Block(card) => {
                self.cards.reveal(&Hand(seat), Pick::Card(card))?;
                self.board.turns.end_turn(&seat, |_| {})?;
            }
            Action::Scrap(card) => {
                self.cards.move_card(&Hand(seat), Pick::Card(card), &Scrap)?;
                self.board.add_points(seat, -card.blueprint().points);
                if let Some(Pending::Scrap { bonus }) = pending {
                    self.ask(Pending::Gain {
                        max_cost: card.blueprint().cost.saturating_add(bonus),
                    });
                }
            }
            Action::Gain(card) => self.gain(seat, card)?,
            Action::PutBack(card) => {
                self.cards.move_card(&Hand(seat), Pick::Card(card), &Deck(seat))?;
            }
            Action::Fetch(card) => {
                self.cards.move_card(&Discards(seat), Pick::Card(card), &Deck(seat))?;
            }
        }
        Ok(())
    }

    fn play(&mut self, seat: usize, card: Card, on_event: &mut impl FnMut(Event)) -> Done {
        let work = card.blueprint().work.unwrap_or_default();
        self.cards.move_card(&Hand(seat), Pick::Card(card), &Table(seat))?;
        self.board.plays = (self.board.plays - 1).saturating_add(work.plays);
        self.board.buys = self.board.buys.saturating_add(work.buys);
        self.board.coins = self.board.coins.saturating_add(work.coins);
        self.draw(seat, work.cards, on_event)?;
        match work.effect {
            Some(Effect::Attack) => self.attack(seat)?,
            Some(Effect::Trade(bonus)) => self.ask(Pending::Scrap { bonus }),
            Some(Effect::PutBack) => self.ask(Pending::PutBack),
            Some(Effect::Fetch) => self.ask(Pending::Fetch),
            None => {}
        }
        Ok(())
    }

    /// Asks the player for a decision, unless there is no card to choose.
    fn ask(&mut self, pending: Pending) {
        self.board.pending = Some(pending);
        if self.choices().iter().next().is_none() {
            self.board.pending = None;
        }
    }

    fn attack(&mut self, attacker: usize) -> Done {
        let is_target =
            |&seat: &usize| seat != attacker && self.cards.count(&Hand(seat)) > HAND_AFTER_ATTACK;
        let targets = self.board.turns.table().playing().copied().filter(is_target).collect();
        Ok(self.board.turns.interrupt(Step::Defend, Stage::one_by_one(Group::Only(targets)))?)
    }

    /// Lays the whole hand on the table, since there is never a reason to keep money back.
    fn count_coins(&mut self, seat: usize, on_event: &mut impl FnMut(Event)) -> Done {
        let money = self.cards.cards(&Hand(seat)).map(|card| card.blueprint().coins);
        self.board.coins = money.fold(self.board.coins, u32::saturating_add);
        self.cards.move_all(&Hand(seat), &Table(seat))?;
        self.board.turns.change_phase(PhaseChange::To(Step::Buy), |_| {})?;
        on_event(Event::Counted { seat, coins: self.board.coins });
        Ok(())
    }

    fn gain(&mut self, seat: usize, card: Card) -> Done {
        self.board.market[card.index()] -= 1;
        self.board.add_points(seat, card.blueprint().points);
        Ok(self.cards.add(&Discards(seat), card)?)
    }

    fn end_turn(&mut self, seat: usize, on_event: &mut impl FnMut(Event)) -> Done {
        self.cards.move_all(&Table(seat), &Discards(seat))?;
        (self.board.plays, self.board.buys, self.board.coins) = (1, 1, 0);
        let ends_round = seat + 1 == self.board.players();
        if self.board.is_sold_out() || (ends_round && self.board.round() >= LAST_ROUND) {
            self.board.is_over = true;
            return Ok(());
        }
        self.draw(seat, HAND_SIZE, on_event)?;
        self.board.turns.change_phase(PhaseChange::Next, |_| {})?;
        if ends_round {
            on_event(Event::Round(self.board.round()));
        }
        Ok(())
    }

    pub(super) fn draw(
        &mut self,
        seat: usize,
        count: u32,
        on_event: &mut impl FnMut(Event),
    ) -> Done {
        for _ in 0..count {
            if self.cards.count(&Deck(seat)) == 0 {
                if self.cards.count(&Discards(seat)) == 0 {
                    break;
                }
                self.cards.move_all(&Discards(seat), &Deck(seat))?;
                self.cards.shuffle(&Deck(seat), &mut self.rng)?;
                on_event(Event::Shuffled { seat });
            }
            let card = self.cards.draw(&Deck(seat), &Hand(seat))?;
            on_event(Event::Drew { seat, card });
        }
        Ok(())
    }
}

impl Board {
    fn add_points(&mut self, seat: usize, points: i32) {
        self.points[seat] = self.points[seat].saturating_add(points);
    }

    fn is_sold_out(&self) -> bool {
        let empty = Card::all().filter(|&card| self.stock(card) == 0).map(Card::blueprint);
        let mut sold_out = empty.filter(|card| card.copies[self.players() - 2] > 0);
        sold_out.clone().count() >= SOLD_OUT_TO_END || sold_out.any(|card| card.ends_game)
    }
}
