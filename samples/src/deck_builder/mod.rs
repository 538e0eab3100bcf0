//! Harbour, a deck-building game for 2 to 4 players.
//!
//! It keeps its cards in `chance`'s zones, names them by `factory`'s ids, and divides each turn into
//! phases with `turns`. A turn is: play workers, then buy cards, then draw five new cards.

mod card;
mod choices;
mod money_rule;
mod opponent;
mod rules;
mod secrets;
mod show;

use game_patterns::bots::Contest;
use game_patterns::chance::{Generator, Zone, ZoneRefusal, Zones};
use game_patterns::replay::{Playable, Reveal};
use game_patterns::turns::{Phase, PhaseRefusal, Phases, TurnRefusal};
use serde::{Deserialize, Serialize};

use card::MAX_KINDS;
pub use card::{Blueprint, Card, Effect, Work};
pub use money_rule::{MoneyRule, OneWorker};
pub use opponent::Opponent;
pub use secrets::View;

/// The most players.
pub const MAX_PLAYERS: usize = 4;
/// The game ends after this round at the latest.
pub const LAST_ROUND: u32 = 30;
/// The game ends when the market has sold out of this many kinds of card.
const SOLD_OUT_TO_END: usize = 3;
const HAND_SIZE: u32 = 5;
const HAND_AFTER_ATTACK: usize = 3;

/// A game of Harbour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeckBuilder {
    #[serde(deserialize_with = "Board::load")]
    board: Board,
    cards: Zones<Place, Card>,
    rng: Generator,
}

/// The part of the game that everyone sees.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    turns: Phases<Step, usize>,
    /// A decision that a worker has asked of its player.
    pending: Option<Pending>,
    /// How many of each kind of card are for sale.
    market: [u8; MAX_KINDS],
    points: [i32; MAX_PLAYERS],
    plays: u32,
    buys: u32,
    coins: u32,
    is_over: bool,
}

/// The zones of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Place {
    /// The face-down draw pile.
    Deck(usize),
    /// The cards that only this seat sees.
    Hand(usize),
    /// The cards played in this turn.
    Table(usize),
    /// The face-up pile that is shuffled when the deck is empty.
    Discards(usize),
    /// The cards that have left the game.
    Scrap,
}

/// The phases of a turn, and the interruption that an attack causes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Step {
    /// The player plays workers.
    Work,
    /// The player buys cards.
    Buy,
    /// The other players answer an attack.
    Defend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Pending {
    Scrap { bonus: u32 },
    Gain { max_cost: u32 },
    PutBack,
    Fetch,
}

/// A player's decision. It names a kind of card, so it means the same in every hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Action {
    /// Plays a worker.
    Play(Card),
    /// Plays no more workers, and goes on to buy.
    StopWork,
    /// Buys a card into the discards.
    Buy(Card),
    /// Buys nothing more.
    EndTurn,
    /// Discards a card to an attack.
    Discard(Card),
    /// Shows a card that blocks an attack.
    Block(Card),
    /// Removes a card in the hand from the game: the first step of a trade.
    Scrap(Card),
    /// Takes a card from the market: the second step of a trade.
    Gain(Card),
    /// Puts a card from the hand on top of the deck.
    PutBack(Card),
    /// Puts a card from the discards on top of the deck.
    Fetch(Card),
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields' names say what they are")]
pub enum Event {
    /// A player acted, by choice or because there was no other action.
    Acted { seat: usize, action: Action },
    /// A player drew a card, which only that player sees.
    Drew { seat: usize, card: Card },
    /// A player shuffled their discards to make a new deck.
    Shuffled { seat: usize },
    /// A player showed their hand, and has this much to spend.
    Counted { seat: usize, coins: u32 },
    /// A new round began.
    Round(u32),
}

