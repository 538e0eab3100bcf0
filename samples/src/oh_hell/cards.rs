//! The pack of 52.

use std::fmt;

use serde::{Deserialize, Serialize};
pub const ACE: u8 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Card {
    pub suit: Suit,
    /// From 2 to 14, which is the ace.
    pub rank: u8,
}

impl Card {
    /// The whole pack, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        let suits = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];
        suits.into_iter().flat_map(|suit| (2..=ACE).map(move |rank| Self { suit, rank }))
    }

    /// Whether this takes a trick from `best`, the card that is winning it.
    pub fn beats(self, best: Self, trumps: Suit) -> bool {
        if self.suit == best.suit { self.rank > best.rank } else { self.suit == trumps }
    }
}

/// A set of cards, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cards(u64);

impl Cards {
    fn bit(card: Card) -> u64 {
        1 << (13 * card.suit as u8 + card.rank - 2)
    }

    pub fn insert(&mut self, card: Card) {
        self.0 |= Self::bit(card);
    }

    pub fn contains(self, card: Card) -> bool {
        self.0 & Self::bit(card) != 0
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["clubs", "diamonds", "hearts", "spades"][*self as usize])
    }
}

/// As it is typed: `7C`, `10H`, `QS`.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suit = ['C', 'D', 'H', 'S'][self.suit as usize];
        match self.rank {
            11..=ACE => write!(f, "{}{suit}", ['J', 'Q', 'K', 'A'][usize::from(self.rank - 11)]),
            number => write!(f, "{number}{suit}"),
        }
    }
}
