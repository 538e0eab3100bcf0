//! Boards and rules as TOML files.

mod changes;
mod effects;
mod faults;
mod input;
mod printing;
mod questions;

use game_patterns_monopoly::file::{Edition, FaultKind};
use proptest::test_runner::{Config, RngSeed};

/// A small board with one of most things. Tests spoil it by replacing a piece of its text.
const VILLAGE: &str = r#"name = "Village"
groups = ["green"]
squares = [
  { name = "Go", kind = "go" },
  { name = "Mill", kind = "street", group = "green", price = 100, house_cost = 50, rents = [1, 2, 3, 4, 5, 6] },
  { name = "Post", kind = "draw", deck = "News" },
  { name = "Cell", kind = "jail" },
  { name = "Inn", kind = "flat", price = 150, rent = 40 },
]
[rules]
salary = 20
[decks.News]
cards = [
  { text = "Supper", kind = "advance_to", square = "Inn" },
  { text = "Poaching", kind = "go_to_jail" },
]
"#;

#[track_caller]
fn load(text: &str) -> Edition {
    Edition::from_toml("test.toml", text).unwrap_or_else(|error| panic!("{error}"))
}

/// The line and the cause of each fault.
#[track_caller]
fn faults(text: impl AsRef<[u8]>) -> Vec<(usize, FaultKind)> {
    let error = Edition::from_toml("test.toml", text).expect_err("the file should be refused");
    error.faults().iter().map(|fault| (fault.line().unwrap_or(0), fault.kind().clone())).collect()
}

/// The classic preset on line 1, and `changes` from line 2.
fn classic_with(changes: &str) -> String {
    format!("extends = 'classic'\n{changes}")
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}
