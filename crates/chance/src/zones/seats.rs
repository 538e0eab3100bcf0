//! Sets of seats, to record who knows a card.

use core::ops::{BitAnd, BitOr};

use super::MAX_ZONE_SEATS;

/// One bit for each seat, and a last bit for onlookers. What onlookers know, every seat knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub(super) struct Seats(u32);

impl Seats {
    pub(super) const NOBODY: Self = Self(0);
    pub(super) const EVERYONE: Self = Self(u32::MAX);
    pub(super) const ONLOOKERS: Self = Self(1 << MAX_ZONE_SEATS);

    /// A seat past the limit gets the onlookers' bit, which is not [valid](Self::is_valid) alone.
    #[inline]
    pub(super) fn only(seat: usize) -> Self {
        Self(1 << seat.min(MAX_ZONE_SEATS))
    }

    #[inline]
    pub(super) fn contains(self, other: Self) -> bool {
        self & other == other
    }

    pub(super) fn is_valid(self) -> bool {
        self == Self::EVERYONE || !self.contains(Self::ONLOOKERS)
    }
}

impl BitAnd for Seats {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Seats {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
