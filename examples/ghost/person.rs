//! A person at the keyboard: what they are asked, and what their answer means.

use std::io::{self, BufRead, Read};

use game_patterns::ghost::{
    MAX_NAME_LETTERS, MAX_TEXT_LETTERS, Move, Seat, Step, View, is_same_word,
};

use crate::narrate::count_guesses;

/// Enough for the rules to see that a text is too long, at four bytes a character.
const MAX_LINE_BYTES: u64 = 8 * MAX_TEXT_LETTERS as u64;

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("\"{0}\" is not the name or seat number of anyone here")]
pub struct SeatError(String);

pub fn prompt(view: &View) -> String {
    let label = |seat: &Seat| format!("{} {}", seat.0, view.name(*seat));
    let candidates = view.candidates.iter().map(label).collect::<Vec<_>>().join(", ");
    let guesses = count_guesses(view.guesses);
    match view.step {
        Step::Conference => {
            format!(
                "Talk to the ghosts, or vote for a first speaker with \"vote NAME\": {candidates}"
            )
        }
        Step::Voting => format!("Vote by name or number: {candidates}"),
        Step::Guessing if view.may_pass => format!("You hold {guesses}: type a word, or \"pass\""),
        Step::Guessing => format!("You hold {guesses}: type a word"),
        Step::Defence => "You are tied: type one more clue".into(),
        Step::Seating | Step::Speaking => "Your turn: type a clue".into(),
    }
}

pub fn wants_help(typed: &str) -> bool {
    is_same_word(typed, "help")
}

/// The move that `typed` stands for. Whether it is legal is for the rules to say.
pub fn parse(typed: &str, view: &View) -> Result<Move, SeatError> {
    let names = view.names.iter().map(|name| name.as_deref().unwrap_or_default());
    let vote = |whom| find_seat(whom, names.clone()).map(Move::Vote);
    match (view.step, after("vote", typed)) {
        (Step::Conference | Step::Voting, Some(whom)) => vote(whom),
        (Step::Voting, None) => vote(typed),
        (Step::Conference, None) if typed.parse::<i64>().is_ok() => vote(typed),
        (Step::Conference, None) => vote(typed).or(Ok(Move::Say(typed.to_owned()))),
        (Step::Guessing, _) if is_same_word(typed, "pass") => Ok(Move::Pass),
        (Step::Guessing, _) => Ok(Move::Guess(after("guess", typed).unwrap_or(typed).to_owned())),
        _ => Ok(Move::Say(typed.to_owned())),
    }
}

/// The seat with this number, or whose player has this name.
pub fn find_seat<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Result<Seat, SeatError> {
    let is_meant = |&(name, number): &(&str, u8)| {
        typed.trim().parse() == Ok(number) || is_same_word(typed, name)
    };
    let found = names.zip(1..).find(is_meant);
    let unknown = || SeatError(typed.chars().take(2 * MAX_NAME_LETTERS).collect());
    found.map(|(_, number)| Seat(number)).ok_or_else(unknown)
}

/// The next line, trimmed, or `None` at the end of input. A huge line costs no memory.
pub fn read_line(keyboard: &mut dyn BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if keyboard.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = String::from_utf8_lossy(&bytes);
    if bytes.len() as u64 == MAX_LINE_BYTES && !line.ends_with('\n') {
        keyboard.skip_until(b'\n')?;
        // Untrimmed, so that it is refused as too long and never taken for its beginning.
        return Ok(Some(format!("{line}…")));
    }
    Ok(Some(line.trim_start_matches('\u{feff}').trim().to_owned()))
}

/// What follows `command`, if that is the first word typed.
fn after<'a>(command: &str, typed: &'a str) -> Option<&'a str> {
    let (first, rest) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
    first.eq_ignore_ascii_case(command).then(|| rest.trim())
}
