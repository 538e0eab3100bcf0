//! The game's vocabulary: what a player may do, what is heard, and why a move is refused.

use std::fmt;

use game_patterns::turns::{BallotRefusal, FloorRefusal, Vote};
use serde::{Deserialize, Serialize};

/// The most characters in a speech, a word or the announcement.
pub const MAX_TEXT: usize = 200;
/// The most characters in a name.
pub const MAX_NAME: usize = 24;

/// A place at the table, counted from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }
}

/// The refusals of `turns` name a player by this.
impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub seat: Seat,
    pub does: Move,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Takes the seat, under this name.
    Sit(String),
    Leave,
    Say(String),
    Vote(Seat),
    Guess(String),
    /// Hands every guess held to the next ghost out.
    Pass,
}

/// The phases of a round, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Seating,
    Conference,
    Speaking,
    Voting,
    /// Tied players speak once more. It interrupts the vote.
    Defence,
    Guessing,
}

/// All that a player is told at the deal. A civilian and a fool cannot tell which they are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Secret {
    Word(String),
    Ghost { ghosts: Vec<Seat>, letters: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    WordGuessed,
    GhostsEqualOthers,
    Stalemate,
    /// The only ending that the ghosts lose.
    GhostsOut,
}

/// An entry of the transcript.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    Sat {
        seat: Seat,
        name: String,
    },
    Left {
        seat: Seat,
        name: String,
    },
    Dealt,
    Told(Secret),
    Speech(String),
    /// A closed ballot: the ghosts' own, if the line is private.
    Votes(Vec<Vote<Seat>>),
    Disagreed {
        decider: Option<Seat>,
    },
    FirstSpeaker(Seat),
    Round(u32),
    Announcement(String),
    Tie(Vec<Seat>),
    NobodyOut,
    Out {
        seat: Seat,
        was_ghost: bool,
    },
    Guessed {
        seat: Seat,
        word: String,
        is_right: bool,
    },
    Passed {
        seat: Seat,
        guesses: u8,
    },
    Ended(Ending),
}

/// None of these tells a seat anything that its view does not.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("there is no {0:?}")]
    NoSuchSeat(Seat),
    #[error("{0:?} is taken")]
    SeatTaken(Seat),
    #[error("{0:?} is empty")]
    SeatEmpty(Seat),
    #[error("nobody sits down or leaves after the deal")]
    Dealt,
    #[error("a name begins with a letter, and has no colon and at most {MAX_NAME} characters")]
    BadName,
    #[error("someone here is already called {0:?}")]
    NameTaken(String),
    #[error("the text {0}")]
    Text(#[from] TextError),
    #[error(transparent)]
    Floor(#[from] FloorRefusal<Seat>),
    #[error("{0:?} has nothing to vote on")]
    NoVote(Seat),
    #[error(transparent)]
    Ballot(#[from] BallotRefusal<Seat>),
    #[error("{0:?} holds no guess")]
    NoGuess(Seat),
    #[error("the last ghost has nobody to pass to")]
    LastGhost,
    #[error("a ghost who has begun to guess must use every guess")]
    BegunGuessing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("cannot be empty")]
    Empty,
    #[error("cannot be longer than {MAX_TEXT} characters")]
    TooLong,
}

pub(super) fn check_text(text: &str) -> Result<(), TextError> {
    if text.chars().nth(MAX_TEXT).is_some() {
        Err(TextError::TooLong)
    } else if text.trim().is_empty() {
        Err(TextError::Empty)
    } else {
        Ok(())
    }
}

/// Forgives case, and space at either end.
pub fn is_same_word(a: &str, b: &str) -> bool {
    a.trim().to_lowercase() == b.trim().to_lowercase()
}
