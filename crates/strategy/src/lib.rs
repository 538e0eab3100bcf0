#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod combine;
mod field;
mod moves;
mod names;
mod survey;
mod tags;
mod traits;
mod world;

pub use game_patterns_chance as chance;

pub use combine::{Else, Schedule};
pub use field::{Blocked, Cell, Field, FieldRefusal, Grid, Id, Layer, Piece, Size, SizeError, Tag};
pub use moves::Move;
pub use survey::{Search, Survey};
pub use tags::{TagEffect, TagRule, Tagging, Transfer};
pub use traits::{MoveStrategy, TagStrategy, move_fn, tag_fn};
pub use world::{KindOf, Profile, SetPoints, Sighting, World};
