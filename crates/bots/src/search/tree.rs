//! What a search remembers: the actions that it has tried, and how they scored.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut, Range};

use crate::chance::{Generator, shuffle};

/// One action at one decision.
#[derive(Clone)]
pub(super) struct Node<Action> {
    pub(super) action: Action,
    pub(super) visits: u32,
    /// The mean score of the seat that acts.
    pub(super) value: f64,
    /// 1/√visits: how far off `value` may be. It is kept because it is read more than it changes.
    doubt: f32,
    pub(super) next: Next,
}

/// What follows a node. With secrets that depends on the sample, so it stays unknown.
#[derive(Clone, Copy)]
pub(super) enum Next {
    Unknown,
    Decision(Decision),
    Proven(Proof),
}

/// The nodes that one seat chooses among. They lie side by side.
#[derive(Clone, Copy)]
pub(super) struct Decision {
    first: u32,
    end: u32,
}

/// Where the scores lie that best play leads to.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    first: u32,
    end: u32,
}

/// The situations that a seat cannot tell apart, and must therefore play alike.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct InformationSet {
    pub(super) view_hash: u64,
    pub(super) seat: usize,
    /// Keeps a game that comes back to a position from going round in circles.
    pub(super) depth: usize,
}

#[derive(Clone)]
pub(super) struct Tree<Action> {
    nodes: Vec<Node<Action>>,
    root: Decision,
    /// A set has no decision until it is met a second time, as most never are.
    sets: BTreeMap<InformationSet, Option<Decision>>,
    proven_scores: Vec<f64>,
    max_nodes: usize,
}

impl<Action> Node<Action> {
    fn new(action: Action) -> Self {
        Self { action, visits: 0, value: 0.0, doubt: 0.0, next: Next::Unknown }
    }

    pub(super) fn record(&mut self, score: f64) {
        self.visits += 1;
        if self.proof().is_some() {
            (self.value, self.doubt) = (score, 0.0);
        } else {
            self.value += (score - self.value) / f64::from(self.visits);
            self.doubt = 1.0 / (self.visits as f32).sqrt();
        }
    }

    pub(super) fn proof(&self) -> Option<Proof> {
        match self.next {
            Next::Proven(proof) => Some(proof),
            _ => None,
        }
    }
}

impl Decision {
    fn range(self) -> Range<usize> {
        self.first as usize..self.end as usize
    }

    pub(super) fn len(self) -> usize {
        self.range().len()
    }
}

impl<Action> Tree<Action> {
    pub(super) fn new(actions: Vec<Action>, max_nodes: u32) -> Self {
        Self {
            root: Decision { first: 0, end: actions.len() as u32 },
            nodes: actions.into_iter().map(Node::new).collect(),
            sets: BTreeMap::new(),
            proven_scores: Vec::new(),
            max_nodes: max_nodes as usize,
        }
    }

    pub(super) fn root(&self) -> Decision {
        self.root
    }

    pub(super) fn nodes(&self, decision: Decision) -> &[Node<Action>] {
        &self.nodes[decision.range()]
    }

    /// The node with the highest upper confidence bound (UCB1), once each has been tried.
    /// `curiosity` is what doubt is worth, in points of score.
    pub(super) fn select(&self, decision: Decision, curiosity: f64) -> usize {
        let nodes = self.nodes(decision);
        let visits: u32 = nodes.iter().map(|node| node.visits).sum();
        if (visits as usize) < nodes.len() {
            return decision.range().start + visits as usize;
        }
        // A whole-number logarithm is close enough, and unlike `ln` is the same on every platform.
        let curiosity = curiosity * f64::from(visits.ilog2() + 1).sqrt();
        let (mut best, mut highest) = (0, f64::NEG_INFINITY);
        for (place, node) in nodes.iter().enumerate() {
            let bound = node.value + curiosity * f64::from(node.doubt);
            if bound > highest {
                (best, highest) = (place, bound);
            }
        }
        decision.range().start + best
    }

    /// Adds a decision among `actions`, in random order, unless the tree is full or there are none.
    pub(super) fn expand(
        &mut self,
        actions: impl IntoIterator<Item = Action>,
        rng: &mut Generator,
    ) -> Option<Decision> {
        if self.is_full() {
            return None;
        }
        let first = self.nodes.len();
        self.nodes.extend(actions.into_iter().map(Node::new));
        shuffle(&mut self.nodes[first..], rng);
        let decision = Decision { first: first as u32, end: self.nodes.len() as u32 };
        (decision.len() > 0).then_some(decision)
    }

    /// The decision of an information set, unless this is the first meeting with it.
    pub(super) fn meet<I: IntoIterator<Item = Action>>(
        &mut self,
        set: InformationSet,
        actions: impl FnOnce() -> I,
        rng: &mut Generator,
    ) -> Option<Decision> {
        let decision = match self.sets.get(&set) {
            Some(&Some(decision)) => return Some(decision),
            _ if self.is_full() => return None,
            Some(None) => self.expand(actions(), rng),
            None => None,
        };
        self.sets.insert(set, decision);
        decision
    }

    /// Keeps the scores of a finished game.
    pub(super) fn add_proof(&mut self, scores: &[f64]) -> Proof {
        let first = self.proven_scores.len() as u32;
        self.proven_scores.extend_from_slice(scores);
        Proof { first, end: self.proven_scores.len() as u32 }
    }

    pub(super) fn scores(&self, proof: Proof) -> &[f64] {
        &self.proven_scores[proof.first as usize..proof.end as usize]
    }

    fn is_full(&self) -> bool {
        self.nodes.len() + self.sets.len() >= self.max_nodes
    }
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
