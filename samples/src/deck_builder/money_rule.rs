//! The classic rule of thumb for a deck-builder, often called "big money".

use game_patterns::bots::{Bot, Viewpoint};
use game_patterns::chance::Generator;
use serde::{Deserialize, Serialize};

use super::{Action, Board, Card, DeckBuilder, LAST_ROUND};

/// Buys only money and points: the best money that it can afford, a Ship whenever it can, and
/// smaller points as the Ships run out. It does not buy the last Ship if that would lose the game.
///
/// It plays any workers that it is given, so it can also finish another bot's game in a rollout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MoneyRule;

impl MoneyRule {
    /// The rule's choice for the seat that must decide. It reads only the board and that seat's
    /// legal actions, so it is honest without the cost of a view.
    pub fn choose(game: &DeckBuilder) -> Option<Action> {
        Self::best(&game.board, game.choices().iter())
    }

    fn best(board: &Board, actions: impl Iterator<Item = Action>) -> Option<Action> {
        let ships_left = board.ships_left();
        actions.max_by_key(|&action| priority(board, ships_left, action))
    }
}

impl Board {
    /// How near the end of the game is.
    fn ships_left(&self) -> u32 {
        let last_piles = Card::all().filter(|card| card.blueprint().ends_game);
        let ships = last_piles.map(|card| self.stock(card)).min().unwrap_or(0);
        // The round limit ends the game as surely as the last Ship does.
        u32::from(ships).min(LAST_ROUND.saturating_sub(self.round()) + 1)
    }
}

impl Bot<DeckBuilder> for MoneyRule {
    fn decide(
        &mut self,
        viewpoint: &Viewpoint<'_, DeckBuilder>,
        _: &mut Generator,
    ) -> Option<Action> {
        match viewpoint.as_sample() {
            Some(game) => Self::choose(game),
            None => Self::best(&viewpoint.view().0, viewpoint.actions()),
        }
    }
}

/// The [`MoneyRule`], except that it also buys one kind of worker: a test of that card's strength.
#[derive(Clone, Copy, Debug)]
pub struct OneWorker {
    worker: Card,
    bought: u32,
}

impl OneWorker {
    /// A bot for one game. It buys two copies of `worker`, or five if one lets another be played.
    pub fn new(worker: Card) -> Self {
        Self { worker, bought: 0 }
    }
}

impl Bot<DeckBuilder> for OneWorker {
    fn decide(
        &mut self,
        viewpoint: &Viewpoint<'_, DeckBuilder>,
        rng: &mut Generator,
    ) -> Option<Action> {
        let (usual, buy) = (MoneyRule.decide(viewpoint, rng)?, Action::Buy(self.worker));
        let worker = self.worker.blueprint();
        let copies = if worker.work.is_some_and(|work| work.plays > 0) { 5 } else { 2 };
        let is_better =
            |card: Card| card.blueprint().points > 0 || card.blueprint().cost > worker.cost + 1;
        if self.bought < copies
            && !usual.card().is_some_and(is_better)
            && viewpoint.actions().any(|action| action == buy)
        {
            self.bought += 1;
            return Some(buy);
        }
        Some(usual)
    }
}

/// How much the rule likes an action. Doing nothing is 0.
fn priority(board: &Board, ships_left: u32, action: Action) -> i32 {
    match action {
        Action::StopWork | Action::EndTurn => 0,
        Action::Block(_) => 1,
        Action::Buy(card) | Action::Gain(card) => buying_priority(board, ships_left, card),
        Action::Play(card) => {
            let allows_another = card.blueprint().work.is_some_and(|work| work.plays > 0);
            use_in_hand(card) + if allows_another { 100 } else { 0 }
        }
        Action::Fetch(card) => use_in_hand(card),
        Action::Discard(card) | Action::PutBack(card) => -use_in_hand(card),
        // Early in the game, a Raft only weakens the deck. Near the end, every point counts.
        Action::Scrap(card) if card.blueprint().points == 1 && ships_left > 4 => 1,
        Action::Scrap(card) => -(card.blueprint().cost as i32) - 3 * card.blueprint().points,
    }
}

fn buying_priority(board: &Board, ships_left: u32, card: Card) -> i32 {
    let blueprint = card.blueprint();
    let would_lose = || board.stock(card) == 1 && board.lead(board.decider()) < -blueprint.points;
    match (blueprint.points, blueprint.coins) {
        _ if blueprint.ends_game && would_lose() => -1,
        // A Pearl comes first, because a Ship this early slows the deck too much.
        _ if blueprint.ends_game && board.round() <= 4 => 3,
        _ if blueprint.ends_game => 8,
        (3.., _) if ships_left <= 4 => 7,
        (1.., _) if ships_left <= 2 => 6,
        (_, 3..) => 5,
        (3.., _) if ships_left <= 6 => 4,
        (_, 2..) => 2,
        _ => -1,
    }
}

/// A card's use in a hand: nothing for points, and otherwise more for a more expensive card.
fn use_in_hand(card: Card) -> i32 {
    let blueprint = card.blueprint();
    if blueprint.points > 0 { 0 } else { 1 + blueprint.cost as i32 }
}
