//! What a statechart remembers: interruptions for a `Resume`, and history.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Chart, History, MAX_HISTORIES, Statechart};
use crate::MAX_DEPTH;
use crate::machine::tree;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Interruption<S> {
    /// The interruption lasts while this state is active, or is itself interrupted.
    pub(super) by: S,
    /// Where a `Resume` goes: the innermost interrupted state, or a whole parallel state.
    pub(super) target: S,
    /// The states that were exited and their parents, with the turns spent in each.
    pub(super) broken: Vec<(S, u32)>,
}

impl<S: Clone + PartialEq> Interruption<S> {
    pub(super) fn states(&self) -> impl Iterator<Item = S> {
        self.broken.iter().map(|(state, _)| state.clone())
    }

    fn broke(&self, state: &S) -> bool {
        self.broken.iter().any(|(broken, _)| broken == state)
    }
}

/// Where a state with history was when it was last left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Memory<S> {
    of: S,
    inside: Vec<S>,
}

impl<S: Chart> Statechart<S> {
    /// The record of `by` interrupting `exits`, which are inside `shared`.
    pub(super) fn interruption(
        &self,
        by: S,
        shared: Option<usize>,
        exits: Range<usize>,
    ) -> Interruption<S> {
        let parents = shared.into_iter().flat_map(|shared| self.lineage(shared));
        let broken: Vec<_> = parents.chain(exits).map(|index| &self.active[index]).collect();
        let is_alone = |depth| broken.iter().filter(|it| it.depth == depth).count() == 1;
        let target_depth = (1..).take_while(|&depth| is_alone(depth)).count();
        let target = broken.iter().find(|it| it.depth == target_depth);
        Interruption {
            target: target.unwrap_or(&broken[0]).state.clone(),
            by,
            broken: broken.iter().map(|it| (it.state.clone(), it.turns)).collect(),
        }
    }

    /// The latest interruption made by the state at `index`, a parent of it or a state inside it,
    /// and the depth of that state.
    pub(super) fn resumable(&self, index: usize) -> Option<(&Interruption<S>, usize)> {
        self.interruptions.iter().rev().find_map(|interruption| {
            let by = self.find(&interruption.by)?;
            let is_related = self.span(by).contains(&index) || self.span(index).contains(&by);
            is_related.then_some((interruption, self.active[by].depth))
        })
    }

    /// Ends `interruption`, once its states are back in the list and before they enter.
    pub(super) fn restore_timers(&mut self, interruption: &Interruption<S>, by_depth: usize) {
        if let Some(index) = self.interruptions.iter().rposition(|it| it == interruption) {
            self.interruptions.remove(index);
        }
        // Parents that stayed active have also counted the turns of the interruption.
        for active in
            self.active.iter_mut().filter(|it| it.number.is_none() || it.depth >= by_depth)
        {
            if let Some((_, turns)) = interruption.broken.iter().find(|it| it.0 == active.state) {
                active.turns = *turns;
            }
        }
    }

    /// An interruption lasts through an update of the state that made it.
    pub(super) fn rename_interrupter(&mut self, old: &S, new: &S) {
        let latest = self.interruptions.iter_mut().rfind(|it| it.by == *old || it.broke(old));
        if let Some(interruption) = latest.filter(|it| it.by == *old) {
            interruption.by = new.clone();
        }
    }

    pub(super) fn forget_abandoned(&mut self) {
        for index in (0..self.interruptions.len()).rev() {
            let by = &self.interruptions[index].by;
            if !self.is_in(by) && !self.interruptions[index + 1..].iter().any(|it| it.broke(by)) {
                self.interruptions.remove(index);
            }
        }
    }

    /// The states that entering `state` goes back to. If two siblings are listed, the first counts.
    pub(super) fn recall(&self, state: &S) -> Vec<S> {
        let Some(history) = state.history() else { return Vec::new() };
        let Some(index) = self.find(state) else {
            let memory = self.histories.iter().find(|memory| memory.of == *state);
            return memory.map_or_else(Vec::new, |memory| memory.inside.clone());
        };
        let mut inside: Vec<S> =
            self.inside(index).map(|it| self.active[it].state.clone()).collect();
        // A stun that came back would have nothing to resume, so use the state that it interrupted.
        for interruption in self.interruptions.iter().rev() {
            if inside.contains(&interruption.by) {
                inside.retain(|it| *it != interruption.by);
                let is_inside =
                    |it: &S| tree::lineage(it).take(MAX_DEPTH).skip(1).any(|up| up == *state);
                inside.splice(..0, interruption.states().filter(is_inside));
            }
        }
        if history == History::Shallow {
            inside.retain(|it| it.parent().as_ref() == Some(state));
        }
        inside
    }

    /// Notes where the state at `index` is, if it has history, before it exits.
    pub(super) fn remember(&mut self, index: usize) {
        let state = &self.active[index].state;
        if state.history().is_some() {
            let memory = Memory { of: state.clone(), inside: self.recall(state) };
            self.histories.retain(|older| older.of != memory.of);
            if self.histories.len() == MAX_HISTORIES {
                self.histories.remove(0);
            }
            self.histories.push(memory);
        }
    }
}
