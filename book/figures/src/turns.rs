//! Turn order: the table knows who is next, however the reader changes the seats.

use game_patterns::turns::{Direction, Place, Table};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Fallible, Figure};

/// What fits in the picture. A `Table` has far higher limits.
const MAX_PLAYERS: usize = 8;
const MAX_NAME_CHARS: usize = 20;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Speak(String),
    Join(String),
    Leave(String),
    Reverse,
}

pub(crate) struct Circle {
    table: Table<String>,
    news: String,
}

impl Circle {
    pub(crate) fn new() -> Fallible<Self> {
        let table = Table::new(["Ann", "Coco", "Kimi", "Vivian"].map(String::from))?;
        Ok(Self { table, news: "It is Ann's turn.".into() })
    }

    fn join(&mut self, name: &str) -> Fallible {
        if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
            return Err(format!("type a name of 1 to {MAX_NAME_CHARS} characters").into());
        } else if self.table.len() == MAX_PLAYERS {
            return Err(format!("this figure has only {MAX_PLAYERS} seats").into());
        }
        Ok(self.table.join(name.into(), Place::Last)?)
    }
}

impl Figure for Circle {
    fn apply(&mut self, command: Value) -> Fallible {
        let change = match serde_json::from_value(command)? {
            Command::Speak(name) => {
                self.table.end_turn(&name, |_| {})?;
                format!("{name} speaks.")
            }
            Command::Join(name) => {
                self.join(name.trim())?;
                format!("{} takes the last seat.", name.trim())
            }
            Command::Leave(name) => {
                self.table.leave(&name, |_| {})?;
                format!("{name} leaves.")
            }
            Command::Reverse => {
                self.table.reverse();
                "The direction is reversed.".into()
            }
        };
        self.news = match self.table.current() {
            Some(name) => format!("{change} It is {name}'s turn."),
            None => format!("{change} Nobody has a turn."),
        };
        Ok(())
    }

    fn view(&self) -> Value {
        json!({
            "players": Vec::from_iter(self.table.iter()),
            "current": self.table.current(),
            "next": Vec::from_iter(self.table.preview(4)),
            "is_forward": self.table.direction() == Direction::Forward,
            "news": self.news,
        })
    }
}
