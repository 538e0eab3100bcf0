//! Rounds of named phases, played at a table.

mod change;
mod moves;
mod phase;
mod players;
mod same_turn;
#[cfg(feature = "serde")]
mod save;
mod stage;
mod view;

use alloc::vec::Vec;
use core::mem;

use crate::list::first_repeat;
use crate::{Event, MAX_INTERRUPTIONS, MAX_PHASES, PhaseError, PhaseRefusal, Table};
pub use change::PhaseChange;
use moves::Limits;
use phase::Slot;
pub use phase::{Phase, Starter};
use stage::Running;
pub use stage::{Group, Stage};
pub use view::PhasesView;

type Checked<N, P> = Result<(), PhaseError<N, P>>;

/// A [`Table`] that plays rounds. Each round is one pass through a list of [`Phase`]s.
///
/// When a phase is over, the next phase does not start by itself, and nobody may act. Your game can
/// then count votes, remove players or end, before it calls [`change_phase`](Self::change_phase).
/// The phases belong to the host. Send a player their [`view`](Self::view).
///
/// ```
/// use game_patterns_turns::{Group, Phase, PhaseChange, Phases, Stage, Starter};
///
/// let mut game = Phases::new(['A', 'B', 'C'], [
///     Phase::stage("bid", Stage::together(Group::All).with_max_moves(1)),
///     Phase::laps("play", 1).with_starter(Starter::Rotate),
/// ])?;
/// for bidder in ['C', 'A', 'B'] {
///     game.make_move(&bidder, |_| {})?;
/// }
/// assert!(game.is_phase_over());
/// assert_eq!(*game.change_phase(PhaseChange::Next, |_| {})?, "play");
///
/// // A plays a card that the others may answer, and then goes on with the same turn.
/// game.interrupt("answer", Stage::one_by_one(Group::Others))?;
/// game.end_turn(&'B', |_| {})?;
/// game.end_turn(&'C', |_| {})?;
/// assert_eq!(game.current(), Some(&'A'));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "LoopManager")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(
        try_from = "save::Unchecked<N, P>",
        bound(deserialize = "N: serde::Deserialize<'de> + Clone + PartialEq + core::fmt::Debug, \
                             P: serde::Deserialize<'de> + Clone + PartialEq + core::fmt::Debug")
    )
)]
pub struct Phases<N, P> {
    table: Table<P>,
    slots: Vec<Slot<N, P>>,
    at: usize,
    round: u32,
    /// The phase's limits when it began. A revision does not change them.
    turn_limits: Limits,
    /// The moves made in the turn in progress.
    turn_moves: u32,
    /// The phase's stage, if the phase is a stage. The table is stopped during it.
    stage: Option<Running<P>>,
    /// Innermost last. An interruption that has ended is removed at once.
    interruptions: Vec<Interruption<N, P>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Interruption<N, P> {
    name: N,
    stage: Running<P>,
}

impl<N: Clone + PartialEq, P: Clone + PartialEq> Phases<N, P> {
    /// Seats `players` in order, and begins the first phase of round 1.
    ///
    /// # Errors
    /// If a player or a name is repeated, a phase names someone who is not seated or has
    /// impossible move limits, no phase is played in every round, or a list is too long.
    pub fn new(
        players: impl IntoIterator<Item = P>,
        phases: impl IntoIterator<Item = Phase<N, P>>,
    ) -> Result<Self, PhaseError<N, P>> {
        let table = Table::new(players)?.with_laps(0);
        let slots = phases.into_iter().take(MAX_PHASES + 1).map(Slot::new).collect();
        let mut new = Self {
            table,
            slots,
            at: 0,
            round: 1,
            turn_limits: Limits::default(),
            turn_moves: 0,
            stage: None,
            interruptions: Vec::new(),
        };
        new.check_slots()?;
        new.begin(0, |_| {});
        Ok(new)
    }

    /// The seats, the laps and a preview of this phase's turns. An interruption does not show
    /// there: ask [`actors`](Self::actors) who may act.
    pub fn table(&self) -> &Table<P> {
        &self.table
    }

    /// The name of the phase in progress, interrupted or not.
    pub fn phase(&self) -> &N {
        &self.slots[self.at].phase.name
    }

    /// The round in progress, counted from 1. The count stops at `u32::MAX`, but play continues.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The name of the innermost interruption in progress.
    pub fn interruption(&self) -> Option<&N> {
        self.interruptions.last().map(|interruption| &interruption.name)
    }

