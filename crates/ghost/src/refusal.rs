//! Why a move is refused, and the checks on what players type.

use game_patterns_turns::{BallotRefusal, FloorRefusal};

use crate::{Seat, is_same_word};

/// The most characters in a speech, a word or the announcement.
pub const MAX_TEXT_LETTERS: usize = 200;
/// The most characters in a name.
pub const MAX_NAME_LETTERS: usize = 24;

/// Why a move was refused, and changed nothing. None tells a seat anything that its view does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The table has no such seat.
    #[error("there is no {0:?}")]
    NoSuchSeat(Seat),
    /// Someone sits there already.
    #[error("{0:?} is taken")]
    SeatTaken(Seat),
    /// Nobody sits there, to leave.
    #[error("{0:?} is empty")]
    SeatEmpty(Seat),
    /// The seating is over.
    #[error("nobody sits down or leaves after the deal")]
    Dealt,
    /// The name could be mistaken for something else at the start of a line, or is too long.
    #[error(
        "a name begins with a letter, and has no colon and at most {MAX_NAME_LETTERS} characters"
    )]
    BadName,
    /// Another player has this name, whatever its case.
    #[error("someone here is already called {0:?}")]
    NameTaken(String),
    /// A speech or a guess is empty or too long.
    #[error("the text {0}")]
    Text(#[from] TextError),
    /// The seat may not speak now.
    #[error(transparent)]
    Floor(#[from] FloorRefusal<Seat>),
    /// No vote is open.
    #[error("{0:?} has nothing to vote on")]
    NoVote(Seat),
    /// The open vote does not allow this one.
    #[error(transparent)]
    Ballot(#[from] BallotRefusal<Seat>),
    /// The seat is not a ghost who has just been voted out.
    #[error("{0:?} holds no guess")]
    NoGuess(Seat),
    /// The last ghost tried to pass.
    #[error("the last ghost has nobody to pass to")]
    LastGhost,
    /// A ghost tried to pass after a wrong guess.
    #[error("a ghost who has begun to guess must use every guess")]
    BegunGuessing,
}

/// What is wrong with a speech, a word or the announcement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TextError {
    /// It holds nothing but space.
    #[error("cannot be empty")]
    Empty,
    /// It has more than [`MAX_TEXT_LETTERS`] characters.
    #[error("cannot be longer than {MAX_TEXT_LETTERS} characters")]
    TooLong,
}

/// Checks a name as [`Move::Sit`](crate::Move::Sit) does, for a lobby that gathers players before
/// it knows how many seats they need.
///
/// # Errors
/// [`Refusal::BadName`], or [`Refusal::NameTaken`] if it is among `taken`.
pub fn check_name(
    name: &str,
    taken: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<(), Refusal> {
    let name = name.trim();
    // A name opens a line of speech, so it must not look like the game or another player.
    let is_plain = name.starts_with(char::is_alphabetic) && !name.contains(':');
    if !is_plain || name.chars().nth(MAX_NAME_LETTERS).is_some() {
        Err(Refusal::BadName)
    } else if taken.into_iter().any(|other| is_same_word(other.as_ref(), name)) {
        Err(Refusal::NameTaken(name.to_owned()))
    } else {
        Ok(())
    }
}

pub(crate) fn check_text(text: &str) -> Result<(), TextError> {
    if text.chars().nth(MAX_TEXT_LETTERS).is_some() {
        Err(TextError::TooLong)
    } else if text.trim().is_empty() {
        Err(TextError::Empty)
    } else {
        Ok(())
    }
}
