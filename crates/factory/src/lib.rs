#![doc = include_str!("../README.md")]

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
    Edit, ExplainError, Fault, FaultKind, LoadError, Loader, MAX_CATALOG_BYTES, MAX_FAULTS,
    MAX_FILE_BYTES, MAX_INHERITANCE, MAX_INHERITED_BYTES, MAX_NESTING, Origin, Source,
};
pub use names::NameError;
pub use registry::Registry;
pub use spawn_table::{Named, SpawnTable, SpawnTableError};
