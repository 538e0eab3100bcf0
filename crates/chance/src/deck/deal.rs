//! Dealing hands, and dealing again the cards that one player has not seen.

use alloc::vec::Vec;

use super::Deck;
use crate::uniform::draw;
use crate::{RandomSource, shuffle};

/// How often each card in a hand is offered a swap, to remove the bias that the repair leaves.
const MIXING_ROUNDS: usize = 4;

/// Why a [`Deck`] dealt nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum DealRefusal {
    /// The draw pile has too few cards.
    #[error("the deal needs {needed} cards, and the pile has {left}")]
    TooFewCards {
        /// For all the hands together.
        needed: usize,
        /// In the draw pile.
        left: usize,
    },
    /// In every deal of the unseen cards, some hand holds a card that it may not hold.
    #[error("no deal gives every hand only cards that it may hold")]
    NoDealFits,
}

impl<T> Deck<T> {
    /// Deals `cards` cards from the top to each of `hands`, one at a time around the table.
    ///
    /// ```
    /// use game_patterns_chance::Deck;
    ///
    /// let (mut deck, mut hands) = (Deck::new(1..=5), [vec![], vec![]]);
    /// deck.deal(&mut hands, 2)?;
    /// assert_eq!(hands, [[1, 3], [2, 4]]);
    /// # Ok::<(), game_patterns_chance::DealRefusal>(())
    /// ```
    ///
    /// # Errors
    /// If there are too few cards. Nothing is then dealt.
    pub fn deal(&mut self, hands: &mut [Vec<T>], cards: usize) -> Result<(), DealRefusal> {
        let needed = cards.saturating_mul(hands.len());
        if needed > self.len() {
            return Err(DealRefusal::TooFewCards { needed, left: self.len() });
        }
        for (place, card) in self.pile.drain(..needed).enumerate() {
            hands[place % hands.len()].push(card);
        }
        Ok(())
    }
}

impl<T: Clone + Ord> Deck<T> {
    /// For a new game, prefer [`Zones`](crate::Zones), which remember the cards that a seat has seen.
    ///
    /// Deals again the draw pile and every hand except the hand of `seat`. Each keeps its size.
    /// Discards and held cards stay as they are. A card that `seat` put on the pile moves too.
    ///
    /// The cards are sorted before they are shuffled, so the result holds no trace of where they
    /// were. With a fixed seed, this removes a game's secrets for a view.
    pub fn redeal(
        &mut self,
        hands: &mut [Vec<T>],
        seat: usize,
        rng: &mut (impl RandomSource + ?Sized),
    ) {
        let mut cards = self.unseen(hands, seat);
        shuffle(&mut cards, rng);
        self.lay_out(cards, hands, seat);
    }

    /// Like [`redeal`](Self::redeal), but gives a hand only cards that it `may_hold`: for example,
    /// none of a suit that its player has shown to lack. The deals that fit are about equally
    /// likely.
    ///
    /// # Errors
    /// If no deal fits. Nothing has then changed.
    pub fn redeal_where(
        &mut self,
        hands: &mut [Vec<T>],
        seat: usize,
        may_hold: impl Fn(usize, &T) -> bool,
        rng: &mut (impl RandomSource + ?Sized),
    ) -> Result<(), DealRefusal> {
        let others = hands.iter().enumerate().filter(|&(hand, _)| hand != seat);
        let owners = others.flat_map(|(hand, cards)| cards.iter().map(move |_| hand)).collect();
        let mut layout = Layout { cards: self.unseen(hands, seat), owners, may_hold };
        // Tried before the shuffle too, so that a refusal draws nothing.
        if !layout.repair() {
            return Err(DealRefusal::NoDealFits);
        }
        shuffle(&mut layout.cards, rng);
        layout.repair();
        layout.mix(rng);
        self.lay_out(layout.cards, hands, seat);
        Ok(())
    }

    fn unseen(&self, hands: &[Vec<T>], seat: usize) -> Vec<T> {
        let others = hands.iter().enumerate().filter(|&(hand, _)| hand != seat);
        let mut cards: Vec<T> =
            others.flat_map(|(_, cards)| cards).chain(&self.pile).cloned().collect();
        cards.sort_unstable();
        cards
    }

    fn lay_out(&mut self, cards: Vec<T>, hands: &mut [Vec<T>], seat: usize) {
        let others = hands.iter_mut().enumerate().filter(|&(hand, _)| hand != seat);
        let places = others.flat_map(|(_, cards)| cards).chain(&mut self.pile);
        for (place, card) in places.zip(cards) {
            *place = card;
        }
    }
}

/// The unseen cards in a row: those of each hand, and then the draw pile.
struct Layout<T, F> {
    cards: Vec<T>,
    /// The hand that owns each place before the draw pile.
    owners: Vec<usize>,
    may_hold: F,
}

impl<T, F: Fn(usize, &T) -> bool> Layout<T, F> {
    /// Whether the card now at `from` may lie at `to`.
    fn fits(&self, from: usize, to: usize) -> bool {
        self.owners.get(to).is_none_or(|&hand| (self.may_hold)(hand, &self.cards[from]))
    }

    /// Moves cards until all fit, and says whether that can be done.
    fn repair(&mut self) -> bool {
        (0..self.owners.len()).all(|place| self.fill(place, place + 1, &mut Vec::new()))
    }

    /// Finds a card for `place` among the cards from `spare` onward. If none fits, it takes a card
    /// from an earlier hand, which then looks for another card: an augmenting path.
    fn fill(&mut self, place: usize, spare: usize, asked: &mut Vec<usize>) -> bool {
        let mut free = [place].into_iter().chain(spare..self.cards.len());
        if let Some(found) = free.find(|&from| self.fits(from, place)) {
            self.cards.swap(found, place);
            return true;
        }
        asked.push(self.owners[place]);
        for from in 0..spare {
            if !asked.contains(&self.owners[from]) && self.fits(from, place) {
                self.cards.swap(from, place);
                if self.fill(from, spare, asked) {
                    return true;
                }
                self.cards.swap(from, place);
            }
        }
        false
    }

    fn mix(&mut self, rng: &mut (impl RandomSource + ?Sized)) {
        let last = u32::try_from(self.cards.len().saturating_sub(1)).unwrap_or(u32::MAX);
        let places = 0..self.owners.len();
        for place in (0..MIXING_ROUNDS).flat_map(|_| places.clone()) {
            let other = draw(last, rng) as usize;
            if self.fits(place, other) && self.fits(other, place) {
                self.cards.swap(place, other);
            }
        }
    }
}
