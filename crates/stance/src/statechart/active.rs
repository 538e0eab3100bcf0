//! The active states, as a list in which each is followed by those inside it.
//!
//! That is SCXML's *document order*. States enter in it, and exit in its reverse.

use alloc::vec::Vec;
use core::iter::successors;
use core::ops::Range;

use super::{Chart, MAX_ACTIVE_STATES, Statechart};
use crate::machine::tree;
use crate::{MAX_DEPTH, MachineError};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Active<S> {
    pub(crate) state: S,
    pub(crate) depth: usize,
    pub(super) turns: u32,
    /// A number that no other active state has, which marks this state's modifiers. It is `None`
    /// until entry.
    pub(super) number: Option<usize>,
}

impl<S: Chart> Statechart<S> {
    pub(super) fn find(&self, state: &S) -> Option<usize> {
        self.active.iter().position(|active| active.state == *state)
    }

    /// The state at `index`, then its parents.
    pub(super) fn lineage(&self, index: usize) -> impl Iterator<Item = usize> {
        successors(Some(index), |&child| {
            self.active[..child].iter().rposition(|it| it.depth < self.active[child].depth)
        })
    }

    /// The state at `index`, and those inside it.
    pub(super) fn span(&self, index: usize) -> Range<usize> {
        let later = self.active[index + 1..].iter();
        index..index + 1 + later.take_while(|it| it.depth > self.active[index].depth).count()
    }

    pub(super) fn inside(&self, index: usize) -> Range<usize> {
        index + 1..self.span(index).end
    }

    pub(super) fn leaves(&self) -> impl Iterator<Item = usize> {
        (0..self.active.len()).filter(|&index| self.inside(index).is_empty())
    }

    pub(super) fn is_parallel(&self, index: usize) -> bool {
        !self.active[index].state.regions().is_empty()
    }

    pub(super) fn is_done_at(&self, index: usize) -> bool {
        let is_final = |child: usize| {
            self.active[child].number.is_some() && self.active[child].state.is_final()
        };
        let child_depth = self.active[index].depth + 1;
        let mut children = self.inside(index).filter(|&it| self.active[it].depth == child_depth);
        if self.is_parallel(index) {
            children.all(|region| is_final(region) || self.is_done_at(region))
        } else {
            children.any(is_final)
        }
    }
}

/// Lists `state`, which is at `depth`, and all that entering it enters.
///
/// After a state come its regions. If it has none, one child comes next: its first child in
/// `wanted`, or else a child that `recall` gives, or else its initial child.
pub(crate) fn unfold<S: Chart>(
    state: S,
    depth: usize,
    wanted: &[S],
    recall: &impl Fn(&S) -> Vec<S>,
) -> Result<Vec<Active<S>>, MachineError<S>> {
    if depth > MAX_DEPTH {
        return Err(MachineError::TooDeep { state });
    }
    let is_child = |other: &S| other.parent().as_ref() == Some(&state);
    let wanted = if wanted.iter().any(is_child) { wanted } else { &recall(&state) };
    let mut children = state.regions();
    if children.is_empty() {
        children.extend(wanted.iter().find(|it| is_child(it)).cloned().or_else(|| state.initial()));
    }

    let mut list = alloc::vec![Active { state: state.clone(), depth, turns: 0, number: None }];
    for child in children {
        if !is_child(&child) {
            return Err(MachineError::NotAChild { state, initial: child });
        }
        if list[1..].iter().any(|earlier| earlier.state == child) {
            return Err(MachineError::RepeatedRegion { region: child });
        }
        list.extend(unfold(child, depth + 1, wanted, recall)?);
        if list.len() > MAX_ACTIVE_STATES {
            return Err(MachineError::TooManyActive { state });
        }
    }
    Ok(list)
}

/// As [`unfold`], from `path[shared_depth]` to the last of `path`, which starts at the top.
pub(crate) fn unfold_path<S: Chart>(
    path: &[S],
    shared_depth: usize,
    further: impl Iterator<Item = S>,
    recall: &impl Fn(&S) -> Vec<S>,
) -> Result<Vec<Active<S>>, MachineError<S>> {
    for (parent, child) in path.iter().zip(&path[1..]) {
        let regions = parent.regions();
        if !regions.is_empty() && !regions.contains(child) {
            return Err(MachineError::NotARegion { state: child.clone() });
        }
    }
    let wanted: Vec<S> = path.iter().cloned().chain(further).collect();
    unfold(path[shared_depth].clone(), shared_depth + 1, &wanted, recall)
}

/// All that is active after starting in `state`.
pub(crate) fn starting_in<S: Chart>(state: &S) -> Result<Vec<Active<S>>, MachineError<S>> {
    unfold_path(&tree::path(state)?, 0, core::iter::empty(), &|_| Vec::new())
}
