//! Monte Carlo tree search.
//!
//! This file has the settings. `thinking` shares a budget among trees, `simulation` is the
//! algorithm, `tree` is its memory, and `rating` turns the trees into advice.

#[cfg(feature = "rayon")]
mod parallel;
mod rating;
mod simulation;
mod thinking;
mod tree;

#[cfg(feature = "rayon")]
pub use parallel::Parallel;
pub use rating::{Rating, Verdict};
pub use thinking::Thinking;

use crate::chance::Generator;
use crate::{Bot, ByScore, Contest, ContestError, Evaluation, Random, Viewpoint};

/// Monte Carlo tree search, for games with or without dice and hidden cards.
///
/// It plays many samples of the game to their end, and steers each seat toward what has scored
/// well for that seat. This value is only the settings, and remembers nothing between moves.
///
/// As a [`Bot`] it answers at once when there is one action, and gives `None` where
/// [`rate`](Self::rate) would give an error.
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
    /// A search that plays this many games for each decision. With 0 it chooses at random.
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
    /// A node is one action and about 32 bytes. The default is 4,000,000.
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
        Thinking::new(self, viewpoint, rng)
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
}

impl<G: Contest, R: Bot<G> + Clone, E: Evaluation<G> + Clone> Bot<G> for Search<R, E> {
    fn decide(&mut self, viewpoint: &Viewpoint<'_, G>, rng: &mut Generator) -> Option<G::Action> {
        self.start(viewpoint, rng).ok()?.decide_by(Thinking::think)
    }
}
