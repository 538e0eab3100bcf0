//! Bots of different types at one table.

use std::fmt;

use crate::bots::{Bot, Contest, Viewpoint};
use crate::chance::Generator;

/// A bot of any type, as [`Experiment::with_bot`](crate::Experiment::with_bot) keeps it. Unlike a
/// `Box<dyn Bot<G>>` it clones, so that each game can have a fresh copy.
pub struct BoxedBot<G: Contest>(Box<dyn CloneBot<G>>);

trait CloneBot<G: Contest>: Bot<G> + Send + Sync {
    fn clone_boxed(&self) -> BoxedBot<G>;
}

impl<G: Contest, B: Bot<G> + Clone + Send + Sync + 'static> CloneBot<G> for B {
    fn clone_boxed(&self) -> BoxedBot<G> {
        BoxedBot::new(self.clone())
    }
}

impl<G: Contest> BoxedBot<G> {
    /// Hides the type of `bot`.
    pub fn new(bot: impl Bot<G> + Clone + Send + Sync + 'static) -> Self {
        Self(Box::new(bot))
    }
}

impl<G: Contest> Bot<G> for BoxedBot<G> {
    fn decide(&mut self, viewpoint: &Viewpoint<'_, G>, rng: &mut Generator) -> Option<G::Action> {
        self.0.decide(viewpoint, rng)
    }
}

impl<G: Contest> Clone for BoxedBot<G> {
    fn clone(&self) -> Self {
        (*self.0).clone_boxed()
    }
}

impl<G: Contest> fmt::Debug for BoxedBot<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoxedBot").finish_non_exhaustive()
    }
}
