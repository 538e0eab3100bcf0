//! What one player may know of the phases.

use alloc::vec::Vec;

use super::Phases;
use crate::Direction;

/// All that one viewer may know of [`Phases`].
///
/// It never says who else has a part in a stage, since a group such as the werewolves is secret. If
/// your groups are not secret, send the [`actors`](Phases::actors) too.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct PhasesView<N, P> {
    /// The round in progress, counted from 1.
    pub round: u32,
    /// The phase in progress, interrupted or not.
    pub phase: N,
    /// The innermost interruption in progress.
    pub interruption: Option<N>,
    /// Everyone seated, from the first seat to the last.
    pub seats: Vec<P>,
    /// Those of them who are sitting out.
    pub sitting_out: Vec<P>,
    /// Which way the turn is going.
    pub direction: Direction,
    /// How many of the phase's laps remain, the one in progress included, if there is a limit.
    pub laps_left: Option<u32>,
    /// Whose turn it is, interrupted or not. In a phase that is a stage it is nobody's.
    pub turn: Option<P>,
    /// Whether the viewer may act now.
    pub may_act: bool,
    /// The viewer's own [`moves`](Phases::moves).
    pub moves: Option<u32>,
}

/// Showing the game.
impl<N: Clone + PartialEq, P: Clone + PartialEq> Phases<N, P> {
    /// The copy to send to `viewer`, who may be a spectator without a seat.
    pub fn view(&self, viewer: &P) -> PhasesView<N, P> {
        let table = &self.table;
        PhasesView {
            round: self.round,
            phase: self.phase().clone(),
            interruption: self.interruption().cloned(),
            seats: table.iter().cloned().collect(),
            sitting_out: table.sitters().cloned().collect(),
            direction: table.direction(),
            laps_left: table.laps_left(),
            turn: table.current().cloned(),
            may_act: self.check(viewer).is_ok(),
            moves: self.moves(viewer),
        }
    }
}
