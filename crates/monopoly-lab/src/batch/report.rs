//! The totals of many games. They are all whole numbers, so the order of adding does not matter.

use std::ops::Range;

use game_patterns_lab::parts::{GameNumbers, Lengths};

use super::record::POINTS_PER_GAME;
use super::{Bar, DEFAULT_ROUND_LIMIT, ExperimentError, GameRecord, MergeError, Rate};
use crate::monopoly::effect::NoEffect;
use crate::monopoly::{Board, Rules};

/// The settings of an experiment. It keeps the bots' names, and not their code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound(deserialize = "Board<E>: serde::Deserialize<'de>"))
)]
pub(super) struct Setup<E> {
    #[cfg_attr(feature = "serde", serde(with = "game_patterns_lab::parts::decimal"))]
    pub seed: u64,
    pub bots: Vec<String>,
    pub rules: Rules,
    pub board: Board<E>,
}

impl<E> Setup<E> {
    pub(super) fn round_limit(&self) -> u32 {
        self.rules.round_limit.unwrap_or(DEFAULT_ROUND_LIMIT)
    }
}

/// The results of one or more games of an [`Experiment`](crate::Experiment).
///
/// Each game counts as one win. A game that is cut off at the round limit goes to the richest
/// player, as the rules say, and players who tie share the win equally. So the win rates add up to
/// 1, by bot and by position.
///
/// ```
/// use game_patterns_monopoly_lab::Experiment;
/// use game_patterns_monopoly_lab::monopoly::bots::BuiltinBot;
/// use game_patterns_monopoly_lab::monopoly::{Rules, SIMPLE_BOARD};
///
/// let experiment = Experiment::new(&SIMPLE_BOARD, Rules::SIMPLE, [BuiltinBot::Default; 3], 0)?;
/// let mut report = experiment.run(30..100, |_| {})?;
/// report.merge(&experiment.run(0..30, |_| {})?)?;
/// assert_eq!(report, experiment.run(0..100, |_| {})?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Report<E = NoEffect>(pub(super) Totals<E>);

/// A report's contents, which are unchecked while they are being loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename = "Report", bound(deserialize = "Board<E>: serde::Deserialize<'de>"))
)]
pub(super) struct Totals<E> {
    pub games: u64,
    pub turns: u64,
    pub rounds: u64,
    pub unfinished: u64,
    pub shared: u64,
    pub bot_points: Vec<u64>,
    pub position_points: Vec<u64>,
    pub lengths: Lengths<2>,
    pub ranges: GameNumbers,
    pub experiment: Setup<E>,
}

impl<E> Report<E> {
    /// The seed of the experiment.
    pub fn seed(&self) -> u64 {
        self.0.experiment.seed
    }

    /// The names of its bots, one for each player.
    pub fn bots(&self) -> &[String] {
        &self.0.experiment.bots
    }

    /// Its rules, with the round limit that was used.
    pub fn rules(&self) -> &Rules {
        &self.0.experiment.rules
    }

    /// Its board.
    pub fn board(&self) -> &Board<E> {
        &self.0.experiment.board
    }

    /// The numbers of the games, in order, with adjacent ranges joined.
    pub fn ranges(&self) -> &[Range<u64>] {
        self.0.ranges.ranges()
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.0.games
    }

    /// The turns of all the games together. A turn includes its doubles.
    pub fn turns(&self) -> u64 {
        self.0.turns
    }

    /// The rounds of all the games together.
    pub fn rounds(&self) -> u64 {
        self.0.rounds
    }

    /// The rounds within which half the games ended, unless most were cut off. Unlike the mean, it
    /// does not depend on the round limit. Past 100 it is rounded up to two significant digits.
    pub fn median_rounds(&self) -> Option<u32> {
        self.rounds_quantile(0.5)
    }

    /// The rounds within which this `share` of the games ended, unless too many were cut off.
    #[doc(alias = "percentile")]
    pub fn rounds_quantile(&self, share: f64) -> Option<u32> {
        self.0.lengths.quantile(share, self.0.games)
    }

    /// How many games were cut off at the round limit.
    pub fn unfinished(&self) -> u64 {
        self.0.unfinished
    }

    /// How many of those had more than one winner.
    pub fn shared(&self) -> u64 {
        self.0.shared
    }

    /// The share of the games that were cut off at the round limit.
    pub fn unfinished_rate(&self) -> Rate {
        Rate::new(self.0.unfinished as f64 / self.0.games as f64, self.0.games)
    }