/// Why a game could not start, or an action was not allowed.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    /// The number of players is not 2 to 4.
    #[error("Harbour is for 2 to {MAX_PLAYERS} players, not {0}")]
    Players(usize),
    /// The action is not among the legal ones.
    #[error("{0:?} is not possible now")]
    NotPossible(Action),
    /// The zones refused a legal action, which only an edited save can cause.
    #[error(transparent)]
    Zones(#[from] ZoneRefusal<Place>),
    /// The turns refused a legal action, which only an edited save can cause.
    #[error(transparent)]
    Turn(#[from] TurnRefusal<usize>),
    /// The phases refused a legal action, which only an edited save can cause.
    #[error(transparent)]
    Phase(#[from] PhaseRefusal<Step, usize>),
}

impl DeckBuilder {
    /// Shuffles each player's starting deck, and draws their hands. Seat 0 starts.
    pub fn new(players: usize, seed: u64) -> Result<Self, Refusal> {
        if !(2..=MAX_PLAYERS).contains(&players) {
            return Err(Refusal::Players(players));
        }
        let starting = Card::all().flat_map(|card| vec![card; card.blueprint().starting]);
        let zones_of = |seat| {
            [
                Zone::hand(Place::Hand(seat), seat),
                Zone::face_down(Place::Deck(seat)),
                Zone::face_up(Place::Table(seat)),
                Zone::face_up(Place::Discards(seat)).with_cards(starting.clone()),
            ]
            .map(|zone| zone.with_deck(seat))
        };
        let zones = (0..players).flat_map(zones_of).chain([Zone::face_up(Place::Scrap)]);
        let cards = Zones::new(zones).expect("the zones have different names");

        let phases = [Phase::laps(Step::Work, 1), Phase::same_turn(Step::Buy)];
        let turns = Phases::new(0..players, phases).map_err(PhaseRefusal::from)?;
        let mut market = [0; MAX_KINDS];
        Card::all().for_each(|card| market[card.index()] = card.blueprint().copies[players - 2]);
        let points = [starting.map(|card| card.blueprint().points).sum(); MAX_PLAYERS];
        let board = Board {
            turns,
            pending: None,
            market,
            points,
            plays: 1,
            buys: 1,
            coins: 0,
            is_over: false,
        };

        let mut game = Self { board, cards, rng: Generator::new(seed) };
        (0..players).try_for_each(|seat| game.draw(seat, HAND_SIZE, &mut |_| {}))?;
        game.play_forced_actions(&mut |_| {})?;
        Ok(game)
    }

    /// The part of the game that everyone sees.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The points of `seat` minus those of its best rival: a graded reward for a search.
    pub fn lead(&self, seat: usize) -> f64 {
        f64::from(self.board.lead(seat))
    }

    /// Every card that `seat` owns. Everyone knows which they are, though not where they are.
    pub fn owned(&self, seat: usize) -> impl Iterator<Item = Card> {
        let places = [Place::Hand, Place::Deck, Place::Table, Place::Discards];
        places.into_iter().flat_map(move |place| self.cards.cards(&place(seat))).copied()
    }
}

impl Board {
    /// How many players there are.
    pub fn players(&self) -> usize {
        self.turns.table().len()
    }

    /// The round in progress, counted from 1.
    pub fn round(&self) -> u32 {
        self.turns.round()
    }

    /// The points of `seat`.
    pub fn points(&self, seat: usize) -> i32 {
        self.points[seat]
    }

    /// How many copies of `card` are for sale.
    pub fn stock(&self, card: Card) -> u8 {
        self.market[card.index()]
    }

    fn lead(&self, seat: usize) -> i32 {
        let rivals = (0..self.players()).filter(|&other| other != seat);
        self.points[seat].saturating_sub(rivals.map(|other| self.points[other]).max().unwrap_or(0))
    }

    /// The phase of the turn, or the attack that interrupts it.
    fn step(&self) -> Step {
        *self.turns.interruption().unwrap_or(self.turns.phase())
    }

    /// The seat that must decide.
    fn decider(&self) -> usize {
        self.turns.current().copied().unwrap_or(0)
    }

    /// Refuses a save whose seats are not 0, 1 and so on, because seats index the points.
    fn load<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let board = Self::deserialize(deserializer)?;
        let players = board.players().clamp(2, MAX_PLAYERS);
        if board.turns.table().iter().copied().eq(0..players) {
            Ok(board)
        } else {
            Err(serde::de::Error::custom("the game needs 2 to 4 seats, numbered from 0"))
        }
    }
}

impl Playable for DeckBuilder {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn legal_actions(&self) -> Vec<Action> {
        self.choices().iter().collect()
    }

    fn apply(
        &mut self,
        action: &Action,
        mut on_event: impl FnMut(Event),
    ) -> Result<Reveal, Refusal> {
        if !self.choices().contains(*action) {
            return Err(Refusal::NotPossible(*action));
        }
        let mut reveal = Reveal::Nothing;
        let mut report = |event| {
            // A drawn card was a secret, and so was the hand of a player who answers an attack.
            if let Event::Drew { .. }
            | Event::Acted { action: Action::Discard(_) | Action::Block(_), .. } = event
            {
                reveal = Reveal::Secret;
            }
            on_event(event);
        };
        self.perform(*action, &mut report)?;
        self.play_forced_actions(&mut report)?;
        Ok(reveal)
    }

    fn is_over(&self) -> bool {
        self.board.is_over
    }
}

impl Contest for DeckBuilder {
    fn seats(&self) -> usize {
        self.board.players()
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.board.decider()]
    }

    /// The seat's share of the win: the players with the most points share 1.
    fn score(&self, seat: usize) -> f64 {
        let is_leader = |&seat: &usize| self.board.lead(seat) >= 0;
        let leaders = (0..self.seats()).filter(is_leader).count();
        if is_leader(&seat) { 1.0 / leaders as f64 } else { 0.0 }
    }

    fn reward(&self, seat: usize) -> f64 {
        self.lead(seat)
    }

    fn actions(&self, _: usize) -> impl IntoIterator<Item = Action> {
        self.choices().iter()
    }
}
