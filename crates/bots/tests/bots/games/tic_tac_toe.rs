use game_patterns_bots::{Contest, NoSecrets, Playable, Reveal};
use serde::{Deserialize, Serialize};

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o124, 0o421];

/// Cells count from 0, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct TicTacToe {
    marks: [u16; 2],
    winner: Option<usize>,
}

impl TicTacToe {
    pub(crate) fn after(cells: &[u8]) -> Self {
        let mut game = Self::default();
        for cell in cells {
            game.apply(cell, |()| {}).unwrap();
        }
        game
    }

    pub(crate) fn winner(&self) -> Option<usize> {
        self.winner
    }

    pub(crate) fn turn(&self) -> usize {
        (self.marks[0] | self.marks[1]).count_ones() as usize % 2
    }

    fn is_open(&self, cell: u8) -> bool {
        cell < 9 && self.winner.is_none() && (self.marks[0] | self.marks[1]) >> cell & 1 == 0
    }
}

impl Playable for TicTacToe {
    type Action = u8;
    type Event = ();
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<u8> {
        (0..9).filter(|&cell| self.is_open(cell)).collect()
    }

    fn apply(&mut self, &cell: &u8, _: impl FnMut(())) -> Result<Reveal, &'static str> {
        if !self.is_open(cell) {
            return Err("that cell is not open");
        }
        let seat = self.turn();
        self.marks[seat] |= 1 << cell;
        self.winner = LINES.iter().any(|line| line & !self.marks[seat] == 0).then_some(seat);
        Ok(Reveal::Nothing)
    }

    fn is_over(&self) -> bool {
        self.winner.is_some() || self.marks[0] | self.marks[1] == 0o777
    }
}

impl NoSecrets for TicTacToe {}

impl Contest for TicTacToe {
    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.turn()]
    }

    fn score(&self, seat: usize) -> f64 {
        self.winner.map_or(0.5, |winner| f64::from(winner == seat))
    }

    fn max_score(&self) -> Option<f64> {
        Some(1.0)
    }

    /// Its length is not known ahead, unlike that of the default.
    fn actions(&self, _: usize) -> impl IntoIterator<Item = u8> {
        (0..9).filter(|&cell| self.is_open(cell))
    }
}
