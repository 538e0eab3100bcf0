//! Which games a report holds.

use std::fmt;
use std::ops::Range;

use crate::limits::{MAX_GAME_NUMBER, MAX_GAMES};

/// Ranges in order, with a gap between each and the next, so that equal sets look alike.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct GameNumbers(Vec<Range<u64>>);

/// Why a report cannot hold some games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RangeError {
    /// There are none, or more than [`MAX_GAMES`].
    Count(u64),
    /// One is past [`MAX_GAME_NUMBER`].
    Number(u64),
}

/// Why one report cannot hold the games of two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UnionError {
    /// Together they are more than [`MAX_GAMES`].
    Count(u64),
    /// These would be counted twice.
    Overlap(Range<u64>),
}

impl GameNumbers {
    /// The games of one run.
    ///
    /// # Errors
    /// If there are none, or they pass [`MAX_GAMES`] or [`MAX_GAME_NUMBER`].
    pub fn new(games: Range<u64>) -> Result<Self, RangeError> {
        match games.end.saturating_sub(games.start) {
            count if !(1..=MAX_GAMES).contains(&count) => Err(RangeError::Count(count)),
            _ if games.end - 1 > MAX_GAME_NUMBER => Err(RangeError::Number(games.end - 1)),
            _ => Ok(Self(vec![games])),
        }
    }

    /// The ranges, in order.
    pub fn ranges(&self) -> &[Range<u64>] {
        &self.0
    }

    /// How many games there are: at least one.
    pub fn count(&self) -> u64 {
        self.0.iter().map(|range| range.end - range.start).sum()
    }

    /// The games of both.
    ///
    /// # Errors
    /// If a game is in both, or there would be more than [`MAX_GAMES`].
    pub fn union(&self, other: &Self) -> Result<Self, UnionError> {
        let mut all = [self.ranges(), other.ranges()].concat();
        all.sort_by_key(|range| range.start);
        let mut joined = Self(Vec::new());
        for range in all {
            match joined.0.last_mut() {
                Some(last) if range.start < last.end => {
                    return Err(UnionError::Overlap(range.start..range.end.min(last.end)));
                }
                Some(last) if range.start == last.end => last.end = range.end,
                _ => joined.0.push(range),
            }
        }
        match joined.count() {
            ..=MAX_GAMES => Ok(joined),
            count => Err(UnionError::Count(count)),
        }
    }
}

/// As in `0 to 99, 200 to 299`.
impl fmt::Display for GameNumbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranges = self.0.iter().map(|games| format!("{} to {}", games.start, games.end - 1));
        f.write_str(&ranges.collect::<Vec<_>>().join(", "))
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for GameNumbers {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let games = Self(Vec::deserialize(deserializer)?);
        let is_valid = games.0.iter().all(|range| Self::new(range.clone()).is_ok())
            && games.0.is_sorted_by(|earlier, later| earlier.end < later.start)
            && (1..=MAX_GAMES).contains(&games.count());
        let flaw = "the report's ranges are empty, out of order or past the limits";
        if is_valid { Ok(games) } else { Err(serde::de::Error::custom(flaw)) }
    }
}
