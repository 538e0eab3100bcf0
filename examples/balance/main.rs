//! The balance of three games, measured by one lab that knows none of their rules.
//!
//! With no flags it asks a designer's question: in Pig, how much is the first throw worth, and what
//! head start would compensate for it?
//!
//!     cargo run --example balance
//!     cargo run --release --example balance -- --bots hold20,search
//!     cargo run --release --example balance -- --game connect_four --ladder --svg ladder.svg

mod results;
mod subjects;

use std::fmt::Debug;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum, value_parser};
use game_patterns::bots::Contest;
use game_patterns::lab::{Experiment, MAX_GAMES, Sweep};
use rayon::ThreadPoolBuilder;
use results::Results;
use samples::Fallible;
use samples::output::Output;
use samples::pig;
use samples::progress;
use subjects::Subject;

const HEAD_STARTS: [u32; 5] = [0, 2, 4, 6, 8];

/// Plays many games between bots, and reports who wins, how long it takes and what they do.
#[derive(Parser)]
struct Flags {
    /// The game to measure
    #[arg(long, default_value = "pig")]
    game: Game,
    /// One for each seat. Pig: 2 of random, hold20, search. Connect Four: 2 of random, greedy,
    /// search. Oh Hell: 3 to 5 of random, rule_of_thumb, search
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', conflicts_with = "ladder")]
    bots: Vec<String>,
    /// How many games, 1 to 1000000000 [default: 10000, or 200 if a bot searches]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,
    /// The games that a search tries for each decision; with --ladder, its top budget
    #[arg(long, value_name = "N", default_value_t = 256, value_parser = value_parser!(u32).range(1..))]
    simulations: u32,
    /// The seed and a game's number decide all the luck of that game
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many threads, 1 to 256; it never changes a result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Skill or luck? Play searches against each other, each with four times the previous budget
    #[arg(long)]
    ladder: bool,
    /// Print the tables too [default: only if the output is not a terminal]
    #[arg(long)]
    full: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also draw the ladder, or Pig's head starts
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
#[value(rename_all = "snake_case")]
enum Game {
    Pig,
    ConnectFour,
    OhHell,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| {
        ThreadPoolBuilder::new().num_threads(flags.threads.unwrap_or(0).into()).build_global()?;
        let asks_question =
            flags.game == Game::Pig && flags.bots.is_empty() && !flags.ladder && !flags.json;
        if flags.svg.is_some() && !asks_question && !flags.ladder {
            return Err("--svg needs --ladder, or Pig with neither --bots nor --json".into());
        }
        let picture = flags.svg.as_deref().map(|path| Output::create(path, &[])).transpose()?;

        let results = match flags.game {
            Game::Pig if asks_question => head_starts(&flags)?,
            Game::Pig => measure(&subjects::pig(), &flags)?,
            Game::ConnectFour => measure(&subjects::connect_four(), &flags)?,
            Game::OhHell => measure(&subjects::oh_hell(flags.bots.len()), &flags)?,
        };
        if let (Some(mut file), Some(svg)) = (picture, results.to_svg()) {
            file.write_all(svg.as_bytes())?;
            file.finish()?;
        }
        let full = flags.full || !io::stdout().is_terminal();
        if flags.json { results.write_json(out) } else { results.write_text(full, out) }
    })
}

fn measure<G: Contest<Action: Debug>>(subject: &Subject<G>, flags: &Flags) -> Fallible<Results> {
    if flags.ladder {
        let mut budgets = Vec::from([64, 16, 4, 1].map(|part| flags.simulations / part));
        budgets.dedup();
        let games = flags.games(true);
        let experiment =
            flags.apply(subject.experiment.clone(), games * (budgets.len() as u64 - 1))?;
        return Ok(Results::Ladder(experiment.ladder(budgets, subject.search, 0..games)?));
    }
    let bots = subject.table(&flags.bots, flags.simulations)?;
    let games = flags.games(bots.iter().any(|(name, _)| *name == subjects::SEARCH));
    let experiment = flags.apply(subject.experiment.between(bots), games)?;
    Ok(Results::Report(experiment.run(0..games)?))
}

/// The same games of Pig, with the second player starting on more and more points.
fn head_starts(flags: &Flags) -> Fallible<Results> {
    let (subject, games) = (subjects::pig(), flags.games(false));
    let bots = subject.table(&[], flags.simulations)?;
    let experiment = flags.apply(subject.experiment.between(bots), games)?;
    let with_head_start = |points| {
        experiment.clone().with_game("Pig", move |seed| {
            let mut game = pig::Pig::new(seed);
            game.standing.banked[1] = points;
            game
        })
    };
    Ok(Results::HeadStarts(Sweep::run("head start", HEAD_STARTS, with_head_start, 0..games)?))
}

impl Flags {
    fn games(&self, anyone_searches: bool) -> u64 {
        self.games.unwrap_or(if anyone_searches { 200 } else { 10_000 })
    }

    /// Adds the seed, and a progress bar that lasts as long as the experiment.
    fn apply<G: Contest>(&self, experiment: Experiment<G>, games: u64) -> Fallible<Experiment<G>> {
        let bar = progress::bar(games)?;
        Ok(experiment.with_seed(self.seed).with_progress(move |games| bar.inc(games)))
    }
}
