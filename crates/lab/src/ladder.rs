//! Skill or luck: does a larger search budget win more games?

use std::cmp::Ordering;
use std::fmt::Debug;
use std::iter;
use std::ops::Range;

use crate::bots::{Bot, Contest};
use crate::error::ExperimentError;
use crate::estimate::Estimate;
use crate::experiment::Experiment;
use crate::measure::Measure;
use crate::parts::noise_limit;
use crate::report::Report;

/// Budgets for a search, each played against the one before, from [`Experiment::ladder`]. The more
/// rungs that beat their fair share, the more a game rewards skill. It displays as its
/// [findings](Self::findings) and a table, and [draws](Self::to_svg) a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ladder {
    rungs: Vec<Rung>,
}

/// One budget in one seat, against the budget before it in all the other seats.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Rung {
    /// The budget of the report's first bot.
    pub budget: u32,
    /// The budget of the other bots.
    pub against: u32,
    /// Their games.
    pub report: Report,
}

impl Rung {
    /// The share of the wins that went to `budget`.
    pub fn wins(&self) -> Estimate {
        self.report.mean(&Measure::BotWins(0))
    }

    /// The share that it would get if the budget made no difference.
    pub fn fair_share(&self) -> f64 {
        self.report.fair_share()
    }
}

impl Ladder {
    /// One rung for each budget after the first.
    pub fn rungs(&self) -> &[Rung] {
        &self.rungs
    }

    /// The rungs where the budget clearly wins more than a fair share. In a game with no skill, at
    /// most 5% of ladders have such a rung, whatever their number of rungs.
    pub fn rungs_with_skill(&self) -> impl Iterator<Item = &Rung> {
        self.rungs_that_are(Ordering::Greater)
    }

    /// The rungs that are clearly on this `side` of a fair share.
    pub(crate) fn rungs_that_are(&self, side: Ordering) -> impl Iterator<Item = &Rung> {
        let z = noise_limit(self.rungs.len());
        self.rungs.iter().filter(move |rung| {
            rung.report.share(&Measure::BotWins(0)).test(rung.fair_share(), z) == side
        })
    }
}

impl<G: Contest<Action: Debug>, B> Experiment<G, B> {
    /// Plays these games between each of the `budgets` and the one before it. `bot` makes a bot
    /// with a budget, as [`Search::new`](crate::bots::Search::new) does. The experiment's own bots
    /// do not play, so it needs none.
    ///
    /// A game for one has no opponent, so its ladder gives the mean score of each budget after the
    /// first.
    ///
    /// # Errors
    /// If there are fewer than two budgets, and as for [`run`](Self::run).
    pub fn ladder<C: Bot<G> + Clone + Sync>(
        &self,
        budgets: impl IntoIterator<Item = u32>,
        bot: impl Fn(u32) -> C,
        games: Range<u64>,
    ) -> Result<Ladder, ExperimentError> {
        let budgets: Vec<_> = budgets.into_iter().collect();
        if budgets.len() < 2 {
            return Err(ExperimentError::TooFewValues(budgets.len()));
        }
        let seats = (self.hooks.new_game)(self.setup.seed).seats();
        let rung = |(&against, &budget): (&u32, &u32)| {
            let table = iter::once(budget).chain(iter::repeat(against)).take(seats);
            let bots = table.map(|budget| (format!("budget {budget}"), bot(budget)));
            Ok(Rung { budget, against, report: self.between(bots).run(games.clone())? })
        };
        let rungs: Result<_, ExperimentError> =
            iter::zip(&budgets, &budgets[1..]).map(rung).collect();
        Ok(Ladder { rungs: rungs? })
    }
}
