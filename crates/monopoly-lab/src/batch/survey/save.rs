//! Loading surveys. What passes these checks can be read and merged safely.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::ledger::{GroupSums, Ledger};
use super::watch::{MAX_RENT, groups};
use super::{Survey, SurveyComparison};
use crate::batch::record::POINTS_PER_GAME;
use crate::batch::save::{Checked, adds_up_to, require};
use crate::monopoly::effect::Effect;
use crate::{Comparison, Report};

impl<'de, E: Effect + Deserialize<'de>> Deserialize<'de> for Survey<E> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Survey")]
        struct Unchecked<R> {
            report: R,
            ledger: Ledger,
        }
        let Unchecked::<Report<E>> { report, ledger } = Unchecked::deserialize(deserializer)?;
        ledger.check_totals(&report).map_err(refusal::<D::Error>)?;
        Ok(Self { report, ledger })
    }
}

impl<'de, E: Effect + Deserialize<'de>> Deserialize<'de> for SurveyComparison<E> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "SurveyComparison")]
        struct Unchecked<C> {
            comparison: C,
            baseline: Ledger,
            variant: Ledger,
            squares: Ledger,
        }
        let Unchecked::<Comparison<E>> { comparison, baseline, variant, squares } =
            Unchecked::deserialize(deserializer)?;
        (baseline.check_totals(comparison.baseline()))
            .and(variant.check_totals(comparison.variant()))
            .and(squares.check_squares(comparison.baseline()))
            .map_err(refusal::<D::Error>)?;
        Ok(Self { comparison, baseline, variant, squares })
    }
}

fn refusal<E: Error>(flaw: &str) -> E {
    E::custom(format!("the survey's {flaw}"))
}

impl Ledger {
    fn check_totals<E>(&self, report: &Report<E>) -> Checked {
        self.check_layout(report)?;
        let (games, losers) = (report.games(), report.bots().len() as u64 - 1);
        let possible = |sums: &GroupSums| {
            (sums.built.max(sums.owned)..=games).contains(&sums.completed)
                && adds_up_to(&[sums.won, sums.lost], sums.owned * POINTS_PER_GAME)
                && sums.rent <= u128::from(games) * u128::from(MAX_RENT)
        };
        require(self.groups.iter().all(possible), "groups do not fit its games")?;

        // A finished game bankrupts all but one player, and one that is cut off bankrupts fewer.
        let ruins = self.ruins.iter().copied().fold(0, u64::saturating_add);
        let fewest = (games - report.unfinished()) * losers;
        let most = games * losers - report.unfinished();
        require((fewest..=most).contains(&ruins), "ruins do not fit its games")
    }

    fn check_squares<E>(&self, report: &Report<E>) -> Checked {
        self.check_layout(report)?;
        let (games, losers) = (report.games(), report.bots().len() as u64 - 1);
        let possible = |squares: &GroupSums| {
            squares.completed.max(squares.built).max(squares.owned) <= games
                && squares.won.max(squares.lost) <= games * POINTS_PER_GAME.pow(2)
                && squares.rent <= u128::from(games) * u128::from(MAX_RENT).pow(2)
        };
        let fit = self.groups.iter().all(possible)
            && self.ruins.iter().all(|&squares| squares <= games * losers.pow(2));
        require(fit, "squares do not fit its games")
    }

    fn check_layout<E>(&self, report: &Report<E>) -> Checked {
        let board = report.board();
        require(self.groups.len() == groups(board).len(), "groups are not its board's")?;
        require(self.ruins.len() == board.squares().len(), "ruins are not one for each square")
    }
}
