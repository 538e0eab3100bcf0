//! Three games online, each from one call and with no JavaScript of its own.
//!
//! Run it with `cargo run --features web --example online -- --game oh_hell`.

mod flags;

use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use game_patterns::bots::Search;
use game_patterns::play::web::Server;
use samples::connect_four::{ConnectFour, Wary};
use samples::deck_builder::{self, DeckBuilder, Opponent};
use samples::oh_hell::{self, OhHell, Searcher};
use serde::{Deserialize, Serialize};

/// Serves a game to browsers, with rooms, links and bots.
#[derive(Parser)]
#[command(name = "online")]
struct Flags {
    /// The game to serve
    #[arg(long, value_name = "NAME", value_enum, default_value_t = Game::ConnectFour)]
    game: Game,
    #[command(flatten)]
    server: flags::ServerFlags,
}

#[derive(Clone, ValueEnum)]
#[value(rename_all = "snake_case")]
enum Game {
    ConnectFour,
    OhHell,
    DeckBuilder,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    flags.server.run(match flags.game {
        Game::ConnectFour => connect_four(),
        Game::OhHell => oh_hell(),
        Game::DeckBuilder => deck_builder(),
    })
}

fn connect_four() -> Server {
    Server::new(2..=2, |_, _| Ok(ConnectFour::new()), Search::new(20_000).with_rollouts(Wary))
}

/// The host of each room chooses how long the game is.
fn oh_hell() -> Server {
    #[derive(Clone, Serialize, Deserialize)]
    struct Settings {
        cards_in_the_first_deal: u8,
    }
    impl Default for Settings {
        fn default() -> Self {
            Self { cards_in_the_first_deal: 5 }
        }
    }
    let deal =
        |seats, seed, it: &Settings| Ok(OhHell::new(seats, it.cards_in_the_first_deal, seed)?);
    Server::new_with_settings(oh_hell::MIN_PLAYERS..=oh_hell::MAX_PLAYERS, deal, Searcher(500))
}

fn deck_builder() -> Server {
    let deal = |seats, seed| Ok(DeckBuilder::new(seats, seed)?);
    Server::new(2..=deck_builder::MAX_PLAYERS, deal, Opponent::new(300))
}
