//! Going from one phase to another.

use super::Phases;
use crate::{Event, PhaseRefusal};

/// Which phase [`Phases::change_phase`] begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum PhaseChange<N> {
    /// The next phase, or a new round after the last phase. If a turn has [several
    /// phases](super::Phase::same_turn), the next player's turn follows the last of them.
    Next,
    /// A new round, even if the current round has phases left.
    NextRound,
    /// The phase of this name, or the current phase from its start, without starting a new round.
    To(N),
}

/// Changing phase.
impl<N: Clone + PartialEq, P: Clone + PartialEq> Phases<N, P> {
    /// Begins another phase, and returns its name. Any interruptions in progress are dropped.
    ///
    /// Nobody loses a turn. Whoever has the turn starts the new phase, unless that phase has a
    /// [`Starter`](super::Starter) of its own. Between the phases of [one
    /// turn](super::Phase::same_turn), the turn and the lap continue.
    ///
    /// ```
    /// use game_patterns_turns::{Phase, PhaseChange, Phases};
    ///
    /// let phases = [Phase::open_ended("draw"), Phase::open_ended("play")];
    /// let mut game = Phases::new(['A', 'B', 'C'], phases)?;
    /// game.end_turn(&'A', |_| {})?; // A took the last card.
    /// game.change_phase(PhaseChange::Next, |_| {})?;
    /// assert_eq!((game.phase(), game.current()), (&"play", Some(&'B')));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If no phase has the name given.
    pub fn change_phase(
        &mut self,
        change: PhaseChange<N>,
        mut on_event: impl FnMut(Event<P>),
    ) -> Result<&N, PhaseRefusal<N, P>> {
        if self.change_within_lap(&change, &mut on_event) {
            return Ok(self.phase());
        }
        let at = match change {
            PhaseChange::Next => self.following_slot(),
            PhaseChange::NextRound => self.open_round(),
            PhaseChange::To(name) => self.position(&name)?,
        };
        self.table.abandon_lap();
        Ok(self.begin(at, on_event))
    }

    /// Prefer [`change_phase`](Self::change_phase). This call ends the turn in progress, if there
    /// is one, and then acts like [`PhaseChange::Next`].
    ///
    /// Just after a turn has ended, the turn in progress is the next player's, so that player loses
    /// a turn.
    pub fn next_phase(&mut self, on_event: impl FnMut(Event<P>)) -> &N {
        let at = self.following_slot();
        self.begin(at, on_event)
    }

    /// Prefer [`change_phase`](Self::change_phase). This call ends the turn in progress, as
    /// [`next_phase`](Self::next_phase) does, and begins a new round.
    pub fn next_round(&mut self, on_event: impl FnMut(Event<P>)) -> &N {
        let at = self.open_round();
        self.begin(at, on_event)
    }

    /// Prefer [`change_phase`](Self::change_phase). This call ends the turn in progress, as
    /// [`next_phase`](Self::next_phase) does, and begins the named phase in the same round.
    ///
    /// # Errors
    /// If no phase has that name.
    pub fn go_to(
        &mut self,
        name: &N,
        on_event: impl FnMut(Event<P>),
    ) -> Result<(), PhaseRefusal<N, P>> {
        self.begin(self.position(name)?, on_event);
        Ok(())
    }

    /// The index of the next phase. After the last phase, it is in a new round.
    fn following_slot(&mut self) -> usize {
        self.first_played_from(self.at + 1).unwrap_or_else(|| self.open_round())
    }

    /// Counts a new round, and gives the place of its first phase.
    fn open_round(&mut self) -> usize {
        self.round = self.round.saturating_add(1);
        self.first_played_from(0).unwrap_or(0)
    }

    fn first_played_from(&self, start: usize) -> Option<usize> {
        (start..self.slots.len())
            .find(|&at| self.is_played(at) && !self.slots[at].phase.is_same_turn())
    }

    pub(super) fn is_played(&self, at: usize) -> bool {
        self.round == 1 || !self.slots[at].phase.first_round_only
    }
}
