//! The state machine. Each call asks the states for a reaction, plans it, and only then acts.

mod error;
#[cfg(feature = "serde")]
mod save;
mod state;
mod transition;
pub(crate) mod tree;

use alloc::vec::Vec;

pub use error::{MachineError, MachineRefusal};
pub use state::{Reaction, State, Timeout};
use transition::Plan;
pub(crate) use transition::checked_update;

/// The most states that are active at once: the innermost and its parents.
pub const MAX_DEPTH: usize = 16;

/// The most interruptions that wait to be resumed at once.
pub const MAX_INTERRUPTIONS: usize = 64;

/// The most automatic transitions in one call.
pub const MAX_AUTOMATIC: usize = 256;

/// A running state machine: the active states, their timers, and what was interrupted.
///
/// The rules are in your [`State`] type and the context is lent for each call, so a machine is
/// plain data. Cloning or loading one runs no action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Machine<S> {
    active: Position<S>,
    interruptions: Vec<Interruption<S>>,
}

/// A state and its parents.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Position<S> {
    state: S,
    depth: usize,
    /// The turns spent in each, from the top down; 0 beyond `depth`.
    turns: [u32; MAX_DEPTH],
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Interruption<S> {
    broken: Position<S>,
    /// The depth of the state that interrupted, in the position that followed `broken`.
    by_depth: usize,
}

/// What a call did to the active states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// None was exited or entered.
    Stayed,
    /// Some were exited or entered, even if the machine ended where it began.
    Moved,
}

impl Step {
    fn and(self, next: Self) -> Self {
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
        let mut depth = tree::depth(&state)?;
        let state = tree::innermost(state, &mut depth)?;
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
        self.active.level_of(state).is_some()
    }

    /// The states that wait to be resumed, the next first.
    pub fn interrupted(&self) -> impl ExactSizeIterator<Item = &S> {
        self.interruptions.iter().rev().map(|interruption| &interruption.broken.state)
    }

    /// The ticks until `state` times out, if it is active and has a [`Timeout`].
    pub fn turns_left(&self, state: &S) -> Option<u32> {
        let spent = self.active.turns[self.active.level_of(state)?];
        Some(state.timeout()?.turns.saturating_sub(spent).max(1))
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
        let (reaction, height) = self.ask(event, context)?;
        let plan = self.plan(reaction)?;
        let step = self.carry_out(plan, context, |innermost, context| {
            tree::above(innermost, height).as_ref().unwrap_or(innermost).act(event, context);
        });
        Ok(step.and(self.settle(context)?))
    }

    /// Passes one turn: a [`Timeout`] that is due fires, then automatic transitions.
    /// One timeout fires in a tick, and of several the outermost state's.
    ///
    /// # Errors
    ///
    /// The states are wrongly defined.
    pub fn tick(&mut self, context: &mut S::Context<'_>) -> Result<Step, MachineError<S>> {
        let due = self.active.due_next_tick();
        let level = due.as_ref().map(|&(level, _)| level);
        let plan = due.map_or(Ok(Plan::Stay), |(_, reaction)| self.plan(reaction))?;
        for turns in &mut self.active.turns[..self.active.depth] {
            *turns = turns.saturating_add(1);
        }
        if let Some(level) = level {
            // The state may stay active, or be resumed, and then it counts afresh.
            self.active.turns[level] = 0;
        }
        let step = self.carry_out(plan, context, |_, _| {});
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
        while let Some((reaction, _)) = automatic(self.state(), self.active.depth, context) {
            if taken == MAX_AUTOMATIC {
                return Err(MachineError::EndlessChain { state: self.state().clone() });
            }
            let plan = self.plan(reaction)?;
            step = step.and(self.carry_out(plan, context, |_, _| {}));
            taken += 1;
        }
        Ok(step)
    }

    /// Exits every active state, which takes back their modifiers. Dropping a machine does not.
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

/// A reaction, and how far above the innermost state it was given.
pub(crate) type Answer<S> = (Reaction<S>, usize);

/// The answer of the first state, from `state` upward, that does not pass on `event`.
#[inline]
pub(crate) fn bubble<S: State>(
    state: &S,
    depth: usize,
    event: &S::Event,
    context: &S::Context<'_>,
) -> Option<Result<Answer<S>, S::Refusal>> {
    tree::climb(state, depth, |state, height| match state.react(event, context) {
        Ok(Reaction::Pass) => None,
        answer => Some(answer.map(|reaction| (reaction, height))),
    })
}

/// The automatic transition that is due from `state`, if any.
#[inline]
pub(crate) fn automatic<S: State>(
    state: &S,
    depth: usize,
    context: &S::Context<'_>,
) -> Option<Answer<S>> {
    tree::climb(state, depth, |state, height| match state.automatic(context) {
        Reaction::Pass => None,
        Reaction::Stay => Some(None),
        reaction => Some(Some((reaction, height))),
    })?
}

impl<S: State> Position<S> {
    /// How many parents `state` has, if it is active.
    fn level_of(&self, state: &S) -> Option<usize> {
        tree::climb(&self.state, self.depth, |active, height| {
            (active == state).then(|| self.depth - 1 - height)
        })
    }

    /// The level of the outermost state with one turn left, and what follows it.
    fn due_next_tick(&self) -> Option<(usize, Reaction<S>)> {
        let mut due = None;
        tree::climb(&self.state, self.depth, |state, height| {
            let level = self.depth - 1 - height;
            if let Some(timeout) = state.timeout().filter(|it| self.turns[level] >= it.turns - 1) {
                due = Some((level, timeout.then));
            }
            None::<()>
        });
        due
    }
}
