//! Monopoly, narrated: Factory Method makes the board, a Singleton shares it, and each player's
//! State (Free or Prisoner) decides what a throw does. One engine plays any rules.
//!
//!     cargo run --example monopoly
//!     cargo run --example monopoly -- --rules classic --rounds 30
//!     cargo run --example monopoly -- --rules examples/monopoly/island.toml
//!     cargo run --example monopoly -- --rules examples/monopoly/market_day.toml
//!     cargo run --example monopoly -- --stop-after 40 --save game.json
//!     cargo run --example monopoly -- --resume game.json

use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, value_parser};
use game_patterns::chance::Generator;
use game_patterns::monopoly::Game;
use game_patterns::monopoly::bots::{BuiltinBot, Match};
use game_patterns::monopoly::file::Edition;
use game_patterns::monopoly::limits::{MAX_PLAYERS, MAX_ROUNDS};
use game_patterns::replay::{Json, SaveError, SaveFormat};
use samples::monopoly::rules_flag;
use samples::monopoly::story;
use samples::output;
use samples::{Fallible, plain};

const USUAL_PLAYERS: u8 = 4;
/// For rules with no round limit: under some rules nobody goes bankrupt, and nobody reads a million
/// rounds.
const LONGEST_STORY: u32 = 1_000;

/// Bots play Monopoly, and every turn is narrated.
#[derive(Parser)]
struct Flags {
    /// The same seed plays the same game
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// From 2 to the rules' maximum: 4 in the simple game, 8 in the classic [default: 4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=i64::from(MAX_PLAYERS)))]
    players: Option<u8>,
    /// The richest wins after this many rounds, from 1 to 1000000 [default: the rules' limit, or 1000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MAX_ROUNDS)))]
    rounds: Option<u32>,
    /// A preset, or a TOML file with a board and rules
    #[arg(long, value_name = rules_flag::VALUES, default_value = "simple")]
    rules: PathBuf,
    /// Print the board and rules as a TOML file, and do not play
    #[arg(long, conflicts_with_all = ["save", "stop_after"])]
    print_rules: bool,
    /// Save the game when play stops, to a file that is new, empty or the one resumed
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Stop after this many more actions (a throw, a purchase, a bid and so on)
    #[arg(long, value_name = "ACTIONS")]
    stop_after: Option<u64>,
    /// Continue from a save, which holds its own board, rules, players and dice
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "players", "rounds", "rules"])]
    resume: Option<PathBuf>,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| {
        if let Some(path) = &flags.save {
            output::check_save(path, flags.resume.as_deref())?;
        }
        let mut contest = match &flags.resume {
            Some(path) => resume(path)?,
            None => new_match(&flags)?,
        };
        if flags.print_rules {
            let view = contest.game().view();
            return Ok(write!(out, "{}", Edition::new(view.board(), *view.rules()).to_toml()?)?);
        }

        let mut actions = 0..flags.stop_after.unwrap_or(u64::MAX);
        let told = play_aloud(&mut contest, &mut actions, out);
        if let Some(path) = &flags.save {
            // If nobody is reading any more (`| head`), the game is still saved at the requested
            // point.
            while actions.next().is_some() && contest.step(|_| {}).is_some() {}
            saves().write(path, &contest)?;
        }
        told?;

        if let Some(path) = &flags.save {
            writeln!(out, "\nSaved to {}", plain(&path.display().to_string()))?;
        }
        Ok(story::standings(contest.game().view(), out)?)
    })
}

/// A match is plain data: the board, the rules, the game, the bots and both generators.
fn saves() -> SaveFormat<Match, Json> {
    SaveFormat::new(Json, "monopoly", 1)
}

fn resume(path: &Path) -> Fallible<Match> {
    saves().read(path).map_err(|error| match error {
        SaveError::Read { .. } => error.into(),
        _ => format!("{}: {error}", path.display()).into(),
    })
}

fn new_match(flags: &Flags) -> Fallible<Match> {
    let Edition { board, mut rules, .. } = rules_flag::load(&flags.rules)?;
    let last_resort = (!flags.print_rules).then_some(LONGEST_STORY);
    rules.round_limit = flags.rounds.or(rules.round_limit).or(last_resort);
    let players = flags.players.unwrap_or(USUAL_PLAYERS.min(rules.max_players));
    // Separate streams, so that what a bot draws never changes the dice.
    let [dice, whims] = [0, 1].map(|stream| Generator::stream(flags.seed, stream));
    let game = Game::new(&board, rules, players, dice)?;
    Ok(Match::new(game, vec![BuiltinBot::Default; players.into()], whims)?)
}

/// Plays until the game ends, the actions run out or the output fails.
fn play_aloud(
    contest: &mut Match,
    actions: &mut Range<u64>,
    out: &mut dyn Write,
) -> io::Result<()> {
    story::opening(contest.game().view(), out)?;
    let mut events = Vec::new();
    while actions.next().is_some() && contest.step(|event| events.push(event)).is_some() {
        for event in events.drain(..) {
            story::tell(&event, contest.game().view(), out)?;
        }
    }
    Ok(())
}
