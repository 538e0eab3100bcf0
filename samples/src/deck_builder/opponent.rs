//! The computer's player.

use game_patterns::bots::{Bot, LearnedRollouts, Search, Viewpoint};
use game_patterns::chance::Generator;
use serde::{Deserialize, Serialize};

use super::{Action, DeckBuilder};

/// [`Search::learning`], wrapped so that it is compiled here, where a debug build is optimised.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opponent(Search<LearnedRollouts<Action>>);

impl Opponent {
    /// A search that plays out this many games for each move.
    pub fn new(simulations: u32) -> Self {
        Self(Search::learning(simulations))
    }
}

impl Bot<DeckBuilder> for Opponent {
    fn decide(&mut self, seen: &Viewpoint<DeckBuilder>, rng: &mut Generator) -> Option<Action> {
        self.0.decide(seen, rng)
    }
}
