//! An opponent that does not cheat: it searches deals that it invents from what its seat has seen.
//! The rules are in `samples/src/oh_hell`, and the sampling is in its `view.rs`.
//!
//!     cargo run --example oh_hell -- --players 4

use std::io;
use std::process::ExitCode;

use clap::Parser;
use game_patterns::bots::Rating;
use game_patterns::play::{Session, Terminal};
use samples::oh_hell::{Action, MAX_PLAYERS, OhHell, Searcher};
use samples::seed;

const NAMES: [&str; MAX_PLAYERS] = ["Ada", "Ben", "Cleo", "Dev", "Elin"];

/// Oh Hell, the trick-taking game, against bots that search. You play Ada.
#[derive(Parser)]
#[command(name = "oh_hell")]
struct Flags {
    /// From 3 to 5
    #[arg(long, default_value_t = 3)]
    players: usize,
    /// The cards in the first deal, up to 10. Each deal has one fewer
    #[arg(long, default_value_t = 5)]
    cards: u8,
    /// How many deals a bot plays out for each move
    #[arg(long, default_value_t = 500)]
    simulations: u32,
    /// The same seed and moves give the same game
    #[arg(long)]
    seed: Option<u64>,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| {
        let seed = seed::choose(flags.seed, true, out)?;
        let game = OhHell::new(flags.players, flags.cards, seed)?;
        let bot = Searcher(flags.simulations);
        let mut session = Session::new(game, bot, seed).with_names(NAMES).with_people([0])?;
        Terminal::new(io::stdin().lock(), out)
            .with_color(samples::has_color())
            .with_hints(|seen, rng| Ok(hint(&bot.search(&seen.view()).rate(seen, rng)?)))
            .with_autoplay(true)
            .play(&mut session)?;
        Ok(())
    })
}

fn hint(ratings: &[Rating<Action>]) -> String {
    let line = |rating: &Rating<Action>| {
        let lead = rating.value.map_or("?".to_owned(), |lead| format!("{lead:+.1}"));
        format!("\n  {:>3} {lead:>6} {:>6} visits", rating.action.to_string(), rating.visits)
    };
    let lines = String::from_iter(ratings.iter().map(line));
    format!("Hint, best first, with your likely lead over the average after this deal:{lines}")
}
