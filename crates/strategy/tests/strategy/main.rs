//! The crate as another crate sees it.

mod cast;

mod all_pairs;
mod combine;
mod field;
mod moves;
mod own_world;
mod survey;
mod tags;
mod tick;
