//! Walks up and down the tree of states.
//!
//! The tree is never stored: `State::parent` is asked each time. So a state can carry data, and a
//! machine needs to store only its innermost state. A state's place in the tree is its *depth*: 1
//! at the top, and one more for each parent.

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

/// Follows initial children down from `state`, which is at `depth`, to a state and its depth.
#[inline]
pub(crate) fn innermost<S: State>(
    mut state: S,
    mut depth: usize,
) -> Result<(S, usize), MachineError<S>> {
    while let Some(initial) = state.initial() {
        if initial.parent().as_ref() != Some(&state) {
            return Err(MachineError::NotAChild { state, initial });
        }
        if depth == MAX_DEPTH {
            return Err(MachineError::TooDeep { state: initial });
        }
        state = initial;
        depth += 1;
    }
    Ok((state, depth))
}

/// `state`, then its parents.
pub(crate) fn lineage<S: State>(state: &S) -> impl Iterator<Item = S> + use<S> {
    successors(Some(state.clone()), S::parent)
}

/// The states from the top down to `state`.
pub(crate) fn path<S: State>(state: &S) -> Result<Vec<S>, MachineError<S>> {
    let mut path: Vec<S> = lineage(state).take(depth(state)?).collect();
    path.reverse();
    Ok(path)
}

/// The first thing that `visit` finds, from `state` at `depth` up to `stop_depth`, which is not
/// included. Unlike [`lineage`] it clones nothing, since cloning a user's state may allocate.
#[inline]
pub(crate) fn climb<S: State, T>(
    state: &S,
    depth: usize,
    stop_depth: usize,
    mut visit: impl FnMut(&S, usize) -> Option<T>,
) -> Option<T> {
    if depth == stop_depth {
        return None;
    }
    if let Some(found) = visit(state, depth) {
        return Some(found);
    }
    let mut above = state.parent();
    for steps in 1..depth - stop_depth {
        let parent = above?;
        if let Some(found) = visit(&parent, depth - steps) {
            return Some(found);
        }
        above = parent.parent();
    }
    None
}

/// The parent at `parent_depth` of `state`, which is at `depth`; or `None` for `state` itself.
#[inline]
pub(crate) fn parent_at<S: State>(state: &S, depth: usize, parent_depth: usize) -> Option<S> {
    if parent_depth == depth {
        return None;
    }
    (1..depth - parent_depth).try_fold(state.parent()?, |state, _| state.parent())
}
