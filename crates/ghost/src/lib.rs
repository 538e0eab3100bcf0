#![doc = include_str!("../README.md")]

mod bot;
mod game;
mod refusal;
mod setup;
mod terms;
mod text;
mod words;

pub use game_patterns_bots as bots;
pub use game_patterns_chance as chance;
pub use game_patterns_replay as replay;
#[doc(no_inline)]
pub use game_patterns_replay::Playable;
pub use game_patterns_turns as turns;

pub use bot::Bot;
pub use game::{Game, Lap, MAX_GHOST_TALK_LINES, View};
pub use refusal::{MAX_NAME_LETTERS, MAX_TEXT_LETTERS, Refusal, TextError, check_name};
pub use setup::{MAX_PLAYERS, MIN_PLAYERS, Role, Setup, SetupError, TIME_TO_VOTE};
pub use terms::{Action, Ending, Message, Move, Seat, Secret, Step};
pub use words::{is_same_word, word_pairs};
