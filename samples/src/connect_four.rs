//! Connect Four: drop discs into seven columns, and be first to line up four. It hides nothing.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use game_patterns::bots::{Bot, Contest, NoSecrets, Playable, Reveal, Viewpoint};
use game_patterns::chance::{Generator, RandomSource};
use game_patterns::play::{Audience, Color, Label, Scene, Show, Tile};
use serde::{Deserialize, Serialize};

pub const COLUMNS: u8 = 7;
pub const ROWS: u8 = 6;

/// A column, counted from 1 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Column(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(into = "Saved", try_from = "Saved")]
pub struct ConnectFour {
    /// The discs of whoever moved last, and of both players.
    latest: Cells,
    filled: Cells,
    /// The first `open` of these have room. Keeping the list avoids making it for every move.
    columns: [Column; COLUMNS as usize],
    open: u8,
    turn: u8,
    is_won: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NoSuchColumn,
    Full(Column),
    Over,
}

impl ConnectFour {
    pub fn new() -> Self {
        Self {
            latest: Cells(0),
            filled: Cells(0),
            columns: [1, 2, 3, 4, 5, 6, 7].map(Column),
            open: COLUMNS,
            turn: 0,
            is_won: false,
        }
    }

    pub fn turn(&self) -> usize {
        self.turn.into()
    }

    pub fn winner(&self) -> Option<usize> {
        self.is_won.then(|| 1 - self.turn())
    }

    /// The seat whose disc is here. Rows count from 0 at the bottom.
    pub fn disc(&self, column: Column, row: u8) -> Option<usize> {
        let seat = if self.latest.has(column, row) { 1 - self.turn() } else { self.turn() };
        self.filled.has(column, row).then_some(seat)
    }

    fn open_columns(&self) -> &[Column] {
        &self.columns[..self.open.into()]
    }

    #[inline]
    fn close(&mut self, column: Column) {
        let place = self.open_columns().iter().take_while(|&&open| open != column).count();
        self.columns.copy_within(place + 1.., place);
        self.open -= 1;
    }
}

impl Default for ConnectFour {
    fn default() -> Self {
        Self::new()
    }
}

impl Playable for ConnectFour {
    type Action = Column;
    type Event = ();
    type Refusal = Refusal;

    fn legal_actions(&self) -> Vec<Column> {
        if self.is_over() { Vec::new() } else { self.open_columns().to_vec() }
    }

    #[inline]
    fn apply(&mut self, &column: &Column, _: impl FnMut(())) -> Result<Reveal, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        } else if !(1..=COLUMNS).contains(&column.0) {
            return Err(Refusal::NoSuchColumn);
        } else if self.filled.has(column, ROWS - 1) {
            return Err(Refusal::Full(column));
        }
        self.filled = self.filled.with_one_more(column);
        self.latest = self.filled.without(self.latest);
        self.is_won = self.latest.has_four_in_line();
        self.turn ^= 1;
        if self.filled.has(column, ROWS - 1) {
            self.close(column);
        }
        Ok(Reveal::Nothing)
    }

    fn is_over(&self) -> bool {
        self.is_won || self.open == 0
    }
}

impl NoSecrets for ConnectFour {}

impl Contest for ConnectFour {
    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.turn()]
    }

    fn score(&self, seat: usize) -> f64 {
        self.winner().map_or(0.5, |winner| f64::from(winner == seat))
    }

    fn max_score(&self) -> Option<f64> {
        Some(1.0)
    }

    #[inline]
    fn actions(&self, _: usize) -> impl IntoIterator<Item = Column> {
        self.open_columns().iter().copied()
    }
}

impl Show for ConnectFour {
    const TITLE: &str = "Connect Four";
    const RULES: &str = "Drop discs into columns. Four in a line win: across, up or diagonally.";
    const MOVE_TEXT: Option<&str> = Some("a column from 1 to 7");

    fn scene(&self, audience: Audience) -> Scene {
        let (discs, colors) = (['X', 'O'], [Color::Red, Color::Yellow]);
        let cell = |column, row| match self.disc(column, row) {
            Some(seat) => Tile::new(discs[seat]).with_color(colors[seat]),
            None => Tile::new('.').with_color(Color::Gray),
        };
        let columns = (1..=COLUMNS).map(Column);
        let row = |row| Vec::from_iter(columns.clone().map(|at| cell(at, row).playing(at)));
        let numbers = columns.clone().map(|column| Tile::new(column).playing(column)).collect();
        let player = |seat: usize| {
            Tile::new(format!("{} is {}", audience.name(seat), discs[seat]))
                .with_color(colors[seat])
        };
        Scene::new()
            .row("Discs", [0, 1].map(player))
            .grid((0..ROWS).rev().map(row).chain([numbers]))
            .ask(format!("Your column, {}?", discs[self.turn()]))
    }

    fn label(&self, column: &Column) -> Label {
        Label::new(column)
    }

    fn announce(&self, seat: usize, column: &Column, audience: Audience) -> Option<String> {
        Some(format!("{} plays {column}.", audience.name(seat)))
    }

