//! Why games cannot be played, or their reports merged.

use std::ops::Range;

use game_patterns_lab::parts::{RangeError, UnionError};

use crate::monopoly::GameError;

/// The most games in one report. It keeps every count below 2⁵³, which JavaScript reads exactly.
pub const MAX_GAMES: u64 = game_patterns_lab::MAX_GAMES;

/// The highest number of a game that a report can hold.
pub const MAX_GAME_NUMBER: u64 = game_patterns_lab::MAX_GAME_NUMBER;

/// Why an experiment cannot be set up or run.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExperimentError {
    /// A setting is out of range, or the rules do not seat that many bots.
    #[error(transparent)]
    Game(#[from] GameError),
    /// The range holds no games, or more than [`MAX_GAMES`].
    #[error("a run must have from 1 to {MAX_GAMES} games, not {0}")]
    GameCount(u64),
    /// The range goes past [`MAX_GAME_NUMBER`].
    #[error("games are numbered up to {MAX_GAME_NUMBER}, so there is no game {0}")]
    GameNumber(u64),
    /// Experiments with different seeds cannot be compared game by game.
    #[error("a comparison needs the same seed on both sides, not {0} and {1}")]
    UnpairedSeeds(u64, u64),
    /// Experiments with different numbers of players cannot be compared game by game.
    #[error("a comparison needs the same number of players on both sides, not {0} and {1}")]
    UnpairedPlayers(usize, usize),
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl std::fmt::Debug for ExperimentError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

impl ExperimentError {
    pub(super) fn of_range(error: RangeError) -> Self {
        match error {
            RangeError::Count(count) => Self::GameCount(count),
            RangeError::Number(number) => Self::GameNumber(number),
        }
    }
}

/// Why two reports cannot be merged.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// Their seeds differ.
    #[error("the reports have different seeds, {0} and {1}")]
    Seeds(u64, u64),
    /// Their bots have different names, or are listed in another order.
    #[error("the reports have different bots, {0:?} and {1:?}")]
    Bots(Vec<String>, Vec<String>),
    /// Their rules differ. The round limit is one of the rules.
    #[error("the reports have different rules")]
    Rules,
    /// Their boards differ.
    #[error("the reports have different boards")]
    Boards,
    /// Both hold these games, which would be counted twice.
    #[error("both reports hold games {} to {}", .0.start, .0.end.saturating_sub(1))]
    Overlap(Range<u64>),
    /// Together they hold more than [`MAX_GAMES`].
    #[error("a report holds at most {MAX_GAMES} games, not {0}")]
    GameCount(u64),
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl std::fmt::Debug for MergeError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

impl MergeError {
    pub(super) fn of_union(error: UnionError) -> Self {
        match error {
            UnionError::Overlap(games) => Self::Overlap(games),
            UnionError::Count(count) => Self::GameCount(count),
        }
    }
}
