#![doc = include_str!("../README.md")]

mod bot;
mod builtin;
mod contest;
mod error;
mod playtest;
mod referee;
mod runner;
mod search;
mod secrets;
#[cfg(feature = "serde")]
mod units;

pub use bot::{Bot, Viewpoint};
pub use builtin::{BuiltinBot, Greedy, Random};
pub use contest::{ByScore, Contest, Evaluation};
pub use error::{ContestError, MatchRefusal, Overrule};
pub use game_patterns_chance as chance;
pub use game_patterns_replay as replay;
pub use game_patterns_replay::{Playable, Reveal};
pub use playtest::{Leak, SecretsFailure, SecretsTest, as_player};
pub use referee::Answer;
pub use runner::{Match, Status};
#[cfg(feature = "rayon")]
pub use search::Parallel;
pub use search::{LearnedRollouts, Rating, Search, Thinking, Verdict};
pub use secrets::{NoSecrets, Secrets};
