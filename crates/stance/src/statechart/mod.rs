//! The machine with regions. As in [`Machine`](crate::Machine), each call asks the states for
//! reactions, plans them, and only then acts.

pub(crate) mod active;
mod ask;
mod chart;
mod memory;
mod plan;
#[cfg(feature = "serde")]
mod save;
mod transition;

use alloc::vec::Vec;

use active::Active;
pub use chart::{Chart, History};
use memory::{Interruption, Memory};

use crate::{MAX_AUTOMATIC, MachineError, MachineRefusal, Step, Trigger};

/// The most states that are active at once in a [`Statechart`].
pub const MAX_ACTIVE_STATES: usize = 256;

/// The most states whose [`History`] is kept. Beyond this limit, the oldest history is forgotten.
pub const MAX_HISTORIES: usize = 256;

/// A [`Machine`](crate::Machine) with parallel regions, history and final states.
///
/// It runs any [`State`](crate::State) just as a machine does, but keeps its active states in a
/// list, and so allocates in each call. Cloning or loading one runs no action.
///
/// ```
/// use game_patterns_stance::{Chart, Reaction, State, Statechart};
///
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// enum Hero { Alive, Legs, Standing, Running, Mood, Calm, Afraid }
/// use Hero::*;
/// struct Roar;
///
/// impl State for Hero {
///     type Event = Roar;
///     type Context<'a> = ();
///     type Refusal = &'static str;
///
///     fn react(&self, _: &Roar, _: &()) -> Result<Reaction<Self>, &'static str> {
///         Ok(match self {
///             Standing => Reaction::Go(Running),
///             Calm => Reaction::Go(Afraid),
///             _ => Reaction::Pass,
///         })
///     }
///
///     fn parent(&self) -> Option<Self> {
///         match self {
///             Alive => None,
///             Legs | Mood => Some(Alive),
///             Standing | Running => Some(Legs),
///             Calm | Afraid => Some(Mood),
///         }
///     }
///
///     fn initial(&self) -> Option<Self> {
///         match self {
///             Legs => Some(Standing),
///             Mood => Some(Calm),
///             _ => None,
///         }
///     }
/// }
///
/// impl Chart for Hero {
///     fn regions(&self) -> Vec<Self> {
///         if *self == Alive { vec![Legs, Mood] } else { vec![] }
///     }
/// }
///
/// let mut hero = Statechart::new(Alive, &mut ())?;
/// hero.apply(&Roar, &mut ())?;
/// assert!(hero.innermost().eq(&[Running, Afraid]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Statechart<S> {
    active: Vec<Active<S>>,
    interruptions: Vec<Interruption<S>>,
    histories: Vec<Memory<S>>,
}

impl<S: Chart> Statechart<S> {
    /// Enters `state`, with its parents, their other regions and its initial children, and then
    /// follows automatic transitions.
    ///
    /// # Errors
    ///
    /// The states are wrongly defined. Whatever was entered has been exited again.
    pub fn new(state: S, context: &mut S::Context<'_>) -> Result<Self, MachineError<S>> {
        let active = active::starting_in(&state)?;
        let mut chart = Self { active, interruptions: Vec::new(), histories: Vec::new() };
        let mut finished = Vec::new();
        chart.enter_new(context, &mut finished);
        if let Err(error) = chart.run_to_completion(finished, context) {
            chart.stop(context);
            return Err(error);
        }
        Ok(chart)
    }

    /// The innermost active state of each region, in order.
    pub fn innermost(&self) -> impl Iterator<Item = &S> {
        self.leaves().map(|index| &self.active[index].state)
    }

    /// The active states from the top, each followed by those inside it.
    pub fn active(&self) -> impl ExactSizeIterator<Item = &S> {
        self.active.iter().map(|active| &active.state)
    }

    /// Whether `state` is active.
    pub fn is_in(&self, state: &S) -> bool {
        self.find(state).is_some()
    }

