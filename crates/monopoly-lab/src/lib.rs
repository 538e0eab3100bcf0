#![doc = include_str!("../README.md")]

mod batch;
mod odds;

pub use game_patterns_monopoly as monopoly;
pub use game_patterns_monopoly::chance;
#[cfg(feature = "rayon")]
pub use rayon;

pub use batch::{
    Bar, Comparison, DEFAULT_ROUND_LIMIT, Difference, Entrant, Experiment, ExperimentError,
    GameRecord, MAX_GAME_NUMBER, MAX_GAMES, Measure, MergeError, Rate, Report,
};
pub use odds::{Estate, Investment, JailPolicy, LandingOdds, OddsError};
