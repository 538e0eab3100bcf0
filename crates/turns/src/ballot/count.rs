//! From votes to an outcome.

use alloc::vec::Vec;
use core::cmp::Reverse;

/// What it takes to win a ballot. Nobody wins without a vote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Rule {
    /// More votes than any other candidate.
    Plurality,
    /// More than half of the votes cast for candidates.
    Majority,
    /// The votes of more than half of the voters, whether they voted or not.
    AbsoluteMajority,
    /// The vote of every voter who did not abstain. A voter who has not voted yet prevents a win.
    Unanimity,
}

/// How a ballot ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Outcome<C> {
    /// This candidate met the rule.
    Winner(C),
    /// These candidates, in the order that they were listed, share the most votes.
    Tie(Vec<C>),
    /// This candidate had the most votes, but too few for the rule.
    Short(C),
    /// Nobody voted for a candidate.
    NoVotes,
}

/// One candidate's votes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Total<C> {
    /// The candidate.
    pub candidate: C,
    /// How many voted for them.
    pub votes: usize,
}

/// The count of a ballot.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Tally<C> {
    /// Every candidate, most votes first. Tied candidates keep the order in which they were listed.
    pub totals: Vec<Total<C>>,
    /// How many voters abstained.
    pub abstained: usize,
    /// How many voters have neither voted nor abstained.
    pub silent: usize,
}

impl<C: Clone> Tally<C> {
    pub(super) fn new(mut totals: Vec<Total<C>>, abstained: usize, silent: usize) -> Self {
        totals.sort_by_key(|total| Reverse(total.votes));
        Self { totals, abstained, silent }
    }

    pub(super) fn outcome(&self, rule: Rule) -> Outcome<C> {
        let most = self.votes_in_place(0);
        let cast: usize = self.totals.iter().map(|total| total.votes).sum();
        let is_enough = match rule {
            Rule::Plurality => true,
            Rule::Majority => 2 * most > cast,
            Rule::AbsoluteMajority => 2 * most > cast + self.abstained + self.silent,
            Rule::Unanimity => most == cast + self.silent,
        };
        let mut leaders = self.with_at_least(most.max(1));
        match leaders.len() {
            0 => Outcome::NoVotes,
            1 if is_enough => Outcome::Winner(leaders.remove(0)),
            1 => Outcome::Short(leaders.remove(0)),
            _ => Outcome::Tie(leaders),
        }
    }

    /// The top two candidates, and any who equal the second. After a tie, these are exactly the
    /// tied candidates.
    pub(super) fn finalists(&self) -> Vec<C> {
        self.with_at_least(self.votes_in_place(1).max(1))
    }

    fn votes_in_place(&self, place: usize) -> usize {
        self.totals.get(place).map_or(0, |total| total.votes)
    }

    fn with_at_least(&self, votes: usize) -> Vec<C> {
        let enough = self.totals.iter().take_while(|total| total.votes >= votes);
        enough.map(|total| total.candidate.clone()).collect()
    }
}
