//! Counting the moves of a turn, or of a part in a stage.

use super::Checked;
use crate::{PhaseError, TurnRefusal};

/// How many moves a player must and may make. The default is any number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Limits {
    pub(super) min: u32,
    pub(super) max: Option<u32>,
}

impl Limits {
    pub(super) fn check<N: Clone, P>(self, name: &N) -> Checked<N, P> {
        match self.max {
            Some(max) if max < self.min.max(1) => {
                Err(PhaseError::MoveLimits { name: name.clone(), min: self.min, max })
            }
            _ => Ok(()),
        }
    }

    pub(super) fn are_spent_by(self, moves: u32) -> bool {
        self.max.is_some_and(|max| moves >= max)
    }

    pub(super) fn check_finish<P: Clone>(
        self,
        player: &P,
        made: u32,
    ) -> Result<(), TurnRefusal<P>> {
        if made < self.min {
            return Err(TurnRefusal::TooFewMoves { player: player.clone(), made, min: self.min });
        }
        Ok(())
    }
}
