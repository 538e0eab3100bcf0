//! A search's trees, each on a thread.

use rayon::prelude::*;

use crate::chance::Generator;
use crate::{Bot, Contest, ContestError, Evaluation, Search, Thinking, Viewpoint};

/// A [`Search`] that gives each of its [trees](Search::with_trees) a thread of the current `rayon`
/// pool. It makes the same choices as the search alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Parallel<S = Search>(pub S);

impl<G, R, E> Bot<G> for Parallel<Search<R, E>>
where
    G: Contest<Action: Send, View: Sync>,
    R: Bot<G> + Clone + Send,
    E: Evaluation<G> + Clone + Send,
{
    fn decide(&mut self, viewpoint: &Viewpoint<'_, G>, rng: &mut Generator) -> Option<G::Action> {
        self.0.decide_by(viewpoint, rng, Thinking::par_think)
    }
}

impl<G, R, E> Thinking<G, R, E>
where
    G: Contest<Action: Send, View: Sync>,
    R: Bot<G> + Send,
    E: Evaluation<G> + Send,
{
    /// Does just what [`think`](Self::think) does, with the threads of the current `rayon` pool.
    ///
    /// # Errors
    /// If the game breaks a promise of [`Contest`].
    pub fn par_think(&mut self, simulations: u32) -> Result<(), ContestError> {
        self.allow(simulations);
        let view = &self.view;
        // Collected in order, so that the error does not depend on which thread is first.
        let results: Vec<_> = self.workers.par_iter_mut().map(|worker| worker.work(view)).collect();
        results.into_iter().collect()
    }
}
