//! Whether the longest games changed, which the median does not show.

use super::{Lengths, noise_limit};
use crate::estimate::Estimate;

/// The length that one game in ten exceeds.
#[derive(Clone, Copy, Debug)]
pub struct Tail {
    length: Estimate,
    cut_off_at: f64,
}

impl Tail {
    /// The tail of all the `games`, with an interval that allows for this number of `tests`.
    pub fn new<const N: u32>(lengths: &Lengths<N>, games: u64, limit: u32, tests: usize) -> Self {
        Self { length: lengths.interval(0.9, games, noise_limit(tests)), cut_off_at: limit.into() }
    }

    /// Describes the change as part of a sentence, if the two intervals do not overlap. That test
    /// is strict: luck passes it in less than 1% of runs.
    pub fn change_to(&self, variant: &Self, unit: &str) -> Option<String> {
        let exceeds = |a: &Self, b: &Self| a.length.low.min(a.cut_off_at) > b.length.high;
        let is_longer = exceeds(variant, self);
        let [before, after] = [self, variant].map(|tail| match tail.length.value {
            f64::INFINITY => format!("the cut-off of {}", tail.cut_off_at),
            length => length.to_string(),
        });
        (is_longer || exceeds(self, variant)).then(|| {
            format!(
                "the longest games are {}: one game in ten lasts beyond {after} {unit}, instead of \
                 {before}",
                if is_longer { "longer" } else { "shorter" }
            )
        })
    }
}
