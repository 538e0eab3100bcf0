//! A card game in which only the rules and their wording are written by hand. The secrets, the
//! opponent, the terminal, undo and saves come from the libraries.
//! The game is in `samples/src/deck_builder`, and its cards are in `cards.toml` there.
//!
//!     cargo run --example deck_builder -- --play

mod balance;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use game_patterns::play::{Session, Terminal};
use game_patterns::replay::{Json, SaveFormat};
use samples::deck_builder::{DeckBuilder, Opponent};

/// Harbour, a deck-building game. With no flags, bots play it.
#[derive(Parser)]
#[command(name = "deck_builder")]
struct Flags {
    /// From 2 to 4
    #[arg(long, default_value_t = 2)]
    players: usize,
    /// Play as Ada. Type `help` in the game for the rules, undo and saves
    #[arg(long)]
    play: bool,
    /// Measure whether any card is too strong, and what going first is worth
    #[arg(long, conflicts_with = "play")]
    balance: bool,
    /// How many games `--balance` plays for each answer
    #[arg(long, default_value_t = 1_200, requires = "balance")]
    games: u32,
    /// How many games a bot plays out for each move
    #[arg(long, default_value_t = 300, conflicts_with = "balance")]
    simulations: u32,
    /// The same seed and moves give the same game
    #[arg(long)]
    seed: Option<u64>,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| {
        let seed = samples::seed::choose(flags.seed, flags.play, out)?;
        let game = DeckBuilder::new(flags.players, seed)?;
        if flags.balance {
            return balance::report(flags.players, flags.games.into(), seed, out);
        }
        let mut session = Session::new(game, Opponent::new(flags.simulations), seed)
            .with_names(["Ada", "Ben", "Cleo", "Dev"])
            .with_people(flags.play.then_some(0))?;
        Terminal::new(io::stdin().lock(), out)
            .with_color(samples::has_color())
            .with_save_file(SaveFormat::new(Json, "deck_builder", 1), "harbour.json")
            .play(&mut session)?;
        Ok(())
    })
}