    /// Whether `state` is active and [done](Chart::done).
    pub fn is_done(&self, state: &S) -> bool {
        self.find(state).is_some_and(|index| self.is_done_at(index))
    }

    /// The states that wait to be resumed, the latest first. If a whole parallel state was
    /// interrupted, it is listed instead of its regions.
    pub fn interrupted(&self) -> impl ExactSizeIterator<Item = &S> {
        self.interruptions.iter().rev().map(|interruption| &interruption.target)
    }

    /// The ticks until `state` times out, if it is active and has a [`Timeout`](crate::Timeout).
    pub fn turns_left(&self, state: &S) -> Option<u32> {
        Some(state.timeout()?.left(self.active[self.find(state)?].turns))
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
        self.plan(self.ask(event, context)?)?;
        Ok(())
    }

    /// Offers `event` to every region. Then all the exits run, then the actions, then the entries,
    /// and last the automatic transitions.
    ///
    /// # Errors
    ///
    /// A guard in any region refused, or no state handled the event, and nothing has changed;
    /// or there is a [`MachineError`].
    pub fn apply(
        &mut self,
        event: &S::Event,
        context: &mut S::Context<'_>,
    ) -> Result<Step, MachineRefusal<S, S::Refusal>> {
        let plans = self.plan(self.ask(event, context)?)?;
        let mut finished = Vec::new();
        let step = self.carry_out(&plans, Trigger::Event(event), context, &mut finished);
        Ok(step.and(self.run_to_completion(finished, context)?))
    }

    /// Passes one turn: in each region the outermost [`Timeout`](crate::Timeout) that is due
    /// fires, and then automatic transitions follow.
    ///
    /// # Errors
    ///
    /// The states are wrongly defined.
    pub fn tick(&mut self, context: &mut S::Context<'_>) -> Result<Step, MachineError<S>> {
        let plans = self.plan(self.due_next_tick())?;
        for active in &mut self.active {
            active.turns = active.turns.saturating_add(1);
        }
        for plan in &plans {
            // The state may stay active, or be resumed, and then it counts from 0 again.
            self.active[plan.by].turns = 0;
        }
        let mut finished = Vec::new();
        let step = self.carry_out(&plans, Trigger::Timeout, context, &mut finished);
        Ok(step.and(self.run_to_completion(finished, context)?))
    }

    /// Follows [automatic](crate::State::automatic) transitions. The other calls do this
    /// themselves; call it when you have changed the context from outside.
    ///
    /// # Errors
    ///
    /// The transitions do not end, or the states are wrongly defined.
    pub fn settle(&mut self, context: &mut S::Context<'_>) -> Result<Step, MachineError<S>> {
        self.run_to_completion(Vec::new(), context)
    }

    /// Exits every active state, which takes back their modifiers. Dropping a chart does not exit
    /// its states.
    pub fn stop(self, context: &mut S::Context<'_>) {
        self.exit(0..self.active.len(), context);
    }

    /// Follows automatic transitions. When none is due, it calls `done` on the states in
    /// `finished`.
    fn run_to_completion(
        &mut self,
        mut finished: Vec<S>,
        context: &mut S::Context<'_>,
    ) -> Result<Step, MachineError<S>> {
        let (mut step, mut taken) = (Step::Stayed, 0);
        loop {
            let (mut answers, mut trigger) = (self.automatic(context), Trigger::Automatic);
            while answers.is_empty() && !finished.is_empty() {
                answers.extend(self.ask_done(&finished.remove(0), context));
                trigger = Trigger::Done;
            }
            let Some(first) = answers.first() else { return Ok(step) };
            if taken == MAX_AUTOMATIC {
                let state = self.active[first.from].state.clone();
                return Err(MachineError::EndlessChain { state });
            }
            let plans = self.plan(answers)?;
            step = step.and(self.carry_out(&plans, trigger, context, &mut finished));
            taken += 1;
        }
    }
}
