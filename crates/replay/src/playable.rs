use std::fmt::{Debug, Display};

/// A game that moves one action at a time. It is all that recordings and playtests need.
///
/// The game holds its whole state, generator included, so that a clone has the same future.
#[doc(alias = "Command")]
pub trait Playable: Clone {
    /// One move, as plain data: the Command pattern.
    type Action: Clone;
    /// What an action reports as it happens; `()` if the game reports nothing.
    type Event;
    /// Why an action is not allowed.
    type Refusal: Debug + Display;

    /// Actions that would be accepted now: all of them, or some of them if they are too many to
    /// list. It is empty only when the game is over.
    fn legal_actions(&self) -> Vec<Self::Action>;

    /// Plays `action`, and says whether that revealed something hidden.
    ///
    /// # Errors
    /// If the rules do not allow `action` now. The game must then be unchanged, and have reported
    /// no event.
    fn apply(
        &mut self,
        action: &Self::Action,
        on_event: impl FnMut(Self::Event),
    ) -> Result<Reveal, Self::Refusal>;

    /// Whether the game has ended.
    fn is_over(&self) -> bool;
}

/// Whether an action showed anyone something that they could not have known before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Reveal {
    /// Taking the action back gives nobody an advantage.
    Nothing,
    /// Dice were thrown, a card was drawn or a role was shown.
    Secret,
}
