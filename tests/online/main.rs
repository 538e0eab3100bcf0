//! The online server through real sockets on loopback. Run these with
//! `cargo test --features web --test online`.

mod bots;
mod cards;
mod guards;
mod harness;
mod party;
mod race;
mod saves;

use std::time::Duration;

use game_patterns::bots::Random;
use game_patterns::play::web;
use harness::*;
use race::Race;
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::Message;

const MOMENT: Duration = Duration::from_millis(100);

fn server() -> web::Server {
    web::Server::new_with_settings(2..=12, Race::deal, Random)
}

impl Phone {
    fn actions(&self) -> Vec<String> {
        let actions = self.screen["view"]["actions"].as_array().into_iter().flatten();
        actions.map(|action| action["text"].as_str().unwrap().to_owned()).collect()
    }

    fn log(&self) -> &[Value] {
        self.screen["view"]["log"]["lines"].as_array().unwrap()
    }

    fn plays(&mut self, label: &str) {
        self.does(json!({"play": label}));
    }

    /// Plays its seat, while bots play the others.
    fn plays_to_the_end(&mut self) {
        while self.screen["phase"] != "over" {
            match self.actions().first() {
                Some(label) => self.plays(label),
                None => drop(self.read()),
            }
        }
    }
}
