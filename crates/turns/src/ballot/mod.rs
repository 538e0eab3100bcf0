//! Voting.

mod count;
mod refusal;
#[cfg(feature = "serde")]
mod save;
mod view;

use alloc::vec::Vec;

use crate::list::first_repeat;
use crate::{Audience, MAX_PLAYERS};
pub use count::{Outcome, Rule, Tally, Total};
pub use refusal::{BallotError, BallotRefusal};
pub use view::{BallotView, Secrecy, Vote};

/// What a voter chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Choice<C> {
    /// This candidate.
    For(C),
    /// None of them.
    Abstain,
}

impl<C> Choice<C> {
    /// The candidate, unless this is an abstention.
    pub fn candidate(self) -> Option<C> {
        match self {
            Self::For(candidate) => Some(candidate),
            Self::Abstain => None,
        }
    }
}

/// Voters choosing among candidates, which may be players or anything else.
///
/// By default votes are sealed until [`close`](Self::close), and a voter may abstain or change
/// their vote. The ballot belongs to the host. Send a player their [`view`](Self::view).
///
/// ```
/// use game_patterns_turns::{Ballot, Choice, Outcome, Rule};
///
/// let mut ballot = Ballot::new(Rule::Plurality, ["Ann", "Bo"], ["cave", "tower", "swamp"])?;
/// ballot.cast(&"Ann", Choice::For("cave"))?;
/// ballot.cast(&"Bo", Choice::For("swamp"))?;
/// assert_eq!(ballot.tally(), None);
/// assert_eq!(ballot.close(), Outcome::Tie(vec!["cave", "swamp"]));
///
/// let run_off = ballot.run_off().unwrap();
/// assert_eq!(run_off.candidates(), ["cave", "swamp"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(
        try_from = "save::Unchecked<P, C>",
        bound(deserialize = "P: serde::Deserialize<'de> + Clone + PartialEq + core::fmt::Debug, \
                             C: serde::Deserialize<'de> + Clone + PartialEq + core::fmt::Debug")
    )
)]
pub struct Ballot<P, C = P> {
    voters: Vec<Voter<P, C>>,
    candidates: Vec<C>,
    terms: Terms<P>,
    run_offs: u32,
    closed: bool,
    /// Counted once when the ballot closes, so that each viewer's copy does not count again.
    #[cfg_attr(feature = "serde", serde(skip))]
    final_count: Option<Tally<C>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Voter<P, C> {
    player: P,
    /// The candidate that is the voter, if voters may not vote for themselves.
    barred: Option<C>,
    choice: Option<Choice<C>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Terms<P> {
    rule: Rule,
    secrecy: Secrecy,
    audience: Audience<P>,
    abstention: bool,
    changes: bool,
}

impl<P: Clone + PartialEq> Ballot<P> {
    /// Sets whether players may vote for themselves. By default they may. Any vote that the new
    /// setting forbids is removed.
    #[must_use]
    pub fn with_self_votes(mut self, allowed: bool) -> Self {
        for voter in &mut self.voters {
            voter.barred = (!allowed).then(|| voter.player.clone());
        }
        self.hand_back_forbidden_votes();
        self
    }

    /// Removes a player both as a voter and as a candidate.
    ///
    /// # Errors
    /// If they are neither, or the ballot is closed.
    pub fn leave(&mut self, player: &P) -> Result<(), BallotRefusal<P>> {
        let as_candidate = self.remove_candidate(player);
        as_candidate.or(self.remove_voter(player))
    }
}

impl<P: Clone + PartialEq, C: Clone + PartialEq> Ballot<P, C> {
    /// Opens a ballot.
    ///
    /// # Errors
    /// If a voter or a candidate is listed twice, or there are more than [`MAX_PLAYERS`] of either.
    pub fn new(
        rule: Rule,
        voters: impl IntoIterator<Item = P>,
        candidates: impl IntoIterator<Item = C>,
    ) -> Result<Self, BallotError<P, C>> {
        let voters = voters.into_iter().map(|player| Voter { player, barred: None, choice: None });
        let (secrecy, audience) = (Secrecy::Sealed, Audience::Everyone);
        let ballot = Self {
            voters: voters.take(MAX_PLAYERS + 1).collect(),
            candidates: candidates.into_iter().take(MAX_PLAYERS + 1).collect(),
            terms: Terms { rule, secrecy, audience, abstention: true, changes: true },
            run_offs: 0,
            closed: false,
            final_count: None,
        };
        ballot.check_lists().map(|()| ballot)
    }

    /// Sets when the votes become known. The default is [`Secrecy::Sealed`].
    #[must_use]
    pub fn with_secrecy(mut self, secrecy: Secrecy) -> Self {
        self.terms.secrecy = secrecy;
        self
    }

    /// Sets who, in addition to the voters, gets a [`view`](Self::view). The default is everyone.
    #[must_use]
    pub fn with_audience(mut self, audience: Audience<P>) -> Self {
        self.terms.audience = audience;
        self
    }

    /// Sets whether a voter may abstain. By default they may. Any abstention that the new setting
    /// forbids is removed.
    #[must_use]
    pub fn with_abstention(mut self, allowed: bool) -> Self {
        self.terms.abstention = allowed;
        self.hand_back_forbidden_votes();
        self
    }

    /// Sets whether a voter may choose again until the ballot closes. By default they may.
    #[must_use]
    pub fn with_changes(mut self, allowed: bool) -> Self {
        self.terms.changes = allowed;
        self
    }

    /// Everyone who has a vote.
    pub fn voters(&self) -> impl ExactSizeIterator<Item = &P> + Clone {
        self.voters.iter().map(|voter| &voter.player)
    }

    /// The candidates.
    pub fn candidates(&self) -> &[C] {
        &self.candidates
    }

    /// The voters who could choose now, and have not.
    pub fn awaited(&self) -> impl Iterator<Item = &P> {
        let is_awaited = |voter: &&Voter<P, C>| {
            !self.closed && voter.choice.is_none() && self.choices_of(voter).next().is_some()
        };
        self.voters.iter().filter(is_awaited).map(|voter| &voter.player)
    }

    /// Whether nobody is [`awaited`](Self::awaited).
    pub fn is_complete(&self) -> bool {
        self.awaited().next().is_none()
    }

    /// Whether the ballot has been closed.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// 0 for a first ballot, 1 for its run-off, and so on.
    pub fn run_offs(&self) -> u32 {
        self.run_offs
    }

    /// Every choice that [`cast`](Self::cast) would accept from this voter now.
    pub fn legal_choices(&self, voter: &P) -> Vec<Choice<C>> {
        let Ok(at) = self.able_position(voter) else { return Vec::new() };
        self.choices_of(&self.voters[at]).collect()
    }

    /// Checks that [`cast`](Self::cast) would accept this.
    ///
    /// # Errors
    /// If the ballot is closed, the voter or candidate is unknown, or the ballot's settings forbid
    /// the choice.
    pub fn check(&self, voter: &P, choice: &Choice<C>) -> Result<(), BallotRefusal<P, C>> {
        self.allows(&self.voters[self.able_position(voter)?], choice)
    }

    /// Records the voter's choice, in place of any earlier one.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn cast(&mut self, voter: &P, choice: Choice<C>) -> Result<(), BallotRefusal<P, C>> {
        let at = self.able_position(voter)?;
        self.allows(&self.voters[at], &choice)?;
        self.voters[at].choice = Some(choice);
        Ok(())
    }

    /// Removes a voter, whose vote no longer counts.
    ///
    /// # Errors
    /// If they are not a voter, or the ballot is closed.
    pub fn remove_voter(&mut self, voter: &P) -> Result<(), BallotRefusal<P, C>> {
        self.check_open()?;
        self.voters.remove(self.position(voter)?);
        Ok(())
    }

    /// Removes a candidate. Those who chose them may choose again, even where changes are forbidden.
    ///
    /// # Errors
    /// If they are not a candidate, or the ballot is closed.
    pub fn remove_candidate(&mut self, candidate: &C) -> Result<(), BallotRefusal<P, C>> {
        self.check_open()?;
        let found = self.candidates.iter().position(|standing| standing == candidate);
        self.candidates
            .remove(found.ok_or_else(|| BallotRefusal::NotCandidate(candidate.clone()))?);
        self.hand_back_forbidden_votes();
        Ok(())
    }

    /// Ends the voting, whether or not everyone has voted. Closing again changes nothing.
    pub fn close(&mut self) -> Outcome<C> {
        self.closed = true;
        let count = self.final_count.take().unwrap_or_else(|| self.count());
        self.final_count.insert(count).outcome(self.terms.rule)
    }

    /// How the ballot ended, once it is closed.
    pub fn outcome(&self) -> Option<Outcome<C>> {
        self.final_count.as_ref().map(|count| count.outcome(self.terms.rule))
    }

    /// A new ballot with the same voters and settings, if this ballot ended in a tie or with too
    /// few votes.
    ///
    /// After a tie, the tied candidates take part. Otherwise the leader takes part, with whoever
    /// came second with at least one vote.
    pub fn run_off(&self) -> Option<Self> {
        let (Outcome::Tie(_) | Outcome::Short(_)) = self.outcome()? else { return None };
        let finalists = self.final_count.as_ref()?.finalists();
        let mut next = self.clone();
        next.candidates.retain(|candidate| finalists.contains(candidate));
        next.voters.iter_mut().for_each(|voter| voter.choice = None);
        next.run_offs = self.run_offs.saturating_add(1);
        (next.closed, next.final_count) = (false, None);
        Some(next)
    }

    fn count(&self) -> Tally<C> {
        let choosing = |choice| self.voters.iter().filter(|voter| voter.choice == choice).count();
        let total = |candidate: &C| Total {
            candidate: candidate.clone(),
            votes: choosing(Some(Choice::For(candidate.clone()))),
        };
        let totals = self.candidates.iter().map(total).collect();
        Tally::new(totals, choosing(Some(Choice::Abstain)), choosing(None))
    }

    fn choices_of(&self, voter: &Voter<P, C>) -> impl Iterator<Item = Choice<C>> {
        let open = self.candidates.iter().filter(|&it| voter.barred.as_ref() != Some(it));
        open.cloned().map(Choice::For).chain(self.terms.abstention.then_some(Choice::Abstain))
    }

    fn allows(&self, voter: &Voter<P, C>, choice: &Choice<C>) -> Result<(), BallotRefusal<P, C>> {
        match choice {
            Choice::For(candidate) if !self.candidates.contains(candidate) => {
                Err(BallotRefusal::NotCandidate(candidate.clone()))
            }
            Choice::For(candidate) if voter.barred.as_ref() == Some(candidate) => {
                Err(BallotRefusal::SelfVote(voter.player.clone()))
            }
            Choice::Abstain if !self.terms.abstention => {
                Err(BallotRefusal::MustVote(voter.player.clone()))
            }
            _ => Ok(()),
        }
    }

    fn holds_forbidden_vote(&self, voter: &Voter<P, C>) -> bool {
        voter.choice.as_ref().is_some_and(|choice| self.allows(voter, choice).is_err())
    }

    fn hand_back_forbidden_votes(&mut self) {
        for at in 0..self.voters.len() {
            if self.holds_forbidden_vote(&self.voters[at]) {
                self.voters[at].choice = None;
            }
        }
        self.recount_if_closed();
    }

    fn recount_if_closed(&mut self) {
        self.final_count = self.closed.then(|| self.count());
    }

    fn position(&self, voter: &P) -> Result<usize, BallotRefusal<P, C>> {
        let found = self.voters().position(|listed| listed == voter);
        found.ok_or_else(|| BallotRefusal::NotVoter(voter.clone()))
    }

    /// The place of a voter who may choose now.
    fn able_position(&self, voter: &P) -> Result<usize, BallotRefusal<P, C>> {
        self.check_open()?;
        let at = self.position(voter)?;
        if self.voters[at].choice.is_some() && !self.terms.changes {
            return Err(BallotRefusal::AlreadyVoted(voter.clone()));
        }
        Ok(at)
    }

    fn check_open(&self) -> Result<(), BallotRefusal<P, C>> {
        if self.closed { Err(BallotRefusal::Closed) } else { Ok(()) }
    }

    fn check_lists(&self) -> Result<(), BallotError<P, C>> {
        if self.voters.len().max(self.candidates.len()) > MAX_PLAYERS {
            Err(BallotError::TooMany)
        } else if let Some(voter) = first_repeat(self.voters()) {
            Err(BallotError::DuplicateVoter(voter.clone()))
        } else if let Some(candidate) = first_repeat(self.candidates.iter()) {
            Err(BallotError::DuplicateCandidate(candidate.clone()))
        } else {
            Ok(())
        }
    }
}
