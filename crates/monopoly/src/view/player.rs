//! One player's token, cash and deeds.

use crate::{Money, SquareId, SquareSet, Status};

/// One player of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(64))] // Part of the released layout.
pub struct Player {
    pub(crate) cash: Money,
    pub(crate) square: SquareId,
    pub(crate) status: Status,
    pub(crate) deeds: SquareSet,
}

impl Player {
    /// What fills the seats that nobody took.
    pub(crate) const ABSENT: Self = Self {
        cash: 0,
        square: SquareId::GO,
        status: Status::Bankrupt { round: 0 },
        deeds: SquareSet::EMPTY,
    };

    /// Their cash.
    #[inline]
    pub fn cash(&self) -> Money {
        self.cash
    }

    /// Where their token is.
    #[inline]
    pub fn square(&self) -> SquareId {
        self.square
    }

    /// Whether they are free, a prisoner or bankrupt.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether they are in jail, and not just visiting.
    #[inline]
    pub fn is_prisoner(&self) -> bool {
        matches!(self.status, Status::Prisoner(_))
    }

    /// Their deeds.
    #[inline]
    pub fn deeds(&self) -> SquareSet {
        self.deeds
    }
}
