//! The refusals and errors of a machine.

use crate::{MAX_ACTIVE_STATES, MAX_AUTOMATIC, MAX_DEPTH, MAX_INTERRUPTIONS};

/// Why an event was not accepted. `S` is the state type and `R` its guards' refusal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MachineRefusal<S, R> {
    /// A guard refused the event.
    #[error("{0}")]
    Guard(R),
    /// Every active state answered `Pass`.
    #[error("nothing handles this event in state {state:?}")]
    Unhandled {
        /// The innermost active state.
        state: S,
    },
    /// The states asked for something impossible.
    #[error(transparent)]
    Broken(#[from] MachineError<S>),
}

/// A mistake in how the states are defined, or a limit that was exceeded.
///
/// The faulty transition does not start. If it is an automatic transition, the event, the tick and
/// the earlier automatic transitions keep their effects, because actions cannot be undone. The
/// machine stays in the state that they reached, and is still valid.
#[derive(Clone, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MachineError<S> {
    /// A state is nested in itself.
    #[error("the parents of {state:?} form a cycle")]
    ParentCycle {
        /// A state on the cycle.
        state: S,
    },
    /// More than [`MAX_DEPTH`] states would be nested.
    #[error("{state:?} is nested more than {MAX_DEPTH} levels deep")]
    TooDeep {
        /// The innermost of them.
        state: S,
    },
    /// A state's initial child, or one of its regions, has another parent.
    #[error("{state:?} starts in {initial:?}, which is not its child")]
    NotAChild {
        /// The state being entered.
        state: S,
        /// What it named.
        initial: S,
    },
    /// An update would move the machine in the tree of states.
    #[error(
        "{state:?} cannot be updated to {update:?}, which has another parent or an initial child"
    )]
    BadUpdate {
        /// The innermost active state.
        state: S,
        /// What was to replace it.
        update: S,
    },
    /// [`MAX_AUTOMATIC`] automatic transitions ran, and another was due.
    #[error("automatic transitions had not ended after {MAX_AUTOMATIC} steps, at {state:?}")]
    EndlessChain {
        /// Where the machine was stopped.
        state: S,
    },
    /// There is no interruption to end.
    #[error("{state:?} has nothing to resume")]
    NothingToResume {
        /// The innermost active state.
        state: S,
    },
    /// [`MAX_INTERRUPTIONS`] interruptions are already waiting.
    #[error("{state:?} would make more than {MAX_INTERRUPTIONS} nested interruptions")]
    TooManyInterruptions {
        /// The state that would interrupt.
        state: S,
    },
    /// A parallel state has a child that it does not list.
    #[error("{state:?} is not among the regions of its parent")]
    NotARegion {
        /// The child.
        state: S,
    },
    /// A parallel state lists a region twice.
    #[error("the region {region:?} is listed twice")]
    RepeatedRegion {
        /// The region.
        region: S,
    },
    /// An update would change which regions there are.
    #[error("{state:?} cannot be updated, as it is a region or would gain regions")]
    UpdatedRegion {
        /// The innermost active state.
        state: S,
    },
    /// More than [`MAX_ACTIVE_STATES`] states would be active.
    #[error("entering {state:?} would make more than {MAX_ACTIVE_STATES} states active")]
    TooManyActive {
        /// The state being entered.
        state: S,
    },
}

debug_as_display!(MachineError<S>);
