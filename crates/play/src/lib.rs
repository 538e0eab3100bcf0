#![doc = include_str!("../README.md")]

mod leaks;
mod scene;
mod session;
mod show;
mod terminal;
#[cfg(feature = "web")]
pub mod web;

pub use game_patterns_bots as bots;
pub use leaks::{ShowFailure, ShowTest};
pub use scene::{Color, Label, Part, Scene, Tile};
pub use session::Session;
pub use show::{Audience, Show};
pub use terminal::{PlayError, Terminal};
