//! Games whose odds can be worked out.

use game_patterns_lab::Experiment;
use game_patterns_lab::bots::{Contest, NoSecrets, Playable, Random, Reveal};
use game_patterns_lab::chance::{Generator, RandomSource};

#[derive(Clone, Default, Hash)]
pub(crate) struct TicTacToe {
    marks: [u16; 2],
    turn: usize,
}

impl TicTacToe {
    pub(crate) fn has_line(&self, seat: usize) -> bool {
        let lines = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
        lines.iter().any(|line| self.marks[seat] & line == *line)
    }

    fn taken(&self) -> u16 {
        self.marks[0] | self.marks[1]
    }
}

impl Playable for TicTacToe {
    type Action = u8;
    type Event = ();
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<u8> {
        (0..9).filter(|cell| self.taken() & 1 << cell == 0).collect()
    }

    fn apply(&mut self, cell: &u8, _: impl FnMut(())) -> Result<Reveal, &'static str> {
        self.marks[self.turn] |= 1 << cell;
        self.turn = 1 - self.turn;
        Ok(Reveal::Nothing)
    }

    fn is_over(&self) -> bool {
        self.has_line(1 - self.turn) || self.taken() == 0o777
    }
}

impl NoSecrets for TicTacToe {}

impl Contest for TicTacToe {
    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.turn]
    }

    fn score(&self, seat: usize) -> f64 {
        self.has_line(seat).into()
    }
}

/// Each seat is dealt one throw of a die, and shows it in turn. The highest wins.
#[derive(Clone, Hash)]
pub(crate) struct Showdown {
    pub(crate) throws: Vec<u32>,
    /// What seat 0 adds to its throw.
    pub(crate) bonus: u32,
    pub(crate) starter: usize,
    pub(crate) shown: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Show { throw: u32 },
    Wait,
}

impl Showdown {
    pub(crate) fn new(seats: usize, seed: u64) -> Self {
        let mut dice = Generator::new(seed);
        let throws = (0..seats).map(|_| 1 + dice.up_to(5)).collect();
        Self { throws, bonus: 0, starter: 0, shown: 0 }
    }

    fn turn(&self) -> usize {
        (self.starter + self.shown) % self.throws.len()
    }
}

impl Playable for Showdown {
    type Action = Action;
    /// A throw that was shown.
    type Event = u32;
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<Action> {
        vec![Action::Show { throw: self.throws[self.turn()] }, Action::Wait]
    }

    fn apply(
        &mut self,
        action: &Action,
        mut tell: impl FnMut(u32),
    ) -> Result<Reveal, &'static str> {
        if let Action::Show { throw } = *action {
            tell(throw);
            let seat = self.turn();
            self.throws[seat] = throw;
            self.shown += 1;
        }
        Ok(Reveal::Nothing)
    }

    fn is_over(&self) -> bool {
        self.shown == self.throws.len()
    }
}

impl NoSecrets for Showdown {}

impl Contest for Showdown {
    fn seats(&self) -> usize {
        self.throws.len()
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.turn()]
    }

    fn score(&self, seat: usize) -> f64 {
        (self.throws[seat] + if seat == 0 { self.bonus } else { 0 }).into()
    }
}

/// Between random bots.
pub(crate) fn showdown(seats: usize) -> Experiment<Showdown, Random> {
    Experiment::new(move |seed| Showdown::new(seats, seed)).between(vec![("random", Random); seats])
}

pub(crate) fn with_bonus(bonus: u32) -> Experiment<Showdown, Random> {
    let new_game = move |seed| Showdown { bonus, ..Showdown::new(2, seed) };
    showdown(2).with_game(format!("bonus {bonus}"), new_game)
}

/// With a measure of every sort.
pub(crate) fn measured(seats: usize) -> Experiment<Showdown, Random> {
    showdown(seats)
        .with_measure("a third of the first throw", |game| f64::from(game.throws[0]) / 3.0)
        .with_event_measure("sixes", |&throw| throw == 6)
        .with_wins_by("throw", |start, _, seat| start.throws[seat])
}
