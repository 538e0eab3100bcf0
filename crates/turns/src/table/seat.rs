//! A seat, and the small values that describe a table.

/// Which way the turn goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Direction {
    /// From the first seat towards the last.
    Forward,
    /// From the last seat towards the first.
    Backward,
}

impl Direction {
    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}

/// How one lap leads into the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Order {
    /// Play continues around the table: A B C, A B C.
    #[default]
    Around,
    /// Play turns back from the seat where the lap ended, as in a draft: A B C, C B A.
    /// A player who has joined beyond that seat is the new end.
    Snake,
}

/// Where a new player sits. It refers to the order of the seats, in either direction of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Place<P> {
    /// In a new first seat.
    First,
    /// In a new last seat.
    Last,
    /// Just before this player.
    Before(P),
    /// Just after this player.
    After(P),
}

/// Something that happened on the way from one turn to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Event<P> {
    /// This player lost a turn to a skip.
    Skipped(P),
    /// The lap with this number, counted from 1, ended.
    LapEnded(u32),
}

/// A player's skips and extra turns are stored in their seat, so they are removed with the player.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Seat<P> {
    pub(super) player: P,
    /// Whether the lap in progress still waits for this seat.
    pub(super) due: bool,
    /// Whether the player joined after the lap began, and the turn has not reached them yet.
    pub(super) newcomer: bool,
    pub(super) sitting_out: bool,
    pub(super) skips: u8,
    pub(super) extra_turns: u8,
}

impl<P> Seat<P> {
    pub(super) fn new(player: P) -> Self {
        Self { player, due: false, newcomer: false, sitting_out: false, skips: 0, extra_turns: 0 }
    }

    pub(super) fn by_reference(&self) -> Seat<&P> {
        let Self { ref player, due, newcomer, sitting_out, skips, extra_turns } = *self;
        Seat { player, due, newcomer, sitting_out, skips, extra_turns }
    }
}
