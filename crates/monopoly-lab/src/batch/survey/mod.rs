//! A designer's questions: what happens to each group, and which squares bankrupt players.

mod comparison;
mod ledger;
mod play;
#[cfg(feature = "serde")]
mod save;
mod watch;

pub use comparison::{SurveyComparison, SurveyMeasure};

use super::{MergeError, Rate, Report};
use crate::Estate;
use crate::monopoly::SquareId;
use crate::monopoly::effect::NoEffect;
use ledger::{GroupSums, Ledger};

/// A [`Report`], and what happened on the board in its games, from
/// [`Experiment::survey`](crate::Experiment::survey).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Survey<E = NoEffect> {
    report: Report<E>,
    ledger: Ledger,
}

/// The results of a colour group, the railroads or the utilities.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GroupFigures {
    /// Which it is.
    pub estate: Estate,
    /// The share of the games in which one player came to hold all of it, before the end.
    pub completed: Rate,
    /// The share of the games in which it was built on.
    pub built: Rate,
    /// The mean rent that it earns in a game, whoever holds its deeds. A rent that bankrupts a
    /// player counts for the cash that they leave.
    pub rent: f64,
    /// Of the games in which it was completed before any bankruptcy, the share won by the first
    /// player to complete it.
    pub owner_wins: Option<Rate>,
}

impl<E> Survey<E> {
    /// The report of the same games.
    pub fn report(&self) -> &Report<E> {
        &self.report
    }

    /// Every group that the board has, in order of [`Estate`]. A deed that stands alone is in none.
    pub fn groups(&self) -> Vec<GroupFigures> {
        let games = self.report.games();
        let rate = |count: u64| Rate::new(count as f64 / games as f64, games);
        let figures = |((estate, _), sums): (_, &GroupSums)| GroupFigures {
            estate,
            completed: rate(sums.completed),
            built: rate(sums.built),
            rent: sums.rent as f64 / games as f64,
            owner_wins: sums.owner_wins().map(|share| Rate::new(share, sums.owned)),
        };
        let groups = watch::groups(self.report.board());
        groups.into_iter().zip(&self.ledger.groups).map(figures).collect()
    }

    /// How many players `square` bankrupted, in all the games together. A bankruptcy is counted for
    /// the square of the player whose turn it is, so a bankruptcy by a card counts for the square
    /// where the card was drawn.
    pub fn ruins(&self, square: SquareId) -> u64 {
        self.ledger.ruins.get(square.index()).copied().unwrap_or(0)
    }
}

impl<E: PartialEq> Survey<E> {
    /// Adds other games of the same experiment, exactly.
    ///
    /// # Errors
    /// As for [`Report::merge`]. The survey is then unchanged.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        self.report.merge(&other.report)?;
        self.ledger.merge(&other.ledger);
        Ok(())
    }
}
