//! What can be wrong with a board, and where.

use std::fmt;

use crate::{CardId, DeckId, GroupId, Money, SquareId};
use crate::{MAX_AMOUNT, MAX_CARDS, MAX_DECKS, MAX_SQUARES, MIN_SQUARES};

/// Why a plan is not a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{part}: {problem}")]
#[non_exhaustive]
pub struct BoardError {
    /// Where the problem is.
    pub part: BoardPart,
    /// What it is.
    pub problem: BoardProblem,
}

/// A part of a board's plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardPart {
    /// The plan as a whole.
    Board,
    /// One colour group.
    Group(GroupId),
    /// One square.
    Square(SquareId),
    /// One deck.
    Deck(DeckId),
    /// One card.
    Card(CardId),
}

impl fmt::Display for BoardPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board => f.write_str("the board"),
            Self::Group(id) => id.fmt(f),
            Self::Square(id) => id.fmt(f),
            Self::Deck(id) => id.fmt(f),
            Self::Card(id) => id.fmt(f),
        }
    }
}

/// What is wrong with a part of a board's plan.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum BoardProblem {
    /// There are this many squares, which is too few or too many.
    #[error("a board has {MIN_SQUARES} to {MAX_SQUARES} squares, not {0}")]
    SquareCount(usize),
    /// There are this many colour groups.
    #[error("a board has at most {MAX_SQUARES} groups, not {0}")]
    TooManyGroups(usize),
    /// There are this many decks.
    #[error("a board has at most {MAX_DECKS} decks, not {0}")]
    TooManyDecks(usize),
    /// The deck has this many cards.
    #[error("a deck has at most {MAX_CARDS} cards, not {0}")]
    TooManyCards(usize),
    /// The deck has no cards.
    #[error("the deck has no cards")]
    EmptyDeck,
    /// An earlier group, or an earlier deck, has this name.
    #[error("the name {0:?} is used twice")]
    DuplicateName(String),
    /// The first square is not Go.
    #[error("the first square must be Go")]
    NotGo,
    /// A later square is Go.
    #[error("only the first square can be Go")]
    SecondGo,
    /// An earlier square is the jail.
    #[error("the board already has a jail")]
    SecondJail,
    /// The street's group does not exist.
    #[error("there is no {0}")]
    UnknownGroup(GroupId),
    /// The square's deck does not exist.
    #[error("there is no {0}")]
    UnknownDeck(DeckId),
    /// The move's target does not exist.
    #[error("there is no {0}")]
    UnknownSquare(SquareId),
    /// The square or card needs a jail.
    #[error("it needs a jail, and the board has none")]
    NoJail,
    /// The move needs a railroad.
    #[error("it needs a railroad, and the board has none")]
    NoRailroad,
    /// The move needs a utility.
    #[error("it needs a utility, and the board has none")]
    NoUtility,
    /// The move is of no squares.
    #[error("a move must be of at least one square")]
    NoSteps,
    /// The railroad or utility lists no rent.
    #[error("it lists no rent")]
    NoRents,
    /// A custom effect declares that it acts like one of no instructions.
    #[error("its movement lists no instruction")]
    EmptyMovement,
    /// It names this sum, which is above [`MAX_AMOUNT`].
    #[error("{0} is above the limit of {MAX_AMOUNT}")]
    AmountTooLarge(Money),
    /// Moves lead from each of these squares to the next, and from the last to the first.
    #[error("it could send a token round for ever, through {}", list(.0))]
    EndlessMoves(Vec<SquareId>),
}

fn list(squares: &[SquareId]) -> String {
    squares.iter().map(SquareId::to_string).collect::<Vec<_>>().join(", ")
}
