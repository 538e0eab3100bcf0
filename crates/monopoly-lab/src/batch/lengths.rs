//! How long games last, counted in a space that does not grow with their number.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The most bars of equal width in a histogram. With no more, their edges are edges of the counts.
const BARS: u32 = 20;

/// One bar of a histogram of game lengths.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bar {
    /// The lengths that it stands for.
    pub rounds: RangeInclusive<u32>,
    /// How many games were that long.
    pub games: u64,
}

/// Games by their rounds, [rounded up](round_up). A million rounds need 460 entries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub(super) struct Lengths(pub BTreeMap<u32, u64>);

/// Rounds up to two significant digits.
pub(super) fn round_up(rounds: u32) -> u32 {
    rounds.next_multiple_of(10_u32.pow(rounds.max(1).ilog10().saturating_sub(1)))
}

impl Lengths {
    pub(super) fn add(&mut self, rounds: u32, games: u64) {
        *self.0.entry(round_up(rounds)).or_default() += games;
    }

    pub(super) fn histogram(&self, limit: u32) -> Vec<Bar> {
        let Some((&longest, _)) = self.0.last_key_value() else { return Vec::new() };
        // A few very long games must not squeeze all the others into the first bar.
        let total: u64 = self.0.values().sum();
        let mut seen = 0;
        let most = self.0.iter().find_map(|(&rounds, games)| {
            seen += games;
            (seen >= total - total / 100).then_some(rounds)
        });
        let most = most.unwrap_or(longest);
        let mut widths = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
        let width = widths.find(|width| width * BARS >= most).unwrap_or(most);

        let mut ends: Vec<_> = (1..=most.div_ceil(width)).map(|bar| bar * width).collect();
        if longest > most.next_multiple_of(width) {
            ends.push(longest);
        }
        let mut start = 1;
        let bar = |end: u32| {
            let games = self.0.range(start..=end).map(|(_, games)| games).sum();
            Bar { rounds: std::mem::replace(&mut start, end + 1)..=end.min(limit), games }
        };
        ends.into_iter().map(bar).collect()
    }
}
