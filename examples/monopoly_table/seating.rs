//! Who sits where.

use std::str::FromStr;

use game_patterns::monopoly::bots::AnyBot;
use game_patterns::monopoly::limits::MAX_PLAYERS;
use samples::monopoly::narrate::NAMES;
use samples::plain;
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

const MAX_NAME_COLUMNS: usize = 12;

/// A person or a bot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitter {
    pub name: String,
    pub bot: Option<AnyBot>,
}

/// Everyone at the table, by seat. Their names differ, and are fit to print.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Sitter>")]
pub struct Seating(Vec<Sitter>);

#[derive(Debug, thiserror::Error)]
pub enum SeatingError {
    #[error("a table seats 2 to {MAX_PLAYERS} players, not {0}")]
    Count(usize),
    #[error("the name {0:?} must be printable, and 1 to {MAX_NAME_COLUMNS} columns wide")]
    BadName(String),
    #[error("two players are called {0:?}")]
    SameName(String),
}

impl Seating {
    pub fn sitters(&self) -> &[Sitter] {
        &self.0
    }
}

impl TryFrom<Vec<Sitter>> for Seating {
    type Error = SeatingError;

    fn try_from(sitters: Vec<Sitter>) -> Result<Self, SeatingError> {
        check_count(sitters.len())?;
        for (seat, Sitter { name, .. }) in sitters.iter().enumerate() {
            if !(1..=MAX_NAME_COLUMNS).contains(&name.width()) || plain(name) != *name {
                return Err(SeatingError::BadName(name.clone()));
            }
            if sitters[..seat].iter().any(|other| other.name == *name) {
                return Err(SeatingError::SameName(name.clone()));
            }
        }
        Ok(Self(sitters))
    }
}

/// A number is one person and the rest bots. In a list, whatever is not a bot is a person's name.
impl FromStr for Seating {
    type Err = SeatingError;

    fn from_str(text: &str) -> Result<Self, SeatingError> {
        let entries: Vec<_> = match text.trim().parse() {
            Ok(count) => {
                check_count(count)?;
                (0..count).map(|seat| if seat == 0 { NAMES[0] } else { "bot" }).collect()
            }
            Err(_) => text.split(',').map(str::trim).collect(),
        };
        // A bot takes a name whose initial, and so whose token, no person has.
        let bot = |entry: &str| {
            entry.parse().ok().or(entry.eq_ignore_ascii_case("bot").then_some(AnyBot::Default))
        };
        let people = entries.iter().filter(|entry| bot(entry).is_none());
        let initials: String = people.filter_map(|name| name.chars().next()).collect();
        let mut spare = NAMES.iter().filter(|name| !initials.to_uppercase().contains(&name[..1]));
        let sitters = entries.iter().map(|&entry| {
            let name = bot(entry).and_then(|_| spare.next()).unwrap_or(&entry);
            Sitter { name: name.to_string(), bot: bot(entry) }
        });
        sitters.collect::<Vec<_>>().try_into()
    }
}

fn check_count(count: usize) -> Result<(), SeatingError> {
    if (2..=MAX_PLAYERS.into()).contains(&count) { Ok(()) } else { Err(SeatingError::Count(count)) }
}
