//! The refusals of a timeline.

use crate::{MAX_QUEUED, MAX_WAIT};

/// Why a [`Timeline`](crate::Timeline) refused a call, which then changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TimelineRefusal<T> {
    /// Nothing with this id is queued.
    #[error("{0:?} is not on the timeline")]
    NotQueued(T),
    /// An actor or event has this id already.
    #[error("{0:?} is already on the timeline")]
    AlreadyQueued(T),
    /// Something else is due first.
    #[error("it is not the turn of {0:?}")]
    OutOfTurn(T),
    /// A speed of 0 was given. To stop an actor, delay or remove it.
    #[error("{0:?} cannot have a speed of 0")]
    ZeroSpeed(T),
    /// This is an event that happens once, which has no speed.
    #[error("{0:?} is an event, and has no speed")]
    NotActor(T),
    /// The turn would be more than [`MAX_WAIT`] units away.
    #[error("{0:?} cannot wait more than {MAX_WAIT} units")]
    TooFar(T),
    /// The timeline holds [`MAX_QUEUED`] already.
    #[error("no room for {0:?}: a timeline holds at most {MAX_QUEUED} actors and events")]
    Full(T),
}
