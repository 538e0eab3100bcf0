//! Oh Hell: bid how many tricks you will take, and take exactly that many.
//!
//! Each deal has one card fewer than the last, and the next card of the pack shows trumps. Players
//! must follow suit. A trick scores 1, and an exact bid 10 more.

mod bots;
mod cards;
mod show;
mod view;

use std::fmt;

pub use bots::{RuleOfThumb, Searcher};
pub use cards::{Card, Suit};
use game_patterns::bots::{Contest, Playable, Reveal};
use game_patterns::chance::{Deck, Generator};
use game_patterns::turns::Table;
use serde::{Deserialize, Serialize};
pub use view::{Player, Public, Trick, View};

pub const MIN_PLAYERS: usize = 3;
pub const MAX_PLAYERS: usize = 5;
/// Five hands of ten leave a card to turn up.
pub const MAX_CARDS: u8 = 10;
pub const EXACT_BONUS: u32 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OhHell {
    pub public: Public,
    /// By seat, each in order.
    hands: Vec<Vec<Card>>,
    shuffler: Generator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Action {
    Bid(u8),
    Play(Card),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Bid { seat: usize, tricks: u8 },
    Played { seat: usize, card: Card },
    TookTrick { seat: usize },
    Scored { seat: usize, bid: u8, tricks: u8, points: u32 },
    Dealt { dealer: usize, cards: u8, trumps: Suit },
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("it is time to bid")]
    MustBid,
    #[error("the bidding is over")]
    MustPlay,
    #[error("the highest bid is {0}")]
    TooHigh(u8),
    #[error("the dealer may not bid {0}, which would let everyone be right")]
    AddsUp(u8),
    #[error("{0} is not in your hand")]
    NotHeld(Card),
    #[error("you must follow {0}")]
    MustFollow(Suit),
}

#[derive(Debug, thiserror::Error)]
#[error("Oh Hell is for {MIN_PLAYERS} to {MAX_PLAYERS} players, with 1 to {MAX_CARDS} cards each")]
pub struct SetupError;

