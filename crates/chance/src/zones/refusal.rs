//! Why zones could not be made, or refused a move.

use core::fmt;

use super::{MAX_ZONE_SEATS, MAX_ZONES};

/// Why [`Zones`](super::Zones) refused a call, which then changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ZoneRefusal<Z> {
    /// No zone has this name.
    #[error("no zone is named {0:?}")]
    Unknown(Z),
    /// The zone does not hold the picked card.
    #[error("{0:?} has no such card")]
    NoSuchCard(Z),
    /// The card would go below the bottom of the zone.
    #[error("{zone:?} has too few cards to put one at position {position}")]
    NoSuchPosition {
        /// Where the card was to go.
        zone: Z,
        /// Counted from the top, from 0.
        position: usize,
    },
    /// A card that is hidden from someone would change decks. Move it through a face-up zone.
    #[error("a card cannot go from {from:?} to {to:?}, in another deck, unless everyone sees it")]
    HiddenBetweenDecks {
        /// Where the card is.
        from: Z,
        /// Where the card was to go.
        to: Z,
    },
    /// The seat's number is [`MAX_ZONE_SEATS`] or more.
    #[error("there is no seat {0}: seats are numbered below {MAX_ZONE_SEATS}")]
    SeatTooHigh(usize),
}

/// Why [`Zones`](super::Zones) could not be made or loaded.
#[derive(Clone, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ZoneError<Z> {
    /// Two zones share this name.
    #[error("two zones are named {0:?}")]
    Duplicate(Z),
    /// More than [`MAX_ZONES`] were listed.
    #[error("a game has at most {MAX_ZONES} zones")]
    TooManyZones,
    /// The zone is seen by a seat whose number is [`MAX_ZONE_SEATS`] or more.
    #[error("{0:?} is seen by a seat whose number is not below {MAX_ZONE_SEATS}")]
    SeatTooHigh(Z),
    /// The number of the zone's deck is [`MAX_ZONES`] or more.
    #[error("the deck of {0:?} needs a number below {MAX_ZONES}")]
    DeckTooHigh(Z),
    /// A save describes a zone that no game can reach.
    #[error("the saved zone {0:?} is out of order, or is wrong about who knows its cards")]
    Inconsistent(Z),
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl<Z: fmt::Debug> fmt::Debug for ZoneError<Z> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