    /// How often each bot won, in the order of [`bots`](Self::bots).
    pub fn win_rates_by_bot(&self) -> Vec<Rate> {
        self.win_rates(&self.0.bot_points)
    }

    /// How often the player who moved first won, the player who moved second, and so on.
    pub fn win_rates_by_position(&self) -> Vec<Rate> {
        self.win_rates(&self.0.position_points)
    }

    /// The lengths of the games that were not cut off: up to 20 bars of equal width, which hold
    /// at least 99% of them, and one more bar for any that were longer.
    pub fn histogram(&self) -> Vec<Bar> {
        let bars = self.0.lengths.histogram(self.0.experiment.round_limit());
        bars.into_iter().map(|bar| Bar { rounds: bar.lengths, games: bar.games }).collect()
    }

    fn win_rates(&self, points: &[u64]) -> Vec<Rate> {
        let all = (POINTS_PER_GAME * self.0.games) as f64;
        points.iter().map(|&points| Rate::new(points as f64 / all, self.0.games)).collect()
    }
}

impl<E: PartialEq> Report<E> {
    /// Adds other games of the same experiment. The result is exactly the report of one run of
    /// them all.
    ///
    /// # Errors
    /// If the experiments differ, a game is in both, or there would be more than
    /// [`MAX_GAMES`](crate::MAX_GAMES). The report is then unchanged.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        let ranges = self.check_merge(other)?;
        let (ours, theirs) = (&mut self.0, &other.0);
        ours.ranges = ranges;
        ours.games += theirs.games;
        ours.turns += theirs.turns;
        ours.rounds += theirs.rounds;
        ours.unfinished += theirs.unfinished;
        ours.shared += theirs.shared;
        for place in 0..ours.experiment.bots.len() {
            ours.bot_points[place] += theirs.bot_points[place];
            ours.position_points[place] += theirs.position_points[place];
        }
        ours.lengths.merge(&theirs.lengths);
        Ok(())
    }

    /// The games that the two would hold together.
    pub(super) fn check_merge(&self, other: &Self) -> Result<GameNumbers, MergeError> {
        if self.seed() != other.seed() {
            Err(MergeError::Seeds(self.seed(), other.seed()))
        } else if self.bots() != other.bots() {
            Err(MergeError::Bots(self.bots().to_vec(), other.bots().to_vec()))
        } else if self.board() != other.board() {
            Err(MergeError::Boards)
        } else if self.rules() != other.rules() {
            Err(MergeError::Rules)
        } else {
            self.0.ranges.union(&other.0.ranges).map_err(MergeError::of_union)
        }
    }
}

impl<E: Clone> Report<E> {
    /// Adds up `records`, which are those of `games`. No game is played if the range is refused.
    pub(super) fn gather(
        setup: &Setup<E>,
        games: Range<u64>,
        records: impl Iterator<Item = GameRecord>,
        mut on_game: impl FnMut(&GameRecord),
    ) -> Result<Self, ExperimentError> {
        let mut report = Self::awaiting(setup, games)?;
        for record in records {
            on_game(&record);
            report.add(&record);
        }
        Ok(report)
    }

    /// An empty report, to which the caller must add each of the `games`.
    pub(super) fn awaiting(setup: &Setup<E>, games: Range<u64>) -> Result<Self, ExperimentError> {
        let ranges = GameNumbers::new(games).map_err(ExperimentError::of_range)?;
        Ok(Self(Totals {
            games: ranges.count(),
            turns: 0,
            rounds: 0,
            unfinished: 0,
            shared: 0,
            bot_points: vec![0; setup.bots.len()],
            position_points: vec![0; setup.bots.len()],
            lengths: Lengths::default(),
            ranges,
            experiment: setup.clone(),
        }))
    }

    pub(super) fn add(&mut self, record: &GameRecord) {
        let (totals, outcome) = (&mut self.0, record.outcome);
        totals.turns += u64::from(outcome.turns);
        totals.rounds += u64::from(outcome.rounds);
        totals.shared += u64::from(outcome.winners.len() > 1);
        for place in 0..totals.experiment.bots.len() {
            totals.bot_points[place] += record.points(GameRecord::bot_in, place);
            totals.position_points[place] += record.points(GameRecord::position_of, place);
        }
        if record.is_cut_off() {
            totals.unfinished += 1;
        } else {
            totals.lengths.add(outcome.rounds);
        }
    }
}
