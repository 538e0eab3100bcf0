#![doc = include_str!("../README.md")]

mod catalog;
mod names;
mod registry;

pub use game_patterns_chance as chance;

pub use catalog::Catalog;
pub use names::NameError;
pub use registry::Registry;
