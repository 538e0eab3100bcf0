//! Walks up and down the tree of states.
//!
//! The tree is never stored: `State::parent` is asked each time. That is what lets a state carry
//! data, and a machine be no more than its innermost state. A top state has depth 1.

use alloc::vec::Vec;
use core::iter::successors;

use super::{MAX_DEPTH, MachineError, State};

/// The number of states from `state` to the top.
#[inline]
pub(crate) fn depth<S: State>(state: &S) -> Result<usize, MachineError<S>> {
    let mut above = state.parent();
    for parents in 0..MAX_DEPTH {
        match above {
            Some(parent) => above = parent.parent(),
            None => return Ok(parents + 1),
        }
    }
    Err(why_too_deep(state))
}

#[cold]
fn why_too_deep<S: State>(state: &S) -> MachineError<S> {
    let mut seen = Vec::new();
    for state in lineage(state).take(4 * MAX_DEPTH) {
        if seen.contains(&state) {
            return MachineError::ParentCycle { state };
        }
        seen.push(state);
    }
    MachineError::TooDeep { state: state.clone() }
}

/// Follows initial children down from `state`, which is at `depth`, and keeps `depth` up to date.
#[inline]
pub(crate) fn innermost<S: State>(mut state: S, depth: &mut usize) -> Result<S, MachineError<S>> {
    while let Some(initial) = state.initial() {
        if initial.parent().as_ref() != Some(&state) {
            return Err(MachineError::NotAChild { state, initial });
        }
        if *depth == MAX_DEPTH {
            return Err(MachineError::TooDeep { state: initial });
        }
        state = initial;
        *depth += 1;
    }
    Ok(state)
}

/// `state`, then its parents.
pub(crate) fn lineage<S: State>(state: &S) -> impl Iterator<Item = S> + use<S> {
    successors(Some(state.clone()), S::parent)
}

/// The first thing that `visit` finds in the `count` states from `state` upward.
/// Unlike [`lineage`] it clones nothing, since cloning a user's state may allocate.
#[inline]
pub(crate) fn climb<S: State, T>(
    state: &S,
    count: usize,
    mut visit: impl FnMut(&S, usize) -> Option<T>,
) -> Option<T> {
    if count == 0 {
        return None;
    }
    if let Some(found) = visit(state, 0) {
        return Some(found);
    }
    let mut above = state.parent();
    for height in 1..count {
        let parent = above?;
        if let Some(found) = visit(&parent, height) {
            return Some(found);
        }
        above = parent.parent();
    }
    None
}

/// The state `height` levels above `state`, or `None` for `state` itself.
#[inline]
pub(crate) fn above<S: State>(state: &S, height: usize) -> Option<S> {
    if height == 0 {
        return None;
    }
    (1..height).try_fold(state.parent()?, |state, _| state.parent())
}

/// How many levels, from the top, two states have in common.
#[inline]
pub(crate) fn shared<S: State>(a: &S, a_depth: usize, b: &S, b_depth: usize) -> usize {
    let mut depth = a_depth.min(b_depth);
    let (mut a_above, mut b_above) = (above(a, a_depth - depth), above(b, b_depth - depth));
    while depth > 0 {
        let (a, b) = (a_above.as_ref().unwrap_or(a), b_above.as_ref().unwrap_or(b));
        if a == b {
            break;
        }
        (a_above, b_above) = (a.parent(), b.parent());
        depth -= 1;
    }
    depth
}
