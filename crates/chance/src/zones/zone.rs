//! One zone: its cards, and who knows each of them.

use alloc::collections::VecDeque;

use super::seats::Seats;
use super::{MAX_ZONES, Pick, ZoneError};

/// A place for cards, named by your own type. [`Zones::new`](super::Zones::new) takes a list of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Zone<Z, C> {
    pub(super) name: Z,
    /// The seats that see every card here.
    pub(super) viewers: Seats,
    pub(super) is_hand: bool,
    pub(super) deck: Option<usize>,
    /// Top card first. A hand is sorted, and whoever knows one copy of a card in a hand also knows
    /// the copies before it. So the first copy always means "one of these".
    pub(super) slots: VecDeque<Slot<C>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Slot<C> {
    pub(super) card: C,
    pub(super) known_by: Seats,
}

impl<Z, C: Ord> Zone<Z, C> {
    /// A pile or a row whose cards nobody sees, such as a draw pile.
    pub fn face_down(name: Z) -> Self {
        Self { name, viewers: Seats::NOBODY, is_hand: false, deck: None, slots: VecDeque::new() }
    }

    /// A pile or a row whose cards everyone sees, such as a market or the discards.
    pub fn face_up(name: Z) -> Self {
        Self { viewers: Seats::EVERYONE, ..Self::face_down(name) }
    }

    /// Cards that `seat` sees. A hand stays sorted, with its lowest card as the top. Other seats
    /// may know that a card is in the hand, but they never know its position.
    pub fn hand(name: Z, seat: usize) -> Self {
        Self { is_hand: true, ..Self::face_down(name) }.with_viewer(seat)
    }

    /// Lets `seat` see every card here too, as a partner may see a hand.
    #[must_use]
    pub fn with_viewer(mut self, seat: usize) -> Self {
        self.viewers = self.viewers | Seats::only(seat);
        self
    }

    /// Makes the zone part of a separate deck, such as the deck of the seat with this number. A
    /// sample never mixes two decks. Zones without a number share one deck.
    #[must_use]
    pub fn with_deck(mut self, deck: usize) -> Self {
        self.deck = Some(deck);
        self
    }

    /// Adds cards at the bottom, top card first. Everyone knows them until they are shuffled.
    #[must_use]
    pub fn with_cards(mut self, cards: impl IntoIterator<Item = C>) -> Self {
        for card in cards {
            self.insert(self.slots.len(), Slot { card, known_by: Seats::EVERYONE });
        }
        self
    }

    /// The position of the picked card. In a hand, that is the position of its first copy.
    pub(super) fn find(&self, pick: &Pick<C>) -> Option<usize> {
        let first_copy = |card: &C| self.slots.iter().position(|slot| slot.card == *card);
        let position = match pick {
            Pick::Card(card) => return first_copy(card),
            Pick::Top => 0,
            Pick::Bottom => self.slots.len().checked_sub(1)?,
            Pick::At(position) => *position,
        };
        let slot = self.slots.get(position)?;
        if self.is_hand { first_copy(&slot.card) } else { Some(position) }
    }

    /// Puts a card at `position`, or in a hand at its sorted position.
    pub(super) fn insert(&mut self, position: usize, mut slot: Slot<C>) {
        slot.known_by = slot.known_by | self.viewers;
        if !self.is_hand {
            return match position {
                0 => self.slots.push_front(slot),
                _ => self.slots.insert(position, slot),
            };
        }
        // An insertion sort. Of two copies, the first is known by whoever knew either.
        let mut position = self.slots.len();
        self.slots.push_back(slot);
        while position > 0 && self.slots[position - 1].card >= self.slots[position].card {
            let (before, new) = (&self.slots[position - 1], &self.slots[position]);
            if before.card == new.card {
                let (a, b) = (before.known_by, new.known_by);
                self.slots[position - 1].known_by = a | b;
                self.slots[position].known_by = a & b;
            } else {
                self.slots.swap(position - 1, position);
            }
            position -= 1;
        }
    }

    /// Makes everyone but `seats` forget the cards here.
    pub(super) fn hide_from_all_but(&mut self, seats: Seats) {
        if seats != Seats::EVERYONE {
            self.slots.iter_mut().for_each(|slot| slot.known_by = slot.known_by & seats);
        }
    }

    pub(super) fn check(&self) -> Result<(), ZoneError<Z>>
    where
        Z: Clone,
    {
        if !self.viewers.is_valid() {
            return Err(ZoneError::SeatTooHigh(self.name.clone()));
        }
        if self.deck >= Some(MAX_ZONES) {
            return Err(ZoneError::DeckTooHigh(self.name.clone()));
        }
        let is_seen =
            |slot: &Slot<C>| slot.known_by.is_valid() && slot.known_by.contains(self.viewers);
        let is_in_order = |(a, b): (&Slot<C>, &Slot<C>)| {
            a.card < b.card || (a.card == b.card && a.known_by.contains(b.known_by))
        };
        let mut neighbours = self.slots.iter().zip(self.slots.iter().skip(1));
        if self.slots.iter().all(is_seen) && (!self.is_hand || neighbours.all(is_in_order)) {
            Ok(())
        } else {
            Err(ZoneError::Inconsistent(self.name.clone()))
        }
    }
}
