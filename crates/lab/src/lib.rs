#![doc = include_str!("../README.md")]

mod boxed_bot;
mod chart;
mod comparison;
mod counter;
mod error;
mod estimate;
mod experiment;
mod findings;
mod kinds;
mod ladder;
mod limits;
mod measure;
#[doc(hidden)]
pub mod parts;
mod report;
mod run;
#[cfg(feature = "serde")]
mod save;
mod sweep;
mod tally;
mod text;
mod wins;

pub use boxed_bot::BoxedBot;
pub use comparison::{Comparison, Difference};
pub use error::{ExperimentError, MergeError};
pub use estimate::Estimate;
pub use experiment::Experiment;
pub use findings::Findings;
pub use game_patterns_bots as bots;
pub use game_patterns_bots::chance;
pub use ladder::{Ladder, Rung};
pub use limits::{MAX_ACTIONS, MAX_GAME_NUMBER, MAX_GAMES, MAX_MEASURES, MAX_SEATS, MAX_VALUE};
pub use measure::Measure;
pub use parts::lengths::Bar;
#[cfg(feature = "rayon")]
pub use rayon;
pub use report::Report;
pub use sweep::{Sweep, SweepStep};
