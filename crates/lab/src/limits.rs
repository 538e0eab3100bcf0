//! Within these limits no total can overflow.

/// The most games in one report. It keeps every count below 2⁵³, which JavaScript reads exactly.
pub const MAX_GAMES: u64 = 1_000_000_000;

/// The highest number of a game that a report can hold.
pub const MAX_GAME_NUMBER: u64 = 999_999_999_999_999;

/// The most seats in a game.
pub const MAX_SEATS: usize = 16;

/// The highest number of actions at which a game can be cut off.
pub const MAX_ACTIONS: u32 = 1_000_000_000;

/// The largest score or measure of one game, positive or negative.
pub const MAX_VALUE: f64 = 1e12;

/// The most [`Measure`](crate::Measure)s in a report, so that labels cannot grow with the games.
pub const MAX_MEASURES: usize = 2_000;
