//! The Strategy pattern: a bot reads a view and returns an action.

use std::borrow::Cow;
use std::fmt;

use crate::Contest;
use crate::chance::Generator;

/// A computer player.
///
/// A closure `|viewpoint: &Viewpoint<G>, rng: &mut Generator| -> Option<G::Action>` is one, and so
/// is a `Box<dyn Bot<G>>`. For a [`Match`](crate::Match) that saves, put your bots in one enum.
#[doc(alias = "Strategy")]
pub trait Bot<G: Contest> {
    /// Chooses an action for the viewpoint's seat. `rng` is apart from the game's dice.
    ///
    /// A match overrules an illegal action, and `None`.
    fn decide(&mut self, viewpoint: &Viewpoint<'_, G>, rng: &mut Generator) -> Option<G::Action>;
}

impl<G: Contest, F> Bot<G> for F
where
    F: FnMut(&Viewpoint<'_, G>, &mut Generator) -> Option<G::Action>,
{
    fn decide(&mut self, viewpoint: &Viewpoint<'_, G>, rng: &mut Generator) -> Option<G::Action> {
        self(viewpoint, rng)
    }
}

impl<G: Contest> Bot<G> for Box<dyn Bot<G> + '_> {
    fn decide(&mut self, viewpoint: &Viewpoint<'_, G>, rng: &mut Generator) -> Option<G::Action> {
        (**self).decide(viewpoint, rng)
    }
}

impl<G: Contest> Bot<G> for Box<dyn Bot<G> + Send + '_> {
    fn decide(&mut self, viewpoint: &Viewpoint<'_, G>, rng: &mut Generator) -> Option<G::Action> {
        (**self).decide(viewpoint, rng)
    }
}

/// A game as one seat sees it. It is all that a [`Bot`] is given, and has no way back to the game.
///
/// Nothing is worked out until it is asked for.
pub struct Viewpoint<'a, G> {
    game: &'a G,
    seat: usize,
}

impl<'a, G: Contest> Viewpoint<'a, G> {
    /// Looks at `game` from `seat`.
    pub fn new(game: &'a G, seat: usize) -> Self {
        Self { game, seat }
    }

    /// Whose viewpoint it is.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// What the seat knows.
    pub fn view(&self) -> Cow<'a, G::View> {
        self.game.view(self.seat)
    }

    /// The seat's choices.
    pub fn actions(&self) -> impl Iterator<Item = G::Action> {
        self.game.actions(self.seat).into_iter()
    }

    /// A game that looks the same from here, to try moves in.
    pub fn sample(&self, rng: &mut Generator) -> G {
        G::sample(&self.view(), self.seat, rng)
    }

    /// Whether the game is waiting for this seat.
    pub(crate) fn must_decide(&self) -> bool {
        !self.game.is_over() && self.game.deciders().into_iter().any(|seat| seat == self.seat)
    }

    pub(crate) fn seats(&self) -> usize {
        self.game.seats()
    }
}

// Not derived, which would print the game.
impl<G> fmt::Debug for Viewpoint<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Viewpoint").field("seat", &self.seat).finish_non_exhaustive()
    }
}
