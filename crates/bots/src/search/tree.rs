//! What a search remembers: the actions that it has tried, and how they scored.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut, Range};

use super::payoff::{Payoff, Scale};
use super::solver::Ending;
use crate::chance::{Generator, shuffle};

/// How much to favour actions that have had few visits, as a share of the range of the scores.
const EXPLORATION: f64 = 0.55;
/// The prior of an action when nothing is known about it.
pub(super) const EVEN_PRIOR: u8 = 32;
/// The prior of the rollout bot's action, which gets most visits until another is clearly better.
const BASELINE_PRIOR: u8 = 3 * EVEN_PRIOR;
/// Where the rollout bot's action is known, one more action is tried after this many visits.
const VISITS_PER_ALTERNATIVE: usize = 4;

/// One action at one decision.
#[derive(Clone)]
pub(super) struct Node<Action> {
    pub(super) action: Action,
    pub(super) visits: u32,
    /// For the seat that acts. If the node has an ending, this is that ending's payoff.
    pub(super) mean: Payoff,
    /// prior/√visits, or 0 if the node has an ending. It is stored because it is read so often.
    uncertainty: f32,
    /// The decision that follows. With secrets that depends on the sample, so it stays `None`.
    pub(super) next: Option<Decision>,
    /// Where best play leads, as far as the solver knows.
    pub(super) ending: Option<Ending>,
    /// Whether the ending's scores are certain.
    pub(super) is_proven: bool,
    /// Whether the solver has nothing left to try below this node.
    pub(super) is_exhausted: bool,
    /// Multiplies the uncertainty, in units of `EVEN_PRIOR`. An action with a higher prior is tried
    /// more often, and an action with a lower prior needs more evidence to be chosen.
    prior: u8,
}

/// The nodes that one seat chooses among. They are stored next to each other.
#[derive(Clone, Copy)]
pub(super) struct Decision {
    first: u32,
    end: NonZeroU32,
}

/// The situations that a seat cannot tell apart, and must therefore play alike.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct InformationSet {
    pub(super) view_hash: u64,
    pub(super) seat: usize,
    /// Prevents cycles in a game that returns to an earlier position.
    pub(super) depth: usize,
}

/// An information set gets nodes only after several visits, because most sets are visited once.
#[derive(Clone, Copy)]
pub(super) enum SetState {
    Visited(u32),
    Expanded(Decision),
}

#[derive(Clone)]
pub(super) struct Tree<Action> {
    pub(super) nodes: Vec<Node<Action>>,
    root: Decision,
    /// How far this tree's root actions are rotated from the order that all trees share.
    offset: usize,
    pub(super) sets: BTreeMap<InformationSet, SetState>,
    max_nodes: usize,
}

impl<Action> Node<Action> {
    fn new(action: Action) -> Self {
        Self {
            action,
            visits: 0,
            mean: Payoff::default(),
            uncertainty: 0.0,
            next: None,
            ending: None,
            is_proven: false,
            is_exhausted: false,
            prior: EVEN_PRIOR,
        }
    }

    /// Counts a visit. For a node with an ending, `payoff` must be that ending's.
    pub(super) fn record(&mut self, payoff: Payoff) {
        self.visits += 1;
        if self.ending.is_some() {
            (self.mean, self.uncertainty) = (payoff, 0.0);
        } else {
            self.mean.include(payoff, 1.0 / f64::from(self.visits));
            self.update_uncertainty();
        }
    }

    pub(super) fn update_uncertainty(&mut self) {
        let prior = f32::from(self.prior) / f32::from(EVEN_PRIOR);
        self.uncertainty = prior / (self.visits as f32).sqrt();
    }

    pub(super) fn set_prior(&mut self, prior: u8) {
        self.prior = prior;
        if self.visits > 0 && self.ending.is_none() {
            self.update_uncertainty();
        }
    }
}

impl Decision {
    #[inline]
    pub(super) fn range(self) -> Range<usize> {
        self.first as usize..self.end.get() as usize
    }

    #[inline]
    pub(super) fn len(self) -> usize {
        self.range().len()
    }
}

impl<Action> Tree<Action> {
    pub(super) fn new(mut actions: Vec<Action>, offset: usize, max_nodes: u32) -> Self {
        actions.rotate_left(offset);
        let end = NonZeroU32::new(actions.len() as u32).expect("the root has an action");
        Self {
            root: Decision { first: 0, end },
            offset,
            nodes: actions.into_iter().map(Node::new).collect(),
            sets: BTreeMap::new(),
            max_nodes: max_nodes as usize,
        }
    }

