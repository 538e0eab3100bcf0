//! Strategy: a game with no secrets says whose turn it is and who won, and gains an opponent,
//! hints, and proofs of wins and losses. The rules are in `samples/src/connect_four.rs`.
//!
//!     cargo run --example connect_four
//!     cargo run --example connect_four -- --moves 4453 --best

use std::io;
use std::process::ExitCode;

use clap::{Parser, value_parser};
use game_patterns::bots::{ContestError, Parallel, Playable, Rating, Search, Verdict, Viewpoint};
use game_patterns::chance::Generator;
use game_patterns::play::{Session, Terminal};
use game_patterns::replay::{Json, SaveFormat};
use samples::connect_four::{Column, ConnectFour, Wary};
use samples::seed;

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
        let game = flags.moves.unwrap_or_default();
        let seed = seed::choose(flags.seed, !flags.best, out)?;
        let search = Search::new(flags.simulations).with_rollouts(Wary);
        if flags.best && game.is_over() {
            return Err("the game is over after those moves".into());
        } else if flags.best {
            let viewpoint = Viewpoint::new(&game, game.turn());
            let ratings = rate(search, &viewpoint, &mut Generator::new(seed))?;
            return Ok(writeln!(out, "{}", ratings[0].action)?);
        }
        let session = Session::new(game, Parallel(search), seed).with_names(["Ada", "Ben"]);
        Terminal::new(io::stdin().lock(), out)
            .with_color(samples::has_color())
            .with_hints(|viewpoint, rng| Ok(hint(&rate(search, viewpoint, rng)?)))
            .with_save_file(SaveFormat::new(Json, "connect_four", 1), "connect_four.json")
            .with_autoplay(true)
            .play(&mut session.with_people([game.turn()])?)?;
        Ok(())
    })
}

/// Rates every column, best first, on all threads.
fn rate(
    search: Search<Wary>,
    viewpoint: &Viewpoint<ConnectFour>,
    rng: &mut Generator,
) -> Result<Vec<Rating<Column>>, ContestError> {
    let mut thinking = search.start(viewpoint, rng)?;
    thinking.par_think(u32::MAX)?;
    Ok(thinking.ratings())
}

fn hint(ratings: &[Rating<Column>]) -> String {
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
    format!("Hint, best first:{}", String::from_iter(ratings.iter().map(line)))
}
