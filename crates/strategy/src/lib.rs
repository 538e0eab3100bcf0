#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod by_path;
mod combine;
mod field;
mod memory;
mod moves;
mod names;
mod paths;
mod survey;
mod tags;
mod terrain;
mod traits;
mod utility;
mod world;

pub use game_patterns_chance as chance;

pub use by_path::ByPath;
pub use combine::{Else, Schedule};
pub use field::{Blocked, Cell, Field, FieldRefusal, Grid, Id, Layer, Piece, Size, SizeError, Tag};
pub use memory::Memory;
pub use moves::Move;
pub use paths::{DistanceField, Distances, Map, NoPath, Path, Reached};
pub use survey::{Search, Survey};
pub use tags::{TagEffect, TagRule, Tagging, Touch, Transfer};
pub use terrain::{Directions, Terrain, TerrainError, Tile};
pub use traits::{MoveStrategy, TagStrategy, move_fn, tag_fn};
pub use utility::{Appraisal, Consideration, Fallback, Scored, Utility};
pub use world::{KindOf, Profile, SetPoints, Sighting, Walkable, World};
