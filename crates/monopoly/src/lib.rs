#![doc = include_str!("../README.md")]

// The default bot names the crate as an outsider would, so that it can be copied out unchanged.
extern crate self as game_patterns_monopoly;

/// Makes `Debug` print the message, because `main` shows a returned error with `Debug`.
macro_rules! debug_as_display {
    ($error:ty) => {
        impl std::fmt::Debug for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}

mod action;
pub mod board;
pub mod bots;
#[cfg(feature = "bots")]
mod contest;
mod decision;
pub mod effect;
mod engine;
mod error;
mod event;
#[cfg(feature = "toml")]
pub mod file;
mod game;
mod id;
pub mod limits;
#[cfg(feature = "replay")]
mod playable;
pub mod position;
mod refusal;
mod rules;
#[cfg(feature = "serde")]
mod save;
mod seat_set;
mod square_set;
pub mod status;
mod view;

pub use game_patterns_chance as chance;
#[cfg(feature = "replay")]
pub use game_patterns_replay as replay;

pub use action::{Action, Bundle, Trade};
#[doc(inline)]
pub use board::{Board, CLASSIC_BOARD, SIMPLE_BOARD};
pub use decision::{Auction, Debt, Decision, Offer, Question};
pub use error::GameError;
pub use event::{Event, Party, Reason, Release};
pub use game::Game;
pub use id::{Seat, SquareId};
pub use refusal::Refusal;
pub use rules::{Rules, RulesError, Setting};
pub use seat_set::SeatSet;
pub use square_set::{SquareSet, SquareSetIter};
pub use view::{Ending, Outcome, Player, Standing, Title, View};

// The public modules sort names for a reader of the docs. The crate's own files take them from here.
use self::{board::*, bots::*, effect::*, limits::*, position::*, status::*};

/// A sum of money, in whole units of the board's [currency](board::Currency).
pub type Money = u64;
