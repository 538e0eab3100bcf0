//! Loading a ballot.

use alloc::vec::Vec;

use super::{Ballot, BallotError, Terms, Voter};

#[derive(serde::Deserialize)]
#[serde(rename = "Ballot")]
pub(super) struct Unchecked<P, C> {
    voters: Vec<Voter<P, C>>,
    candidates: Vec<C>,
    terms: Terms<P>,
    run_offs: u32,
    closed: bool,
}

impl<P: Clone + PartialEq, C: Clone + PartialEq> TryFrom<Unchecked<P, C>> for Ballot<P, C> {
    type Error = BallotError<P, C>;

    fn try_from(saved: Unchecked<P, C>) -> Result<Self, Self::Error> {
        let Unchecked { voters, candidates, terms, run_offs, closed } = saved;
        let mut ballot = Self { voters, candidates, terms, run_offs, closed, final_count: None };
        ballot.check_lists()?;
        ballot.recount_if_closed();
        match ballot.voters.iter().find(|voter| ballot.holds_forbidden_vote(voter)) {
            Some(voter) => Err(BallotError::InvalidVote(voter.player.clone())),
            None => Ok(ballot),
        }
    }
}
