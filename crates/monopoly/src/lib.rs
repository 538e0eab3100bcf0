#![doc = include_str!("../README.md")]

mod action;
mod board;
mod bots;
mod decision;
mod effect;
mod engine;
mod event;
#[cfg(feature = "toml")]
pub mod file;
mod game;
mod id;
mod money;
#[cfg(feature = "replay")]
mod playable;
mod position;
mod refusal;
mod rules;
#[cfg(feature = "serde")]
mod save;
mod seat_set;
mod square_set;
mod status;
mod view;

pub use game_patterns_chance as chance;
#[cfg(feature = "replay")]
pub use game_patterns_replay as replay;

pub use action::{Action, Bundle, Trade};
pub use board::{
    Board, BoardError, BoardMaker, BoardPart, BoardPlan, BoardProblem, CLASSIC_BOARD, Card,
    CardDeck, CardKind, ClassicBoardMaker, Deed, DeedKind, Destination, HOTEL, Instruction,
    MAX_CARDS, MAX_DECKS, MAX_SQUARES, MIN_SQUARES, SIMPLE_BOARD, SimpleBoardMaker, Square,
    SquareKind,
};
pub use bots::{Bot, BotNameError, BuiltinBot, Choice, MAX_BOT_ACTIONS, Match};
pub use decision::{Auction, Debt, Decision, Offer};
pub use effect::{Effect, MAX_EFFECTS_PER_THROW, MAX_INSTRUCTIONS, Movement, NoEffect};
pub use engine::MAX_PROPOSALS;
pub use event::{Event, Party, Reason, Release};
pub use game::Game;
pub use id::{CardId, DeckId, GroupId, Seat, SquareId};
pub use money::{MAX_AMOUNT, MAX_MONEY, Money};
pub use position::{GameError, Holding, PlayerSetup, Position};
pub use refusal::Refusal;
pub use rules::{MAX_DICE_SIDES, MAX_PLAYERS, MAX_ROUNDS, Rules, RulesError, Setting};
pub use seat_set::SeatSet;
pub use square_set::{SquareSet, SquareSetIter};
pub use status::{Free, Prisoner, Status, Throw, Verdict};
pub use view::{Ending, Outcome, Player, Standing, Title, View};
