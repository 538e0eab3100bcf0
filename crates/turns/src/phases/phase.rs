//! What one phase is, and who starts it.

use super::stage::{Running, Stage, check_listed};
use super::{Checked, Limits};
use crate::{Event, Order, Table};

/// Who starts a phase. Every variant except `Continue` also sets the direction to forward. If the
/// starter is sitting out, the next seat starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Starter<P> {
    /// Whoever would have been next.
    #[default]
    Continue,
    /// The first seat.
    Reset,
    /// The seat after the player who started this phase last time. The first time, it is the first
    /// seat.
    Rotate,
    /// This player. If they leave, the player in the next seat takes their place.
    Named(P),
}

/// One part of a round, named by the user's own type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Phase<N, P> {
    pub(super) name: N,
    play: Play<P>,
    starter: Starter<P>,
    order: Order,
    pub(super) first_round_only: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
enum Play<P> {
    Turns { laps: Option<u32>, limits: Limits },
    Stage(Stage<P>),
    SameTurn { limits: Limits },
}

impl<N, P> Phase<N, P> {
    /// Players take turns for this many laps. With 0 nobody acts, which suits a phase of the game's
    /// own bookkeeping.
    pub fn laps(name: N, laps: u32) -> Self {
        Self::new(name, Play::Turns { laps: Some(laps), limits: Limits::default() })
    }

    /// Players take turns until the game moves to another phase.
    pub fn open_ended(name: N) -> Self {
        Self::new(name, Play::Turns { laps: None, limits: Limits::default() })
    }

    /// A group plays `stage`, and the turn stays where it is.
    pub fn stage(name: N, stage: Stage<P>) -> Self {
        Self::new(name, Play::Stage(stage))
    }

    /// A further phase inside each turn of the phase before it, such as buying after acting.
    ///
    /// Each player goes through all the phases of a turn before the next player starts. The first
    /// of those phases sets the laps, the starter and the order. Each has its own move limits.
    ///
    /// ```
    /// use game_patterns_turns::{Phase, PhaseChange, Phases};
    ///
    /// let mut game = Phases::new(['A', 'B'], [Phase::laps("act", 1), Phase::same_turn("buy")])?;
    /// for expected in [(1, 'A', "buy"), (1, 'B', "act"), (1, 'B', "buy"), (2, 'A', "act")] {
    ///     game.change_phase(PhaseChange::Next, |_| {})?;
    ///     assert_eq!((game.round(), *game.current().unwrap(), *game.phase()), expected);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "step", alias = "subphase")]
    pub fn same_turn(name: N) -> Self {
        Self::new(name, Play::SameTurn { limits: Limits::default() })
    }

    /// Sets who starts the phase, or who leads its stage. The default is [`Starter::Continue`].
    #[must_use]
    pub fn with_starter(mut self, starter: Starter<P>) -> Self {
        self.starter = starter;
        self
    }

    /// Sets how one lap leads into the next. The default is [`Order::Around`].
    #[must_use]
    pub fn with_order(mut self, order: Order) -> Self {
        self.order = order;
        self
    }

    /// A player must make at least this many moves before ending the turn or passing it on. For a
    /// stage, it is [`Stage::with_min_moves`].
    #[must_use]
    pub fn with_min_moves(mut self, moves: u32) -> Self {
        self.limits_mut().min = moves;
        self
    }

    /// Ends a player's turn when they have made this many moves. For a stage, it is
    /// [`Stage::with_max_moves`].
    #[must_use]
    pub fn with_max_moves(mut self, moves: u32) -> Self {
        self.limits_mut().max = Some(moves);
        self
    }

    /// Plays the phase only in the first round, such as a phase for setting up.
    #[must_use]
    pub fn with_first_round_only(mut self) -> Self {
        self.first_round_only = true;
        self
    }

    fn new(name: N, play: Play<P>) -> Self {
        let (starter, order) = (Starter::Continue, Order::Around);
        Self { name, play, starter, order, first_round_only: false }
    }

    pub(super) fn is_same_turn(&self) -> bool {
        matches!(self.play, Play::SameTurn { .. })
    }

    pub(super) fn is_stage(&self) -> bool {
        matches!(self.play, Play::Stage(_))
    }

    pub(super) fn limits(&self) -> Limits {
        let (Play::Turns { limits, .. }
        | Play::SameTurn { limits }
        | Play::Stage(Stage { limits, .. })) = &self.play;
        *limits
    }

    fn limits_mut(&mut self) -> &mut Limits {
        let (Play::Turns { limits, .. }
        | Play::SameTurn { limits }
        | Play::Stage(Stage { limits, .. })) = &mut self.play;
        limits
    }
}

/// A phase in its place in the round, with what it remembers from the last time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Slot<N, P> {
    pub(super) phase: Phase<N, P>,
    last_starter: Option<P>,
}

impl<N: Clone, P: Clone + PartialEq> Slot<N, P> {
    pub(super) fn new(phase: Phase<N, P>) -> Self {
        Self { phase, last_starter: None }
    }

    pub(super) fn check(&self, table: &Table<P>) -> Checked<N, P> {
        let Phase { name, play, starter, .. } = &self.phase;
        check_listed(name, self.last_starter.iter(), table)?;
        if let Starter::Named(player) = starter {
            check_listed(name, [player].into_iter(), table)?;
        }
        match play {
            Play::Turns { limits, .. } | Play::SameTurn { limits } => limits.check(name),
            Play::Stage(stage) => stage.check(name, table),
        }
    }

    /// Starts the table's turns, or returns the stage that is played instead.
    pub(super) fn begin(
        &mut self,
        table: &mut Table<P>,
        on_event: &mut impl FnMut(Event<P>),
    ) -> Option<Running<P>> {
        table.halt(self.starting_seat(table), on_event);
        if let Some(starter) = table.playing().next() {
            self.last_starter = Some(starter.clone());
        }
        match &self.phase.play {
            Play::Turns { laps, .. } => table.restart(*laps, self.phase.order, on_event),
            Play::Stage(stage) => return Some(stage.begin(table)),
            Play::SameTurn { .. } => {} // The first phase of the turn sets the table going.
        }
        None
    }

    /// Gives the roles of a player who has left to the players who sat `before` and `after` them.
    /// Nobody sits before the first seat, so a rotation then starts from the first seat again.
    pub(super) fn forget(&mut self, leaver: &P, before: Option<&P>, after: Option<&P>) {
        if self.last_starter.as_ref() == Some(leaver) {
            self.last_starter = before.cloned();
        }
        if matches!(&self.phase.starter, Starter::Named(player) if player == leaver) {
            self.phase.starter = after.cloned().map_or(Starter::Reset, Starter::Named);
        }
        if let Play::Stage(stage) = &mut self.phase.play {
            stage.forget(leaver);
        }
    }

    fn starting_seat(&self, table: &Table<P>) -> Option<usize> {
        match (&self.phase.starter, &self.last_starter) {
            (Starter::Continue, _) => None,
            (Starter::Reset, _) | (Starter::Rotate, None) => Some(0),
            (Starter::Rotate, Some(last)) => Some((table.position(last).ok()? + 1) % table.len()),
            (Starter::Named(player), _) => table.position(player).ok(),
        }
    }
}
