//! Loading phases.

use alloc::vec::Vec;

use super::{Interruption, Limits, Phases, Running, Slot};
use crate::{MAX_INTERRUPTIONS, PhaseError, Table};

#[derive(serde::Deserialize)]
#[serde(rename = "Phases")]
pub(super) struct Unchecked<N, P> {
    #[serde(bound = "Table<P>: serde::Deserialize<'de>")]
    table: Table<P>,
    slots: Vec<Slot<N, P>>,
    at: usize,
    round: u32,
    turn_limits: Limits,
    turn_moves: u32,
    stage: Option<Running<P>>,
    interruptions: Vec<Interruption<N, P>>,
}

impl<N: Clone + PartialEq, P: Clone + PartialEq> TryFrom<Unchecked<N, P>> for Phases<N, P> {
    type Error = PhaseError<N, P>;

    fn try_from(saved: Unchecked<N, P>) -> Result<Self, Self::Error> {
        let Unchecked { table, slots, at, round, turn_limits, turn_moves, stage, interruptions } =
            saved;
        let phases =
            Self { table, slots, at, round, turn_limits, turn_moves, stage, interruptions };
        phases.check_slots()?;
        if let Some(what) = phases.inconsistency() {
            return Err(PhaseError::Inconsistent(what));
        }
        turn_limits.check(phases.phase())?;
        if let Some(stage) = &phases.stage {
            stage.check(phases.phase(), &phases.table)?;
        }
        for Interruption { name, stage } in &phases.interruptions {
            stage.check(name, &phases.table)?;
        }
        Ok(phases)
    }
}

impl<N, P: Clone + PartialEq> Phases<N, P> {
    fn inconsistency(&self) -> Option<&'static str> {
        if self.at >= self.slots.len() {
            Some("the phase in progress does not exist")
        } else if self.round == 0 {
            Some("rounds count from 1")
        } else if self.stage.is_some() && !self.table.is_over() {
            Some("a phase has both turns and a stage")
        } else if self.turn_moves > 0
            && (self.table.current().is_none() || self.turn_limits.are_spent_by(self.turn_moves))
        {
            Some("moves are counted for a turn that has ended")
        } else if self.interruptions.len() > MAX_INTERRUPTIONS {
            Some("interruptions nest too deep")
        } else if self.interruptions.iter().any(|interruption| interruption.stage.is_over()) {
            Some("an interruption waits for nobody")
        } else {
            None
        }
    }
}
