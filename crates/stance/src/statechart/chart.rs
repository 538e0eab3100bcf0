//! What a user adds to their states for regions, history and final states.

use alloc::vec::Vec;

use crate::{Reaction, State};

/// The states of a [`Statechart`](crate::Statechart). Each method adds one feature to [`State`],
/// and does nothing by default. A [`Machine`](crate::Machine) calls none of them.
///
/// All methods except [`done`](Self::done) must depend on `self` alone.
#[allow(unused_variables)]
pub trait Chart: State {
    /// The children that are all active at once, in order: legs, arms and mood. Each names this
    /// state as its [`parent`](State::parent), and [`initial`](State::initial) is not asked.
    #[doc(alias("parallel", "orthogonal"))]
    fn regions(&self) -> Vec<Self> {
        Vec::new()
    }

    /// Whether a transition to this state returns to the child that was active when the state was
    /// last exited, instead of the initial child. To ignore the history, target the initial child
    /// itself.
    fn history(&self) -> Option<History> {
        None
    }

    /// Whether entering this state makes its parent [`done`](Self::done).
    fn is_final(&self) -> bool {
        false
    }

    /// What follows when this state's active child is final, or all of its regions are done.
    /// It is asked once each time, when no automatic transition is due.
    fn done(&self, context: &Self::Context<'_>) -> Reaction<Self> {
        Reaction::Pass
    }
}

/// How much a state remembers of where it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum History {
    /// Its child, which is then entered as usual.
    Shallow,
    /// Every state inside it.
    Deep,
}
