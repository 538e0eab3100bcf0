//! A row for each game, written as the games are played.
//!
//! Every field is a number or one of our own words, and never a name from a designer's file. So
//! nothing needs quotes, and a spreadsheet finds no formula to run.

use std::fmt::Display;
use std::io::{self, Write};

use game_patterns::monopoly::bots::AnyBot;
use game_patterns::monopoly::{Ending, Seat};
use game_patterns::monopoly_lab::GameRecord;
use samples::output::Output;

const HEADER: &str =
    "game,rules,rounds,turns,unfinished,bots,starter,winner_seats,winner_positions,winner_bots";

pub struct Csv {
    file: Output,
    bots: Vec<AnyBot>,
    /// The first failure, kept until somebody can act on it.
    status: io::Result<()>,
}

impl Csv {
    pub fn create(mut file: Output, bots: Vec<AnyBot>) -> io::Result<Self> {
        writeln!(file, "{HEADER}")?;
        Ok(Self { file, bots, status: Ok(()) })
    }

    pub fn add(&mut self, rules: &str, game: &GameRecord) {
        if self.status.is_ok() {
            self.status = self.write_row(rules, game);
        }
    }

    /// Whether every row so far was written.
    pub fn check(&mut self) -> io::Result<()> {
        std::mem::replace(&mut self.status, Ok(()))
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.check()?;
        self.file.finish()
    }

    fn write_row(&mut self, rules: &str, game: &GameRecord) -> io::Result<()> {
        let (number, outcome, file) = (game.number, game.outcome, &mut self.file);
        let unfinished = u8::from(outcome.ending == Ending::RoundLimit);
        let bot_in = |seat| game.bot_in(seat).map(|bot| self.bots[bot]);
        let winners = || outcome.winners.iter();

        write!(file, "{number},{rules},{},{},{unfinished}", outcome.rounds, outcome.turns)?;
        write_list(file, (0..).map(Seat).map_while(bot_in))?;
        write!(file, ",{}", game.starter.0 + 1)?;
        write_list(file, winners().map(|seat| seat.0 + 1))?;
        write_list(file, winners().filter_map(|seat| Some(game.position_of(seat)? + 1)))?;
        write_list(file, winners().filter_map(bot_in))?;
        writeln!(file)
    }
}

/// One more field, with spaces between its items.
fn write_list(file: &mut Output, items: impl Iterator<Item = impl Display>) -> io::Result<()> {
    for (place, item) in items.enumerate() {
        write!(file, "{}{item}", if place == 0 { ',' } else { ' ' })?;
    }
    Ok(())
}
