// The front page's examples load TOML, so they are doctests only where they can run.
#![cfg_attr(feature = "toml", doc = include_str!("../README.md"))]
#![cfg_attr(
    not(feature = "toml"),
    doc = "Named blueprints to copy ([`Catalog`]), to copy at random ([`SpawnTable`]), and named \
           constructors ([`Registry`]). The `toml` and `json` features load blueprints from files."
)]

mod catalog;
#[cfg(any(feature = "json", feature = "toml"))]
mod load;
mod names;
mod registry;
mod spawn_table;

pub use game_patterns_chance as chance;

pub use catalog::Catalog;
#[cfg(any(feature = "json", feature = "toml"))]
pub use load::{
    Fault, FaultKind, LoadError, MAX_FAULTS, MAX_FILE_BYTES, MAX_INHERITANCE, MAX_INHERITED_BYTES,
    MAX_NESTING, Source,
};
pub use names::NameError;
pub use registry::Registry;
pub use spawn_table::{Named, SpawnTable, SpawnTableError};
