//! Which games a report holds.

use std::ops::Range;

use super::{ExperimentError, MergeError};

/// The most games in one report. It keeps every count below 2⁵³, which JavaScript reads exactly.
pub const MAX_GAMES: u64 = 1_000_000_000;

/// The highest number of a game that a report can hold.
pub const MAX_GAME_NUMBER: u64 = 999_999_999_999_999;

/// Ranges in order, with a gap between each and the next, so that equal sets look alike.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub(super) struct GameNumbers(Vec<Range<u64>>);

impl GameNumbers {
    pub(super) fn new(games: Range<u64>) -> Result<Self, ExperimentError> {
        match games.end.saturating_sub(games.start) {
            count if !(1..=MAX_GAMES).contains(&count) => Err(ExperimentError::GameCount(count)),
            _ if games.end - 1 > MAX_GAME_NUMBER => Err(ExperimentError::GameNumber(games.end - 1)),
            _ => Ok(Self(vec![games])),
        }
    }

    pub(super) fn ranges(&self) -> &[Range<u64>] {
        &self.0
    }

    pub(super) fn len(&self) -> u64 {
        self.0.iter().map(|range| range.end - range.start).sum()
    }

    pub(super) fn union(&self, other: &Self) -> Result<Self, MergeError> {
        let mut all = [self.ranges(), other.ranges()].concat();
        all.sort_by_key(|range| range.start);
        let mut joined = Self(Vec::new());
        for range in all {
            match joined.0.last_mut() {
                Some(last) if range.start < last.end => {
                    return Err(MergeError::Overlap(range.start..range.end.min(last.end)));
                }
                Some(last) if range.start == last.end => last.end = range.end,
                _ => joined.0.push(range),
            }
        }
        match joined.len() {
            ..=MAX_GAMES => Ok(joined),
            count => Err(MergeError::GameCount(count)),
        }
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_valid(&self) -> bool {
        self.0.iter().all(|range| Self::new(range.clone()).is_ok())
            && self.0.is_sorted_by(|earlier, later| earlier.end < later.start)
            && (1..=MAX_GAMES).contains(&self.len())
    }
}
