mod deal;

use alloc::collections::VecDeque;
use alloc::vec::Vec;

pub use deal::DealRefusal;

use crate::{RandomSource, shuffle};

/// A draw pile, a discard pile, and cards held out of both.
///
/// A drawn card is the caller's until it is given back, so any type can be a card.
///
/// ```
/// use game_patterns_chance::{Deck, Generator};
///
/// let mut deck = Deck::new(["pardon", "fine", "bonus"]);
/// let pardon = deck.draw().unwrap();
/// deck.hold(pardon);
/// let fine = deck.draw().unwrap();
/// deck.discard(fine);
///
/// deck.reshuffle(&mut Generator::new(1));
/// assert_eq!(deck.len(), 2);
/// assert_eq!(deck.release(&"pardon"), Some("pardon"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Deck<T> {
    pile: VecDeque<T>,
    discards: Vec<T>,
    held: Vec<T>,
}

impl<T> Deck<T> {
    /// An unshuffled deck, top card first.
    pub fn new(cards: impl IntoIterator<Item = T>) -> Self {
        Self { pile: cards.into_iter().collect(), discards: Vec::new(), held: Vec::new() }
    }

    /// Takes the top card, or `None` if the draw pile is empty.
    pub fn draw(&mut self) -> Option<T> {
        self.pile.pop_front()
    }

    /// Takes the top card, after a [`reshuffle`](Self::reshuffle) if the draw pile is empty.
    /// `None` means that there were no discards either.
    pub fn draw_or_reshuffle(&mut self, rng: &mut (impl RandomSource + ?Sized)) -> Option<T> {
        if self.pile.is_empty() {
            self.reshuffle(rng);
        }
        self.draw()
    }

    /// Puts a card on the discard pile.
    pub fn discard(&mut self, card: T) {
        self.discards.push(card);
    }

    /// Puts a card on top of the draw pile.
    pub fn put_top(&mut self, card: T) {
        self.pile.push_front(card);
    }

    /// Puts a card under the draw pile.
    pub fn put_bottom(&mut self, card: T) {
        self.pile.push_back(card);
    }

    /// Keeps a card out of play, even after a reshuffle, until it is [released](Self::release).
    pub fn hold(&mut self, card: T) {
        self.held.push(card);
    }

    /// Takes back the earliest held card that equals `card`, if there is one.
    pub fn release(&mut self, card: &T) -> Option<T>
    where
        T: PartialEq,
    {
        let index = self.held.iter().position(|held| held == card)?;
        Some(self.held.remove(index))
    }

    /// Shuffles the draw pile alone.
    pub fn shuffle(&mut self, rng: &mut (impl RandomSource + ?Sized)) {
        shuffle(self.pile.make_contiguous(), rng);
    }

    /// Shuffles the discards back into the draw pile.
    pub fn reshuffle(&mut self, rng: &mut (impl RandomSource + ?Sized)) {
        self.pile.extend(self.discards.drain(..));
        self.shuffle(rng);
    }

    /// How many cards the draw pile has.
    pub fn len(&self) -> usize {
        self.pile.len()
    }

    /// Whether the draw pile has no cards.
    pub fn is_empty(&self) -> bool {
        self.pile.is_empty()
    }

    /// The draw pile, top card first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator {
        self.pile.iter()
    }

    /// The discard pile, latest card last.
    pub fn discards(&self) -> &[T] {
        &self.discards
    }

    /// The cards held out, latest last.
    pub fn held(&self) -> &[T] {
        &self.held
    }
}

impl<T> Default for Deck<T> {
    fn default() -> Self {
        Self::new([])
    }
}

impl<T> FromIterator<T> for Deck<T> {
    fn from_iter<I: IntoIterator<Item = T>>(cards: I) -> Self {
        Self::new(cards)
    }
}
