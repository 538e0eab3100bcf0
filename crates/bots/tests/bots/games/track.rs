use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use game_patterns_bots::chance::{Generator, RandomSource};
use game_patterns_bots::{Contest, Playable, Reveal, Secrets};

/// A game whose rules are functions of the actions played so far. Actions are numbers from 0.
/// `SECRET` says whether the search must treat it as a game with secrets.
#[derive(Clone)]
pub(crate) struct Track<'a, const SECRET: bool> {
    rules: &'a Rules,
    pub(crate) played: Vec<u32>,
    /// A hidden seed.
    luck: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(crate) seats: usize,
    pub(crate) turn: fn(&[u32]) -> usize,
    pub(crate) actions: fn(&[u32]) -> u32,
    pub(crate) is_over: fn(&[u32]) -> bool,
    pub(crate) score: fn(&[u32], usize) -> f64,
    pub(crate) reward: fn(&[u32], usize) -> f64,
    /// Whether the score is a chance in 100 of scoring 1. It is used only with secrets.
    pub(crate) is_gamble: bool,
    pub(crate) has_poor_hash: bool,
}

impl Rules {
    pub(crate) const DEFAULT: Self = Self {
        seats: 1,
        turn: |_| 0,
        actions: |_| 2,
        is_over: |played| !played.is_empty(),
        score: |_, _| 0.0,
        reward: |_, _| 0.0,
        is_gamble: false,
        has_poor_hash: false,
    };
}

impl<'a, const SECRET: bool> Track<'a, SECRET> {
    pub(crate) fn new(rules: &'a Rules) -> Self {
        Self { rules, played: Vec::new(), luck: 0 }
    }
}

impl<const SECRET: bool> Hash for Track<'_, SECRET> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        if !self.rules.has_poor_hash {
            self.played.hash(state);
        }
    }
}

impl<const SECRET: bool> Playable for Track<'_, SECRET> {
    type Action = u32;
    type Event = ();
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<u32> {
        self.actions(0).into_iter().filter(|_| !self.is_over()).collect()
    }

    fn apply(&mut self, &action: &u32, _: impl FnMut(())) -> Result<Reveal, &'static str> {
        if action >= (self.rules.actions)(&self.played) {
            return Err("there is no such action");
        }
        self.played.push(action);
        Ok(Reveal::Nothing)
    }

    fn is_over(&self) -> bool {
        (self.rules.is_over)(&self.played)
    }
}

impl<const SECRET: bool> Secrets for Track<'_, SECRET> {
    type View = Self;

    const HAS_SECRETS: bool = SECRET;

    fn view(&self, _: usize) -> Cow<'_, Self> {
        Cow::Owned(Self { luck: 0, ..self.clone() })
    }

    fn sample(view: &Self, _: usize, rng: &mut Generator) -> Self {
        Self { luck: rng.up_to(u32::MAX), ..view.clone() }
    }
}

impl<const SECRET: bool> Contest for Track<'_, SECRET> {
    fn seats(&self) -> usize {
        self.rules.seats
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [(self.rules.turn)(&self.played)]
    }

    fn score(&self, seat: usize) -> f64 {
        let score = (self.rules.score)(&self.played, seat);
        if !self.rules.is_gamble {
            return score;
        }
        // Each first action has different luck, so sharing samples does not remove the noise.
        let luck = Generator::stream(self.luck.into(), self.played[0].into()).up_to(99);
        f64::from(f64::from(luck) < score)
    }

    fn reward(&self, seat: usize) -> f64 {
        (self.rules.reward)(&self.played, seat)
    }

    fn actions(&self, _: usize) -> impl IntoIterator<Item = u32> {
        0..(self.rules.actions)(&self.played)
    }
}
