//! Loading reports and comparisons. What passes these checks can be read and merged safely.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::comparison::{Pairs, check_pairing};
use super::record::POINTS_PER_GAME;
use super::report::Totals;
use super::{Comparison, Measure, Report};
use crate::monopoly::effect::Effect;

impl<'de, E: Effect + Deserialize<'de>> Deserialize<'de> for Report<E> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let totals = Totals::deserialize(deserializer)?;
        if let Some(error) = totals.experiment.rules.errors().first() {
            return Err(D::Error::custom(error));
        }
        totals.check().map_err(|flaw| D::Error::custom(format!("the report's {flaw}")))?;
        Ok(Self(totals))
    }
}

impl<'de, E: Effect + Deserialize<'de>> Deserialize<'de> for Comparison<E> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let pairs = Pairs::deserialize(deserializer)?;
        check_pairing(&pairs.baseline.0.experiment, &pairs.variant.0.experiment)
            .map_err(D::Error::custom)?;
        pairs.check().map_err(|flaw| D::Error::custom(format!("the comparison's {flaw}")))?;
        Ok(Self(pairs))
    }
}

pub(super) type Checked = Result<(), &'static str>;

pub(super) fn require(condition: bool, flaw: &'static str) -> Checked {
    if condition { Ok(()) } else { Err(flaw) }
}

pub(super) fn adds_up_to<'a>(counts: impl IntoIterator<Item = &'a u64>, total: u64) -> bool {
    counts.into_iter().try_fold(total, |left, &count| left.checked_sub(count)) == Some(0)
}

impl<E> Totals<E> {
    /// Each check bounds the numbers that the later ones multiply.
    fn check(&self) -> Checked {
        let (rules, players) = (&self.experiment.rules, self.experiment.bots.len());
        let limit = rules.round_limit.ok_or("rules have no round limit")?;
        require((2..=rules.max_players.into()).contains(&players), "bots do not fit its rules")?;
        require(self.games == self.ranges.count(), "games are not those of its ranges")?;
        for points in [&self.bot_points, &self.position_points] {
            let whole = points.len() == players && adds_up_to(points, POINTS_PER_GAME * self.games);
            require(whole, "points do not add up to one win a game")?;
        }

        let finished = self.lengths.checked_count(1..=limit);
        let ended = [finished.ok_or("lengths are not those of its games")?, self.unfinished];
        require(adds_up_to(&ended, self.games), "finished and unfinished games do not add up")?;
        require(self.shared <= self.unfinished, "shared wins outnumber its unfinished games")?;

        let fewest = self.games + self.unfinished * u64::from(limit - 1);
        let rounds = fewest..=self.games * u64::from(limit);
        require(rounds.contains(&self.rounds), "rounds do not fit its games")?;
        let turns = self.rounds..=self.rounds * players as u64;
        require(turns.contains(&self.turns), "turns do not fit its rounds")
    }
}

impl<E> Pairs<E> {
    fn check(&self) -> Checked {
        let Self { baseline, variant, squares } = self;
        require(baseline.ranges() == variant.ranges(), "two reports hold different games")?;
        let measures = || Measure::all(baseline.bots().len());
        require(squares.len() == measures().count(), "squares are not one for each measure")?;

        let longest = baseline.0.experiment.round_limit().max(variant.0.experiment.round_limit());
        let games = u128::from(baseline.games());
        measures().zip(squares).try_for_each(|(measure, squares)| {
            let widest = if measure == Measure::Rounds { longest.into() } else { measure.unit() };
            let sum = u128::from(measure.total(baseline).abs_diff(measure.total(variant)));
            // The squares are least if all pairs differ alike, and most if each differs all it can.
            let possible = sum.pow(2).div_ceil(games)..=games * u128::from(widest).pow(2);
            require(possible.contains(&squares.0), "squares do not fit its reports")
        })
    }
}
