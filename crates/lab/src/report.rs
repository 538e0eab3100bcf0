//! The results of some games, and the figures that are calculated from them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::error::{ExperimentError, MergeError};
use crate::estimate::{Estimate, Z};
use crate::limits::{MAX_ACTIONS, MAX_SEATS};
use crate::measure::Measure;
use crate::parts::GameNumbers;
use crate::parts::lengths::Bar;
use crate::tally::{ONE, Tally};
use crate::wins::LabelMeasures;

/// The settings of an experiment. A report keeps the names of the user's closures, but not the code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Setup {
    pub name: String,
    #[cfg_attr(feature = "serde", serde(with = "crate::parts::decimal"))]
    pub seed: u64,
    pub bots: Vec<String>,
    pub max_actions: u32,
    pub measures: Vec<String>,
    pub labellings: Vec<String>,
}

impl Setup {
    pub(crate) fn check(&self) -> Result<(), ExperimentError> {
        let mut seen = BTreeSet::new();
        if !(1..=MAX_SEATS).contains(&self.bots.len()) {
            Err(ExperimentError::BotCount(self.bots.len()))
        } else if !(1..=MAX_ACTIONS).contains(&self.max_actions) {
            Err(ExperimentError::MaxActions(self.max_actions))
        } else if let Some(name) = self.names().find(|&name| !seen.insert(name)) {
            Err(ExperimentError::DuplicateMeasure(name.clone()))
        } else {
            Ok(())
        }
    }

    pub(crate) fn check_pairing(&self, variant: &Self) -> Result<(), ExperimentError> {
        variant.check()?;
        let alike = self.bots.len() == variant.bots.len()
            && (&self.measures, &self.labellings) == (&variant.measures, &variant.labellings);
        if alike { Ok(()) } else { Err(ExperimentError::Unpaired) }
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        self.measures.iter().chain(&self.labellings)
    }
}

/// The results of one or more games of an [`Experiment`](crate::Experiment). It displays as its
/// [findings](Self::findings), and then as tables with bars.
///
/// Each game counts as one win, and the seats with the highest score share it equally. A game that
/// is cut off is scored in its last position. So the wins add up to 1, by bot and by position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Report {
    pub(crate) experiment: Setup,
    pub(crate) ranges: GameNumbers,
    pub(crate) totals: Tally,
}

impl Report {
    pub(crate) fn new(
        experiment: Setup,
        ranges: GameNumbers,
        totals: Tally,
    ) -> Result<Self, ExperimentError> {
        if totals.has_too_many_measures() {
            return Err(ExperimentError::TooManyMeasures);
        }
        Ok(Self { experiment, ranges, totals })
    }

    /// The name of the experiment.
    pub fn name(&self) -> &str {
        &self.experiment.name
    }

    /// The seed of the experiment.
    pub fn seed(&self) -> u64 {
        self.experiment.seed
    }

    /// The names of its bots, one for each seat.
    pub fn bots(&self) -> &[String] {
        &self.experiment.bots
    }

    /// The numbers of the games, in order, with adjacent ranges joined.
    pub fn ranges(&self) -> &[Range<u64>] {
        self.ranges.ranges()
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.ranges.count()
    }

    /// How many games ended with the same score for every seat.
    pub fn draws(&self) -> u64 {
        self.count(&Measure::Draws)
    }

    /// How many games were cut off.
    pub fn cut_off(&self) -> u64 {
        self.count(&Measure::CutOff)
    }

    /// Each bot's share of the wins, in the order of [`bots`](Self::bots).
    pub fn win_rates_by_bot(&self) -> Vec<Estimate> {
        (0..self.bots().len()).map(|bot| self.mean(&Measure::BotWins(bot))).collect()
    }

    /// The share of the wins of the seat that acted first, of the next seat to act, and so on.
    pub fn win_rates_by_position(&self) -> Vec<Estimate> {
        (0..self.bots().len()).map(|position| self.mean(&Measure::PositionWins(position))).collect()
    }

