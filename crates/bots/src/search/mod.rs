//! Monte Carlo tree search.
//!
//! This file has the settings. `thinking` shares a budget among trees, `simulation` is the
//! algorithm, `tree` is its memory, `solver` proves results, `baseline` finds the rollout bot's own
//! choice, `learning` has the rollouts that learn, `trial` tests them, and `rating` ranks the
//! actions.

mod baseline;
mod learning;
#[cfg(feature = "rayon")]
mod parallel;
mod payoff;
mod rating;
mod simulation;
mod solver;
mod thinking;
mod tree;
mod trial;

pub use learning::LearnedRollouts;
#[cfg(feature = "rayon")]
pub use parallel::Parallel;
pub use rating::{Rating, Verdict};
pub use thinking::Thinking;

use crate::chance::Generator;
use crate::{Bot, ByScore, Contest, ContestError, Evaluation, Random, Viewpoint};

/// Monte Carlo tree search, for games with or without dice and hidden cards.
///
/// It plays many samples of the game to their end, and steers each seat toward what has scored
/// well for that seat. Start with [`Search::learning`]. If you have a rule of thumb for the game,
/// use [`Search::new`] and [`with_rollouts`](Self::with_rollouts).
///
/// As a [`Bot`] it answers at once when there is one action. Where [`rate`](Self::rate) would give
/// an error it gives `None`, and a match [keeps the error](crate::Match::last_overrule).
#[doc(alias = "MCTS", alias = "ISMCTS", alias = "UCT")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Search<R = Random, E = ByScore> {
    budget: Budget,
    rollouts: R,
    evaluation: E,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Budget {
    simulations: u32,
    depth: u32,
    nodes: u32,
    trees: u8,
}

impl Search {
    /// A search that plays this many games for each decision, and learns from them which actions
    /// its rollouts should prefer. The game's actions must be `Eq + Hash`.
    ///
    /// It plays up to an eighth more games to test whether those preferences help. As a [`Bot`] it
    /// keeps what it has learned from move to move, and saves it.
    pub fn learning<Action>(simulations: u32) -> Search<LearnedRollouts<Action>> {
        Self::new(simulations).with_rollouts(LearnedRollouts::new())
    }

    /// A search that plays this many games for each decision, with [`Random`] rollouts. It
    /// remembers nothing between moves. With 0 simulations it chooses as its rollout bot does.
    pub const fn new(simulations: u32) -> Self {
        let trees = match simulations {
            0..20_000 => 1,
            20_000..200_000 => 2,
            200_000..2_000_000 => 4,
            _ => 8,
        };
        let budget = Budget { simulations, depth: 1_000, nodes: 4_000_000, trees };
        Self { budget, rollouts: Random, evaluation: ByScore }
    }
}

impl<R, E> Search<R, E> {
    /// Lets `bot` play every seat beyond the edge of the tree, in place of [`Random`].
    ///
    /// The search keeps the action that `bot` would choose, unless another is clearly better.
    pub fn with_rollouts<B>(self, bot: B) -> Search<B, E> {
        Search { budget: self.budget, rollouts: bot, evaluation: self.evaluation }
    }

    /// Stops a rollout after this many actions, and asks `evaluation` what the game is worth.
    /// The default is 1,000 actions and [`ByScore`].
    pub fn with_max_depth<V>(self, depth: u32, evaluation: V) -> Search<R, V> {
        Search { budget: Budget { depth, ..self.budget }, rollouts: self.rollouts, evaluation }
    }

    /// Limits memory. At this many nodes the trees stop growing, and the simulations go on.
    ///
    /// A node is one action and about 40 bytes. The default is 4,000,000.
    #[must_use]
    pub fn with_max_nodes(mut self, nodes: u32) -> Self {
        self.budget.nodes = nodes;
        self
    }

