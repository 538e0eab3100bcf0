//! The sample games and the helpers that the examples, tests and benchmarks share.
//! This crate is not published, and may change in any release.

// Games.
pub mod connect_four;
pub mod deck_builder;
pub mod hoard;
pub mod monopoly;
pub mod oh_hell;
pub mod pig;
pub mod skirmish;
pub mod take_or_pay;

// Helpers.
pub mod output;
pub mod progress;
mod scene;
pub mod seed;
#[cfg(feature = "tui")]
pub mod terminal;

pub use scene::{Fallible, has_color, plain, run};
