//! Who asks, what they may ask, and why they may be refused.

use game_patterns::chance::RandomSource;
use game_patterns::ghost::{self, MAX_PLAYERS, MIN_PLAYERS, Move, SetupError};
use game_patterns::turns::BallotRefusal;
use serde::{Deserialize, Serialize};

use super::MAX_TALK;
use super::pairs::PairsError;

/// Whoever shows it is that person. It is sent to their browser, and to no other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Token(String);

impl Token {
    /// 128 random bits.
    pub fn new(rng: &mut impl RandomSource) -> Self {
        Self((0..4).map(|_| format!("{:08x}", rng.up_to(u32::MAX))).collect())
    }
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Takes the next seat, under this name.
    Sit(String),
    Leave,
    /// Takes the seat from the person with this name.
    Remove(String),
    /// Sets the size of the table.
    Seats(u8),
    /// Gives the room its own pairs of words, one to a line, or with none the built-in ones.
    Words(String),
    Deal,
    Play(Move),
    /// Has bots make the moves that the game is waiting for.
    Hurry,
    /// Clears a finished game away, so that people can come and go before the next.
    Again,
}

impl Request {
    pub(super) fn is_for_the_host(&self) -> bool {
        matches!(self, Self::Remove(_) | Self::Seats(_) | Self::Words(_) | Self::Deal | Self::Again)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("only the host can do that")]
    NotHost,
    #[error("you have no seat in this game")]
    NoSeat,
    #[error("you have a seat already")]
    Seated,
    #[error("all {MAX_PLAYERS} seats are taken, but you can watch")]
    TableFull,
    #[error("a table has {MIN_PLAYERS} to {MAX_PLAYERS} seats")]
    Seats,
    #[error("the words have not been dealt yet")]
    NotDealt,
    #[error("the words are dealt, so that must wait for the next game")]
    Dealt,
    #[error("the game is not over yet")]
    InPlay,
    #[error("give them a little longer")]
    TooSoon,
    #[error("a ghost may say {MAX_TALK} things, so it is time to vote")]
    Talk,
    #[error(transparent)]
    Pairs(#[from] PairsError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("{}", to_the_player(.0))]
    Game(#[from] ghost::Refusal),
}

/// The rules speak of "seat 3", and a person would rather hear "you".
fn to_the_player(refusal: &ghost::Refusal) -> String {
    use ghost::Refusal::{Ballot, Floor, NoGuess, NoVote};
    match refusal {
        Floor(_) => "it is not your turn to speak".into(),
        NoVote(_) | Ballot(BallotRefusal::NotVoter(_)) => "you have no vote just now".into(),
        Ballot(BallotRefusal::AlreadyVoted(_)) => "you have voted already".into(),
        Ballot(BallotRefusal::SelfVote(_)) => "you must vote for someone else".into(),
        Ballot(BallotRefusal::NotCandidate(_)) => "that player is not in this vote".into(),
        NoGuess(_) => "only a ghost who has just been voted out may guess".into(),
        other => other.to_string(),
    }
}
