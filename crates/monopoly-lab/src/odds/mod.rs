//! Where a token stops in the long run, calculated exactly and not sampled.

mod arrival;
mod chain;
mod heat_map;
mod investment;
mod long_run;

pub use investment::{Estate, Investment};

use crate::monopoly::board::{Asker, CardId};
use crate::monopoly::effect::{Effect, NoEffect};
use crate::monopoly::limits::MAX_DICE_SIDES;
use crate::monopoly::{Board, SquareId};
use chain::{Chain, Visits};

/// What a prisoner does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum JailPolicy {
    /// Pays at once, and takes an ordinary turn.
    Pay,
    /// Tries for a double three times.
    Stay,
}

/// The share of throws that end on each square of a board, for a token that starts on Go and moves
/// for ever.
///
/// Cards are drawn with replacement, jail-free cards are never used, and the replies to a question
/// are chosen equally often. The shares of the squares and of [being in jail](Self::in_jail) add up
/// to 1.
///
/// ```
/// use game_patterns_monopoly_lab::monopoly::{CLASSIC_BOARD, SquareId};
/// use game_patterns_monopoly_lab::{JailPolicy, LandingOdds};
///
/// let odds = LandingOdds::new(&CLASSIC_BOARD, 6, JailPolicy::Pay)?;
/// assert_eq!(format!("{:.4}%", 100.0 * odds.landing(SquareId::GO)), "3.0961%");
/// # Ok::<(), game_patterns_monopoly_lab::OddsError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct LandingOdds<E = NoEffect> {
    board: Board<E>,
    dice_sides: u8,
    policy: JailPolicy,
    visits: Visits,
}

impl<E: Effect> LandingOdds<E> {
    /// Solves the Markov chain of `board`, its decks and two dice of `dice_sides` sides each.
    ///
    /// # Errors
    /// If the sides are not from 1 to [`MAX_DICE_SIDES`], a custom square or card does not
    /// declare its [movement](Effect::movement), or a reply moves a token more than once.
    pub fn new(board: &Board<E>, dice_sides: u8, policy: JailPolicy) -> Result<Self, OddsError> {
        if !(1..=MAX_DICE_SIDES).contains(&dice_sides) {
            return Err(OddsError::DiceSides(dice_sides));
        }
        let visits = Chain::new(board, dice_sides, policy)?.solve();
        Ok(Self { board: board.clone(), dice_sides, policy, visits })
    }
}

impl<E> LandingOdds<E> {
    /// The board that was solved.
    pub fn board(&self) -> &Board<E> {
        &self.board
    }

    /// The share of throws that end on `square`, from 0 to 1. For the jail it counts visitors only,
    /// and for a square that the board lacks it is 0.
    pub fn landing(&self, square: SquareId) -> f64 {
        self.visits.landing.get(square.index()).copied().unwrap_or(0.0)
    }

    /// The share of throws that end with the player a prisoner. A failed throw in jail counts.
    pub fn in_jail(&self) -> f64 {
        self.visits.in_jail
    }

    /// The mean number of throws in a turn, which doubles raise above 1.
    pub fn throws_per_turn(&self) -> f64 {
        1.0 / self.visits.turn_ends
    }
}

/// Why a board's odds cannot be calculated.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OddsError {
    /// The dice have no sides, or too many.
    #[error("dice must have from 1 to {MAX_DICE_SIDES} sides, not {0}")]
    DiceSides(u8),
    /// A square's effect does not declare its [movement](Effect::movement).
    #[error("{square}, {name:?}, does not declare how it moves a token; see Effect::movement")]
    UnknownSquare {
        /// The square.
        square: SquareId,
        /// Its name.
        name: String,
    },
    /// The effect of a card that can be drawn does not declare its [movement](Effect::movement).
    #[error("{card}, {text:?}, does not declare how it moves a token; see Effect::movement")]
    UnknownCard {
        /// The card.
        card: CardId,
        /// What it says.
        text: String,
    },
    /// A reply has more than one instruction that moves a token or draws a card.
    #[error("the reply {reply:?} moves or draws more than once, which exact odds cannot follow")]
    SeveralMoves {
        /// The square or card that offers it.
        asker: Asker,
        /// What it says.
        reply: String,
    },
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl std::fmt::Debug for OddsError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}
