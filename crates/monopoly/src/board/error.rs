//! What can be wrong with a board, and where.

use std::fmt;

use crate::{CardId, CounterId, DeckId, GroupId, Money, SquareId};
use crate::{MAX_AMOUNT, MAX_CARDS, MAX_DECKS, MAX_SQUARES, MIN_SQUARES};
use crate::{MAX_COUNTERS, MAX_CURRENCY_LETTERS, MAX_INSTRUCTIONS, MAX_REPLIES};

/// Why a plan is not a board.
#[derive(Clone, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{part}: {problem}")]
#[non_exhaustive]
pub struct BoardError {
    /// Where the problem is.
    pub part: BoardPart,
    /// What it is.
    pub problem: BoardProblem,
}

debug_as_display!(BoardError);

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
    /// One counter.
    Counter(CounterId),
    /// The currency.
    Currency,
}

impl fmt::Display for BoardPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board => f.write_str("the board"),
            Self::Group(id) => id.fmt(f),
            Self::Square(id) => id.fmt(f),
            Self::Deck(id) => id.fmt(f),
            Self::Card(id) => id.fmt(f),
            Self::Counter(id) => id.fmt(f),
            Self::Currency => f.write_str("the currency"),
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
    /// An earlier group, deck or counter has this name.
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
    /// A custom effect declares its movement with an empty list of instructions.
    #[error("its movement lists no instruction")]
    EmptyMovement,
    /// It names this sum, which is above [`MAX_AMOUNT`].
    #[error("{0} is above the limit of {MAX_AMOUNT}")]
    AmountTooLarge(Money),
    /// Moves lead from each of these squares to the next, and from the last to the first.
    #[error("it could send a token round for ever, through {}", list(.0))]
    EndlessMoves(Vec<SquareId>),
    /// The square or card has this many replies, which is too few or too many.
    #[error("a question has 1 to {MAX_REPLIES} replies, not {0}")]
    ReplyCount(usize),
    /// A reply has this many instructions.
    #[error("a reply has at most {MAX_INSTRUCTIONS} instructions, not {0}")]
    TooManyInstructions(usize),
    /// It asks for this percentage of a player's worth.
    #[error("a player can be charged at most 100% of their worth, not {0}%")]
    PercentTooLarge(u8),
    /// There are this many counters.
    #[error("a board has at most {MAX_COUNTERS} counters, not {0}")]
    TooManyCounters(usize),
    /// The instruction's counter does not exist.
    #[error("there is no {0}")]
    UnknownCounter(CounterId),
    /// The currency has this many letters.
    #[error("a currency has at most {MAX_CURRENCY_LETTERS} letters, not {0}")]
    CurrencyTooLong(usize),
}

fn list(squares: &[SquareId]) -> String {
    squares.iter().map(SquareId::to_string).collect::<Vec<_>>().join(", ")
}
