//! Pig for one player, who banks points until they have enough.

use game_patterns::chance::Generator;
use game_patterns::replay::{Playable, Reveal};
use serde::{Deserialize, Serialize};

use super::turn::{self, Action, Event, Refusal};

pub const GOAL: u32 = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pig {
    pub banked: u32,
    pub at_stake: u32,
    /// The generator is state like any other, so undo and saves include it.
    dice: Generator,
}

impl Pig {
    pub fn new(seed: u64) -> Self {
        Self { banked: 0, at_stake: 0, dice: Generator::new(seed) }
    }
}

impl Playable for Pig {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn legal_actions(&self) -> Vec<Action> {
        if self.is_over() { vec![] } else { turn::choices(self.at_stake).to_vec() }
    }

    fn apply(&mut self, action: &Action, on_event: impl FnMut(Event)) -> Result<Reveal, Refusal> {
        if !self.legal_actions().contains(action) {
            return Err(Refusal(*action));
        }
        Ok(turn::play(*action, &mut self.banked, &mut self.at_stake, &mut self.dice, on_event))
    }

    fn is_over(&self) -> bool {
        self.banked >= GOAL
    }
}
