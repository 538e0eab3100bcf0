//! What may be known of a ballot, and by whom.

use alloc::vec::Vec;

use super::{Ballot, Choice, Outcome, Tally};

/// When a ballot's votes become known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Secrecy {
    /// As they are cast, like a show of hands.
    Open,
    /// When the ballot closes.
    #[default]
    Sealed,
    /// Never: only the totals are known, when the ballot closes.
    Anonymous,
}

/// One voter's choice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Vote<P, C = P> {
    /// Who voted.
    pub voter: P,
    /// What they chose.
    pub choice: Choice<C>,
}

/// All that one viewer may know of a [`Ballot`].
///
/// While votes are sealed, the view does not say who has voted, or how many. Otherwise, when a
/// candidate leaves, it would reveal which voters had chosen that candidate.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct BallotView<P, C = P> {
    /// The candidates.
    pub candidates: Vec<C>,
    /// What the viewer may choose now; nothing, if they have no vote to cast or change.
    pub legal_choices: Vec<Choice<C>>,
    /// What the viewer has chosen.
    pub own_choice: Option<Choice<C>>,
    /// Who chose what, once that is known.
    pub votes: Option<Vec<Vote<P, C>>>,
    /// The totals, once they are known.
    pub tally: Option<Tally<C>>,
    /// The outcome, once the ballot has closed.
    pub outcome: Option<Outcome<C>>,
}

/// Reading the votes.
impl<P: Clone + PartialEq, C: Clone + PartialEq> Ballot<P, C> {
    /// The totals, once the ballot's [`Secrecy`] allows.
    pub fn tally(&self) -> Option<Tally<C>> {
        let running_count = || (self.terms.secrecy == Secrecy::Open).then(|| self.count());
        self.final_count.clone().or_else(running_count)
    }

    /// Who chose what, once the ballot's [`Secrecy`] allows. They come in the order of the voters;
    /// the order of voting is not kept.
    pub fn votes(&self) -> Option<Vec<Vote<P, C>>> {
        let are_known = match self.terms.secrecy {
            Secrecy::Open => true,
            Secrecy::Sealed => self.closed,
            Secrecy::Anonymous => false,
        };
        let votes = self
            .voters
            .iter()
            .filter_map(|it| Some(Vote { choice: it.choice.clone()?, voter: it.player.clone() }));
        are_known.then(|| votes.collect())
    }

    /// The copy to send to `viewer`, or `None` if they are neither a voter nor in the audience.
    pub fn view(&self, viewer: &P) -> Option<BallotView<P, C>> {
        let voter = self.position(viewer).ok().map(|at| &self.voters[at]);
        (voter.is_some() || self.terms.audience.contains(viewer)).then(|| BallotView {
            candidates: self.candidates.clone(),
            legal_choices: self.legal_choices(viewer),
            own_choice: voter.and_then(|voter| voter.choice.clone()),
            votes: self.votes(),
            tally: self.tally(),
            outcome: self.outcome(),
        })
    }
}
