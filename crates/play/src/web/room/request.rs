//! Who asks, what they may ask, and why they may be refused.

use std::error::Error;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::names::MAX_NAME;
use crate::web::system_random;

/// Whoever shows a token is that person. It is sent to their browser, and to no other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Token(String);

impl Token {
    /// 128 random bits.
    pub(crate) fn random() -> Self {
        Self(format!("{:016x}{:016x}", system_random(), system_random()))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request<Move, Change> {
    /// Takes the next seat, under this name.
    Sit(String),
    Leave,
    /// Takes the seat from the person with this name.
    Remove(String),
    /// Sets the size of the table.
    Seats(usize),
    Deal,
    Play(Move),
    /// Has a bot move for the first person whom the game is waiting for, after a warning.
    Hurry,
    /// The same, for the person with this name.
    HurryPlayer(String),
    /// Ends the game in play, with no result.
    Cancel,
    /// Clears a finished game away, so that people can come and go before the next game.
    Again,
    /// One of the game's own requests.
    #[serde(skip)]
    Change(Change),
}

impl<Move: DeserializeOwned, Change: DeserializeOwned> Request<Move, Change> {
    pub(crate) fn parse(bytes: &[u8]) -> serde_json::Result<Self> {
        serde_json::from_slice(bytes).or_else(|error| match serde_json::from_slice(bytes) {
            Ok(change) => Ok(Self::Change(change)),
            // When the server does not know the request, the game's error is the more useful one.
            Err(own) if error.to_string().starts_with("unknown variant") => Err(own),
            Err(_) => Err(error),
        })
    }

    pub(super) fn is_for_the_host(&self) -> bool {
        use Request::{Again, Cancel, Change, Deal, Remove, Seats};
        matches!(self, Remove(_) | Seats(_) | Change(_) | Deal | Cancel | Again)
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("only the host can do that")]
    NotHost,
    #[error("the host is still here, and cannot be removed")]
    HostIsHere,
    #[error("you have no seat in this game")]
    NoSeat,
    #[error("you have a seat already")]
    Seated,
    #[error("all {0} seats are taken, but you can watch")]
    TableFull(usize),
    #[error("a table has {} to {} seats", .0.start(), .0.end())]
    Seats(RangeInclusive<usize>),
    #[error("a name begins with a letter, and has no colon and at most {MAX_NAME} characters")]
    BadName,
    #[error("someone here is already called \"{0}\"")]
    NameTaken(String),
    #[error("every page calls its own player \"You\", so please choose another name")]
    NameIsYou,
    #[error("the game has not started yet")]
    NotDealt,
    #[error("this game has started, so that must wait for the next game")]
    Dealt,
    #[error("the game is not over yet")]
    InPlay,
    #[error("give them a little longer")]
    TooSoon,
    #[error("{0} people are watching this room already, and no more can")]
    Crowded(usize),
    #[error("the server could not save that, so it did not happen; please try again")]
    Unsaved,
    #[error("{0}")]
    Game(String),
}

impl From<Box<dyn Error>> for Refusal {
    fn from(error: Box<dyn Error>) -> Self {
        Self::Game(error.to_string())
    }
}
