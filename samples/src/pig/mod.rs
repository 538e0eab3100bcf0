//! Pig: throw the die as often as you like, but a 1 loses all that you have not banked.
//! [`Pig`] is for two players and [`solo::Pig`] for one. Both play a [`turn`] by the same rules.

pub mod solo;
pub mod turn;

use std::borrow::Cow;

use game_patterns::bots::{Bot, Contest, Playable, Reveal, Secrets, Viewpoint};
use game_patterns::chance::Generator;
use serde::{Deserialize, Serialize};
pub use turn::{Action, Event, Refusal};

/// A player who reaches this, counting what is at stake, banks and wins.
pub const GOAL: u32 = 100;

/// Pig for two. Its only secret is the dice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pig {
    pub standing: Standing,
    dice: Generator,
}

/// Everything except the dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub struct Standing {
    pub banked: [u32; 2],
    pub at_stake: u32,
    pub is_seconds_turn: bool,
}

impl Pig {
    pub fn new(seed: u64) -> Self {
        Self { standing: Standing::default(), dice: Generator::new(seed) }
    }

    fn choices(&self) -> &'static [Action] {
        if self.is_over() { &[] } else { turn::choices(self.standing.at_stake) }
    }
}

impl Standing {
    pub fn turn(&self) -> usize {
        self.is_seconds_turn.into()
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
        let Standing { banked, at_stake, is_seconds_turn } = &mut self.standing;
        let banked = &mut banked[usize::from(*is_seconds_turn)];
        let reveal = turn::play(*action, banked, at_stake, &mut self.dice, &mut on_event);
        if *at_stake > 0 && banked.saturating_add(*at_stake) >= GOAL {
            turn::play(Action::Bank, banked, at_stake, &mut self.dice, on_event);
        }
        if *at_stake == 0 {
            *is_seconds_turn = !*is_seconds_turn;
        }
        Ok(reveal)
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
