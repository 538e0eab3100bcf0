//! The active states and their timers.

use super::{Answer, MAX_DEPTH, State, Trigger, act, tree};
use crate::Grant;
use crate::stats::Holder;

/// A state and its parents.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Position<S> {
    pub(super) state: S,
    pub(super) depth: usize,
    /// The turns spent in each, from the top down; 0 beyond `depth`.
    pub(super) turns: [u32; MAX_DEPTH],
}

impl<S: State> Position<S> {
    /// The depth of `state`, if it is active.
    pub(super) fn depth_of(&self, state: &S) -> Option<usize> {
        tree::climb(&self.state, self.depth, 0, |active, depth| (active == state).then_some(depth))
    }

    /// The depth of the nearest active state that is `other` or a parent of it, or 0 if none is.
    #[inline]
    pub(super) fn shared_depth(&self, other: &S, other_depth: usize) -> usize {
        let mut depth = self.depth.min(other_depth);
        let mut our_parent = tree::parent_at(&self.state, self.depth, depth);
        let mut their_parent = tree::parent_at(other, other_depth, depth);
        while depth > 0 {
            let ours = our_parent.as_ref().unwrap_or(&self.state);
            let theirs = their_parent.as_ref().unwrap_or(other);
            if ours == theirs {
                break;
            }
            (our_parent, their_parent) = (ours.parent(), theirs.parent());
            depth -= 1;
        }
        depth
    }

    /// The timeout of the outermost state with one turn left.
    pub(super) fn due_next_tick(&self) -> Option<Answer<S>> {
        let mut due = None;
        tree::climb(&self.state, self.depth, 0, |state, depth| {
            let spent = self.turns[depth - 1];
            if let Some(timeout) = state.timeout().filter(|timeout| timeout.left(spent) == 1) {
                due = Some((timeout.then, depth));
            }
            None::<()>
        });
        due
    }

    /// Exits the states deeper than `shared_depth`, innermost first.
    #[inline]
    pub(super) fn exit_below(&mut self, shared_depth: usize, context: &mut S::Context<'_>) {
        tree::climb(&self.state, self.depth, shared_depth, |state, depth| {
            state.exit(context);
            state.modifiers(Grant::exiting(Holder::State { depth }), context);
            self.turns[depth - 1] = 0;
            None::<()>
        });
    }

    /// Runs the actions of the active state at `depth`, on the way to `to`.
    #[inline]
    pub(super) fn act(
        &self,
        depth: usize,
        to: Option<&S>,
        trigger: Trigger<'_, S::Event>,
        context: &mut S::Context<'_>,
    ) {
        let parent = tree::parent_at(&self.state, self.depth, depth);
        act(parent.as_ref().unwrap_or(&self.state), &self.state, to, trigger, context);
    }

    /// Enters the states deeper than `shared_depth`, outermost first.
    #[inline]
    pub(super) fn enter_below(&self, shared_depth: usize, context: &mut S::Context<'_>) {
        let mut enter = |state: &S, depth| {
            state.modifiers(Grant::entering(Holder::State { depth }), context);
            state.enter(context);
        };
        for depth in shared_depth + 1..self.depth {
            if let Some(parent) = tree::parent_at(&self.state, self.depth, depth) {
                enter(&parent, depth);
            }
        }
        enter(&self.state, self.depth);
    }

    /// Changes the innermost state's data, and its modifiers with it.
    #[inline]
    pub(super) fn update(&mut self, update: S, context: &mut S::Context<'_>) {
        let holder = Holder::State { depth: self.depth };
        self.state.modifiers(Grant::exiting(holder), context);
        self.state = update;
        self.state.modifiers(Grant::entering(holder), context);
    }
}
