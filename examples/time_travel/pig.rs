//! Pig, for one player: throw as often as you dare, but a 1 loses all that you have not banked.

use game_patterns::chance::{Generator, between};
use game_patterns::replay::{Playable, Reveal};
use serde::{Deserialize, Serialize};

pub const GOAL: u32 = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pig {
    pub banked: u32,
    pub at_stake: u32,
    /// The generator is state like any other, so undo and saves take it along.
    dice: Generator,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Throw,
    Bank,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Threw { face: u32 },
    Lost { points: u32 },
    Banked { points: u32 },
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not allowed now")]
pub struct Refusal(Action);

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
        match self.at_stake {
            _ if self.is_over() => vec![],
            0 => vec![Action::Throw],
            _ => vec![Action::Throw, Action::Bank],
        }
    }

    fn apply(
        &mut self,
        action: &Action,
        mut on_event: impl FnMut(Event),
    ) -> Result<Reveal, Refusal> {
        if !self.legal_actions().contains(action) {
            return Err(Refusal(*action));
        }
        let points = std::mem::take(&mut self.at_stake);
        if *action == Action::Bank {
            self.banked = self.banked.saturating_add(points);
            on_event(Event::Banked { points });
            return Ok(Reveal::Nothing);
        }
        match between(1, 6, &mut self.dice).unsigned_abs() {
            1 => on_event(Event::Lost { points }),
            face => {
                self.at_stake = points.saturating_add(face);
                on_event(Event::Threw { face });
            }
        }
        Ok(Reveal::Secret)
    }

    fn is_over(&self) -> bool {
        self.banked >= GOAL
    }
}
