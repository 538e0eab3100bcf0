#![doc = include_str!("../README.md")]

mod batch;
mod odds;

#[cfg(feature = "rayon")]
pub use game_patterns_lab::rayon;
pub use game_patterns_monopoly as monopoly;
pub use game_patterns_monopoly::chance;

pub use batch::{
    Bar, Comparison, DEFAULT_ROUND_LIMIT, Difference, Entrant, Experiment, ExperimentError,
    GameRecord, GroupFigures, MAX_GAME_NUMBER, MAX_GAMES, Measure, MergeError, Rate, Report,
    Survey, SurveyComparison, SurveyMeasure,
};
pub use odds::{Estate, Investment, JailPolicy, LandingOdds, OddsError};
