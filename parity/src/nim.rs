//! The small game that `bots` and `lab` are run on.

use game_patterns::bots::{Contest, NoSecrets, Playable, Reveal};
use serde::{Deserialize, Serialize};

/// Three seats take one to three stones each, and whoever takes the last wins.
#[derive(Clone, PartialEq, Hash, Serialize, Deserialize)]
pub struct Nim {
    pub stones: u32,
    pub turn: usize,
}

impl Playable for Nim {
    type Action = u32;
    type Event = u32;
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<u32> {
        (1..=self.stones.min(3)).collect()
    }

    fn apply(&mut self, take: &u32, mut on_event: impl FnMut(u32)) -> Result<Reveal, &'static str> {
        if !self.legal_actions().contains(take) {
            return Err("take 1 to 3 of those left");
        }
        *self = Self { stones: self.stones - take, turn: (self.turn + 1) % 3 };
        on_event(*take);
        Ok(Reveal::Nothing)
    }

    fn is_over(&self) -> bool {
        self.stones == 0
    }
}

impl NoSecrets for Nim {}

impl Contest for Nim {
    fn seats(&self) -> usize {
        3
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.turn]
    }

    fn score(&self, seat: usize) -> f64 {
        if self.is_over() && (seat + 1) % 3 == self.turn { 0.7 } else { -0.1 }
    }
}
