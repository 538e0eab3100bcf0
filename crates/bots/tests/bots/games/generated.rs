use game_patterns_bots::chance::{Generator, RandomSource, between};
use game_patterns_bots::{Contest, NoSecrets, Playable, Reveal};

/// A random game tree. Each position's seed decides its mover, its actions and its scores.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Generated {
    pub(crate) seats: usize,
    pub(crate) scoring: Scoring,
    pub(crate) states_max_score: bool,
    /// Whether every line is five choices among three actions, which gives 243 ends.
    pub(crate) is_even: bool,
    pub(crate) seed: u64,
    pub(crate) depth: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum Scoring {
    /// One seat scores 1, or none does, and the others score 0.
    OneWinner,
    /// Each seat scores from minus this to this. The second of two seats loses what the first gains.
    Opposed(i32),
    /// Each seat scores from minus this to this, whatever the others score.
    Independent(i32),
}

impl Generated {
    fn draw(&self, stream: u64, max: u32) -> u32 {
        Generator::stream(self.seed, stream).up_to(max)
    }

    pub(crate) fn turn(&self) -> usize {
        self.draw(0, self.seats as u32 - 1) as usize
    }

    pub(crate) fn after(&self, action: u32) -> Self {
        let seed = self.draw(100 + u64::from(action), u32::MAX).into();
        Self { seed, depth: self.depth + 1, ..*self }
    }
}

impl Playable for Generated {
    type Action = u32;
    type Event = ();
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<u32> {
        let last = if self.is_even || self.depth == 0 { 2 } else { self.draw(1, 2) };
        (0..=last).filter(|_| !self.is_over()).collect()
    }

    fn apply(&mut self, &action: &u32, _: impl FnMut(())) -> Result<Reveal, &'static str> {
        *self = self.after(action);
        Ok(Reveal::Nothing)
    }

    fn is_over(&self) -> bool {
        match self.is_even {
            true => self.depth == 5,
            false => self.depth == 6 || (self.depth > 0 && self.draw(2, 4) == 0),
        }
    }
}

impl NoSecrets for Generated {}

impl Contest for Generated {
    fn seats(&self) -> usize {
        self.seats
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.turn()]
    }

    fn score(&self, seat: usize) -> f64 {
        let points =
            |max: i32, seat| between(-max, max, &mut Generator::stream(self.seed, 10 + seat));
        match self.scoring {
            Scoring::OneWinner => f64::from(self.draw(3, self.seats as u32) as usize == seat),
            Scoring::Opposed(max) if seat == 1 => (-points(max, 0)).into(),
            Scoring::Opposed(max) | Scoring::Independent(max) => points(max, seat as u64).into(),
        }
    }

    fn max_score(&self) -> Option<f64> {
        self.states_max_score.then(|| match self.scoring {
            Scoring::OneWinner => 1.0,
            Scoring::Opposed(max) | Scoring::Independent(max) => max.into(),
        })
    }
}
