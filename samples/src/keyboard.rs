//! A person's turn in a match: a move, a hint or the way out.

use std::io::{self, BufRead, Read, Write};

use game_patterns::bots::{Contest, Match};

use crate::Fallible;

/// No move is this long, and a longer line is not kept.
const MAX_LINE_BYTES: u64 = 64;

pub const KEYS: &str = "Type h for a hint, a to let a bot play for you, or q to quit.";

/// How a person's turn ended.
pub enum Turn {
    Played,
    /// They asked for a stand-in, or the input ran out.
    HandedOver,
    Quit,
}

/// What a game shows a person, and what it makes of their typing.
pub trait Console<G: Contest> {
    fn prompt(&self, game: &G, seat: usize) -> String;
    fn parse(&self, typed: &str) -> Result<G::Action, &'static str>;
    fn hint(&mut self, game: &G, seat: usize) -> Fallible<String>;

    /// Asks until the person in `seat` has made a legal move, or has left.
    fn take_turn<B>(
        &mut self,
        contest: &mut Match<G, B>,
        seat: usize,
        out: &mut dyn Write,
        mut on_event: impl FnMut(G::Event),
    ) -> Fallible<Turn> {
        loop {
            writeln!(out, "{}", self.prompt(contest.game(), seat))?;
            let reply = match read_line()?.as_deref() {
                None | Some("a" | "auto") => return Ok(Turn::HandedOver),
                Some("q" | "quit") => return Ok(Turn::Quit),
                Some("h" | "hint") => self.hint(contest.game(), seat)?,
                Some("?" | "help") => KEYS.to_owned(),
                Some(typed) => match self.parse(typed) {
                    Ok(action) => match contest.apply(seat, &action, &mut on_event) {
                        Ok(_) => return Ok(Turn::Played),
                        Err(refusal) => format!("No: {refusal}."),
                    },
                    Err(expected) => format!("Type {expected}. {KEYS}"),
                },
            };
            writeln!(out, "{reply}")?;
        }
    }
}

/// The next line, trimmed and in lower case, or `None` at the end of input.
fn read_line() -> io::Result<Option<String>> {
    let (mut keyboard, mut bytes) = (io::stdin().lock(), Vec::new());
    let length = keyboard.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        keyboard.skip_until(b'\n')?;
        bytes.clear();
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_lowercase()))
}
