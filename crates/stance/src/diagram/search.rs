//! Finds the transitions that a machine can take, by asking its states.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::{Arrow, Cause, Diagram, Kind, MAX_DIAGRAM_STATES, Node, Shape};
use crate::machine::{Answer, automatic, bubble, checked_update, tree};
use crate::{MachineError, Reaction, State};

/// Lists all that is active after starting in a state, each before those inside it.
pub(super) type Unfold<S> = fn(&S) -> Result<Vec<(S, Shape)>, MachineError<S>>;

/// A breadth-first search. States are known by their place in `nodes`.
pub(super) struct Search<S> {
    unfold: Unfold<S>,
    limit: usize,
    nodes: Vec<Node<S>>,
    /// The states that can be innermost, in the order to visit them.
    resting: Vec<usize>,
    arrows: BTreeSet<Arrow>,
    /// Each interrupting state, with a state that it interrupts.
    breaks: BTreeSet<(usize, usize)>,
    /// Each state in `resting` that can resume, with the state that answers `Resume`, and the
    /// cause.
    resumes: BTreeSet<(usize, usize, Cause)>,
    is_complete: bool,
}

impl<S: State> Search<S> {
    pub(super) fn new(unfold: Unfold<S>, limit: usize) -> Self {
        Self {
            unfold,
            limit: limit.min(MAX_DIAGRAM_STATES),
            nodes: Vec::new(),
            resting: Vec::new(),
            arrows: BTreeSet::new(),
            breaks: BTreeSet::new(),
            resumes: BTreeSet::new(),
            is_complete: true,
        }
    }