    /// Shares the simulations among this many separate trees, at least 1. Each can have a thread,
    /// but one large tree sees further than several small ones.
    ///
    /// The default is 1, then 2 from 20,000 simulations, 4 from 200,000 and 8 from 2,000,000.
    #[must_use]
    pub fn with_trees(mut self, trees: u8) -> Self {
        self.budget.trees = trees;
        self
    }

    /// Begins a search that you run [a slice at a time](Thinking::think).
    ///
    /// # Errors
    /// If the game is not waiting for the viewpoint's seat, or gives it no action.
    pub fn start<G>(
        &self,
        viewpoint: &Viewpoint<'_, G>,
        rng: &mut Generator,
    ) -> Result<Thinking<G, R, E>, ContestError>
    where
        G: Contest,
        R: Bot<G> + Clone,
        E: Evaluation<G> + Clone,
    {
        // Lazy, because only a decider may be asked for its actions.
        self.start_among(viewpoint, [()].into_iter().flat_map(|()| viewpoint.actions()), rng)
    }

    /// Begins a search that chooses only among `actions`. They must be legal, but the game need not
    /// list them. Later decisions are not limited.
    ///
    /// # Errors
    /// If the game is not waiting for the viewpoint's seat, or `actions` is empty.
    pub fn start_among<G>(
        &self,
        viewpoint: &Viewpoint<'_, G>,
        actions: impl IntoIterator<Item = G::Action>,
        rng: &mut Generator,
    ) -> Result<Thinking<G, R, E>, ContestError>
    where
        G: Contest,
        R: Bot<G> + Clone,
        E: Evaluation<G> + Clone,
    {
        Thinking::new(self, viewpoint, actions, rng)
    }

    /// Runs a whole search, and rates every action, best first.
    ///
    /// # Errors
    /// If the seat has nothing to decide, or the game breaks a promise of [`Contest`].
    pub fn rate<G>(
        &self,
        viewpoint: &Viewpoint<'_, G>,
        rng: &mut Generator,
    ) -> Result<Vec<Rating<G::Action>>, ContestError>
    where
        G: Contest,
        R: Bot<G> + Clone,
        E: Evaluation<G> + Clone,
    {
        let mut thinking = self.start(viewpoint, rng)?;
        thinking.think(u32::MAX)?;
        Ok(thinking.ratings())
    }

    /// A bot's answer. `think` spends the whole budget, unless there is only one action.
    fn decide_by<G>(
        &mut self,
        viewpoint: &Viewpoint<'_, G>,
        rng: &mut Generator,
        think: impl FnOnce(&mut Thinking<G, R, E>, u32) -> Result<(), ContestError>,
    ) -> Option<G::Action>
    where
        G: Contest,
        R: Bot<G> + Clone,
        E: Evaluation<G> + Clone,
    {
        let mut thinking = self.start(viewpoint, rng).map_err(|why| viewpoint.report(why)).ok()?;
        if thinking.workers[0].tree.root().len() > 1 {
            think(&mut thinking, u32::MAX).map_err(|why| viewpoint.report(why)).ok()?;
        }
        let trained = thinking.workers[0].search.rollouts.as_learned_rollouts();
        if let Some((ours, trained)) = self.rollouts.as_learned_rollouts().zip(trained) {
            ours.keep(trained);
        }
        Some(thinking.best())
    }
}

impl<Action: Clone, E> Search<LearnedRollouts<Action>, E> {
    /// Keeps what `thinking` has learned, for the next move. Call it if you run the search a slice
    /// at a time; [`Bot::decide`] does it for you.
    pub fn learn_from<G: Contest>(&mut self, thinking: &Thinking<G, LearnedRollouts<Action>, E>) {
        self.rollouts.keep(&thinking.workers[0].search.rollouts);
    }
}

impl<G: Contest, R: Bot<G> + Clone, E: Evaluation<G> + Clone> Bot<G> for Search<R, E> {
    fn decide(&mut self, viewpoint: &Viewpoint<'_, G>, rng: &mut Generator) -> Option<G::Action> {
        self.decide_by(viewpoint, rng, Thinking::think)
    }
}