    /// Whether the phase has ended, with no interruption in progress. If every player has left or
    /// sits out, the laps wait for a player, and the phase is not over.
    pub fn is_phase_over(&self) -> bool {
        self.running().map_or(self.table.is_over(), Running::is_over)
    }

    /// Replaces the phase of the same name, from the next time that it begins. Use it when events
    /// in the game decide a phase's laps, limits or group.
    ///
    /// # Errors
    /// If no phase has that name, or [`new`](Self::new) would not accept this one.
    pub fn revise(&mut self, phase: Phase<N, P>) -> Result<(), PhaseRefusal<N, P>> {
        let at = self.position(&phase.name)?;
        if phase.is_same_turn() != self.slots[at].phase.is_same_turn() {
            return Err(PhaseError::SameTurn(phase.name).into());
        }
        let old = mem::replace(&mut self.slots[at].phase, phase);
        Ok(self.check_slots().inspect_err(|_| self.slots[at].phase = old)?)
    }

    /// Changes only who starts the named phase, from the next time that it begins, as when the
    /// winner of a trick leads the next.
    ///
    /// # Errors
    /// If no phase has that name, or the starter is not seated.
    pub fn set_starter(&mut self, name: &N, starter: Starter<P>) -> Result<(), PhaseRefusal<N, P>> {
        let phase = self.slots[self.position(name)?].phase.clone();
        self.revise(phase.with_starter(starter))
    }

    /// Pauses whatever is in progress until `stage` has been played. Interruptions nest.
    /// An interruption whose group is empty is over at once.
    ///
    /// # Errors
    /// If the stage names a player twice or a player who is not seated, its move limits are
    /// impossible, or there are [`MAX_INTERRUPTIONS`] already.
    pub fn interrupt(&mut self, name: N, stage: Stage<P>) -> Result<(), PhaseRefusal<N, P>> {
        if self.interruptions.len() == MAX_INTERRUPTIONS {
            return Err(PhaseRefusal::TooDeep(name));
        }
        stage.check(&name, &self.table)?;
        self.interruptions.push(Interruption { name, stage: stage.begin(&self.table) });
        self.drop_ended_interruptions();
        Ok(())
    }

    /// Ends the innermost interruption early, and returns its name, if there was one.
    pub fn resume(&mut self) -> Option<N> {
        self.interruptions.pop().map(|interruption| interruption.name)
    }

    fn begin(&mut self, at: usize, mut on_event: impl FnMut(Event<P>)) -> &N {
        self.interruptions.clear();
        self.enter(at);
        let first = self.first_of_turn(at);
        self.stage = self.slots[first].begin(&mut self.table, &mut on_event);
        self.phase()
    }

    /// Makes the phase at `at` the current one, with no moves made.
    fn enter(&mut self, at: usize) {
        (self.at, self.turn_limits, self.turn_moves) = (at, self.slots[at].phase.limits(), 0);
    }

    fn position(&self, name: &N) -> Result<usize, PhaseRefusal<N, P>> {
        let found = self.slots.iter().position(|slot| slot.phase.name == *name);
        found.ok_or_else(|| PhaseRefusal::Unknown(name.clone()))
    }

    /// The stage that decides who may act, if the seats do not.
    fn running(&self) -> Option<&Running<P>> {
        self.interruptions.last().map(|top| &top.stage).or(self.stage.as_ref())
    }

    fn running_mut(&mut self) -> Option<&mut Running<P>> {
        self.interruptions.last_mut().map(|top| &mut top.stage).or(self.stage.as_mut())
    }

    fn drop_ended_interruptions(&mut self) {
        self.interruptions.retain(|interruption| !interruption.stage.is_over());
    }

    fn check_slots(&self) -> Checked<N, P> {
        if self.slots.len() > MAX_PHASES {
            return Err(PhaseError::TooManyPhases);
        }
        self.check_same_turns()?;
        if self.slots.iter().all(|slot| slot.phase.first_round_only || slot.phase.is_same_turn()) {
            return Err(PhaseError::EmptyRound);
        }
        if let Some(name) = first_repeat(self.slots.iter().map(|slot| &slot.phase.name)) {
            return Err(PhaseError::DuplicateName(name.clone()));
        }
        self.slots.iter().try_for_each(|slot| slot.check(&self.table))
    }
}
