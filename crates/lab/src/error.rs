//! Why games cannot be played, or their reports merged.

use std::fmt;
use std::ops::Range;

use crate::bots::ContestError;
use crate::limits::{MAX_ACTIONS, MAX_GAME_NUMBER, MAX_GAMES, MAX_MEASURES, MAX_SEATS, MAX_VALUE};
use crate::parts::{RangeError, UnionError};

/// Why an experiment cannot be run.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExperimentError {
    /// There are no games, or more than [`MAX_GAMES`].
    #[error("a run must have from 1 to {MAX_GAMES} games, not {0}")]
    GameCount(u64),
    /// A game's number is past [`MAX_GAME_NUMBER`].
    #[error("games are numbered up to {MAX_GAME_NUMBER}, so there is no game {0}")]
    GameNumber(u64),
    /// There are no bots, or more than [`MAX_SEATS`].
    #[error("an experiment needs from 1 to {MAX_SEATS} bots, one for each seat, not {0}")]
    BotCount(usize),
    /// The cut-off is 0, or past [`MAX_ACTIONS`].
    #[error("games must be cut off after 1 to {MAX_ACTIONS} actions, not {0}")]
    MaxActions(u32),
    /// Two of your measures have the same name.
    #[error("two measures are named {0:?}")]
    DuplicateMeasure(String),
    /// A game does not have one seat for each bot, or broke a promise of [`Contest`](crate::bots::Contest).
    #[error("game {number}: {cause}")]
    Game {
        /// The first such game.
        number: u64,
        /// What went wrong.
        cause: ContestError,
    },
    /// A score or a measure is beyond [`MAX_VALUE`], or is not a number.
    #[error("game {number}: {measure:?} is not a number from -{MAX_VALUE:e} to {MAX_VALUE:e}")]
    Value {
        /// The first such game.
        number: u64,
        /// The name of your measure, or `score`.
        measure: String,
    },
    /// Labels and kinds of action give the report more than [`MAX_MEASURES`].
    #[error("a report holds at most {MAX_MEASURES} measures: use fewer labels or kinds of action")]
    TooManyMeasures,
    /// Two experiments cannot be compared game by game.
    #[error("a comparison needs the same number of bots and the same measures on both sides")]
    Unpaired,
    /// A ladder or a sweep has nothing to compare.
    #[error("a ladder or a sweep needs at least 2 values, not {0}")]
    TooFewValues(usize),
}

/// Why two reports cannot be merged.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// Both hold these games, which would be counted twice.
    #[error("both reports hold games {} to {}", .0.start, .0.end.saturating_sub(1))]
    Overlap(Range<u64>),
    /// Together they hold more than [`MAX_GAMES`].
    #[error("a report holds at most {MAX_GAMES} games, not {0}")]
    GameCount(u64),
    /// They differ in their name, seed, bots, cut-off or measures.
    #[error("the reports differ in their name, seed, bots, cut-off or measures")]
    Experiments,
    /// Together they hold more than [`MAX_MEASURES`].
    #[error("a report holds at most {MAX_MEASURES} measures")]
    TooManyMeasures,
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl fmt::Debug for MergeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl fmt::Debug for ExperimentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl ExperimentError {
    pub(crate) fn of_range(error: RangeError) -> Self {
        match error {
            RangeError::Count(count) => Self::GameCount(count),
            RangeError::Number(number) => Self::GameNumber(number),
        }
    }
}

impl MergeError {
    pub(crate) fn of_union(error: UnionError) -> Self {
        match error {
            UnionError::Overlap(games) => Self::Overlap(games),
            UnionError::Count(count) => Self::GameCount(count),
        }
    }
}
