//! Whole games on the real engine, by the million.
//!
//! The seating, threads, ranges, intervals and tests are `game-patterns-lab`'s. This module adds
//! Monopoly's own bots and measures, and a report that holds its board and rules.

mod comparison;
mod error;
mod experiment;
mod figures;
#[cfg(feature = "rayon")]
mod parallel;
mod record;
mod report;
#[cfg(feature = "serde")]
mod save;
mod survey;

pub use comparison::{Comparison, Difference, Measure};
pub use error::{ExperimentError, MAX_GAME_NUMBER, MAX_GAMES, MergeError};
pub use experiment::{DEFAULT_ROUND_LIMIT, Entrant, Experiment};
pub use figures::{Bar, Rate};
pub use record::GameRecord;
pub use report::Report;
pub use survey::{GroupFigures, Survey, SurveyComparison, SurveyMeasure};
