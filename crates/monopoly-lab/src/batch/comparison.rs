//! Two experiments on the same seeds, and which of their differences are more than luck.

use std::f64::consts::SQRT_2;
use std::ops::Range;

use game_patterns_lab::parts::{lengths_differ, noise_limit, paired_noise};

use super::record::POINTS_PER_GAME;
use super::report::Setup;
use super::{ExperimentError, GameRecord, MergeError, Report};
use crate::monopoly::effect::NoEffect;

/// Something that a [`Comparison`] tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Measure {
    /// The mean rounds of a game. A game that is cut off counts with the rounds that it played,
    /// so this then largely measures the round limit: see [`Comparison::medians_differ`].
    Rounds,
    /// The share of games that are cut off at the round limit.
    Unfinished,
    /// The win rate of the bot at this index in the experiment's list.
    Bot(usize),
    /// The win rate of this playing position, where 0 moves first.
    Position(usize),
}

impl Measure {
    pub(super) fn all(players: usize) -> impl Iterator<Item = Self> {
        let rates = (0..players).map(Self::Bot).chain((0..players).map(Self::Position));
        [Self::Rounds, Self::Unfinished].into_iter().chain(rates)
    }

    fn of_game(self, record: &GameRecord) -> u64 {
        match self {
            Self::Rounds => record.outcome.rounds.into(),
            Self::Unfinished => record.is_cut_off().into(),
            Self::Bot(bot) => record.points(GameRecord::bot_in, bot),
            Self::Position(position) => record.points(GameRecord::position_of, position),
        }
    }

    /// The sum of [`of_game`](Self::of_game) over a report.
    pub(super) fn total<E>(self, report: &Report<E>) -> u64 {
        match self {
            Self::Rounds => report.rounds(),
            Self::Unfinished => report.unfinished(),
            Self::Bot(bot) => report.0.bot_points[bot],
            Self::Position(position) => report.0.position_points[position],
        }
    }

    /// The value that means one round, one game or one whole win.
    pub(super) fn unit(self) -> u64 {
        match self {
            Self::Rounds | Self::Unfinished => 1,
            Self::Bot(_) | Self::Position(_) => POINTS_PER_GAME,
        }
    }
}

/// One measure under both experiments. Shares and win rates are from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difference<M = Measure> {
    /// What was measured.
    pub measure: M,
    /// Its value in the first experiment.
    pub baseline: f64,
    /// Its value in the second.
    pub variant: f64,
    /// The largest change, up or down, that luck would explain.
    pub noise: f64,
}

impl<M> Difference<M> {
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
///
/// If the two differ in nothing that matters, at most about one comparison in twenty has any
/// [difference](Self::differences) that exceeds the noise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Comparison<E = NoEffect>(pub(super) Pairs<E>);

/// A comparison's contents, which are unchecked while they are being loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename = "Comparison", bound(deserialize = "Report<E>: serde::Deserialize<'de>"))
)]
pub(super) struct Pairs<E> {
    pub baseline: Report<E>,
    pub variant: Report<E>,
    /// The sum of the pairs' squared differences, for each of [`Measure::all`].
    pub squares: Vec<SumOfSquares>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub(super) struct SumOfSquares(
    #[cfg_attr(feature = "serde", serde(with = "game_patterns_lab::parts::decimal"))] pub u128,
);

impl<E> Comparison<E> {
    /// The report of the first experiment.
    pub fn baseline(&self) -> &Report<E> {
        &self.0.baseline
    }

    /// The report of the second.
    pub fn variant(&self) -> &Report<E> {
        &self.0.variant
    }

    /// Every measure: the rounds, the unfinished games, each bot and each position.
    pub fn differences(&self) -> Vec<Difference> {
        let Pairs { baseline, variant, squares } = &self.0;
        let (players, limit) = (baseline.bots().len(), noise_limit(squares.len()));
        let difference = |(measure, squares): (Measure, &SumOfSquares)| {
            let scale = (measure.unit() * baseline.games()) as f64;
            Difference {
                measure,
                baseline: measure.total(baseline) as f64 / scale,
                variant: measure.total(variant) as f64 / scale,
                noise: paired_noise(squares.0 as f64, measure.unit() * baseline.games(), limit),
            }
        };
        Measure::all(players).zip(squares).map(difference).collect()
    }

    /// Whether the [median lengths](Report::median_rounds) are further apart than luck would
    /// explain. The round limit does not affect this, unless it cuts off about half the games.
    pub fn medians_differ(&self) -> bool {
        self.quantiles_differ(0.5)
    }

    /// The same test for any [quantile](Report::rounds_quantile). With 0.9 it finds a rule that
    /// makes the longest games longer, and leaves the median as it was.
    pub fn quantiles_differ(&self, share: f64) -> bool {
        // If two equal intervals of z / √2 standard errors just touch, their difference is at z.
        let z = noise_limit(self.0.squares.len()) / SQRT_2;
        lengths_differ([self.baseline(), self.variant()].map(|Report(side)| {
            (side.lengths.interval(share, side.games, z), side.experiment.round_limit())
        }))
    }
}

impl<E: PartialEq> Comparison<E> {
    /// Adds other games of the same two experiments, exactly.
    ///
    /// # Errors
    /// As for [`Report::merge`], on either side. The comparison is then unchanged.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        let (ours, theirs) = (&mut self.0, &other.0);
        ours.variant.check_merge(&theirs.variant)?;
        ours.baseline.merge(&theirs.baseline)?;
        ours.variant.merge(&theirs.variant)?;
        ours.squares.iter_mut().zip(&theirs.squares).for_each(|(sum, more)| sum.0 += more.0);
        Ok(())
    }
}

impl<E: Clone> Comparison<E> {
    /// Adds up `pairs`, which are those of `games`. No game is played if there is an error.
    pub(super) fn gather(
        baseline: &Setup<E>,
        variant: &Setup<E>,
        games: Range<u64>,
        pairs: impl Iterator<Item = (GameRecord, GameRecord)>,
        mut on_pair: impl FnMut(&GameRecord, &GameRecord),
    ) -> Result<Self, ExperimentError> {
        check_pairing(baseline, variant)?;
        let players = baseline.bots.len();
        let mut totals = Pairs {
            baseline: Report::awaiting(baseline, games.clone())?,
            variant: Report::awaiting(variant, games)?,
            squares: Measure::all(players).map(|_| SumOfSquares(0)).collect(),
        };
        for (first, second) in pairs {
            on_pair(&first, &second);
            totals.baseline.add(&first);
            totals.variant.add(&second);
            for (measure, sum) in Measure::all(players).zip(&mut totals.squares) {
                sum.0 +=
                    u128::from(measure.of_game(&first).abs_diff(measure.of_game(&second))).pow(2);
            }
        }
        Ok(Self(totals))
    }
}

pub(super) fn check_pairing<E>(first: &Setup<E>, second: &Setup<E>) -> Result<(), ExperimentError> {
    if first.seed != second.seed {
        Err(ExperimentError::UnpairedSeeds(first.seed, second.seed))
    } else if first.bots.len() != second.bots.len() {
        Err(ExperimentError::UnpairedPlayers(first.bots.len(), second.bots.len()))
    } else {
        Ok(())
    }
}
