//! A search on a thread of its own, so that the screen still answers keys while it runs.

use std::thread::{self, JoinHandle};

use game_patterns::monopoly::Action;
use game_patterns::monopoly::bots::AnyBot;

use crate::table::Table;

/// The search's choice for whoever must decide. Drop it when the game moves on.
pub struct Thought(JoinHandle<Option<Action>>);

impl Thought {
    pub fn start(table: &Table) -> Self {
        let (game, mut luck) = (table.game().clone(), table.luck());
        Self(thread::spawn(move || Some(game.ask(&mut AnyBot::Search, &mut luck)?.action)))
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    pub fn action(self) -> Option<Action> {
        self.0.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
