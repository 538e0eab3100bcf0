//! Skill or luck: does more thought win more games?

use std::fmt::Debug;
use std::iter;
use std::ops::Range;

use crate::bots::{Bot, Contest};
use crate::error::ExperimentError;
use crate::estimate::Estimate;
use crate::experiment::Experiment;
use crate::measure::Measure;
use crate::report::Report;

/// Budgets for a search, each played against the one before, from [`Experiment::ladder`]. The more
/// rungs that beat their fair share, the more a game rewards skill. It displays as a table, and
/// [draws](Self::to_svg).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ladder {
    rungs: Vec<Rung>,
}

/// One budget in one seat, against the budget before it in all the others.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Rung {
    /// The budget of the report's first bot.
    pub budget: u32,
    /// The budget of the rest.
    pub against: u32,
    /// Their games.
    pub report: Report,
}

impl Rung {
    /// The share of the wins that went to `budget`.
    pub fn wins(&self) -> Estimate {
        self.report.mean(&Measure::BotWins(0))
    }

    /// The share that it would get if thought made no difference.
    pub fn fair_share(&self) -> f64 {
        1.0 / self.report.bots().len() as f64
    }
}

impl Ladder {
    /// One rung for each budget after the first.
    pub fn rungs(&self) -> &[Rung] {
        &self.rungs
    }
}

impl<G: Contest<Action: Debug>, B> Experiment<G, B> {
    /// Plays these games between each of the `budgets` and the one before it. `bot` makes a bot
    /// with a budget, as [`Search::new`](crate::bots::Search::new) does. The experiment's own bots
    /// sit out, so it needs none.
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
