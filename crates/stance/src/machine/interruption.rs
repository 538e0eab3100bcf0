//! What a machine remembers for a `Resume`, and when it forgets.

use super::{Machine, Position, State};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Interruption<S> {
    pub(super) broken: Position<S>,
    /// The depth of the state that interrupted, in the position that followed `broken`.
    pub(super) by_depth: usize,
}

impl<S: State> Machine<S> {
    pub(super) fn remember(&mut self, by_depth: usize) {
        self.interruptions.push(Interruption { broken: self.active.clone(), by_depth });
    }

    /// Ends the latest interruption, after a move that left `shared_depth` states active.
    pub(super) fn restore_timers(&mut self, shared_depth: usize) {
        if let Some(Interruption { broken, by_depth }) = self.interruptions.pop() {
            // Parents that stayed active have also counted the turns of the interruption.
            let stayed = shared_depth.min(by_depth - 1);
            self.active.turns[stayed..].copy_from_slice(&broken.turns[stayed..]);
        }
    }

    /// Drops interruptions, latest first, until it finds one that `next` or a parent of `next`
    /// made.
    #[inline]
    pub(super) fn forget_abandoned(&mut self, next: &S, next_depth: usize) {
        if !self.interruptions.is_empty() {
            self.interruptions.truncate(self.still_waiting(next, next_depth));
        }
    }

    fn still_waiting(&self, next: &S, next_depth: usize) -> usize {
        let mut after = &self.active;
        for (index, Interruption { broken, by_depth }) in
            self.interruptions.iter().enumerate().rev()
        {
            if after.shared_depth(next, next_depth) >= *by_depth {
                return index + 1;
            }
            after = broken;
        }
        0
    }
}
