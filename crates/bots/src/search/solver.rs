//! Exact results in a game without secrets (MCTS-Solver, with max^n for any number of seats).
//!
//! A decision gets an *ending* when all its actions have one, or when one of them reaches the
//! highest score. The search first visits only nodes without an ending. Once the root has an
//! ending, the search visits every node that is not *exhausted*, to look for a quicker win.
//!
//! If the game states no highest score, the solver assumes that the best win seen so far is the
//! highest. That guides the search, but it proves nothing, and a higher score cancels it.

use std::cmp::Ordering;
use std::num::NonZeroU32;

use super::payoff::Payoff;
use super::tree::{Decision, Node, Tree};
use crate::{ContestError, Verdict};

/// One way for the game to end: a number from 1, in the order in which the solver found them.
#[derive(Clone, Copy)]
pub(super) struct Ending(NonZeroU32);

/// What the solver knows of a decision.
#[derive(Clone, Copy)]
pub(super) struct Solution {
    pub(super) ending: Ending,
    pub(super) is_proven: bool,
    pub(super) is_exhausted: bool,
}

/// How the solver knows the highest score.
#[derive(Clone, Copy, PartialEq)]
enum Bound {
    Stated(f64),
    Assumed {
        is_used: bool,
    },
    /// An assumption was wrong, so the solver makes no more.
    Unknown,
}

#[derive(Clone)]
pub(super) struct Solver {
    bound: Bound,
    /// By seat: its highest score in a finished game.
    best_scores: Vec<f64>,
    /// By ending: the number of actions from the root.
    lengths: Vec<usize>,
    /// By ending, and then by seat.
    payoffs: Vec<Payoff>,
    pub(super) root: Option<Solution>,
}

impl Solver {
    pub(super) fn new(seats: usize) -> Self {
        let (bound, best_scores) = (Bound::Assumed { is_used: false }, vec![f64::MIN; seats]);
        Self { bound, best_scores, lengths: Vec::new(), payoffs: Vec::new(), root: None }
    }

    pub(super) fn set_max_score(&mut self, score: f64) {
        self.bound = Bound::Stated(Payoff::new(score, 0.0).score);
    }

    /// Checks a finished game's scores against the highest score.
    pub(super) fn check<A>(
        &mut self,
        payoffs: &[Payoff],
        tree: &mut Tree<A>,
    ) -> Result<(), ContestError> {
        for (seat, &Payoff { score, .. }) in payoffs.iter().enumerate() {
            if score <= self.best_scores[seat] {
                continue;
            }
            self.best_scores[seat] = score;
            match self.bound {
                Bound::Stated(max) if score > max => {
                    return Err(ContestError::AboveMaxScore { seat });
                }
                Bound::Assumed { is_used: true } => self.cancel_assumption(tree),
                _ => {}
            }
        }
        Ok(())
    }

    #[cold]
    fn cancel_assumption<A>(&mut self, tree: &mut Tree<A>) {
        (self.bound, self.root) = (Bound::Unknown, None);
        for node in tree.nodes.iter_mut().filter(|node| node.ending.is_some() && !node.is_exhausted)
        {
            node.ending = None;
            node.update_uncertainty();
        }
    }

    pub(super) fn add_ending(&mut self, payoffs: &[Payoff], length: usize) -> Ending {
        self.payoffs.extend_from_slice(payoffs);
        self.lengths.push(length);
        Ending(NonZeroU32::MIN.saturating_add(self.lengths.len() as u32 - 1))
    }

    pub(super) fn payoffs(&self, Ending(number): Ending) -> &[Payoff] {
        let seats = self.best_scores.len();
        &self.payoffs[(number.get() as usize - 1) * seats..][..seats]
    }

    fn length(&self, Ending(number): Ending) -> usize {
        self.lengths[number.get() as usize - 1]
    }

    pub(super) fn preference(&self, ending: Ending, seat: usize) -> Preference {
        let (payoffs, length) = (self.payoffs(ending), self.length(ending) as i64);
        let verdict = Verdict::of(payoffs, seat);
        let speed = if verdict == Verdict::Loss { length } else { -length };
        Preference { score: payoffs[seat].score, verdict, speed }
    }

    /// Whether a simulation through `node` can still teach the search anything.
    pub(super) fn is_open<A>(&self, node: &Node<A>) -> bool {
        if self.root.is_some() { !node.is_exhausted } else { node.ending.is_none() }
    }

    /// Whether the root's score is proven, and no quicker ending can lie below this depth.
    pub(super) fn is_past_horizon(&self, depth: usize) -> bool {
        self.root.is_some_and(|root| root.is_proven && depth >= self.length(root.ending))
    }

    /// What is known of a decision of `seat`, which comes `depth` actions after the root.
    pub(super) fn solve<A>(
        &mut self,
        tree: &Tree<A>,
        decision: Decision,
        seat: usize,
        depth: usize,
    ) -> Option<Solution> {
        let nodes = tree.nodes(decision);
        let known = nodes.iter().filter_map(|node| Some((node.ending?, node.is_proven)));
        let preference = |(ending, is_proven)| (self.preference(ending, seat), is_proven);
        let (ending, is_proven) =
            known.reduce(|a, b| if preference(b) > preference(a) { b } else { a })?;
        let is_exhausted = nodes.iter().all(|node| node.is_exhausted);

        if self.is_highest(ending, seat) {
            if let Bound::Stated(_) = self.bound {
                let is_immediate = self.length(ending) == depth + 1;
                return Some(Solution {
                    ending,
                    is_proven,
                    is_exhausted: is_exhausted || is_immediate,
                });
            }
            self.bound = Bound::Assumed { is_used: true };
        } else if nodes.iter().any(|node| node.ending.is_none()) {
            return None;
        }
        Some(Solution { ending, is_proven: nodes.iter().all(|node| node.is_proven), is_exhausted })
    }

    /// Whether `seat` is known, or assumed, to have no higher score than in `ending`.
    pub(super) fn is_highest(&self, ending: Ending, seat: usize) -> bool {
        let Preference { score, verdict, .. } = self.preference(ending, seat);
        match self.bound {
            Bound::Stated(max) => score >= max,
            Bound::Assumed { .. } => verdict == Verdict::Win && score >= self.best_scores[seat],
            Bound::Unknown => false,
        }
    }
}

/// How much a seat likes an ending. The fields are compared in order, and more is better.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Preference {
    pub(super) score: f64,
    pub(super) verdict: Verdict,
    /// A seat delays a loss, and hurries to any other ending.
    speed: i64,
}

impl Preference {
    pub(super) fn compare(&self, other: &Self) -> Ordering {
        self.partial_cmp(other).expect("scores are finite")
    }
}
