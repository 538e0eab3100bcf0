//! A tiny game for the tests. All seats move at once, and a round ends when each has moved.

use std::error::Error;

use game_patterns::bots::{Contest, NoSecrets, Playable, Reveal};
use game_patterns::play::{Audience, Label, Scene, Show};
use serde::{Deserialize, Serialize};

#[derive(Clone, Hash, Serialize, Deserialize)]
pub struct Race {
    /// By seat, the length of each step so far.
    pub steps: Vec<Vec<u8>>,
    settings: Settings,
}

#[derive(Clone, Hash, Serialize, Deserialize)]
pub struct Settings {
    rounds: usize,
    /// Makes the rules panic at a step of 2.
    has_bug: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { rounds: 3, has_bug: false }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Step {
    pub seat: usize,
    pub length: u8,
}

impl Race {
    pub fn deal(seats: usize, _seed: u64, settings: &Settings) -> Result<Self, Box<dyn Error>> {
        if settings.rounds == 0 {
            return Err("a race needs a round".into());
        }
        Ok(Self { steps: vec![Vec::new(); seats], settings: settings.clone() })
    }

    fn round(&self) -> usize {
        self.steps.iter().map(Vec::len).min().unwrap_or(0)
    }
}

impl Playable for Race {
    type Action = Step;
    type Event = ();
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<Step> {
        let seats = self.deciders().into_iter().filter(|_| !self.is_over());
        seats.flat_map(|seat| [1, 2].map(|length| Step { seat, length })).collect()
    }

    fn apply(&mut self, step: &Step, _: impl FnMut(())) -> Result<Reveal, &'static str> {
        if !self.legal_actions().contains(step) {
            return Err("that is not a legal step");
        }
        self.steps[step.seat].push(step.length);
        assert!(!self.settings.has_bug || step.length != 2, "a bug in the rules, on purpose");
        Ok(Reveal::Nothing)
    }

    fn is_over(&self) -> bool {
        self.round() == self.settings.rounds
    }
}

impl NoSecrets for Race {}

impl Contest for Race {
    fn seats(&self) -> usize {
        self.steps.len()
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        (0..self.seats()).filter(|&seat| self.steps[seat].len() == self.round())
    }

    fn score(&self, seat: usize) -> f64 {
        self.steps[seat].iter().map(|&length| f64::from(length)).sum()
    }

    fn actor(&self, step: &Step) -> Option<usize> {
        Some(step.seat)
    }
}

impl Show for Race {
    const TITLE: &str = "The <Race>";

    fn scene(&self, _: Audience<'_>) -> Scene {
        Scene::new().text(format!("Round {}", self.round() + 1))
    }

    fn label(&self, step: &Step) -> Label {
        Label::new(step.length)
    }

    fn tell(&self, (): &(), _: Audience<'_>) -> Option<String> {
        None
    }

    fn announce(&self, seat: usize, step: &Step, audience: Audience<'_>) -> Option<String> {
        Some(format!("{} steps {}", audience.name(seat), step.length))
    }
}
