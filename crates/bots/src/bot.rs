//! The Strategy pattern: a bot reads a view and returns an action.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use crate::chance::Generator;
use crate::{Contest, ContestError, LearnedRollouts};

/// A computer player.
///
/// A closure `|viewpoint: &Viewpoint<G>, rng: &mut Generator| -> Option<G::Action>` is a bot, and
/// so is a `Box<dyn Bot<G>>`. For a [`Match`](crate::Match) that saves, put your bots in one enum.
#[doc(alias = "Strategy")]
pub trait Bot<G: Contest> {
    /// Chooses an action for the viewpoint's seat. `rng` is separate from the game's dice.
    ///
    /// A match overrules an illegal action, and `None`.
    fn decide(&mut self, viewpoint: &Viewpoint<'_, G>, rng: &mut Generator) -> Option<G::Action>;

    /// Lets a search train its own rollouts. It is not part of the public API.
    #[doc(hidden)]
    fn as_learned_rollouts(&mut self) -> Option<&mut LearnedRollouts<G::Action>> {
        None
    }

    /// Lets a search read its own rollouts' preferences. It is not part of the public API.
    #[doc(hidden)]
    fn learned_preference(&self, _action: &G::Action, _seat: usize) -> i64 {
        0
    }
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

/// A game as one seat sees it. It is all that a [`Bot`] is given, and it never shows the real
/// game's secrets.
///
/// Views and samples are computed only when a bot asks for them.
pub struct Viewpoint<'a, G> {
    game: &'a G,
    seat: usize,
    is_sample: bool,
    /// Where a search leaves its error for the match. The error therefore passes through any bot
    /// that wraps the search.
    error: Option<&'a OnceLock<ContestError>>,
}

impl<'a, G: Contest> Viewpoint<'a, G> {
    /// Looks at `game` from `seat`.
    pub fn new(game: &'a G, seat: usize) -> Self {
        Self { game, seat, is_sample: false, error: None }
    }

    pub(crate) fn in_sample(game: &'a G, seat: usize) -> Self {
        Self { is_sample: true, ..Self::new(game, seat) }
    }

    pub(crate) fn in_match(game: &'a G, seat: usize, error: &'a OnceLock<ContestError>) -> Self {
        Self { error: Some(error), ..Self::new(game, seat) }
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

    /// The whole game, if it is a search's sample and not the real game. A rollout bot can read it
    /// to avoid the cost of a [`view`](Self::view).
    ///
    /// Read only what the seat may see. Otherwise the search expects players to know the secrets.
    pub fn as_sample(&self) -> Option<&'a G> {
        self.is_sample.then_some(self.game)
    }

    /// Tells the match, if there is one, why the bot has no action.
    pub(crate) fn report(&self, error: ContestError) {
        if let Some(slot) = self.error {
            slot.get_or_init(|| error);
        }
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
