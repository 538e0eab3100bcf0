//! The state machine. Each call asks the states for a reaction, plans it, and only then acts.

mod action;
mod error;
mod interruption;
mod position;
#[cfg(feature = "serde")]
mod save;
mod state;
mod transition;
pub(crate) mod tree;

use alloc::vec::Vec;

pub(crate) use action::act;
pub use action::{Transition, Trigger};
pub use error::{MachineError, MachineRefusal};
use interruption::Interruption;
use position::Position;
pub use state::{Reaction, State, Timeout};
pub(crate) use transition::checked_update;

/// The deepest that states nest: the innermost and its parents.
pub const MAX_DEPTH: usize = 16;

/// The most interruptions that wait to be resumed at once.
pub const MAX_INTERRUPTIONS: usize = 64;

/// The most automatic transitions in one call.
pub const MAX_AUTOMATIC: usize = 256;

/// A running state machine: the active states, their timers, and what was interrupted.
///
/// The rules are in your [`State`] type and the context is passed to each call, so a machine is
/// plain data. Cloning or loading one runs no action. For parallel regions, history or final
/// states, use a [`Statechart`](crate::Statechart).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Machine<S> {
    active: Position<S>,
    interruptions: Vec<Interruption<S>>,
}

/// What a call did to the active states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// No state was exited or entered.
    Stayed,
    /// Some states were exited or entered, even if the machine ended where it began.
    Moved,
}

impl Step {
    pub(crate) fn and(self, next: Self) -> Self {
        if self == Self::Moved { self } else { next }
    }
}

impl<S: State> Machine<S> {
    /// Enters `state`'s parents, `state` and its initial children, once each, and then follows
    /// automatic transitions.
    ///
    /// # Errors
    ///
    /// The states are wrongly defined. Whatever was entered has been exited again.
    pub fn new(state: S, context: &mut S::Context<'_>) -> Result<Self, MachineError<S>> {
        let depth = tree::depth(&state)?;
        let (state, depth) = tree::innermost(state, depth)?;
        let active = Position { state, depth, turns: [0; MAX_DEPTH] };
        active.enter_below(0, context);
        let mut machine = Self { active, interruptions: Vec::new() };
        if let Err(error) = machine.settle(context) {
            machine.stop(context);
            return Err(error);
        }
        Ok(machine)
    }

    /// The innermost active state.
    pub fn state(&self) -> &S {
        &self.active.state
    }

    /// The active states, innermost first.
    pub fn active(&self) -> impl Iterator<Item = S> + use<S> {
        tree::lineage(self.state()).take(self.active.depth)
    }

    /// Whether `state` is the innermost active state or one of its parents.
    pub fn is_in(&self, state: &S) -> bool {
        self.active.depth_of(state).is_some()
    }

    /// The states that wait to be resumed, the next first.
    pub fn interrupted(&self) -> impl ExactSizeIterator<Item = &S> {
        self.interruptions.iter().rev().map(|interruption| &interruption.broken.state)
    }

    /// The ticks until `state` times out, if it is active and has a [`Timeout`].
    pub fn turns_left(&self, state: &S) -> Option<u32> {
        let spent = self.active.turns[self.active.depth_of(state)? - 1];
        Some(state.timeout()?.left(spent))
    }

    /// Whether [`apply`](Self::apply) would accept `event`. It runs no action, and so does not
    /// look at the automatic transitions that would follow.
    ///
    /// # Errors
    ///
    /// The refusal that `apply` would give.
    pub fn check(
        &self,
        event: &S::Event,
        context: &S::Context<'_>,
    ) -> Result<(), MachineRefusal<S, S::Refusal>> {
        let (reaction, _) = self.ask(event, context)?;
        self.plan(reaction)?;
        Ok(())
    }

