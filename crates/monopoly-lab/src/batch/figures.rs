//! The lab's figures, in Monopoly's words.

use std::ops::RangeInclusive;

use game_patterns_lab::Estimate;

/// A share of the games, from 0 to 1, with its 95% Wilson score interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rate {
    /// The share that was seen.
    pub share: f64,
    /// The low end of the interval.
    pub low: f64,
    /// The high end of the interval.
    pub high: f64,
}

impl Rate {
    pub(super) fn new(share: f64, games: u64) -> Self {
        let Estimate { low, high, .. } = Estimate::of_share(share, games);
        Self { share, low, high }
    }
}

/// One bar of a histogram of game lengths.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bar {
    /// The lengths that it covers.
    pub rounds: RangeInclusive<u32>,
    /// How many games were that long.
    pub games: u64,
}
