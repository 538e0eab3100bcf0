#![doc = include_str!("../README.md")]

mod board;
mod effect;
mod id;
mod money;
mod rules;
mod square_set;
mod view;

pub use game_patterns_chance as chance;

pub use board::{
    Board, BoardError, BoardMaker, BoardPart, BoardPlan, BoardProblem, CLASSIC_BOARD, Card,
    CardDeck, CardKind, ClassicBoardMaker, Deed, DeedKind, Destination, HOTEL, Instruction,
    MAX_CARDS, MAX_DECKS, MAX_SQUARES, MIN_SQUARES, SIMPLE_BOARD, SimpleBoardMaker, Square,
    SquareKind,
};
pub use effect::{Effect, MAX_EFFECTS_PER_THROW, MAX_INSTRUCTIONS, Movement, NoEffect};
pub use id::{CardId, DeckId, GroupId, Seat, SquareId};
pub use money::{MAX_AMOUNT, MAX_MONEY, Money};
pub use rules::{MAX_DICE_SIDES, MAX_PLAYERS, MAX_ROUNDS, Rules, RulesError, Setting};
pub use square_set::{SquareSet, SquareSetIter};
pub use view::View;
