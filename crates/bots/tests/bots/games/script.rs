use std::hash::{Hash, Hasher};

use game_patterns_bots::{Contest, NoSecrets, Playable, Reveal};

/// A game written out as a table of positions. It starts at the first, and an action is the number
/// of the position to go to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Script<'a> {
    positions: &'a [Position],
    pub(crate) at: usize,
    pub(crate) seats: usize,
    pub(crate) scale: f64,
    pub(crate) reveal: Reveal,
    pub(crate) max_score: Option<f64>,
}

#[derive(Debug)]
pub(crate) enum Position {
    Turn { seat: usize, ways: &'static [usize] },
    End { scores: &'static [f64] },
}

pub(crate) const fn turn(seat: usize, ways: &'static [usize]) -> Position {
    Position::Turn { seat, ways }
}

pub(crate) const fn end(scores: &'static [f64]) -> Position {
    Position::End { scores }
}

impl<'a> Script<'a> {
    pub(crate) fn new(seats: usize, positions: &'a [Position]) -> Self {
        Self { positions, at: 0, seats, scale: 1.0, reveal: Reveal::Nothing, max_score: None }
    }
}

impl Hash for Script<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.at.hash(state);
    }
}

impl Playable for Script<'_> {
    type Action = usize;
    type Event = ();
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<usize> {
        match self.positions[self.at] {
            Position::Turn { ways, .. } => ways.to_vec(),
            Position::End { .. } => Vec::new(),
        }
    }

    fn apply(&mut self, &to: &usize, _: impl FnMut(())) -> Result<Reveal, &'static str> {
        if to >= self.positions.len() || !self.legal_actions().contains(&to) {
            return Err("there is no such way");
        }
        self.at = to;
        Ok(self.reveal)
    }

    fn is_over(&self) -> bool {
        matches!(self.positions[self.at], Position::End { .. })
    }
}

impl NoSecrets for Script<'_> {}

impl Contest for Script<'_> {
    fn seats(&self) -> usize {
        self.seats
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        match self.positions[self.at] {
            Position::Turn { seat, .. } => [seat],
            Position::End { .. } => panic!("asked once the game is over"),
        }
    }

    fn score(&self, seat: usize) -> f64 {
        match self.positions[self.at] {
            Position::Turn { .. } => 0.0,
            Position::End { scores } => scores[seat] * self.scale,
        }
    }

    fn max_score(&self) -> Option<f64> {
        self.max_score
    }

    fn fallback(&self, _: usize) -> Option<usize> {
        self.legal_actions().pop()
    }
}
