//! Whole games on the real engine, by the million.

mod comparison;
mod error;
mod experiment;
mod game_numbers;
mod lengths;
#[cfg(feature = "rayon")]
mod parallel;
mod rate;
mod record;
mod report;
#[cfg(feature = "serde")]
mod save;

pub use comparison::{Comparison, Difference, Measure};
pub use error::{ExperimentError, MergeError};
pub use experiment::{DEFAULT_ROUND_LIMIT, Entrant, Experiment};
pub use game_numbers::{MAX_GAME_NUMBER, MAX_GAMES};
pub use lengths::Bar;
pub use rate::Rate;
pub use record::GameRecord;
pub use report::Report;
