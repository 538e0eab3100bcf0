//! Factory Method: one way to assemble a board, whatever its squares are.

use super::{Board, BoardError, BoardPart, BoardPlan, BoardProblem, CardDeck, Square};
use crate::{Counter, Currency, Effect, MAX_SQUARES, SquareId};

/// Decides which squares a board has. This is the Factory Method pattern:
/// [`make_board`](Self::make_board) is written once, and calls the
/// [`make_square`](Self::make_square) that each maker supplies.
///
/// ```
/// use game_patterns_monopoly::board::{BoardMaker, DeedKind, Square, SquareKind};
/// use game_patterns_monopoly::effect::NoEffect;
/// use game_patterns_monopoly::SquareId;
///
/// struct Village;
///
/// impl BoardMaker for Village {
///     type Effect = NoEffect;
///
///     fn name(&self) -> String {
///         "Village".into()
///     }
///
///     fn size(&self) -> usize {
///         12
///     }
///
///     fn make_square(&self, id: SquareId) -> Square {
///         match id.0 {
///             0 => Square::new("Go", SquareKind::Go),
///             6 => Square::new("Toll", SquareKind::Tax(75)),
///             n => Square::for_sale(format!("Cottage {n}"), 100, DeedKind::Flat { rent: 60 }),
///         }
///     }
/// }
///
/// assert_eq!(Village.make_board()?.deeds().len(), 10);
/// # Ok::<(), game_patterns_monopoly::board::BoardError>(())
/// ```
#[doc(alias = "FactoryMethod", alias = "ListBoxFactory")]
pub trait BoardMaker {
    /// The type of the board's custom effects: [`NoEffect`](crate::NoEffect) if it has none.
    type Effect: Effect;

    /// What the board is called.
    fn name(&self) -> String;

    /// How many squares it has.
    fn size(&self) -> usize;

    /// The factory method: makes the square at `id`, which is below [`size`](Self::size).
    fn make_square(&self, id: SquareId) -> Square<Self::Effect>;

    /// The names of the colour groups that its streets belong to. By default there are none.
    fn make_groups(&self) -> Vec<String> {
        Vec::new()
    }

    /// The decks that its squares draw from. By default there are none.
    fn make_decks(&self) -> Vec<CardDeck<Self::Effect>> {
        Vec::new()
    }

    /// The counters that its squares and cards keep. By default there are none.
    fn make_counters(&self) -> Vec<Counter> {
        Vec::new()
    }

    /// How its sums are written. By default they are dollars.
    fn make_currency(&self) -> Currency {
        Currency::default()
    }

    /// Assembles a board from what the other methods make, and checks it.
    ///
    /// # Errors
    /// As for [`Board::new`].
    fn make_board(&self) -> Result<Board<Self::Effect>, BoardError> {
        let size = self.size();
        if size > MAX_SQUARES {
            let problem = BoardProblem::SquareCount(size);
            return Err(BoardError { part: BoardPart::Board, problem });
        }
        Board::new(BoardPlan {
            name: self.name(),
            groups: self.make_groups(),
            squares: (0..=u8::MAX).take(size).map(|id| self.make_square(SquareId(id))).collect(),
            decks: self.make_decks(),
            currency: self.make_currency(),
            counters: self.make_counters(),
        })
    }
}
