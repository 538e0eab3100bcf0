//! Ghost online through real sockets on loopback. Run these with
//! `cargo test --features web --example ghost_online`. The shared server's tests are in `tests/online`.

#[path = "../../../tests/online/harness.rs"]
mod harness;
mod lobby;
mod play;
mod secrets;

use std::time::Duration;

use game_patterns::chance::Generator;
use game_patterns::ghost::{Bot, View};
use game_patterns::play::web::Limits;
use harness::*;
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::Message;

impl Phone {
    fn view(&self) -> View {
        serde_json::from_value(self.screen["view"].clone()).unwrap()
    }

    fn is_awaited(&self) -> bool {
        is_awaited(&self.screen)
    }

    /// Makes the move that a bot would, from nothing but what this phone was sent.
    fn moves(&mut self, rng: &mut Generator) {
        let does = Bot::new().choose(&self.view(), rng).unwrap();
        self.does(json!({"play": does}));
    }

    /// Plays its seat, while bots play the others.
    fn plays_to_the_end(&mut self) {
        let rng = &mut Generator::new(0);
        while !is_over(&self.screen) {
            if self.is_awaited() { self.moves(rng) } else { drop(self.read()) }
        }
    }
}

fn is_awaited(screen: &Value) -> bool {
    screen["view"]["awaited"].as_array().is_some_and(|seats| seats.contains(&screen["you"]))
}

fn is_over(screen: &Value) -> bool {
    !screen["view"]["ending"].is_null()
}
