//! How long games last, counted in memory that does not grow with their number.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::estimate::Estimate;

/// The most bars of equal width in a histogram. With at most 20, no rounded length spans two bars.
const BARS: u32 = 20;

/// One bar of a histogram of game lengths.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bar {
    /// The lengths that it covers.
    pub lengths: RangeInclusive<u32>,
    /// How many games were that long.
    pub games: u64,
}

/// Finished games by their length, which is at most [`MAX_ACTIONS`](crate::MAX_ACTIONS), rounded
/// up to so many significant digits. With 2, lengths up to a million need 460 entries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Lengths<const DIGITS: u32>(BTreeMap<u32, u64>);

impl<const DIGITS: u32> Lengths<DIGITS> {
    fn round_up(length: u32) -> u32 {
        length.next_multiple_of(10_u32.pow(length.max(1).ilog10().saturating_sub(DIGITS - 1)))
    }

    /// Counts one game.
    pub fn add(&mut self, length: u32) {
        *self.0.entry(Self::round_up(length)).or_default() += 1;
    }

    /// Counts the other's games too.
    pub fn merge(&mut self, other: &Self) {
        for (&length, games) in &other.0 {
            *self.0.entry(length).or_default() += games;
        }
    }

    /// How many games there are, unless loaded counts cannot be of games with `possible` lengths.
    pub fn checked_count(&self, possible: RangeInclusive<u32>) -> Option<u64> {
        let possible = *possible.start()..=Self::round_up(*possible.end());
        self.0.iter().try_fold(0_u64, |count, (&length, &games)| {
            let fits = games > 0 && possible.contains(&length) && length == Self::round_up(length);
            count.checked_add(games).filter(|_| fits)
        })
    }

    /// The length within which this `share` of all the `games` ended, unless too many of them were
    /// cut off. Those count as longer than any other, so the cut-off never changes the answer.
    pub fn quantile(&self, share: f64, games: u64) -> Option<u32> {
        self.nth_shortest((share * games as f64).ceil() as u64)
    }

    /// The same quantile with an interval of so many standard `deviations`. A length that lies among
    /// the games that were cut off is infinite.
    pub fn interval(&self, share: f64, games: u64, deviations: f64) -> Estimate {
        // The number of games that are shorter than the true quantile has a binomial distribution.
        let rank = share * games as f64;
        let margin = deviations * (rank * (1.0 - share)).sqrt();
        let length = |rank: f64| match rank as u64 {
            0 => 0.0,
            rank => self.nth_shortest(rank).map_or(f64::INFINITY, f64::from),
        };
        Estimate {
            value: length(rank.ceil()),
            low: length((rank - margin).round()),
            high: length((rank + margin).round() + 1.0),
        }
    }

    fn nth_shortest(&self, rank: u64) -> Option<u32> {
        let mut seen = 0;
        self.0.iter().find_map(|(&length, games)| {
            seen += games;
            (seen >= rank).then_some(length)
        })
    }

    /// Up to 20 bars of equal width, which hold at least 99% of the games, and one more for any
    /// that were longer. None goes past the `limit` at which games are cut off.
    pub fn histogram(&self, limit: u32) -> Vec<Bar> {
        let Some((&longest, _)) = self.0.last_key_value() else { return Vec::new() };
        // A few very long games must not squeeze all the others into the first bar.
        let total: u64 = self.0.values().sum();
        let most = self.nth_shortest(total - total / 100).unwrap_or(longest).max(1);
        let mut widths = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
        let width = widths.find(|width| width * BARS >= most).unwrap_or(most);

        let mut ends: Vec<_> = (1..=most.div_ceil(width)).map(|bar| bar * width).collect();
        if longest > most.next_multiple_of(width) {
            ends.push(longest);
        }
        let mut start = if self.0.contains_key(&0) { 0 } else { 1 };
        let bar = |end: u32| {
            let games = self.0.range(start..=end).map(|(_, games)| games).sum();
            Bar { lengths: std::mem::replace(&mut start, end + 1)..=end.min(limit), games }
        };
        ends.into_iter().map(bar).collect()
    }
}

/// Whether two [intervals](Lengths::interval) do not overlap. Each comes with its cut-off, because a
/// game that was cut off is only known to be at least that long.
pub fn lengths_differ(sides: [(Estimate, u32); 2]) -> bool {
    let [ours, theirs] = sides.map(|(length, limit)| length.low.min(limit.into())..=length.high);
    ours.start() > theirs.end() || theirs.start() > ours.end()
}