    pub(super) fn run<'c>(
        mut self,
        start: &S,
        events: impl IntoIterator<Item = S::Event>,
        contexts: &[S::Context<'c>],
        done: fn(&S, &S::Context<'c>) -> Reaction<S>,
    ) -> Result<Diagram<S, S::Event>, MachineError<S>> {
        let events: Vec<_> = events.into_iter().collect();
        let start = self.reach(start)?;
        let mut visited = 0;
        while let Some(&at) = self.resting.get(visited) {
            let state = self.nodes[at].state.clone();
            let depth = self.depth(at);
            for context in contexts {
                for (index, event) in events.iter().enumerate() {
                    if let Some(Ok(answer)) = bubble(&state, depth, event, context) {
                        self.follow(at, Cause::Event(index), answer)?;
                    }
                }
                if let Some(answer) = automatic(&state, depth, context) {
                    self.follow(at, Cause::Automatic, answer)?;
                }
                for parent in self.finished_by(at) {
                    let reaction = done(&self.nodes[parent].state, context);
                    self.follow(at, Cause::Done, (reaction, self.depth(parent)))?;
                }
            }
            for (active, depth) in tree::lineage(&state).zip((1..=depth).rev()) {
                if let Some(timeout) = active.timeout() {
                    self.follow(at, Cause::Timeout(timeout.turns), (timeout.then, depth))?;
                }
            }
            visited += 1;
        }
        self.join_resumes();
        let Self { nodes, arrows, is_complete, .. } = self;
        Ok(Diagram { nodes, events, start, arrows, is_complete })
    }

    /// Adds `target` and all that is active with it, or none of them if they do not fit.
    fn reach(&mut self, target: &S) -> Result<Option<usize>, MachineError<S>> {
        let known = self.nodes.len();
        let mut active = Vec::new();
        for (state, shape) in (self.unfold)(target)? {
            let node = self.find(&state).unwrap_or_else(|| {
                let parent = state.parent().and_then(|parent| self.find(&parent));
                self.nodes.push(Node { state, parent, shape });
                self.nodes.len() - 1
            });
            // Only the innermost are kept.
            active.pop_if(|last| self.nodes[node].parent == Some(*last));
            active.push(node);
        }
        if self.nodes.len() > self.limit {
            self.nodes.truncate(known);
            self.is_complete = false;
            return Ok(None);
        }
        active.retain(|innermost| !self.resting.contains(innermost));
        self.resting.extend(active);
        Ok(self.find(target))
    }

    /// The states that become done if `at` is final: its parent, and the parallel states above that
    /// parent.
    fn finished_by(&self, at: usize) -> Vec<usize> {
        let Some(parent) = self.nodes[at].parent.filter(|_| self.nodes[at].shape.is_final) else {
            return Vec::new();
        };
        let above = self.lineage(parent).skip(1).take_while(|&it| self.nodes[it].shape.is_parallel);
        [parent].into_iter().chain(above).collect()
    }

    fn follow(
        &mut self,
        at: usize,
        cause: Cause,
        answer: Answer<S>,
    ) -> Result<(), MachineError<S>> {
        let (reaction, depth) = answer;
        let by = self.lineage(at).nth(self.depth(at) - depth).unwrap_or(at);
        let (target, kind) = match reaction {
            Reaction::Pass | Reaction::Stay => return Ok(()),
            Reaction::Resume => {
                self.resumes.insert((at, by, cause));
                return Ok(());
            }
            Reaction::Update(it) => (checked_update(&self.nodes[at].state, it)?, Kind::Update),
            Reaction::Go(target) => (target, Kind::Go),
            Reaction::Interrupt(target) => (target, Kind::Interrupt),
        };
        if let Some(to) = self.reach(&target)? {
            self.draw(at, Arrow { from: by, to, cause, kind });
            if kind == Kind::Interrupt {
                self.breaks.insert((to, self.broken(at, to)));
            }
        }
        Ok(())
    }

    /// The state that a move from `at` to `to` interrupts: the outermost parallel state that is
    /// exited, or else `at`.
    fn broken(&self, at: usize, to: usize) -> usize {
        let left = self.lineage(at).take_while(|&node| !self.is_inside(to, node));
        left.filter(|&node| self.nodes[node].shape.is_parallel).last().unwrap_or(at)
    }

    /// A resume goes to each state that the resuming state, or a parent of it, can interrupt.
    fn join_resumes(&mut self) {
        for (at, by, cause) in core::mem::take(&mut self.resumes) {
            let broken: Vec<usize> = (self.updated_from(at).into_iter())
                .flat_map(|earlier| self.lineage(earlier))
                .flat_map(|breaker| self.breaks.range((breaker, 0)..(breaker + 1, 0)))
                .map(|&(_, broken)| broken)
                .collect();
            for to in broken {
                self.draw(at, Arrow { from: by, to, cause, kind: Kind::Resume });
            }
        }
    }

    /// `at`, and the states that become `at` by updates. An interruption continues through updates.
    fn updated_from(&self, at: usize) -> BTreeSet<usize> {
        let mut updates: Vec<_> = self.arrows.iter().filter(|it| it.kind == Kind::Update).collect();
        updates.sort_by_key(|update| update.to);
        let (mut found, mut pending) = (BTreeSet::from([at]), alloc::vec![at]);
        while let Some(later) = pending.pop() {
            let first = updates.partition_point(|update| update.to < later);
            let into_later = updates[first..].iter().take_while(|update| update.to == later);
            pending.extend(into_later.map(|update| update.from).filter(|&it| found.insert(it)));
        }
        found
    }

    /// An arrow normally starts at the state that answered. If the arrow ends inside that state,
    /// the state is not exited, so the arrow starts at the interrupted state instead. If `at` is in
    /// another region, `at` is not exited either.
    fn draw(&mut self, at: usize, mut arrow: Arrow) {
        if self.is_inside(arrow.to, arrow.from) {
            let fork = self.lineage(at).find(|&it| it == arrow.to || self.is_inside(arrow.to, it));
            if fork.is_some_and(|it| it != arrow.to && self.nodes[it].shape.is_parallel) {
                return;
            }
            arrow.from = self.broken(at, arrow.to);
        }
        self.arrows.insert(arrow);
    }

    fn is_inside(&self, node: usize, outer: usize) -> bool {
        self.lineage(node).skip(1).any(|parent| parent == outer)
    }

    fn depth(&self, node: usize) -> usize {
        self.lineage(node).count()
    }

    fn find(&self, state: &S) -> Option<usize> {
        self.nodes.iter().position(|node| node.state == *state)
    }

    fn lineage(&self, node: usize) -> impl Iterator<Item = usize> {
        core::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }
}
