//! Monopoly for any mix of people and bots, on the public API alone.
//!
//! The game asks one decision at a time, so a screen needs no rules of its own: a key becomes an
//! `Action`, which the game accepts or refuses with a reason. A `Recording` gives undo and saves.
//! `table` holds the game, `input` changes it, and `prompt` and `draw` only read it.
//!
//! `cargo run --features tui --example monopoly_table`

mod app;
mod draw;
mod hint;
mod input;
mod prompt;
mod save_file;
mod seating;
mod table;
#[cfg(test)]
mod tests;
mod thought;
mod trade;
mod words;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use app::{App, Mode};
use clap::{Parser, value_parser};
use game_patterns::chance::{Generator, RandomSource};
use game_patterns::monopoly::Game;
use game_patterns::monopoly::file::Edition;
use game_patterns::monopoly::limits::MAX_ROUNDS;
use game_patterns::replay::{Recording, UndoLimit};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use samples::monopoly::rules_flag;
use samples::seed;
use samples::terminal;
use samples::{Fallible, plain};
use save_file::SaveFile;
use seating::Seating;
use table::Table;

/// Play Monopoly in the terminal, with people and bots.
#[derive(Parser)]
#[command(name = "monopoly_table")]
struct Flags {
    /// 2 to 8, for you and bots; or each seat's person or bot (bot, search, cautious or random),
    /// as in Maya,Li,bot,cautious [default: 4, or as many as the rules seat]
    #[arg(long)]
    players: Option<Seating>,
    /// A preset, or a TOML rules file
    #[arg(long, default_value = "classic", value_name = rules_flag::VALUES)]
    rules: PathBuf,
    /// The richest wins after this many rounds, 1 to 1000000 [default: as the rules say]
    #[arg(long, value_parser = value_parser!(u32).range(1..=i64::from(MAX_ROUNDS)))]
    rounds: Option<u32>,
    /// The same seed gives the same dice and cards [default: a new one, or 0 if only bots play]
    #[arg(long)]
    seed: Option<u64>,
    /// Forbid undo past a throw or a card
    #[arg(long)]
    no_peeking: bool,
    /// Where to save. A file that is there already is kept, and a number added to the name
    /// [default: the resumed file, or monopoly_table.json]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Continue from a save, which holds its players, board and rules
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["players", "rules", "rounds", "seed", "no_peeking"])]
    resume: Option<PathBuf>,
}

impl Flags {
    fn app(mut self) -> Fallible<App> {
        let file = match (self.save.take(), &self.resume) {
            (Some(path), resume) if resume.as_ref() != Some(&path) => SaveFile::new(path),
            (_, Some(path)) => SaveFile::resumed(path.clone()),
            (_, None) => SaveFile::new("monopoly_table.json".into()),
        };
        let table = match &self.resume {
            Some(path) => save_file::read(path)?,
            None => self.new_table()?,
        };
        Ok(App::new(table, file))
    }

    fn new_table(self) -> Fallible<Table> {
        let Edition { board, mut rules, .. } = rules_flag::load(&self.rules)?;
        rules.round_limit = self.rounds.or(rules.round_limit);
        let seating = match self.players {
            Some(seating) => seating,
            None => rules.max_players.min(4).to_string().parse()?,
        };
        let players = seating.sitters().len() as u8;
        let seed = self.seed.unwrap_or(0);
        let game = Game::new(&board, rules, players, Generator::stream(seed, 0))?;
        let undo_limit = if self.no_peeking { UndoLimit::LastReveal } else { UndoLimit::Start };
        let bot_seed = Generator::stream(seed, 1).up_to(u32::MAX);
        Ok(Table::new(Recording::new(game).with_undo_limit(undo_limit), seating, bot_seed))
    }
}

impl terminal::Program for App {
    fn draw(&self, frame: &mut Frame) {
        draw::draw(self, frame);
    }

    fn press(&mut self, key: KeyCode) {
        input::press(self, key);
    }

    fn pace(&self) -> Option<Duration> {
        App::pace(self)
    }

    fn step(&mut self) {
        App::step(self);
    }

    fn has_quit(&self) -> bool {
        matches!(self.mode, Mode::Quit)
    }
}

/// Saves a game that was stopped with no chance to ask, and says how to continue.
fn leave(mut app: App, out: &mut dyn Write) -> Fallible {
    if app.is_worth_saving() && app.file.write(&app.table).is_err() {
        app.file = SaveFile::spare();
        app.file.write(&app.table)?;
    }
    if app.table.game().is_over() {
        writeln!(out, "{}", words::result(&app.table))?;
    } else if let Some(path) = app.file.written() {
        let path = plain(&path.to_string_lossy());
        writeln!(out, "To play on from the last save:")?;
        writeln!(out, "cargo run --features tui --example monopoly_table -- --resume \"{path}\"")?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let mut flags = Flags::parse();
    samples::run(|out| {
        if flags.resume.is_none() {
            let has_person =
                |seating: &Seating| seating.sitters().iter().any(|it| it.bot.is_none());
            flags.seed =
                Some(seed::choose(flags.seed, flags.players.as_ref().is_none_or(has_person), out)?);
        }
        let seed = flags.seed;
        let mut app = flags.app()?;
        if let Some(seed) = seed {
            app.tell(format!("This game is --seed {seed}. Press ? for help."));
        }
        terminal::require("monopoly")?;
        let played = terminal::run(&mut app);
        leave(app, out).and(played)
    })
}
