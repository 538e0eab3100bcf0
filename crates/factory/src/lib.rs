#![doc = include_str!("../README.md")]

/// Makes `Debug` print the message, because `main` shows a returned error with `Debug`.
macro_rules! debug_as_display {
    ($error:ty) => {
        impl std::fmt::Debug for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}

mod catalog;
#[cfg(any(feature = "json", feature = "toml"))]
mod load;
mod names;
mod registry;
mod spawn_table;

pub use game_patterns_chance as chance;

pub use catalog::{BlueprintId, Catalog};
#[cfg(any(feature = "json", feature = "toml"))]
pub use load::{
    Edit, ExplainError, Fault, FaultKind, LoadError, Loader, MAX_CATALOG_BYTES, MAX_FAULTS,
    MAX_FILE_BYTES, MAX_INHERITANCE, MAX_INHERITED_BYTES, MAX_NESTING, Origin, Source,
};
pub use names::NameError;
pub use registry::Registry;
pub use spawn_table::{Named, SpawnTable, SpawnTableError};
