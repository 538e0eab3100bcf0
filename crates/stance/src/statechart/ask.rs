//! Gathers the states' reactions, region by region.

use alloc::vec::Vec;

use super::{Active, Chart, Statechart};
use crate::machine::{automatic, bubble};
use crate::{MachineRefusal, Reaction};

/// The reaction of the active state at `by`. The event reached it from the innermost state at
/// `from`.
pub(super) struct Answer<S> {
    pub(super) by: usize,
    pub(super) from: usize,
    pub(super) reaction: Reaction<S>,
}

impl<S: Chart> Statechart<S> {
    pub(super) fn ask(
        &self,
        event: &S::Event,
        context: &S::Context<'_>,
    ) -> Result<Vec<Answer<S>>, MachineRefusal<S, S::Refusal>> {
        let mut answers = Vec::new();
        for leaf in self.leaves() {
            let Active { state, depth, .. } = &self.active[leaf];
            if let Some(answer) = bubble(state, *depth, event, context) {
                let (reaction, depth) = answer.map_err(MachineRefusal::Guard)?;
                answers.push(self.answer(leaf, depth, reaction));
            }
        }
        if answers.is_empty() {
            let state = self.active[self.first_leaf(0)].state.clone();
            return Err(MachineRefusal::Unhandled { state });
        }
        Ok(answers)
    }

    pub(super) fn automatic(&self, context: &S::Context<'_>) -> Vec<Answer<S>> {
        let answers = self.leaves().filter_map(|leaf| {
            let Active { state, depth, .. } = &self.active[leaf];
            let (reaction, depth) = automatic(state, *depth, context)?;
            Some(self.answer(leaf, depth, reaction))
        });
        answers.collect()
    }

    /// For each region, the timeout of the outermost state with one turn left.
    pub(super) fn due_next_tick(&self) -> Vec<Answer<S>> {
        let answers = self.leaves().filter_map(|from| {
            let due = self.lineage(from).filter_map(|by| {
                let Active { state, turns, .. } = &self.active[by];
                let timeout = state.timeout().filter(|timeout| timeout.left(*turns) == 1)?;
                Some(Answer { by, from, reaction: timeout.then })
            });
            due.last()
        });
        answers.collect()
    }

    /// What `state` does when it is done. It does nothing if a later transition has made it not
    /// done.
    pub(super) fn ask_done(&self, state: &S, context: &S::Context<'_>) -> Option<Answer<S>> {
        let by = self.find(state).filter(|&index| self.is_done_at(index))?;
        match state.done(context) {
            Reaction::Pass | Reaction::Stay => None,
            reaction => Some(Answer { by, from: self.first_leaf(by), reaction }),
        }
    }

    fn answer(&self, from: usize, depth: usize, reaction: Reaction<S>) -> Answer<S> {
        let by = self.lineage(from).find(|&it| self.active[it].depth == depth).unwrap_or(from);
        Answer { by, from, reaction }
    }

    fn first_leaf(&self, within: usize) -> usize {
        self.leaves().find(|&leaf| leaf >= within).unwrap_or(within)
    }
}
