#![doc = include_str!("../README.md")]

pub use game_patterns_bots as bots;
