//! Squares and cards whose effect is written in another crate.

use crate::chance::RandomSource;
use crate::{Instruction, Reply, ReplyId, Seat, View};

/// What a square or a card of your own does.
///
/// An effect reads the game and returns instructions, which the engine carries out. So it cannot
/// break a rule, and a payment that it asks for can become a debt like any other. For several kinds
/// of effect, use an enum. If the type has serde's traits, a game that uses it saves.
///
/// To ask the player something, give it [`replies`](Self::replies). To remember something, give the
/// board a [`Counter`](crate::Counter), which instructions change and the view shows.
///
/// ```
/// use game_patterns_monopoly::chance::RandomSource;
/// use game_patterns_monopoly::board::{Instruction, Square, SquareKind};
/// use game_patterns_monopoly::effect::{Effect, Movement};
/// use game_patterns_monopoly::{Board, CLASSIC_BOARD, Seat, View};
///
/// /// Takes a tenth of the player's cash.
/// #[derive(Clone)]
/// struct Tithe;
///
/// impl Effect for Tithe {
///     fn resolve(
///         &self,
///         seat: Seat,
///         view: &View<impl Effect>,
///         _: &mut dyn RandomSource,
///     ) -> Vec<Instruction> {
///         vec![Instruction::Pay(view.cash(seat) / 10)]
///     }
///
///     fn movement(&self) -> Movement {
///         Movement::Stays
///     }
/// }
///
/// let mut plan = CLASSIC_BOARD.plan().clone().widen();
/// plan.squares[4] = Square::new("Tithe", SquareKind::Custom(Tithe));
/// let board = Board::new(plan)?;
/// # Ok::<(), game_patterns_monopoly::board::BoardError>(())
/// ```
pub trait Effect: Clone {
    /// What `seat` must do, in order, having landed on this square or drawn this card, if it has
    /// no reply to offer them.
    ///
    /// Draw any random numbers from `rng`, which is the game's own, so that the game still replays exactly.
    /// An instruction that is not valid on this board, or that would move a prisoner, is
    /// [ignored](crate::Event::Ignored).
    fn resolve(
        &self,
        seat: Seat,
        view: &View<impl Effect>,
        rng: &mut dyn RandomSource,
    ) -> Vec<Instruction>;

    /// How the effect moves a token, for checking a board and for calculating its odds.
    fn movement(&self) -> Movement {
        Movement::Unknown
    }

    /// Everything that a player might choose here. By default there is nothing, and it never asks.
    ///
    /// The board keeps and checks this list when it is made. A reply's number is its place in it.
    fn replies(&self) -> Vec<Reply> {
        Vec::new()
    }

    /// Whether `seat` may choose this reply now; by default they may. If only one is offered, it is
    /// taken without asking.
    fn offers(&self, reply: ReplyId, seat: Seat, view: &View<impl Effect>) -> bool {
        let _ = (reply, seat, view);
        true
    }

    /// What `seat` must do after the instructions that their reply lists: whatever depends on chance or
    /// on the state of the game. `view` is from before any of them. By default there is nothing more.
    fn resolve_reply(
        &self,
        reply: ReplyId,
        seat: Seat,
        view: &View<impl Effect>,
        rng: &mut dyn RandomSource,
    ) -> Vec<Instruction> {
        let _ = (reply, seat, view, rng);
        Vec::new()
    }
}

/// What an [`Effect`] declares about how it moves a token.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Movement {
    /// It does not say, or it depends on the state of the game.
    Unknown,
    /// It never moves the token.
    Stays,
    /// It follows one of these, all equally likely. Repeat one to make it more likely. An instruction
    /// that is not a move, such as `Collect(0)`, means that the token stays.
    OneOf(Vec<Instruction>),
}

/// The effect type of a board that has only built-in squares and cards. It has no values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum NoEffect {}

impl Effect for NoEffect {
    fn resolve(
        &self,
        _: Seat,
        _: &View<impl Effect>,
        _: &mut dyn RandomSource,
    ) -> Vec<Instruction> {
        match *self {}
    }
}