    fn tell(&self, (): &(), _: Audience) -> Option<String> {
        None
    }

    fn parse(&self, _: usize, typed: &str) -> Option<Column> {
        typed.parse().ok().map(Column)
    }
}

/// Wins if it can, blocks if it must, and otherwise plays at random, but not just under a cell that
/// would win for its rival. Its rollouts are much more realistic than random rollouts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Wary;

impl Bot<ConnectFour> for Wary {
    fn decide(
        &mut self,
        viewpoint: &Viewpoint<ConnectFour>,
        rng: &mut Generator,
    ) -> Option<Column> {
        let game = viewpoint.view();
        let (Cells(open), Cells(threats)) = (game.filled.next_up(), game.latest.completions());
        let Cells(wins) = game.filled.without(game.latest).completions();
        let preferences = [open & wins, open & threats, open & !(threats >> 1), open];
        Cells(preferences.into_iter().find(|&cells| cells != 0)?).pick_column(rng)
    }
}

/// A set of cells: seven bits for each column, from the bottom up. The seventh is always clear, so
/// that no line runs over the top of one column into the next.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
struct Cells(u64);

impl Cells {
    const BOTTOM_ROW: u64 = 0x0408_1020_4081;
    const BOARD: u64 = Self::BOTTOM_ROW * 0b11_1111;
    /// How far apart neighbours are: up, down a slope, across, and up a slope.
    const STEPS: [u32; 4] = [1, 6, 7, 8];

    fn bit(column: Column, row: u8) -> u64 {
        1 << (7 * (column.0 - 1) + row)
    }

    fn has(self, column: Column, row: u8) -> bool {
        self.0 & Self::bit(column, row) != 0
    }

    /// Adding at the bottom of a column carries up to its first empty cell.
    fn with_one_more(self, column: Column) -> Self {
        Self(self.0 | (self.0 + Self::bit(column, 0)))
    }

    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    fn has_four_in_line(self) -> bool {
        let fours = |step: u32| {
            let pairs = self.0 & (self.0 >> step);
            pairs & (pairs >> (2 * step))
        };
        Self::STEPS.into_iter().fold(0, |found, step| found | fours(step)) != 0
    }

    /// The lowest empty cell of each column, if these are the filled ones.
    fn next_up(self) -> Self {
        Self((self.0 + Self::BOTTOM_ROW) & Self::BOARD)
    }

    /// The cells that would make four in a line with three of these.
    fn completions(self) -> Self {
        let along = |step: u32| {
            let (before, after) = (|n| self.0 << (n * step), |n| self.0 >> (n * step));
            (before(1) & before(2) & (before(3) | after(1)))
                | (after(1) & after(2) & (after(3) | before(1)))
        };
        Self(Self::STEPS.into_iter().fold(0, |found, step| found | along(step)) & Self::BOARD)
    }

    fn pick_column(self, rng: &mut Generator) -> Option<Column> {
        let skipped = rng.up_to(self.0.count_ones().checked_sub(1)?);
        let rest = (0..skipped).fold(self.0, |cells, _| cells & (cells - 1));
        Some(Column(rest.trailing_zeros() as u8 / 7 + 1))
    }
}

/// A save holds only the discs. The rest is calculated from them.
#[derive(Serialize, Deserialize)]
struct Saved {
    latest: u64,
    filled: u64,
}

impl From<ConnectFour> for Saved {
    fn from(game: ConnectFour) -> Self {
        Self { latest: game.latest.0, filled: game.filled.0 }
    }
}

impl TryFrom<Saved> for ConnectFour {
    type Error = &'static str;

    fn try_from(Saved { latest, filled }: Saved) -> Result<Self, Self::Error> {
        let is_stacked = filled & !Cells::BOARD == 0 && (filled + Cells::BOTTOM_ROW) & filled == 0;
        let discs = filled.count_ones();
        if !is_stacked || latest & !filled != 0 || latest.count_ones() != discs.div_ceil(2) {
            return Err("no game of Connect Four has these discs");
        }
        let (latest, filled, turn) = (Cells(latest), Cells(filled), (discs % 2) as u8);
        let is_won = latest.has_four_in_line();
        let mut game = Self { latest, filled, turn, is_won, ..Self::new() };
        let full = (1..=COLUMNS).map(Column).filter(|&column| filled.has(column, ROWS - 1));
        full.for_each(|column| game.close(column));
        Ok(game)
    }
}

/// The position after some moves, written as their columns: `4453`.
impl FromStr for ConnectFour {
    type Err = String;

    fn from_str(moves: &str) -> Result<Self, String> {
        let mut game = Self::new();
        for (digit, number) in moves.trim().chars().zip(1..) {
            let column = Column(digit.to_digit(10).unwrap_or(0) as u8);
            game.apply(&column, |()| {})
                .map_err(|why| format!("move {number}, {digit:?}: {why}"))?;
        }
        Ok(game)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchColumn => write!(f, "the columns are 1 to {COLUMNS}"),
            Self::Full(column) => write!(f, "column {column} is full"),
            Self::Over => write!(f, "the game is over"),
        }
    }
}

impl Error for Refusal {}
