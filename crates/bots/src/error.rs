//! Why a match or a search cannot go on, and why a bot was overruled.

use std::fmt;

/// A match or a search was set up wrongly, or its game broke a promise of
/// [`Contest`](crate::Contest).
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ContestError {
    /// A match needs one player for each seat.
    #[error("the game needs a player for each of its {seats} seats, and was given {players}")]
    PlayerCount {
        /// How many players were given.
        players: usize,
        /// How many seats there are.
        seats: usize,
    },
    /// The game has no seat with this number.
    #[error("there is no seat {seat}")]
    NoSuchSeat {
        /// The number.
        seat: usize,
    },
    /// A search was started for a seat that has no decision, perhaps because the game is over.
    #[error("seat {seat} has nothing to decide")]
    NothingToDecide {
        /// The seat.
        seat: usize,
    },
    /// The game is not over, and its first decider is missing or is not one of its seats.
    #[error("the game is not over, and waits for none of its seats")]
    NoDecider,
    /// The game waits for a seat that can do nothing.
    #[error("the game waits for seat {seat}, which has no legal action")]
    NoAction {
        /// The seat.
        seat: usize,
    },
    /// The game refused an action that it had listed.
    #[error("an action is listed for seat {seat}, and refused: {reason}")]
    ListedButRefused {
        /// The seat.
        seat: usize,
        /// The refusal, in words.
        reason: String,
    },
    /// A score, a reward or an evaluation is infinite, or not a number.
    #[error("the score, reward or evaluation of seat {seat} is not a finite number")]
    NotFinite {
        /// The seat.
        seat: usize,
    },
    /// A game marked [`NoSecrets`](crate::NoSecrets) revealed a secret, so its bots could see
    /// ahead.
    #[error("the game is marked `NoSecrets`, and an action revealed one: implement `Secrets`")]
    UndeclaredSecret,
    /// A game ended with a score above its [`max_score`](crate::Contest::max_score).
    #[error("seat {seat} scored more than the game's `max_score`")]
    AboveMaxScore {
        /// The seat.
        seat: usize,
    },
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl fmt::Debug for ContestError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a [`Match`](crate::Match) played the [fallback](crate::Contest::fallback) for a bot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Overrule {
    /// The bot returned `None`.
    #[error("the bot in seat {seat} chose no action")]
    NoChoice {
        /// The bot's seat.
        seat: usize,
    },
    /// The bot's action belongs to another seat.
    #[error("the bot in seat {seat} chose another seat's action")]
    WrongSeat {
        /// The bot's seat.
        seat: usize,
    },
    /// The game refused the bot's action.
    #[error("the bot in seat {seat} chose an illegal action: {reason}")]
    Refused {
        /// The bot's seat.
        seat: usize,
        /// The refusal, in words.
        reason: String,
    },
    /// The bot took more actions in one turn than [`with_patience`](crate::Match::with_patience)
    /// allows.
    #[error("the bot in seat {seat} took too many actions without ending its turn")]
    Stalled {
        /// The bot's seat.
        seat: usize,
    },
    /// The bot's [`Search`](crate::Search) stopped with an error.
    #[error("the search in seat {seat} failed: {error}")]
    SearchFailed {
        /// The bot's seat.
        seat: usize,
        /// The search's error.
        error: ContestError,
    },
}

/// Why a [`Match`](crate::Match) did not take a person's action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum MatchRefusal<R> {
    /// It is not this seat's turn, or the action is another seat's.
    #[error("that move is not seat {seat}'s to make")]
    WrongSeat {
        /// The seat that tried.
        seat: usize,
    },
    /// The game is over, or has been cut off.
    #[error("the match has ended")]
    Ended,
    /// The game's rules refused it.
    #[error("{0}")]
    Rules(R),
}