    /// Handles `event`: exits, then the event's [action](State::act), then entries, then
    /// automatic transitions.
    ///
    /// # Errors
    ///
    /// A guard refused or no state handled the event, and nothing has changed; or there is a
    /// [`MachineError`].
    #[inline]
    pub fn apply(
        &mut self,
        event: &S::Event,
        context: &mut S::Context<'_>,
    ) -> Result<Step, MachineRefusal<S, S::Refusal>> {
        let (reaction, depth) = self.ask(event, context)?;
        let plan = self.plan(reaction)?;
        let step = self.carry_out(plan, depth, Trigger::Event(event), context);
        Ok(step.and(self.settle(context)?))
    }

    /// Passes one turn: a [`Timeout`] that is due fires, then automatic transitions. At most one
    /// timeout fires in a tick. If several are due, the timeout of the outermost state fires.
    ///
    /// # Errors
    ///
    /// The states are wrongly defined.
    pub fn tick(&mut self, context: &mut S::Context<'_>) -> Result<Step, MachineError<S>> {
        let due = match self.active.due_next_tick() {
            Some((reaction, depth)) => Some((self.plan(reaction)?, depth)),
            None => None,
        };
        for turns in &mut self.active.turns[..self.active.depth] {
            *turns = turns.saturating_add(1);
        }
        let step = due.map_or(Step::Stayed, |(plan, depth)| {
            // The state may stay active, or be resumed, and then it counts from 0 again.
            self.active.turns[depth - 1] = 0;
            self.carry_out(plan, depth, Trigger::Timeout, context)
        });
        Ok(step.and(self.settle(context)?))
    }

    /// Follows [automatic](State::automatic) transitions. The other calls do this themselves;
    /// call it when you have changed the context from outside.
    ///
    /// # Errors
    ///
    /// The transitions do not end, or the states are wrongly defined.
    #[inline]
    pub fn settle(&mut self, context: &mut S::Context<'_>) -> Result<Step, MachineError<S>> {
        let mut step = Step::Stayed;
        let mut taken = 0;
        while let Some((reaction, depth)) = automatic(self.state(), self.active.depth, context) {
            if taken == MAX_AUTOMATIC {
                return Err(MachineError::EndlessChain { state: self.state().clone() });
            }
            let plan = self.plan(reaction)?;
            step = step.and(self.carry_out(plan, depth, Trigger::Automatic, context));
            taken += 1;
        }
        Ok(step)
    }

    /// Exits every active state, which takes back their modifiers. Dropping a machine does not exit
    /// its states.
    pub fn stop(mut self, context: &mut S::Context<'_>) {
        self.active.exit_below(0, context);
    }

    #[inline]
    fn ask(
        &self,
        event: &S::Event,
        context: &S::Context<'_>,
    ) -> Result<Answer<S>, MachineRefusal<S, S::Refusal>> {
        match bubble(self.state(), self.active.depth, event, context) {
            Some(answer) => answer.map_err(MachineRefusal::Guard),
            None => Err(MachineRefusal::Unhandled { state: self.state().clone() }),
        }
    }
}

/// A reaction, and the depth of the state that gave it.
pub(crate) type Answer<S> = (Reaction<S>, usize);

/// The answer of the first state, from `state` upward, that does not answer `Pass` to `event`.
#[inline]
pub(crate) fn bubble<S: State>(
    state: &S,
    depth: usize,
    event: &S::Event,
    context: &S::Context<'_>,
) -> Option<Result<Answer<S>, S::Refusal>> {
    tree::climb(state, depth, 0, |state, depth| match state.react(event, context) {
        Ok(Reaction::Pass) => None,
        answer => Some(answer.map(|reaction| (reaction, depth))),
    })
}

/// The automatic transition that is due from `state`, if any.
#[inline]
pub(crate) fn automatic<S: State>(
    state: &S,
    depth: usize,
    context: &S::Context<'_>,
) -> Option<Answer<S>> {
    tree::climb(state, depth, 0, |state, depth| match state.automatic(context) {
        Reaction::Pass => None,
        Reaction::Stay => Some(None),
        reaction => Some(Some((reaction, depth))),
    })?
}
