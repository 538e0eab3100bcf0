//! What everyone at the table knows, what one seat knows, and the deals that would look the same.

use std::borrow::Cow;

use game_patterns::bots::Secrets;
use game_patterns::chance::{Deck, Generator};
use game_patterns::turns::Table;
use serde::{Deserialize, Serialize};

use super::cards::Cards;
use super::{Card, MAX_PLAYERS, OhHell, Suit};

/// What everyone knows.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Public {
    pub(super) table: Table<usize>,
    /// By seat. Only the first [`seats`](Self::seats) are real.
    pub players: [Player; MAX_PLAYERS],
    pub dealer: usize,
    /// How many cards each player was dealt. It falls by one a deal, and 0 ends the game.
    pub cards: u8,
    /// Its suit is trumps.
    pub turned_up: Card,
    pub trick: Option<Trick>,
    /// The cards played in this deal.
    pub(super) played: Cards,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub struct Player {
    pub points: u32,
    pub bid: Option<u8>,
    pub tricks: u8,
    pub cards_left: u8,
    /// By suit: whether they have failed to follow it in this deal.
    pub lacks: [bool; 4],
}

/// A trick that has been led.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Trick {
    pub led: Suit,
    pub best: Card,
    pub winner: usize,
    pub cards: usize,
}

/// What one seat knows.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct View {
    pub public: Public,
    pub hand: Vec<Card>,
}

impl Public {
    pub fn seats(&self) -> usize {
        self.table.len()
    }

    pub fn turn(&self) -> usize {
        *self.table.current().expect("nobody leaves the table")
    }

    pub fn trumps(&self) -> Suit {
        self.turned_up.suit
    }

    pub fn is_bidding(&self) -> bool {
        self.players[self.dealer].bid.is_none()
    }

    /// The dealer bids last, and may not make the bids add up to the tricks.
    pub fn forbidden_bid(&self) -> Option<u8> {
        let bids = self.players.iter().filter_map(|player| player.bid).sum();
        self.cards.checked_sub(bids).filter(|_| self.turn() == self.dealer)
    }

    /// How many bids and cards are still to come in this deal.
    pub fn actions_left(&self) -> u32 {
        let left = |player: &Player| u32::from(player.cards_left) + u32::from(player.bid.is_none());
        self.players[..self.seats()].iter().map(left).sum()
    }
}

impl Secrets for OhHell {
    type View = View;

    fn view(&self, seat: usize) -> Cow<'_, View> {
        Cow::Owned(View { public: self.public.clone(), hand: self.hands[seat].clone() })
    }

    fn sample(View { public, hand }: &View, seat: usize, rng: &mut Generator) -> Self {
        let mut seen = public.played;
        hand.iter().chain([&public.turned_up]).for_each(|&card| seen.insert(card));
        let mut unseen = Deck::new(Card::all().filter(|&card| !seen.contains(card)));

        // Hands of the right sizes, which are then dealt again with the right suits.
        let any_hand = |other| match public.players[other] {
            _ if other == seat => hand.clone(),
            Player { cards_left, .. } => (0..cards_left).filter_map(|_| unseen.draw()).collect(),
        };
        let mut hands: Vec<_> = (0..public.seats()).map(any_hand).collect();
        let may_hold = |other: usize, card: &Card| !public.players[other].lacks[card.suit as usize];
        unseen.redeal_where(&mut hands, seat, may_hold, rng).expect("the real deal fits");
        hands.iter_mut().for_each(|hand| hand.sort());
        Self { public: public.clone(), hands, shuffler: rng.fork() }
    }
}