    /// How often a seat won, for each label from [`with_wins_by`](crate::Experiment::with_wins_by)
    /// under this name. The intervals take account of seats of one game that share a label.
    pub fn win_rates_by(&self, name: &str) -> BTreeMap<&str, Estimate> {
        let labels = self.labels().filter(|&(by, _)| by == name);
        labels.map(|(by, label)| (label, self.label_wins(by, label).interval(Z))).collect()
    }

    /// Every measure that it can [estimate](Self::estimate), including each kind of action that was
    /// offered.
    pub fn measures(&self) -> impl Iterator<Item = &Measure> {
        [&Measure::MedianLength].into_iter().chain(self.totals.sums.measures())
    }

    /// Any of its [measures](Self::measures), with its 95% interval. The median length is infinite
    /// if most games were cut off.
    pub fn estimate(&self, measure: &Measure) -> Option<Estimate> {
        match measure {
            Measure::MedianLength => Some(self.totals.lengths.interval(0.5, self.games(), Z)),
            Measure::LabelCrossTerm { .. } => None,
            _ => self.totals.sums.0.contains_key(measure).then(|| self.mean(measure)),
        }
    }

    /// The number of actions within which this `share` of the games ended, unless too many were cut
    /// off. With 0.5 it is the median. Past 1,000 it is rounded up to three significant digits.
    pub fn length_quantile(&self, share: f64) -> Option<u32> {
        self.totals.lengths.quantile(share, self.games())
    }

    /// The lengths of the games that were not cut off: up to 20 bars of equal width, which hold
    /// at least 99% of them, and one more bar for any that were longer.
    pub fn histogram(&self) -> Vec<Bar> {
        self.totals.lengths.histogram(self.experiment.max_actions)
    }

    /// The mean number of actions that a bot had to choose from. It is counted in games 0 to 255
    /// and in every 67th, so it is `None` if the report has none of those games.
    pub fn choices_per_decision(&self) -> Option<f64> {
        let Tally { decisions, choices, .. } = self.totals;
        (decisions > 0).then(|| choices as f64 / decisions as f64)
    }

    /// How many actions were played for a bot that chose nothing legal. More than 0 suggests a bug.
    pub fn overruled(&self) -> u64 {
        self.totals.overruled
    }

    /// Adds other games of the same experiment. The result is exactly the report of one run of
    /// them all.
    ///
    /// # Errors
    /// If the experiments differ, a game is in both, or a limit would be exceeded. The report is
    /// then unchanged.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        *self = self.merged(other)?;
        Ok(())
    }

    pub(crate) fn merged(&self, other: &Self) -> Result<Self, MergeError> {
        if self.experiment != other.experiment {
            return Err(MergeError::Experiments);
        }
        let ranges = self.ranges.union(&other.ranges).map_err(MergeError::of_union)?;
        let mut totals = self.totals.clone();
        totals.merge(&other.totals);
        // A cross term that covers only some of the games would give a wrong interval.
        for report in [self, other] {
            let labels = report.labels().map(|(by, label)| LabelMeasures::new(by, label));
            for label in labels.filter(|label| report.cross_term(label).is_none()) {
                totals.sums.0.remove(&label.cross_term);
            }
        }
        Self::new(self.experiment.clone(), ranges, totals).map_err(|_| MergeError::TooManyMeasures)
    }

    /// A measure that no game has counts as 0 in every game.
    pub(crate) fn mean(&self, measure: &Measure) -> Estimate {
        if measure.is_share() {
            return self.share(measure).interval(Z);
        }
        let (sum, games) = (self.totals.sums.get(measure), self.games());
        Estimate::of_mean(sum.total() / games as f64, sum.deviations(games), games)
    }

    pub(crate) fn count(&self, measure: &Measure) -> u64 {
        (self.totals.sums.get(measure).parts / i128::from(ONE)) as u64
    }
}
