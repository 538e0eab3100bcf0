//! Ghost for nine friends and nine phones, on `play`'s server. It shows how a game brings its own
//! messages and its own page. Start reading at `rules.rs`.
//!
//! Run it with `cargo run --features web --example ghost_online`.

mod pairs;
mod rules;
#[cfg(test)]
mod tests;

#[path = "../online/flags.rs"]
mod flags;

use std::process::ExitCode;

use clap::Parser;
use game_patterns::ghost::{MAX_PLAYERS, MIN_PLAYERS};
use game_patterns::play::web::Server;

const PAGE: [(&str, &str); 10] = [
    ("index.html", include_str!("page/index.html")),
    ("style.css", include_str!("page/style.css")),
    ("ghost.svg", include_str!("page/ghost.svg")),
    ("main.js", include_str!("page/main.js")),
    ("dom.js", include_str!("page/dom.js")),
    ("lobby.js", include_str!("page/lobby.js")),
    ("game.js", include_str!("page/game.js")),
    ("ballot.js", include_str!("page/ballot.js")),
    ("status.js", include_str!("page/status.js")),
    ("talk.js", include_str!("page/talk.js")),
];

/// Serves Ghost, a word game of hidden roles, to the browsers of 1 to 10 people a room.
#[derive(Parser)]
#[command(name = "ghost_online", mut_arg("bot_pace", |pace| pace.default_value("1800")))]
struct Flags {
    #[command(flatten)]
    server: flags::ServerFlags,
}

fn main() -> ExitCode {
    Flags::parse().server.run(server())
}

fn server() -> Server {
    let server = Server::custom("Ghost", MIN_PLAYERS.into()..=MAX_PLAYERS.into(), rules::Ghost);
    PAGE.iter()
        .fold(server.with_default_seats(5), |server, &(name, text)| server.with_file(name, text))
}
