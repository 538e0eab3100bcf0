//! Two experiments on the same seeds, and which of their differences are more than luck.
//!
//! The two games of a pair begin with the same dice and seats, so they are not independent, and the
//! test is made on each pair's difference.

use std::cmp::Ordering;

use crate::error::{ExperimentError, MergeError};
use crate::measure::Measure;
use crate::parts::{GameNumbers, noise_limit, paired_noise};
use crate::report::{Report, Setup};
use crate::tally::{Sum, Sums, Tally};

/// One measure under both experiments. Shares are from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Difference {
    /// What was measured.
    pub measure: Measure,
    /// Its value in the first experiment.
    pub baseline: f64,
    /// Its value in the second.
    pub variant: f64,
    /// The largest change, up or down, that luck would explain.
    pub noise: f64,
}

impl Difference {
    /// The variant's value minus the baseline's.
    pub fn change(&self) -> f64 {
        self.variant - self.baseline
    }

    /// Whether the change is more than luck would explain.
    pub fn exceeds_noise(&self) -> bool {
        self.change().abs() > self.noise
    }
}

/// The same games under two experiments, from [`Experiment::compare`](crate::Experiment::compare).
/// It displays as its [findings](Self::findings) and a table.
///
/// If the two differ in nothing that matters, at most about one comparison in twenty has any
/// [difference](Self::differences) that exceeds the noise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Comparison {
    pub(crate) baseline: Report,
    pub(crate) variant: Report,
    pub(crate) gaps: Gaps,
}

/// How the two games of each pair differed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Gaps {
    pub baseline_longer: u64,
    pub variant_longer: u64,
    /// Sums of the variant's value minus the baseline's.
    pub sums: Sums,
}

impl Gaps {
    fn merge(&mut self, other: &Self) {
        self.baseline_longer += other.baseline_longer;
        self.variant_longer += other.variant_longer;
        self.sums.merge(&other.sums);
    }
}

impl Comparison {
    /// The report of the first experiment.
    pub fn baseline(&self) -> &Report {
        &self.baseline
    }

    /// The report of the second.
    pub fn variant(&self) -> &Report {
        &self.variant
    }

    /// Every measure that either side has. Lengths are compared by which game of each pair was
    /// [longer](Measure::Longer), since a mean length would largely measure the cut-off.
    pub fn differences(&self) -> Vec<Difference> {
        self.differences_among(self.tests())
    }

    /// Adds other games of the same two experiments, exactly.
    ///
    /// # Errors
    /// As for [`Report::merge`], on either side. The comparison is then unchanged.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        (self.baseline, self.variant) =
            (self.baseline.merged(&other.baseline)?, self.variant.merged(&other.variant)?);
        self.gaps.merge(&other.gaps);
        Ok(())
    }

    pub(crate) fn tests(&self) -> usize {
        1 + self.gaps.sums.0.len()
    }

    /// The differences, with the noise corrected for this total number of `tests`.
    pub(crate) fn differences_among(&self, tests: usize) -> Vec<Difference> {
        let (games, limit) = (self.baseline.games(), noise_limit(tests));
        let Gaps { baseline_longer, variant_longer, sums } = &self.gaps;
        let longer = Difference {
            measure: Measure::Longer,
            baseline: *baseline_longer as f64 / games as f64,
            variant: *variant_longer as f64 / games as f64,
            noise: paired_noise((baseline_longer + variant_longer) as f64, games, limit),
        };
        let others = sums.0.iter().map(|(measure, gaps)| Difference {
            measure: measure.clone(),
            baseline: self.baseline.mean(measure).value,
            variant: self.variant.mean(measure).value,
            noise: paired_noise(gaps.squares(), games, limit),
        });
        [longer].into_iter().chain(others).collect()
    }
}

/// A comparison while its games are being played.
#[derive(Clone, Default)]
pub(crate) struct Pairs {
    baseline: Tally,
    variant: Tally,
    gaps: Gaps,
}

impl Pairs {
    /// Adds the tallies of one game each. `length` compares the baseline's game with the variant's.
    pub(crate) fn add(
        &mut self,
        baseline: &Tally,
        variant: &Tally,
        length: Ordering,
    ) -> Result<(), ExperimentError> {
        self.gaps.baseline_longer += u64::from(length.is_gt());
        self.gaps.variant_longer += u64::from(length.is_lt());
        let (ours, theirs) = (&baseline.sums, &variant.sums);
        let only_theirs = theirs.measures().filter(|measure| !ours.0.contains_key(measure));
        for measure in ours.measures().chain(only_theirs) {
            // Each is within `MAX_VALUE`, so the gap fits.
            let gap = theirs.get(measure).parts - ours.get(measure).parts;
            self.gaps.sums.add(measure, Sum::of(gap as i64));
        }
        self.baseline.merge(baseline);
        self.variant.merge(variant);
        let too_many =
            self.baseline.has_too_many_measures() || self.variant.has_too_many_measures();
        if too_many { Err(ExperimentError::TooManyMeasures) } else { Ok(()) }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.baseline.merge(&other.baseline);
        self.variant.merge(&other.variant);
        self.gaps.merge(&other.gaps);
    }

    pub(crate) fn finish(
        self,
        baseline: &Setup,
        variant: &Setup,
        games: &GameNumbers,
    ) -> Result<Comparison, ExperimentError> {
        Ok(Comparison {
            baseline: Report::new(baseline.clone(), games.clone(), self.baseline)?,
            variant: Report::new(variant.clone(), games.clone(), self.variant)?,
            gaps: self.gaps,
        })
    }
}
