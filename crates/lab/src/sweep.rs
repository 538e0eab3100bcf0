//! One setting at several values, on the same seeds.

use std::fmt::{Debug, Display};
use std::iter;
use std::ops::Range;

use crate::bots::{Bot, Contest};
use crate::comparison::{Comparison, Difference};
use crate::error::ExperimentError;
use crate::experiment::Experiment;
use crate::measure::Measure;
use crate::report::Report;

/// The same games at each value of a setting, each compared with the first. It displays as its
/// [findings](Self::findings) and a table, and [draws](Self::to_svg) any measure.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sweep {
    pub(crate) setting: String,
    first: String,
    others: Vec<Variant>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Variant {
    value: String,
    comparison: Comparison,
}

/// One value in a [`Sweep`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SweepStep<'a> {
    /// The value, as it displays.
    pub value: &'a str,
    /// Its games.
    pub report: &'a Report,
    /// How they differ from the first step's games. It is empty for that step. The noise is
    /// corrected for every test of every step.
    pub differences: Vec<Difference>,
}

impl Sweep {
    /// Plays these games in the experiment that `at` makes for each of the setting's `values`.
    ///
    /// # Errors
    /// If there are fewer than two values, and as for [`Experiment::compare`].
    pub fn run<V: Display, G: Contest<Action: Debug>, B: Bot<G> + Clone + Sync>(
        setting: impl Into<String>,
        values: impl IntoIterator<Item = V>,
        mut at: impl FnMut(V) -> Experiment<G, B>,
        games: Range<u64>,
    ) -> Result<Self, ExperimentError> {
        let (mut values, experiments): (Vec<_>, Vec<_>) =
            values.into_iter().map(|value| (value.to_string(), at(value))).unzip();
        if values.len() < 2 {
            return Err(ExperimentError::TooFewValues(values.len()));
        }
        let comparisons = experiments[0].compare_each(&experiments[1..], games)?;
        let first = values.remove(0);
        let others = iter::zip(values, comparisons);
        let others = others.map(|(value, comparison)| Variant { value, comparison }).collect();
        Ok(Self { setting: setting.into(), first, others })
    }

    /// The step whose playing positions are nearest to equal shares of the wins, or the first such
    /// step in a tie. A game for one has none. The [findings](Self::findings) say how far from fair
    /// that step may be.
    pub fn fairest(&self) -> Option<SweepStep<'_>> {
        let steps = self.steps().into_iter().filter(|step| step.report.bots().len() > 1);
        let unfairness = |step: &SweepStep<'_>| step.report.unfairness(Measure::PositionWins, 0.0);
        steps.min_by(|a, b| unfairness(a).total_cmp(&unfairness(b)))
    }

    /// One step for each value, in the order given.
    pub fn steps(&self) -> Vec<SweepStep<'_>> {
        let tests = self.others.iter().map(|other| other.comparison.tests()).sum();
        let first = self.others.first().map(|other| SweepStep {
            value: &self.first,
            report: other.comparison.baseline(),
            differences: Vec::new(),
        });
        let others = self.others.iter().map(|Variant { value, comparison }| SweepStep {
            value,
            report: comparison.variant(),
            differences: comparison.differences_among(tests),
        });
        first.into_iter().chain(others).collect()
    }
}
