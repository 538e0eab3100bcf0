//! The errors and refusals of a ballot.

use core::fmt;

use crate::MAX_PLAYERS;

/// Why a [`Ballot`](crate::Ballot) refused a call, which then changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum BallotRefusal<P, C = P> {
    /// The ballot is closed.
    #[error("the ballot is closed")]
    Closed,
    /// This is not one of the voters.
    #[error("{0:?} has no vote in this ballot")]
    NotVoter(P),
    /// This is not one of the candidates.
    #[error("{0:?} is not a candidate")]
    NotCandidate(C),
    /// The voter chose themself, which this ballot forbids.
    #[error("{0:?} must vote for someone else")]
    SelfVote(P),
    /// The voter tried to abstain, which this ballot forbids.
    #[error("{0:?} may not abstain")]
    MustVote(P),
    /// The voter has chosen already, and this ballot allows no changes.
    #[error("{0:?} has voted, and may not change their vote")]
    AlreadyVoted(P),
}

/// Why a [`Ballot`](crate::Ballot) could not be made or loaded.
#[derive(Clone, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum BallotError<P, C = P> {
    /// A voter was listed twice.
    #[error("the voter {0:?} is listed twice")]
    DuplicateVoter(P),
    /// A candidate was listed twice.
    #[error("the candidate {0:?} is listed twice")]
    DuplicateCandidate(C),
    /// More than [`MAX_PLAYERS`] voters or candidates were listed.
    #[error("a ballot holds at most {MAX_PLAYERS} voters, and as many candidates")]
    TooMany,
    /// A save holds a vote that the ballot would have refused.
    #[error("the saved ballot holds a vote by {0:?} that it does not allow")]
    InvalidVote(P),
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl<P: fmt::Debug, C: fmt::Debug> fmt::Debug for BallotError<P, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
