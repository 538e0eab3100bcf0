//! Why a table, or the phases played at it, said no.

use crate::{MAX_OWED, MAX_PLAYERS};

/// Why a [`Table`](crate::Table) or [`Phases`](crate::Phases) refused a call, which then changed
/// nothing.
///
/// A refusal names only the player it is about, so it does not give away who may act instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnRefusal<P> {
    /// The player never joined, or has left.
    #[error("{0:?} is not at the table")]
    NotSeated(P),
    /// The player has a seat already.
    #[error("{0:?} is already at the table")]
    AlreadySeated(P),
    /// The player is seated, but may not act now.
    #[error("it is not the turn of {0:?}")]
    OutOfTurn(P),
    /// The player is sitting out.
    #[error("{0:?} is sitting out")]
    SittingOut(P),
    /// The player is not sitting out, and so cannot come back.
    #[error("{0:?} is not sitting out")]
    NotSittingOut(P),
    /// The table has [`MAX_PLAYERS`] already.
    #[error("no seat for {0:?}: a table holds at most {MAX_PLAYERS} players")]
    TableFull(P),
    /// The player has [`MAX_OWED`] skips, or as many extra turns, waiting already.
    #[error("{0:?} cannot be owed more than {MAX_OWED} skips or extra turns")]
    TooManyOwed(P),
    /// The last lap has been played.
    #[error("the last lap has been played")]
    Over,
    /// The player tried to finish before making the least number of moves.
    #[error("{player:?} has made {made} of the {least} moves required")]
    TooFewMoves {
        /// Who tried to finish.
        player: P,
        /// The moves that they have made.
        made: u32,
        /// The moves that they must make.
        least: u32,
    },
    /// The turn cannot be passed on during a stage, where nobody holds it.
    #[error("{0:?} cannot pass the turn on during a stage")]
    InStage(P),
}

/// Why a [`Table`](crate::Table) could not be made or loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError<P> {
    /// A player was listed twice.
    #[error("{0:?} is listed twice")]
    Duplicate(P),
    /// More than [`MAX_PLAYERS`] were listed.
    #[error("a table holds at most {MAX_PLAYERS} players")]
    TooManyPlayers,
    /// A save describes a table that play cannot lead to.
    #[error("the saved table is inconsistent: {0}")]
    Inconsistent(&'static str),
}
