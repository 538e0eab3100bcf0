//! Compiles and runs the Rust blocks of the README and the docs.
#![cfg(doctest)]

#[doc = include_str!("../README.md")]
mod readme {}

#[doc = include_str!("guide/README.md")]
mod guide {}

#[doc = include_str!("guide/state.md")]
mod state {}

#[doc = include_str!("guide/strategy.md")]
mod strategy {}

#[doc = include_str!("guide/simple-factory.md")]
mod simple_factory {}

#[doc = include_str!("guide/factory-method.md")]
mod factory_method {}

#[doc = include_str!("guide/prototype.md")]
mod prototype {}

#[doc = include_str!("guide/singleton.md")]
mod singleton {}

#[doc = include_str!("guide/turn-order.md")]
mod turn_order {}

#[doc = include_str!("guide/command-memento.md")]
mod command_memento {}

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

#[doc = include_str!("lab.md")]
mod lab_page {}
#[doc = include_str!("guide/randomness.md")]
mod randomness {}

#[doc = include_str!("guide/opponent.md")]
mod opponent {}

#[doc = include_str!("guide/fairness.md")]
mod fairness {}

#[doc = include_str!("guide/dungeon.md")]
mod dungeon {}