impl OhHell {
    /// A game whose first deal has `cards` cards each. Seat 0 bids first.
    pub fn new(players: usize, cards: u8, seed: u64) -> Result<Self, SetupError> {
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players) || !(1..=MAX_CARDS).contains(&cards) {
            return Err(SetupError);
        }
        let public = Public {
            table: Table::new(0..players).map_err(|_| SetupError)?,
            players: Default::default(),
            dealer: players - 1,
            cards,
            turned_up: Card { suit: Suit::Clubs, rank: 2 },
            trick: None,
            played: Default::default(),
        };
        let mut game =
            Self { public, hands: vec![Vec::new(); players], shuffler: Generator::new(seed) };
        game.deal();
        Ok(game)
    }

    fn deal(&mut self) {
        let public = &mut self.public;
        let mut deck = Deck::new(Card::all());
        deck.shuffle(&mut self.shuffler);
        deck.deal(&mut self.hands, public.cards.into()).expect("the pack is large enough");
        public.turned_up = deck.draw().expect("a card is left over");
        self.hands.iter_mut().for_each(|hand| hand.sort());

        public.played = Default::default();
        for player in &mut public.players[..self.hands.len()] {
            *player =
                Player { points: player.points, cards_left: public.cards, ..Player::default() };
        }
        self.give_turn(self.left_of(self.public.dealer));
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        let (public, hand) = (&self.public, &self.hands[self.public.turn()]);
        match (action, public.trick) {
            _ if self.is_over() => Err(Refusal::Over),
            (Action::Bid(_), _) if !public.is_bidding() => Err(Refusal::MustPlay),
            (Action::Bid(bid), _) if bid > public.cards => Err(Refusal::TooHigh(public.cards)),
            (Action::Bid(bid), _) if Some(bid) == public.forbidden_bid() => {
                Err(Refusal::AddsUp(bid))
            }
            (Action::Play(_), _) if public.is_bidding() => Err(Refusal::MustBid),
            (Action::Play(card), _) if !hand.contains(&card) => Err(Refusal::NotHeld(card)),
            (Action::Play(card), Some(trick))
                if !playable(hand, Some(trick)).any(|c| c == card) =>
            {
                Err(Refusal::MustFollow(trick.led))
            }
            _ => Ok(()),
        }
    }

    fn play(&mut self, seat: usize, card: Card, mut on_event: impl FnMut(Event)) {
        on_event(Event::Played { seat, card });
        let public = &mut self.public;
        self.hands[seat].retain(|&held| held != card);
        public.players[seat].cards_left -= 1;
        public.played.insert(card);

        let lead = Trick { led: card.suit, best: card, winner: seat, cards: 0 };
        let mut trick = public.trick.take().unwrap_or(lead);
        trick.cards += 1;
        public.players[seat].lacks[trick.led as usize] |= card.suit != trick.led;
        if card.beats(trick.best, public.trumps()) {
            (trick.best, trick.winner) = (card, seat);
        }
        if trick.cards < public.seats() {
            public.trick = Some(trick);
            return self.give_turn(self.left_of(seat));
        }

        on_event(Event::TookTrick { seat: trick.winner });
        public.players[trick.winner].tricks += 1;
        self.give_turn(trick.winner);
        if self.hands[seat].is_empty() {
            self.end_deal(on_event);
        }
    }

    fn end_deal(&mut self, mut on_event: impl FnMut(Event)) {
        for (seat, player) in self.public.players[..self.hands.len()].iter_mut().enumerate() {
            let (bid, tricks) = (player.bid.unwrap_or(0), player.tricks);
            player.points += u32::from(tricks) + if bid == tricks { EXACT_BONUS } else { 0 };
            on_event(Event::Scored { seat, bid, tricks, points: player.points });
        }
        self.public.cards -= 1;
        self.public.dealer = self.left_of(self.public.dealer);
        if !self.is_over() {
            self.deal();
            let Public { dealer, cards, .. } = self.public;
            on_event(Event::Dealt { dealer, cards, trumps: self.public.trumps() });
        }
    }

    fn left_of(&self, seat: usize) -> usize {
        *self.public.table.after(&seat).expect("there are three players or more")
    }

    fn give_turn(&mut self, next: usize) {
        let current = self.public.turn();
        self.public.table.pass_to(&current, &next, |_| {}).expect("both are seated");
    }
}

/// The cards of the suit that was led, or the whole hand if it has none.
fn playable(hand: &[Card], trick: Option<Trick>) -> impl Iterator<Item = Card> + Clone {
    let led = trick.map(|trick| trick.led).filter(|&led| hand.iter().any(|card| card.suit == led));
    hand.iter().copied().filter(move |card| led.is_none_or(|led| card.suit == led))
}

impl Playable for OhHell {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn legal_actions(&self) -> Vec<Action> {
        let bids = (0..=self.public.cards).map(Action::Bid);
        let plays = self.hands[self.public.turn()].iter().copied().map(Action::Play);
        bids.chain(plays).filter(|&action| self.check(action).is_ok()).collect()
    }

    fn apply(
        &mut self,
        &action: &Action,
        mut on_event: impl FnMut(Event),
    ) -> Result<Reveal, Refusal> {
        self.check(action)?;
        let seat = self.public.turn();
        match action {
            Action::Bid(tricks) => {
                on_event(Event::Bid { seat, tricks });
                self.public.players[seat].bid = Some(tricks);
                self.give_turn(self.left_of(seat));
                Ok(Reveal::Nothing)
            }
            Action::Play(card) => {
                self.play(seat, card, on_event);
                Ok(Reveal::Secret)
            }
        }
    }

    fn is_over(&self) -> bool {
        self.public.cards == 0
    }
}

impl Contest for OhHell {
    fn seats(&self) -> usize {
        self.public.seats()
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.public.turn()]
    }

    /// Points above the table's mean, so that spoiling a rival's bid has a value too.
    fn score(&self, seat: usize) -> f64 {
        let total: u32 = self.public.players.iter().map(|player| player.points).sum();
        f64::from(self.public.players[seat].points) - f64::from(total) / self.seats() as f64
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bid(tricks) => write!(f, "{tricks}"),
            Self::Play(card) => write!(f, "{card}"),
        }
    }
}
