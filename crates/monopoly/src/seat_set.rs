//! A set of seats, which is all the turn order that the game needs.

use std::fmt;

use crate::{MAX_PLAYERS, Seat};

/// A set of seats, such as the players who are still in. It saves as one number, a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct SeatSet(u8);

impl SeatSet {
    /// Whether `seat` is in the set.
    #[inline]
    pub fn contains(&self, seat: Seat) -> bool {
        seat.0 < MAX_PLAYERS && self.0 >> seat.0 & 1 == 1
    }

    /// How many seats the set has.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no seats.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// The seats, lowest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Seat> + use<> {
        self.iter_from(Seat(0))
    }

    /// The seats in playing order, from `first` or the next after it.
    pub(crate) fn iter_from(self, first: Seat) -> impl DoubleEndedIterator<Item = Seat> {
        (0..MAX_PLAYERS)
            .map(move |gap| Seat((first.0 + gap) % MAX_PLAYERS))
            .filter(move |&seat| self.contains(seat))
    }

    /// The next seat of the set after `seat`, wrapping around. The set must not be empty.
    #[inline]
    pub(crate) fn after(self, seat: Seat) -> Seat {
        let next = seat.0 + 1;
        let gap = self.0.rotate_right(next.into()).trailing_zeros() as u8;
        Seat((next + gap) % MAX_PLAYERS)
    }

    #[inline]
    pub(crate) fn with(self, seat: Seat) -> Self {
        Self(self.0 | bit(seat))
    }

    #[inline]
    pub(crate) fn without(self, seat: Seat) -> Self {
        Self(self.0 & !bit(seat))
    }

    #[inline]
    pub(crate) fn except(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[cfg(feature = "serde")]
    pub(crate) fn is_subset(self, other: Self) -> bool {
        self.except(other).is_empty()
    }
}

/// The seat's bit, or none for a seat that no table has.
#[inline]
fn bit(seat: Seat) -> u8 {
    1_u8.checked_shl(seat.0.into()).unwrap_or(0)
}

impl fmt::Debug for SeatSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|seat| seat.0)).finish()
    }
}
