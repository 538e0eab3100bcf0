//! Two surveys on the same seeds, and which of their differences are more than luck.

use game_patterns_lab::parts::{noise_limit, paired_noise};

use super::Survey;
use super::ledger::{GroupSums, Ledger};
use super::watch::groups;
use crate::batch::record::POINTS_PER_GAME;
use crate::monopoly::effect::NoEffect;
use crate::monopoly::{Board, SquareId};
use crate::{Comparison, Difference, Estate, MergeError};

/// Something that a [`SurveyComparison`] tests. Its ids are those of the baseline's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SurveyMeasure {
    /// How often a group is [completed](crate::GroupFigures::completed).
    Completed(Estate),
    /// How often it is [built on](crate::GroupFigures::built).
    Built(Estate),
    /// The [rent](crate::GroupFigures::rent) that it earns.
    Rent(Estate),
    /// How often [its owner wins](crate::GroupFigures::owner_wins).
    OwnerWins(Estate),
    /// How many players a square [bankrupts](Survey::ruins) in a game, on average.
    Ruins(SquareId),
}

/// A [`Comparison`], and a [`Survey`] of each side, from
/// [`Experiment::compare_surveys`](crate::Experiment::compare_surveys).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct SurveyComparison<E = NoEffect> {
    pub(super) comparison: Comparison<E>,
    pub(super) baseline: Ledger,
    pub(super) variant: Ledger,
    /// The pairs' squared differences, laid out for the baseline's board.
    pub(super) squares: Ledger,
}

impl<E> SurveyComparison<E> {
    /// The comparison of the same games' lengths and winners.
    pub fn comparison(&self) -> &Comparison<E> {
        &self.comparison
    }

    /// Each measure of each group that has one name on both boards, and then the ruins of each
    /// square that has one place and name on both. An owner's wins need an owner on both sides.
    ///
    /// If the two differ in nothing that matters, at most about one comparison in twenty has any of
    /// these that exceeds the noise.
    pub fn differences(&self) -> Vec<Difference<SurveyMeasure>> {
        let (ours, theirs) =
            (self.comparison.baseline().board(), self.comparison.variant().board());
        let twins = twins(ours, theirs);
        let squares: Vec<_> = (ours.iter().zip(theirs.squares()))
            .filter_map(|((id, square), twin)| (square.name == twin.name).then_some(id))
            .collect();
        let limit = noise_limit(4 * twins.len() + squares.len());
        let games = self.comparison.baseline().games();
        let mean = |measure, [baseline, variant, squares]: [f64; 3]| Difference {
            measure,
            baseline: baseline / games as f64,
            variant: variant / games as f64,
            noise: paired_noise(squares, games, limit),
        };

        let mut differences = Vec::new();
        for Twin { estate, ours, theirs } in twins {
            let sums = [
                self.baseline.groups[ours],
                self.variant.groups[theirs],
                self.squares.groups[ours],
            ];
            differences.extend([
                mean(SurveyMeasure::Completed(estate), sums.map(|sums| sums.completed as f64)),
                mean(SurveyMeasure::Built(estate), sums.map(|sums| sums.built as f64)),
                mean(SurveyMeasure::Rent(estate), sums.map(|sums| sums.rent as f64)),
            ]);
            differences.extend(owner_wins(estate, sums, limit));
        }
        for square in squares {
            let ledgers = [&self.baseline, &self.variant, &self.squares];
            let sums = ledgers.map(|ledger| ledger.ruins[square.index()] as f64);
            differences.push(mean(SurveyMeasure::Ruins(square), sums));
        }
        differences
    }
}

/// The paired test for a share of only some games: those in which the group had an owner.
///
/// If owners win a share `r` on both sides, a game's residual is `won - r * owned`, and a pair's
/// difference in that is as likely to have one sign as the other. Those differences add up to the
/// change in the share, times the harmonic mean of the two sides' numbers of owners.
fn owner_wins(
    estate: Estate,
    [ours, theirs, squares]: [GroupSums; 3],
    limit: f64,
) -> Option<Difference<SurveyMeasure>> {
    let (baseline, variant) = (ours.owner_wins()?, theirs.owner_wins()?);
    let [first, second] = [ours.owned as f64, theirs.owned as f64];
    let pooled = (first * baseline + second * variant) / (first + second);

    let in_games = |points: u64| points as f64 / POINTS_PER_GAME.pow(2) as f64;
    let surprises = (1.0 - pooled) * in_games(squares.won) + pooled * in_games(squares.lost)
        - pooled * (1.0 - pooled) * squares.owned as f64;
    let harmonic_mean = 2.0 * first * second / (first + second);
    let noise = paired_noise(surprises.max(0.0), 1, limit) / harmonic_mean;
    Some(Difference { measure: SurveyMeasure::OwnerWins(estate), baseline, variant, noise })
}

impl<E: Clone> SurveyComparison<E> {
    /// The survey of the first experiment.
    pub fn baseline(&self) -> Survey<E> {
        Survey { report: self.comparison.baseline().clone(), ledger: self.baseline.clone() }
    }

    /// The survey of the second.
    pub fn variant(&self) -> Survey<E> {
        Survey { report: self.comparison.variant().clone(), ledger: self.variant.clone() }
    }
}

impl<E: PartialEq> SurveyComparison<E> {
    /// Adds other games of the same two experiments, exactly.
    ///
    /// # Errors
    /// As for [`Comparison::merge`]. It is then unchanged.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        self.comparison.merge(&other.comparison)?;
        self.baseline.merge(&other.baseline);
        self.variant.merge(&other.variant);
        self.squares.merge(&other.squares);
        Ok(())
    }
}

/// A group that two boards have, and its place among the groups of each.
#[derive(Clone, Copy)]
pub(super) struct Twin {
    pub estate: Estate,
    pub ours: usize,
    pub theirs: usize,
}

pub(super) fn twins<E>(our_board: &Board<E>, their_board: &Board<E>) -> Vec<Twin> {
    let their_groups = groups(their_board);
    let twin = |(ours, (estate, _)): (usize, (Estate, _))| {
        let theirs = their_groups.iter().position(|&(other, _)| match (estate, other) {
            (Estate::Streets(_), Estate::Streets(_)) => {
                estate.name(our_board) == other.name(their_board)
            }
            _ => estate == other,
        })?;
        Some(Twin { estate, ours, theirs })
    };
    groups(our_board).into_iter().enumerate().filter_map(twin).collect()
}
