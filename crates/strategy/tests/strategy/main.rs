//! The crate as another crate sees it.

mod cast;
mod maps;

mod all_pairs;
mod by_path;
mod combine;
mod field;
mod memory;
mod moves;
mod own_world;
mod paths;
mod sight;
mod survey;
mod tags;
mod terrain;
mod tick;
mod utility;
