#![doc = include_str!("../README.md")]

mod playable;

pub use playable::{Playable, Reveal};
