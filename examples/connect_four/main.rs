//! Strategy: a game with no secrets says whose turn it is and who won, and gains an opponent,
//! hints, and proofs of wins and losses. The rules are in `games/connect_four.rs`.
//!
//!     cargo run --example connect_four
//!     cargo run --example connect_four -- --moves 4453 --best

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, value_parser};
use game_patterns::bots::{Match, Parallel, Playable, Rating, Search, Status, Verdict, Viewpoint};
use game_patterns::chance::Generator;
use samples::Fallible;
use samples::connect_four::{COLUMNS, Column, ConnectFour, ROWS, Wary};
use samples::keyboard::{Console, KEYS, Turn};
use samples::seed;

const DISCS: [char; 2] = ['X', 'O'];

/// Connect Four against a tree search. You play the side that is to move.
#[derive(Parser)]
#[command(name = "connect_four")]
struct Flags {
    /// Start after these moves, given as columns from 1: 4453
    #[arg(long)]
    moves: Option<ConnectFour>,
    /// How many games the search plays out for each move
    #[arg(long, default_value_t = 20_000)]
    simulations: u32,
    /// The same seed and moves give the same game
    #[arg(long)]
    seed: Option<u64>,
    /// Threads make a search of 20,000 or more faster, and never change its choice
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Print only the column that the search chooses
    #[arg(long)]
    best: bool,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| {
        rayon::ThreadPoolBuilder::new().num_threads(flags.threads.into()).build_global()?;
        let game = flags.moves.unwrap_or_else(ConnectFour::new);
        let seed = seed::choose(flags.seed, !flags.best, out)?;
        let search = Search::new(flags.simulations).with_rollouts(Wary);
        let mut adviser = Adviser { search, rng: Generator::new(seed) };
        if !flags.best {
            play(game, adviser, Generator::stream(seed, 1), out)
        } else if game.is_over() {
            Err("the game is over after those moves".into())
        } else {
            Ok(writeln!(out, "{}", adviser.rate(&game)?[0].action)?)
        }
    })
}

fn play(game: ConnectFour, mut adviser: Adviser, rng: Generator, out: &mut dyn Write) -> Fallible {
    let bot = Parallel(adviser.search);
    let players = [0, 1].map(|seat| (seat != game.turn()).then_some(bot));
    let mut contest = Match::mixed(game, players, rng)?;
    writeln!(out, "Connect Four: line up four {}s, across, up or aslant.", DISCS[game.turn()])?;
    writeln!(out, "{KEYS}")?;
    loop {
        if let Some(played) = contest.step(|()| {})? {
            writeln!(out, "{} plays {}.", DISCS[played.seat], played.action)?;
            continue;
        }
        draw(contest.game(), out)?;
        let Status::Person(seat) = contest.status()? else { break };
        match adviser.take_turn(&mut contest, seat, out, |()| {})? {
            Turn::Played => {}
            Turn::HandedOver => _ = contest.set_bot(seat, Some(bot))?,
            Turn::Quit => return Ok(()),
        }
    }
    match contest.game().winner() {
        Some(seat) => Ok(writeln!(out, "{} wins.", DISCS[seat])?),
        None => Ok(writeln!(out, "It is a draw.")?),
    }
}

fn draw(game: &ConnectFour, out: &mut dyn Write) -> Fallible {
    writeln!(out)?;
    for row in (0..ROWS).rev() {
        for column in (1..=COLUMNS).map(Column) {
            write!(out, " {}", game.disc(column, row).map_or('.', |seat| DISCS[seat]))?;
        }
        writeln!(out)?;
    }
    Ok(writeln!(out, " 1 2 3 4 5 6 7")?)
}

/// It has a generator of its own, so that asking for a hint does not change the opponent's play.
struct Adviser {
    search: Search<Wary>,
    rng: Generator,
}

impl Adviser {
    fn rate(&mut self, game: &ConnectFour) -> Fallible<Vec<Rating<Column>>> {
        let mut thinking = self.search.start(&Viewpoint::new(game, game.turn()), &mut self.rng)?;
        thinking.par_think(u32::MAX)?;
        Ok(thinking.ratings())
    }
}

impl Console<ConnectFour> for Adviser {
    fn prompt(&self, _: &ConnectFour, seat: usize) -> String {
        format!("Your column, {}?", DISCS[seat])
    }

    fn parse(&self, typed: &str) -> Result<Column, &'static str> {
        typed.parse().map(Column).or(Err("a column from 1 to 7"))
    }

    fn hint(&mut self, game: &ConnectFour, _: usize) -> Fallible<String> {
        let line = |rating: &Rating<Column>| {
            let outlook = match (rating.proven, rating.value) {
                (Some(Verdict::Win), _) => "wins by force".to_owned(),
                (Some(Verdict::Draw), _) => "draws with best play".to_owned(),
                (Some(Verdict::Loss), _) => "loses to best play".to_owned(),
                (None, Some(value)) => format!("scores {:.0}%", 100.0 * value),
                (None, None) => "was not tried".to_owned(),
            };
            format!("\n  column {} {outlook:<20} {:>7} visits", rating.action, rating.visits)
        };
        Ok(format!("Hint, best first:{}", String::from_iter(self.rate(game)?.iter().map(line))))
    }
}
