//! Finds the transitions that a machine can take, by asking its states.

mod mermaid;

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::machine::{Answer, automatic, bubble, checked_update, tree};
use crate::{MachineError, Reaction, State};

/// The most states in a [`Diagram`], whatever limit is asked for.
pub const MAX_DIAGRAM_STATES: usize = 1000;

/// The states and transitions that some events can reach, to be drawn with
/// [Mermaid](https://mermaid.js.org). `S` is the state type and `E` its event.
///
/// ```
/// use game_patterns_stance::{Diagram, Stance, Stats};
///
/// let stances = [Stance::normal(), Stance::attack("damage", "protection")];
/// let name = |stance: &Stance<_, &'static str>| stance.name;
/// let diagram = Diagram::explore(Stance::normal(), stances, &[Stats::new()], 10)?;
/// assert_eq!(diagram.to_mermaid_with(name, name), r#"stateDiagram-v2
///     state "NormalStance" as s0
///     state "AttackStance" as s1
///     [*] --> s0
///     s0 --> s0 : NormalStance
///     s0 --> s1 : AttackStance
///     s1 --> s0 : NormalStance
///     s1 --> s1 : AttackStance
/// "#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagram<S, E> {
    /// Parents come before their children.
    nodes: Vec<Node<S>>,
    events: Vec<E>,
    start: Option<usize>,
    arrows: BTreeSet<Arrow>,
    is_complete: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Node<S> {
    state: S,
    parent: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Arrow {
    from: usize,
    to: usize,
    cause: Cause,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Cause {
    Event(usize),
    Timeout(u32),
    Automatic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    Go,
    Update,
    Interrupt,
    Resume,
}

impl<S: State> Diagram<S, S::Event> {
    /// Tries each of `events`, and every timeout and automatic transition, in each state that
    /// they reach from `start`, nearest first.
    ///
    /// No action runs, so the context never changes. Instead, guards are asked with each of
    /// `contexts`: give one for each situation that opens other transitions, such as full health
    /// and none, or `&[()]` if there is no context.
    ///
    /// States that carry data may have no end, so at most `limit` are drawn, parents included.
    /// A diagram that was cut short says so.
    ///
    /// # Errors
    ///
    /// A state that was reached is wrongly nested, or wrongly updated.
    pub fn explore(
        start: S,
        events: impl IntoIterator<Item = S::Event>,
        contexts: &[S::Context<'_>],
        limit: usize,
    ) -> Result<Self, MachineError<S>> {
        let events: Vec<_> = events.into_iter().collect();
        let mut search = Search::new(limit.min(MAX_DIAGRAM_STATES));
        let start = search.reach(start)?;
        let mut visited = 0;
        while let Some(&at) = search.resting.get(visited) {
            let state = search.nodes[at].state.clone();
            let depth = tree::depth(&state)?;
            for context in contexts {
                for (index, event) in events.iter().enumerate() {
                    if let Some(Ok(answer)) = bubble(&state, depth, event, context) {
                        search.follow(at, Cause::Event(index), answer)?;
                    }
                }
                if let Some(answer) = automatic(&state, depth, context) {
                    search.follow(at, Cause::Automatic, answer)?;
                }
            }
            for (active, depth) in tree::lineage(&state).zip((1..=depth).rev()) {
                if let Some(timeout) = active.timeout() {
                    search.follow(at, Cause::Timeout(timeout.turns), (timeout.then, depth))?;
                }
            }
            visited += 1;
        }
        search.join_resumes();
        let Search { nodes, arrows, is_complete, .. } = search;
        Ok(Self { nodes, events, start, arrows, is_complete })
    }

    /// The states that were reached, and their parents.
    pub fn states(&self) -> impl ExactSizeIterator<Item = &S> {
        self.nodes.iter().map(|node| &node.state)
    }

    /// Whether everything that can be reached fitted within the limit.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

/// A breadth-first search. States are known by their place in `nodes`.
struct Search<S> {
    limit: usize,
    nodes: Vec<Node<S>>,
    /// The states that can be innermost, in the order to visit them.
    resting: Vec<usize>,
    arrows: BTreeSet<Arrow>,
    /// Each state that interrupts, with a state that it breaks.
    breaks: BTreeSet<(usize, usize)>,
    /// Each resting state that can resume, with the state that says so and why.
    resumes: BTreeSet<(usize, usize, Cause)>,
    is_complete: bool,
}

impl<S: State> Search<S> {
    fn new(limit: usize) -> Self {
        Self {
            limit,
            nodes: Vec::new(),
            resting: Vec::new(),
            arrows: BTreeSet::new(),
            breaks: BTreeSet::new(),
            resumes: BTreeSet::new(),
            is_complete: true,
        }
    }

    /// Adds `target` with its parents and initial children, or none of them if they do not fit.
    fn reach(&mut self, target: S) -> Result<Option<usize>, MachineError<S>> {
        let (innermost, depth) = tree::innermost(target.clone(), tree::depth(&target)?)?;
        let path: Vec<S> = tree::lineage(&innermost).take(depth).collect();
        let known = self.nodes.len();
        let mut parent = None;
        for state in path.into_iter().rev() {
            parent = self.find(&state).or_else(|| {
                self.nodes.push(Node { state, parent });
                Some(self.nodes.len() - 1)
            });
        }
        if self.nodes.len() > self.limit {
            self.nodes.truncate(known);
            self.is_complete = false;
            return Ok(None);
        }
        let newly_resting = parent.filter(|innermost| !self.resting.contains(innermost));
        self.resting.extend(newly_resting);
        Ok(self.find(&target))
    }

    fn follow(
        &mut self,
        at: usize,
        cause: Cause,
        answer: Answer<S>,
    ) -> Result<(), MachineError<S>> {
        let (reaction, depth) = answer;
        let by = self.lineage(at).nth(self.lineage(at).count() - depth).unwrap_or(at);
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
        if let Some(to) = self.reach(target)? {
            self.draw(at, Arrow { from: by, to, cause, kind });
            if kind == Kind::Interrupt {
                self.breaks.insert((to, at));
            }
        }
        Ok(())
    }

    /// A resume goes to each state that the resuming state, or a parent of it, can break.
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

    /// `at`, and the states that updates turn into it: an interruption lasts through those.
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

    /// An arrow starts at the state that answered, unless it ends inside that state. Then it
    /// starts at `at`, the innermost, since the one that answered is not left.
    fn draw(&mut self, at: usize, mut arrow: Arrow) {
        if self.lineage(arrow.to).skip(1).any(|parent| parent == arrow.from) {
            arrow.from = at;
        }
        self.arrows.insert(arrow);
    }

    fn find(&self, state: &S) -> Option<usize> {
        self.nodes.iter().position(|node| node.state == *state)
    }

    fn lineage(&self, node: usize) -> impl Iterator<Item = usize> {
        core::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }
}
