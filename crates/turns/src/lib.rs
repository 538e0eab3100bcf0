#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod list;
mod refusal;
mod table;

pub use refusal::{TableError, TurnRefusal};
pub use table::{Direction, Event, Order, Place, Table};

/// The most players at a table, and the most voters or candidates in a ballot.
pub const MAX_PLAYERS: usize = 4096;

/// The most skips that a player can be due, and the most extra turns that they can be owed.
pub const MAX_OWED: u8 = u8::MAX;
