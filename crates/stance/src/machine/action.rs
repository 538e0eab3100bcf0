//! What happens between a transition's exits and its entries.

use super::State;

/// A transition in progress, as [`State::on_transition`] sees it. `S` is the state type and `E` its
/// event. With several regions, `from` and `to` belong to the first region that takes part.
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Transition<'a, S, E> {
    /// The innermost state before it.
    pub from: &'a S,
    /// The innermost state after it.
    pub to: &'a S,
    /// What caused the transition.
    pub trigger: Trigger<'a, E>,
}

/// What caused a [`Transition`].
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Trigger<'a, E> {
    /// This event, through [`State::react`].
    Event(&'a E),
    /// [`State::timeout`].
    Timeout,
    /// [`State::automatic`].
    Automatic,
    /// [`Chart::done`](crate::Chart::done).
    Done,
}

// Deriving these traits would require them of `E` too.
impl<E> Copy for Trigger<'_, E> {}

impl<E> Clone for Trigger<'_, E> {
    fn clone(&self) -> Self {
        *self
    }
}

/// Runs the actions of the state `by`, which answered. There is no `to` if it stays.
#[inline]
pub(crate) fn act<S: State>(
    by: &S,
    from: &S,
    to: Option<&S>,
    trigger: Trigger<'_, S::Event>,
    context: &mut S::Context<'_>,
) {
    if let Trigger::Event(event) = trigger {
        by.act(event, context);
    }
    if let Some(to) = to {
        by.on_transition(Transition { from, to, trigger }, context);
    }
}