    pub(super) fn root(&self) -> Decision {
        self.root
    }

    /// The node of a root action, by its index in the order that all trees share.
    pub(super) fn root_node(&self, index: usize) -> usize {
        (index + self.root.len() - self.offset) % self.root.len()
    }

    pub(super) fn nodes(&self, decision: Decision) -> &[Node<Action>] {
        &self.nodes[decision.range()]
    }

    /// The next untried node, or else the node with the highest upper confidence bound (UCB1).
    #[inline(always)]
    pub(super) fn select(&self, decision: Decision, scale: &Scale) -> usize {
        let (first, mut nodes) = (decision.range().start, self.nodes(decision));
        if nodes[nodes.len() - 1].visits == 0 {
            let tried = nodes.partition_point(|node| node.visits > 0);
            // Progressive widening: alternatives to the rollout bot's action are added slowly.
            let waits = nodes[0].prior == BASELINE_PRIOR
                && nodes[0].ending.is_none()
                && (visits(&nodes[..tried]) as usize) < VISITS_PER_ALTERNATIVE * tried;
            if !waits {
                return first + tried;
            }
            nodes = &nodes[..tried];
        }
        let exploration = exploration(nodes, scale);
        let bonus = |node: &Node<_>| exploration * f64::from(node.uncertainty);
        // This is the search's hottest loop, so a game without rewards gets a shorter one.
        first
            + match scale.has_rewards() {
                true => index_of_highest(nodes.iter().map(|it| it.mean.utility(scale) + bonus(it))),
                false => index_of_highest(nodes.iter().map(|it| it.mean.score + bonus(it))),
            }
    }

    /// As [`select`](Self::select), but only among the nodes that are open. One must be open.
    #[cold]
    pub(super) fn select_open(
        &self,
        decision: Decision,
        scale: &Scale,
        is_open: impl Fn(&Node<Action>) -> bool,
    ) -> usize {
        let nodes = self.nodes(decision);
        let exploration = exploration(nodes, scale);
        let bound = |node: &Node<_>| match node.visits {
            _ if !is_open(node) => f64::NEG_INFINITY,
            0 => f64::INFINITY,
            visits => node.mean.score + exploration / f64::from(visits).sqrt(),
        };
        decision.range().start + index_of_highest(nodes.iter().map(bound))
    }

    /// Adds a decision among `actions`, in random order, unless there are no actions.
    pub(super) fn expand(
        &mut self,
        actions: impl IntoIterator<Item = Action>,
        rng: &mut Generator,
    ) -> Option<Decision> {
        let first = self.nodes.len();
        self.nodes.extend(actions.into_iter().map(Node::new));
        shuffle(&mut self.nodes[first..], rng);
        let end = NonZeroU32::new(self.nodes.len() as u32)?;
        Some(Decision { first: first as u32, end }).filter(|decision| decision.len() > 0)
    }

    /// Marks the rollout bot's action in a new decision, and moves it to the front.
    pub(super) fn set_baseline(&mut self, decision: Decision, index: usize) {
        let nodes = &mut self.nodes[decision.range()];
        nodes.swap(0, index);
        nodes[0].prior = BASELINE_PRIOR;
    }

    pub(super) fn is_full(&self) -> bool {
        self.nodes.len() + self.sets.len() >= self.max_nodes
    }
}

fn visits<Action>(nodes: &[Node<Action>]) -> u32 {
    nodes.iter().map(|node| node.visits).sum()
}

/// What an uncertainty of 1 is worth, in points of score.
fn exploration<Action>(nodes: &[Node<Action>], scale: &Scale) -> f64 {
    // A whole-number logarithm is close enough, and unlike `ln` it is the same on every platform.
    let logarithm = u32::BITS - visits(nodes).leading_zeros();
    EXPLORATION * scale.width * f64::from(logarithm).sqrt()
}

/// Of equal values, the first wins.
fn index_of_highest(values: impl Iterator<Item = f64>) -> usize {
    let (mut best, mut highest) = (0, f64::NEG_INFINITY);
    for (index, value) in values.enumerate() {
        if value > highest {
            (best, highest) = (index, value);
        }
    }
    best
}

impl<Action> Index<usize> for Tree<Action> {
    type Output = Node<Action>;

    fn index(&self, node: usize) -> &Node<Action> {
        &self.nodes[node]
    }
}

impl<Action> IndexMut<usize> for Tree<Action> {
    fn index_mut(&mut self, node: usize) -> &mut Node<Action> {
        &mut self.nodes[node]
    }
}
