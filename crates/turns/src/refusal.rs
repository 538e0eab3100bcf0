//! The errors and refusals of tables and phases.

use core::fmt;

use crate::{MAX_INTERRUPTIONS, MAX_OWED, MAX_PHASES, MAX_PLAYERS};

/// Why a [`Table`](crate::Table) or [`Phases`](crate::Phases) refused a call, which then changed
/// nothing.
///
/// A refusal names only the player it is about, so it does not reveal who may act instead.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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
    #[error("{player:?} has made {made} of the {min} moves required")]
    TooFewMoves {
        /// Who tried to finish.
        player: P,
        /// The moves that they have made.
        made: u32,
        /// The moves that they must make.
        min: u32,
    },
    /// The turn cannot be passed on during a stage, where nobody holds it.
    #[error("{0:?} cannot pass the turn on during a stage")]
    InStage(P),
}

/// Why a [`Table`](crate::Table) could not be made or loaded.
#[derive(Clone, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TableError<P> {
    /// A player was listed twice.
    #[error("{0:?} is listed twice")]
    Duplicate(P),
    /// More than [`MAX_PLAYERS`] were listed.
    #[error("a table holds at most {MAX_PLAYERS} players")]
    TooManyPlayers,
    /// A save describes a table that no game can reach.
    #[error("the saved table is inconsistent: {0}")]
    #[cfg_attr(feature = "serde", serde(skip_deserializing))] // No refusal holds one.
    Inconsistent(#[cfg_attr(feature = "serde", serde(skip_deserializing))] &'static str),
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl<P: fmt::Debug> fmt::Debug for TableError<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why [`Phases`](crate::Phases) could not be made or loaded, or a phase or stage is unplayable.
#[derive(Clone, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum PhaseError<N, P> {
    /// The list of players is invalid.
    #[error(transparent)]
    Table(#[from] TableError<P>),
    /// There are no phases, or only ones for the first round.
    #[error("at least one phase must be played in every round")]
    EmptyRound,
    /// More than [`MAX_PHASES`] were listed.
    #[error("a round holds at most {MAX_PHASES} phases")]
    TooManyPhases,
    /// Two phases share this name.
    #[error("two phases are named {0:?}")]
    DuplicateName(N),
    /// A starter or a group names someone who is not at the table.
    #[error("{name:?} names {player:?}, who is not at the table")]
    NotSeated {
        /// The phase or interruption.
        name: N,
        /// The player who is not seated.
        player: P,
    },
    /// A group lists someone twice.
    #[error("{name:?} lists {player:?} twice")]
    ListedTwice {
        /// The phase or interruption.
        name: N,
        /// Who is repeated.
        player: P,
    },
    /// A turn or a stage allows no move, or fewer than it requires.
    #[error("{name:?} allows at most {max} moves, but must allow 1 and the {min} that it requires")]
    MoveLimits {
        /// The phase or interruption.
        name: N,
        /// The moves required.
        min: u32,
        /// The moves allowed.
        max: u32,
    },
    /// A [`same_turn`](crate::Phase::same_turn) phase is first or follows a stage, or a revision
    /// would add or remove one.
    #[error(
        "{0:?} must follow a phase of turns to share its turn, and a revision cannot change that"
    )]
    SameTurn(N),
    /// A save describes phases that no game can reach.
    #[error("the saved phases are inconsistent: {0}")]
    #[cfg_attr(feature = "serde", serde(skip_deserializing))] // No refusal holds one.
    Inconsistent(#[cfg_attr(feature = "serde", serde(skip_deserializing))] &'static str),
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl<N: fmt::Debug, P: fmt::Debug> fmt::Debug for PhaseError<N, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why [`Phases`](crate::Phases) refused to change phase or to interrupt, and changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum PhaseRefusal<N, P> {
    /// No phase has this name.
    #[error("no phase is named {0:?}")]
    Unknown(N),
    /// There are [`MAX_INTERRUPTIONS`] in progress already.
    #[error("no room for {0:?}: interruptions nest at most {MAX_INTERRUPTIONS} deep")]
    TooDeep(N),
    /// The phase or stage given is unplayable.
    #[error(transparent)]
    Invalid(#[from] PhaseError<N, P>),
}
