//! The game's vocabulary: what a player may do, and what is heard.

use std::fmt;

use game_patterns_turns::Vote;

/// A place at the table, counted from 1. The `bots` crate knows a seat by its [index](Self::index).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Seat(pub u8);

impl Seat {
    /// Its place in a list by seat. There is no seat 0, so that falls outside every list.
    pub fn index(self) -> usize {
        usize::from(self.0).wrapping_sub(1)
    }
}

/// The refusals of `turns` use this text to name a player.
impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}

/// A move, and who makes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Action {
    /// Who moves.
    pub seat: Seat,
    /// What they do.
    pub does: Move,
}

/// What a player may do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Move {
    /// Takes the seat, under this name. The deal begins when the last seat is taken.
    Sit(String),
    /// Gives the seat up, before the deal.
    Leave,
    /// Gives a clue, or during the conference talks to the other ghosts.
    Say(String),
    /// Votes a player out, or during the conference for a first speaker.
    Vote(Seat),
    /// Guesses the civilians' word. Pass a typed guess through
    /// [`Game::interpret`](crate::Game::interpret) first, so that `kettle.` wins too.
    Guess(String),
    /// Hands every guess held to the next ghost out.
    Pass,
}

/// The phases of a round, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Step {
    /// Players come and go until the seats are full. Round 1 only.
    Seating,
    /// The ghosts choose a first speaker in private. Round 1 only.
    Conference,
    /// Each gives a clue in turn.
    Speaking,
    /// Everyone who is not out votes.
    Voting,
    /// Tied players speak once more. It interrupts the vote.
    Defence,
    /// A ghost who was voted out guesses or passes.
    Guessing,
}

/// All that a player is told at the deal. A civilian and a fool cannot tell which they are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Secret {
    /// The civilians' word, or the fools'.
    Word(String),
    /// What the ghosts know.
    Ghost {
        /// Every ghost, this one included.
        ghosts: Vec<Seat>,
        /// The letters and digits in the civilians' word, without its spaces and punctuation.
        letters: usize,
    },
}

/// Why the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// A ghost guessed the civilians' word.
    WordGuessed,
    /// As many ghosts are left as others.
    GhostsEqualOthers,
    /// Nobody was voted out in three rounds in a row.
    Stalemate,
    /// The last ghost is out, and its guesses failed. It is the only ending that the ghosts lose.
    GhostsOut,
}

/// An entry of the transcript.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Message {
    /// Someone sat down.
    Sat {
        /// Where.
        seat: Seat,
        /// Who.
        name: String,
    },
    /// Someone left before the deal.
    Left {
        /// From where.
        seat: Seat,
        /// Who.
        name: String,
    },
    /// The seats are full, and the conference begins.
    Dealt,
    /// What the holders of one role are told, in private.
    Told(Secret),
    /// A clue, or the ghosts' talk if the line is private.
    Speech(String),
    /// A closed ballot: the ghosts' own, if the line is private.
    Votes(Vec<Vote<Seat>>),
    /// The ghosts' votes differed, and they vote again.
    Disagreed {
        /// The ghost who now votes alone, after the third failure.
        decider: Option<Seat>,
    },
    /// The ghosts chose this player to speak first.
    FirstSpeaker(Seat),
    /// This round begins.
    Round(u32),
    /// A vote opens, with the words of the [`Setup`](crate::Setup).
    Announcement(String),
    /// These players tied, and speak once more in this order.
    Tie(Vec<Seat>),
    /// A second tie removed nobody.
    NobodyOut,
    /// A player was voted out.
    Out {
        /// Who.
        seat: Seat,
        /// Whether they were a ghost. It does not say whether they were a fool.
        was_ghost: bool,
    },
    /// A ghost guessed.
    Guessed {
        /// Who.
        seat: Seat,
        /// The guess.
        word: String,
        /// Whether it is the civilians' word.
        is_right: bool,
    },
    /// A ghost handed its guesses to the next ghost out.
    Passed {
        /// Who.
        seat: Seat,
        /// How many.
        guesses: u8,
    },
    /// The game is over.
    Ended(Ending),
}
