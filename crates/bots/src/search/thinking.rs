//! A search in progress.

use std::fmt;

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
        rng: &mut Generator,
    ) -> Result<Self, ContestError>
    where
        Search<R, E>: Clone,
    {
        let (seat, seats) = (viewpoint.seat(), viewpoint.seats());
        if seat >= seats || !viewpoint.must_decide() {
            return Err(ContestError::NothingToDecide { seat });
        }
        let mut actions: Vec<_> = viewpoint.actions().collect();
        if actions.is_empty() {
            return Err(ContestError::NoAction { seat });
        }
        shuffle(&mut actions, rng);

        let trees = u32::from(search.budget.trees.max(1));
        let tree = Tree::new(actions, search.budget.nodes / trees);
        let worker = |_| Worker::new(search.clone(), tree.clone(), seat, seats, rng.fork());
        Ok(Self {
            view: viewpoint.view().into_owned(),
            workers: (0..trees).map(worker).collect(),
            allowed: 0,
            budget: search.budget.simulations,
        })
    }

    /// Runs up to this many more simulations, within the search's budget.
    ///
    /// # Errors
    /// If the game breaks a promise of [`Contest`].
    pub fn think(&mut self, simulations: u32) -> Result<(), ContestError> {
        self.allow(simulations);
        self.workers.iter_mut().try_for_each(|worker| worker.work(&self.view))
    }

    /// Deals the simulations round the trees, as cards are dealt.
    pub(super) fn allow(&mut self, simulations: u32) {
        self.allowed = self.allowed.saturating_add(simulations).min(self.budget);
        let trees = self.workers.len() as u32;
        for (place, worker) in (0..).zip(&mut self.workers) {
            worker.quota = self.allowed.saturating_sub(place).div_ceil(trees);
        }
    }

    /// Whether the budget is spent, or the result is proven.
    pub fn is_done(&self) -> bool {
        self.allowed == self.budget || self.workers.iter().all(|worker| worker.is_solved)
    }

    /// How many simulations have been run.
    pub fn simulations(&self) -> u32 {
        self.workers.iter().map(|worker| worker.simulations).sum()
    }

    /// Every action as it is rated so far, best first. There is always at least one.
    pub fn ratings(&self) -> Vec<Rating<G::Action>> {
        let trees: Vec<_> = self.workers.iter().map(|worker| &worker.tree).collect();
        rate(&trees, self.workers[0].seat)
    }

    /// The best action so far.
    pub fn best(&self) -> G::Action {
        self.ratings().swap_remove(0).action
    }

    /// A bot's answer: the whole budget is spent through `think`, unless there is no choice.
    pub(super) fn decide_by(
        mut self,
        think: impl FnOnce(&mut Self, u32) -> Result<(), ContestError>,
    ) -> Option<G::Action> {
        if self.workers[0].tree.root().len() > 1 {
            think(&mut self, u32::MAX).ok()?;
        }
        Some(self.best())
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
