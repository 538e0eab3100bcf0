//! Compiles and runs the Rust blocks of the README and the reference pages.
//! The guide's programs are in `tests/docs`.
#![cfg(doctest)]

#[doc = include_str!("../README.md")]
mod readme {}

#[doc = include_str!("dice.md")]
mod dice_page {}
#[doc = include_str!("strategy.md")]
mod strategy_page {}
#[doc = include_str!("stance.md")]
mod stance_page {}
#[doc = include_str!("bots.md")]
mod bots_page {}
#[doc = include_str!("play.md")]
mod play_page {}
#[cfg(feature = "web")]
#[doc = include_str!("online.md")]
mod online_page {}

#[doc = include_str!("lab.md")]
mod lab_page {}
