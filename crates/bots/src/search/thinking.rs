//! A search in progress.

use std::fmt;

use super::baseline::find_at_root;
use super::rating::rate;
use super::simulation::Worker;
use super::tree::Tree;
use crate::chance::{Generator, shuffle};
use crate::{Bot, ByScore, Contest, ContestError, Evaluation, Random, Rating, Search, Viewpoint};

/// A [`Search`] in progress. It owns a copy of the view, and borrows nothing.
///
/// How the simulations are sliced makes no difference to the result.
#[derive(Clone)]
pub struct Thinking<G: Contest, R = Random, E = ByScore> {
    pub(super) view: G::View,
    pub(super) workers: Vec<Worker<G::Action, R, E>>,
    /// The simulations asked for so far, out of `budget`.
    allowed: u32,
    budget: u32,
}

impl<G: Contest, R: Bot<G>, E: Evaluation<G>> Thinking<G, R, E> {
    pub(super) fn new(
        search: &Search<R, E>,
        viewpoint: &Viewpoint<'_, G>,
        actions: impl IntoIterator<Item = G::Action>,
        rng: &mut Generator,
    ) -> Result<Self, ContestError>
    where
        Search<R, E>: Clone,
    {
        let (seat, seats) = (viewpoint.seat(), viewpoint.seats());
        if seat >= seats || !viewpoint.must_decide() {
            return Err(ContestError::NothingToDecide { seat });
        }
        let mut actions: Vec<_> = actions.into_iter().collect();
        if actions.is_empty() {
            return Err(ContestError::NoAction { seat });
        }
        shuffle(&mut actions, rng);

        let (view, mut search) = (viewpoint.view().into_owned(), search.clone());
        let baseline = find_at_root::<G>(&mut search.rollouts, &view, seat, &actions, rng);
        actions.swap(0, baseline.unwrap_or(0));

        let trees = search.budget.trees.max(1);
        let worker = |number| {
            // Each tree starts at a different action, so that a small budget still tries them all.
            let offset = actions.len() / usize::from(trees) * usize::from(number);
            let tree = Tree::new(actions.clone(), offset, search.budget.nodes / u32::from(trees));
            Worker::new(search.clone(), tree, seat, seats, baseline.is_some(), rng.fork())
        };
        let workers = (0..trees).map(worker).collect();
        Ok(Self { view, workers, allowed: 0, budget: search.budget.simulations })
    }

    /// Runs up to this many more simulations, within the search's budget.
    ///
    /// # Errors
    /// If the game breaks a promise of [`Contest`].
    pub fn think(&mut self, simulations: u32) -> Result<(), ContestError> {
        self.allow(simulations);
        self.workers.iter_mut().try_for_each(|worker| worker.work(&self.view))
    }

    /// Shares the simulations evenly among the trees.
    pub(super) fn allow(&mut self, simulations: u32) {
        self.allowed = self.allowed.saturating_add(simulations).min(self.budget);
        let trees = self.workers.len() as u32;
        for (place, worker) in (0..).zip(&mut self.workers) {
            worker.quota = self.allowed.saturating_sub(place).div_ceil(trees);
        }
    }

    /// Whether the budget is spent, or nothing more can be learned.
    pub fn is_done(&self) -> bool {
        self.allowed == self.budget || self.workers.iter().all(|worker| worker.is_finished())
    }

    /// How many simulations have been run.
    pub fn simulations(&self) -> u32 {
        self.workers.iter().map(|worker| worker.simulations).sum()
    }

    /// How many times the rollout bot has chosen nothing or an illegal action, so that the
    /// [fallback](Contest::fallback) was played for it. More than 0 usually means a bug in that bot.
    pub fn overruled(&self) -> u64 {
        self.workers.iter().map(|worker| worker.overruled).sum()
    }

    /// Every action as it is rated so far, best first. There is always at least one.
    pub fn ratings(&self) -> Vec<Rating<G::Action>> {
        rate(&self.workers)
    }

    /// The best action so far.
    pub fn best(&self) -> G::Action {
        self.ratings().swap_remove(0).action
    }
}

impl<G: Contest, R, E> fmt::Debug for Thinking<G, R, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Thinking")
            .field("allowed", &self.allowed)
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
