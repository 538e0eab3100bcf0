//! The totals of many games. They are all whole numbers, so the order of adding does not matter.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use crate::limits::{MAX_MEASURES, MAX_VALUE};
use crate::measure::Measure;
use crate::parts::Lengths;

/// The fixed-point scale: the value 1 is this many parts. Every number from 1 to 16 divides it, so
/// the winners of a game can share a win exactly.
pub(crate) const ONE: i64 = 720_720;

/// `value` to the nearest part, if it is within the limit.
#[inline]
pub(crate) fn in_parts(value: f64) -> Option<i64> {
    (value.abs() <= MAX_VALUE).then(|| (value * ONE as f64 + 0.5_f64.copysign(value)) as i64)
}

/// The sum of one value from each game, in parts, and of their squares. A game may be left out if
/// its value is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Sum {
    #[cfg_attr(feature = "serde", serde(with = "crate::parts::decimal"))]
    pub parts: i128,
    /// The squares can pass 2¹²⁸, so their high and low 64 bits are summed separately.
    #[cfg_attr(feature = "serde", serde(with = "crate::parts::decimal"))]
    pub squares_high: u128,
    #[cfg_attr(feature = "serde", serde(with = "crate::parts::decimal"))]
    pub squares_low: u128,
}

impl Sum {
    /// The sum of one game.
    #[inline]
    pub(crate) fn of(parts: i64) -> Self {
        let square = u128::from(parts.unsigned_abs()) * u128::from(parts.unsigned_abs());
        let (squares_high, squares_low) = (square >> 64, square & u128::from(u64::MAX));
        Self { parts: parts.into(), squares_high, squares_low }
    }

    pub(crate) fn total(&self) -> f64 {
        self.parts as f64 / ONE as f64
    }

    pub(crate) fn squares(&self) -> f64 {
        let high = self.squares_high as f64 * (1_u128 << 64) as f64;
        (high + self.squares_low as f64) / (ONE * ONE) as f64
    }

    /// The sum of the games' squared distances from their mean.
    pub(crate) fn deviations(&self, games: u64) -> f64 {
        (self.squares() - self.total() * self.total() / games as f64).max(0.0)
    }
}

impl AddAssign for Sum {
    #[inline]
    fn add_assign(&mut self, more: Self) {
        self.parts += more.parts;
        self.squares_high += more.squares_high;
        self.squares_low += more.squares_low;
    }
}

/// A sum for each measure.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sums(pub BTreeMap<Measure, Sum>);

impl Sums {
    pub(crate) fn get(&self, measure: &Measure) -> Sum {
        self.0.get(measure).copied().unwrap_or_default()
    }

    /// The measures that a report lists, in order.
    pub(crate) fn measures(&self) -> impl Iterator<Item = &Measure> {
        self.0.keys().filter(|measure| measure.is_listed())
    }

    /// Clones the measure only if it is new.
    pub(crate) fn add(&mut self, measure: &Measure, more: Sum) {
        match self.0.get_mut(measure) {
            Some(sum) => *sum += more,
            None => drop(self.0.insert(measure.clone(), more)),
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(measure, more)| self.add(measure, *more));
    }
}

/// Everything that a report keeps of its games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Tally {
    pub sums: Sums,
    pub lengths: Lengths<3>,
    /// The decisions whose choices were counted, and those choices.
    #[cfg_attr(feature = "serde", serde(with = "crate::parts::decimal"))]
    pub decisions: u64,
    #[cfg_attr(feature = "serde", serde(with = "crate::parts::decimal"))]
    pub choices: u128,
    #[cfg_attr(feature = "serde", serde(with = "crate::parts::decimal"))]
    pub overruled: u64,
}

impl Tally {
    pub(crate) fn merge(&mut self, other: &Self) {
        self.sums.merge(&other.sums);
        self.lengths.merge(&other.lengths);
        self.decisions += other.decisions;
        self.choices += other.choices;
        self.overruled += other.overruled;
    }

    pub(crate) fn has_too_many_measures(&self) -> bool {
        self.sums.0.len() > MAX_MEASURES && self.sums.measures().count() > MAX_MEASURES
    }
}
