//! `--seed`, as every example that a person can play takes it.

use std::io::{self, IsTerminal, Write};

use crate::Fallible;

/// The flag's seed, if it was given. Otherwise a person who plays at a terminal gets a new game
/// each time, and is told its seed, while a piped or watched run gets seed 0.
pub fn choose(flag: Option<u64>, person_plays: bool, out: &mut dyn Write) -> Fallible<u64> {
    let at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    match flag {
        None if person_plays && at_terminal => {
            // Short enough to type again.
            let seed = getrandom::u32().map_err(|error| format!("give --seed: {error}"))?;
            writeln!(out, "To play this game again, add --seed {seed}")?;
            Ok(seed.into())
        }
        _ => Ok(flag.unwrap_or(0)),
    }
}
