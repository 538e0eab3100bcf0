//! What a square or a card may ask, and what it may remember.

use crate::{CardId, Instruction, SquareId};

/// One of the things that a player may choose when a square or a card asks.
///
/// ```
/// use game_patterns_monopoly::board::{Instruction, Reply, SquareKind};
/// use game_patterns_monopoly::{Board, CLASSIC_BOARD};
///
/// let mut plan = CLASSIC_BOARD.plan().clone();
/// plan.squares[4].kind = SquareKind::Ask(vec![
///     Reply::new("Pay $200", [Instruction::Pay(200)]),
///     Reply::new("Pay a tenth of your worth", [Instruction::PayPercent(10)]),
/// ]);
/// let board = Board::new(plan)?;
/// # Ok::<(), game_patterns_monopoly::board::BoardError>(())
/// ```
#[doc(alias = "Choice")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Reply {
    /// What it says.
    pub text: String,
    /// What the player who chooses it must do, in order. There may be nothing.
    pub instructions: Vec<Instruction>,
}

impl Reply {
    /// A reply that gives these instructions.
    pub fn new(text: impl Into<String>, instructions: impl Into<Vec<Instruction>>) -> Self {
        Self { text: text.into(), instructions: instructions.into() }
    }
}

/// The square or card that asks a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Asker {
    /// The square that the player landed on.
    Square(SquareId),
    /// The card that the player drew.
    Card(CardId),
}

/// A number that a game keeps for its squares and cards: visits, stamps or a jackpot.
///
/// It starts at 0, and stays from 0 to [`MAX_AMOUNT`](crate::MAX_AMOUNT). [`Instruction`]s change
/// it, and everyone can [read it](crate::View::counter).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Counter {
    /// What players call it. No two counters of a board share a name.
    pub name: String,
    /// Whether there is one for the whole table, and not one for each player.
    pub shared: bool,
}

impl Counter {
    /// A counter that each player has one of.
    pub fn per_player(name: impl Into<String>) -> Self {
        Self { name: name.into(), shared: false }
    }

    /// A counter that the whole table shares.
    pub fn shared(name: impl Into<String>) -> Self {
        Self { name: name.into(), shared: true }
    }
}
