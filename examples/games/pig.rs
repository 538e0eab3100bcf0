//! Pig, for two: throw as often as you dare, but a 1 loses all that you have not banked.
//! Its only secret is the dice.

#![allow(dead_code, reason = "each program that includes this file uses a part of it")]

use std::borrow::Cow;
use std::fmt;

use game_patterns::bots::{Bot, Contest, Playable, Reveal, Secrets, Viewpoint};
use game_patterns::chance::{Generator, between};
use serde::{Deserialize, Serialize};

/// A player who reaches this, counting what is at stake, banks and wins.
pub const GOAL: u32 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pig {
    pub standing: Standing,
    dice: Generator,
}

/// All but the dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub struct Standing {
    pub banked: [u32; 2],
    pub at_stake: u32,
    pub is_seconds_turn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Throw,
    Bank,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Threw { face: u32 },
    Banked { points: u32 },
}

#[derive(Debug)]
pub struct Refusal(Action);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not allowed now", self.0)
    }
}

impl Pig {
    pub fn new(seed: u64) -> Self {
        Self { standing: Standing::default(), dice: Generator::new(seed) }
    }

    fn choices(&self) -> &'static [Action] {
        match self.standing.at_stake {
            _ if self.is_over() => &[],
            0 => &[Action::Throw],
            _ => &[Action::Throw, Action::Bank],
        }
    }
}

impl Standing {
    pub fn turn(&self) -> usize {
        self.is_seconds_turn.into()
    }

    /// What the player would have if they banked now.
    fn in_reach(&self) -> u32 {
        self.banked[self.turn()].saturating_add(self.at_stake)
    }

    fn bank(&mut self, mut on_event: impl FnMut(Event)) {
        on_event(Event::Banked { points: self.at_stake });
        self.banked[self.turn()] = self.in_reach();
        self.end_turn();
    }

    fn end_turn(&mut self) {
        self.at_stake = 0;
        self.is_seconds_turn = !self.is_seconds_turn;
    }
}

impl Playable for Pig {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn legal_actions(&self) -> Vec<Action> {
        self.choices().to_vec()
    }

    fn apply(
        &mut self,
        action: &Action,
        mut on_event: impl FnMut(Event),
    ) -> Result<Reveal, Refusal> {
        if !self.choices().contains(action) {
            return Err(Refusal(*action));
        }
        let standing = &mut self.standing;
        if *action == Action::Bank {
            standing.bank(on_event);
            return Ok(Reveal::Nothing);
        }
        let face = between(1, 6, &mut self.dice).unsigned_abs();
        on_event(Event::Threw { face });
        standing.at_stake = standing.at_stake.saturating_add(face);
        if face == 1 {
            standing.end_turn();
        } else if standing.in_reach() >= GOAL {
            standing.bank(on_event);
        }
        Ok(Reveal::Secret)
    }

    fn is_over(&self) -> bool {
        self.standing.banked[0] >= GOAL || self.standing.banked[1] >= GOAL
    }
}

impl Contest for Pig {
    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.standing.turn()]
    }

    fn score(&self, seat: usize) -> f64 {
        f64::from(self.standing.banked[seat] >= GOAL)
    }

    fn actions(&self, _: usize) -> impl IntoIterator<Item = Action> {
        self.choices().iter().copied()
    }
}

impl Secrets for Pig {
    type View = Standing;

    fn view(&self, _: usize) -> Cow<'_, Standing> {
        Cow::Borrowed(&self.standing)
    }

    fn sample(view: &Standing, _: usize, rng: &mut Generator) -> Self {
        Self { standing: *view, dice: rng.fork() }
    }
}

/// Throws until it has this much at stake. `HoldAt(20)` is the classic rule.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HoldAt(pub u32);

impl Bot<Pig> for HoldAt {
    fn decide(&mut self, viewpoint: &Viewpoint<Pig>, _: &mut Generator) -> Option<Action> {
        Some(if viewpoint.view().at_stake < self.0 { Action::Throw } else { Action::Bank })
    }
}
