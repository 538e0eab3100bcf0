//! Shares of the wins: their intervals, and whether they differ from a fair share.

use std::cmp::Ordering;

use crate::estimate::Estimate;
use crate::measure::Measure;
use crate::report::Report;
use crate::tally::{ONE, Sum};

/// A test needs this many expected wins. With fewer, the normal approximation gives false alarms.
const MIN_EXPECTED_WINS: f64 = 5.0;

/// A share that was observed in some games, or in some seats.
#[derive(Clone, Copy)]
pub(crate) struct Share {
    pub value: f64,
    pub trials: u64,
    /// The sum over the games of the squared distance between the wins and the expected wins.
    deviations: f64,
}

impl Share {
    /// Wilson's interval for `z` standard deviations, with the effective sample size. Shared wins
    /// vary less than whole wins, so they count as more trials. Adding 1 keeps the interval from
    /// vanishing if every game was a tie.
    pub(crate) fn interval(&self, z: f64) -> Estimate {
        let trials = self.trials as f64;
        let if_independent = trials * self.value * (1.0 - self.value);
        Estimate::wilson(self.value, trials * (if_independent + 1.0) / (self.deviations + 1.0), z)
    }

    /// Whether the share is clearly above or below `fair`. `Equal` means that it is not clear.
    pub(crate) fn test(&self, fair: f64, z: f64) -> Ordering {
        let is_clear =
            self.trials as f64 * fair >= MIN_EXPECTED_WINS && !self.interval(z).covers(fair);
        if is_clear { self.value.total_cmp(&fair) } else { Ordering::Equal }
    }

    /// The distance from `fair` to the further end of the interval.
    pub(crate) fn max_distance(&self, fair: f64, z: f64) -> f64 {
        let Estimate { low, high, .. } = self.interval(z);
        (high - fair).max(fair - low)
    }
}

/// The keys of one label's sums.
pub(crate) struct LabelMeasures {
    pub seats: Measure,
    pub wins: Measure,
    pub cross_term: Measure,
}

impl LabelMeasures {
    pub(crate) fn new(by: &str, label: &str) -> Self {
        Self {
            seats: Measure::LabelSeats { by: by.into(), label: label.into() },
            wins: Measure::LabelWins { by: by.into(), label: label.into() },
            cross_term: Measure::LabelCrossTerm { by: by.into(), label: label.into() },
        }
    }
}

impl Report {
    pub(crate) fn fair_share(&self) -> f64 {
        1.0 / self.bots().len() as f64
    }

    /// For a measure that is from 0 to 1 in each game.
    pub(crate) fn share(&self, measure: &Measure) -> Share {
        let (sum, trials) = (self.totals.sums.get(measure), self.games());
        Share { value: sum.total() / trials as f64, trials, deviations: sum.deviations(trials) }
    }

    /// How far from a fair share any bot or position may be. With a `z` of 0, how far it was.
    pub(crate) fn unfairness(&self, wins: fn(usize) -> Measure, z: f64) -> f64 {
        let distance = |place| self.share(&wins(place)).max_distance(self.fair_share(), z);
        (0..self.bots().len()).map(distance).fold(0.0, f64::max)
    }

    /// Each label, after the name that was given to `with_wins_by`.
    pub(crate) fn labels(&self) -> impl Iterator<Item = (&str, &str)> {
        self.measures().filter_map(|measure| match measure {
            Measure::LabelSeats { by, label } => Some((by.as_str(), label.as_str())),
            _ => None,
        })
    }

    /// The wins for each seat with a label: a ratio estimator. The seats of a game compete for one
    /// win, so the independent unit is the game. If the label has `s` seats and `w` wins in a game,
    /// the deviations from its share `p` are Σ(w − ps)² = Σw² − 2pΣws + p²Σs².
    pub(crate) fn label_wins(&self, by: &str, label: &str) -> Share {
        let label = LabelMeasures::new(by, label);
        let [wins, seats] = [&label.wins, &label.seats].map(|sum| self.totals.sums.get(sum));
        let trials = self.count(&label.seats);
        let p = wins.total() / trials as f64;
        let deviations = match self.cross_term(&label) {
            Some(cross) => {
                wins.squares() - 2.0 * p * (cross + wins.total()) + p * p * seats.squares()
            }
            // Treating the seats as independent makes the interval wider than it needs to be.
            None => trials as f64 * p * (1.0 - p),
        };
        Share { value: p, trials, deviations: deviations.max(0.0) }
    }

    /// Σw(s − 1), unless the report was saved by a release that did not count it.
    pub(crate) fn cross_term(&self, label: &LabelMeasures) -> Option<f64> {
        let seats = self.totals.sums.get(&label.seats);
        // Σs(s − 1) / 2: the pairs of seats that shared the label.
        let pairs = ((seats.squares() - seats.total()) / 2.0).round();
        // Two seats that are the whole table always take the whole win.
        if pairs == 0.0 || self.bots().len() == 2 {
            return Some(pairs);
        }
        self.totals.sums.0.get(&label.cross_term).map(Sum::total)
    }

    /// Whether any seat ever scored more than another. None does in a solo or cooperative game.
    pub(crate) fn has_winners(&self) -> bool {
        let tie = Sum::of(ONE / self.bots().len() as i64).squares_low * u128::from(self.games());
        let squares = |bot| self.totals.sums.get(&Measure::BotWins(bot)).squares_low;
        (0..self.bots().len()).any(|bot| squares(bot) != tie)
    }

    /// Whether the scores only say who won: each is 0 or 1, or equals the seat's part of the win.
    pub(crate) fn scores_repeat_wins(&self) -> bool {
        (0..self.bots().len()).all(|bot| {
            let score = self.totals.sums.get(&Measure::BotScore(bot));
            let is_binary = score.squares_high == 0
                && i128::try_from(score.squares_low) == Ok(score.parts * i128::from(ONE));
            is_binary || score == self.totals.sums.get(&Measure::BotWins(bot))
        })
    }
}
