//! Phases inside one player's turn.

use super::{Checked, PhaseChange, Phases};
use crate::{Event, PhaseError};

impl<N: Clone + PartialEq, P: Clone + PartialEq> Phases<N, P> {
    /// Makes `change` if the turn in progress has several phases, and the change stays among them.
    /// Returns whether it did.
    pub(super) fn change_within_lap(
        &mut self,
        change: &PhaseChange<N>,
        on_event: &mut impl FnMut(Event<P>),
    ) -> bool {
        let first = self.first_of_turn(self.at);
        let has_several = self.slots.get(first + 1).is_some_and(|slot| slot.phase.is_same_turn());
        if !has_several || self.table.current().is_none() {
            return false;
        }
        let next = match change {
            PhaseChange::Next => self.next_of_turn(),
            PhaseChange::To(name) => match self.position(name) {
                Ok(at) if self.first_of_turn(at) == first => Some(at),
                _ => return false,
            },
            PhaseChange::NextRound => return false,
        };
        self.interruptions.clear();
        self.enter(next.unwrap_or(first));
        if next.is_none() {
            self.table.finish_turn(on_event);
        }
        !self.table.is_over()
    }

    /// Prepares for the next player's turn, after a turn has ended.
    pub(super) fn reset_turn(&mut self) {
        self.turn_moves = 0;
        if self.slots[self.at].phase.is_same_turn() {
            self.enter(self.first_of_turn(self.at));
        }
    }

    /// The position of the phase that starts the turn to which the phase at `at` belongs.
    pub(super) fn first_of_turn(&self, at: usize) -> usize {
        self.slots[..=at].iter().rposition(|slot| !slot.phase.is_same_turn()).unwrap_or(0)
    }

    /// The position of the next phase of the turn in progress.
    pub(super) fn next_of_turn(&self) -> Option<usize> {
        let later = self.at + 1..self.slots.len();
        later.take_while(|&at| self.slots[at].phase.is_same_turn()).find(|&at| self.is_played(at))
    }

    pub(super) fn check_same_turns(&self) -> Checked<N, P> {
        let mut follows_turns = false;
        for phase in self.slots.iter().map(|slot| &slot.phase) {
            if phase.is_same_turn() && !follows_turns {
                return Err(PhaseError::SameTurn(phase.name.clone()));
            }
            follows_turns = !phase.is_stage();
        }
        Ok(())
    }
}
