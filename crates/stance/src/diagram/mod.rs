//! Diagrams of machines and statecharts.

mod mermaid;
mod search;

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use search::Search;

use crate::machine::tree;
use crate::statechart::active::{Active, starting_in};
use crate::{Chart, History, MachineError, Reaction, State};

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
    shape: Shape,
}

/// What a [`Chart`] says of a state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Shape {
    is_parallel: bool,
    history: Option<History>,
    is_final: bool,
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
    Done,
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
    /// No action runs, so the context never changes. Instead, the guards are called with each of
    /// `contexts`. Give one context for each situation that allows other transitions, such as full
    /// health and no health. If there is no context, give `&[()]`.
    ///
    /// States that carry data may be infinitely many, so at most `limit` are drawn, parents
    /// included. A diagram that reached the limit says so.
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
        let unfold = |target: &S| {
            let (innermost, _) = tree::innermost(target.clone(), tree::depth(target)?)?;
            Ok(tree::path(&innermost)?.into_iter().map(|it| (it, Shape::default())).collect())
        };
        Search::new(unfold, limit).run(&start, events, contexts, |_, _| Reaction::Pass)
    }

    /// As [`explore`](Self::explore), for a [`Statechart`](crate::Statechart): it also shows
    /// regions, history and final states. Each region is explored by itself, so a transition is
    /// drawn even if another region would always refuse its event.
    ///
    /// # Errors
    ///
    /// A state that was reached is wrongly nested, or wrongly updated.
    pub fn explore_chart(
        start: S,
        events: impl IntoIterator<Item = S::Event>,
        contexts: &[S::Context<'_>],
        limit: usize,
    ) -> Result<Self, MachineError<S>>
    where
        S: Chart,
    {
        let unfold = |target: &S| {
            let shaped = starting_in(target)?.into_iter().map(|Active { state, .. }| {
                let is_parallel = !state.regions().is_empty();
                let shape =
                    Shape { is_parallel, history: state.history(), is_final: state.is_final() };
                (state, shape)
            });
            Ok(shaped.collect())
        };
        Search::new(unfold, limit).run(&start, events, contexts, S::done)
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
