//! From files to a catalog, in four steps:
//!
//! 1. `source` reads each file into a `tree` whose every value knows where it was written.
//! 2. `records` finds the blueprints in those trees, and `definition` joins each with its patches.
//! 3. `ancestry` orders them, parents first, and `inherit` merges each with its parents and applies
//!    each `edit`.
//! 4. `fit` turns each merged tree into the user's type.
//!
//! `loader` runs these steps. Each step adds its faults to one `report`, and then continues.

mod ancestry;
mod budget;
mod definition;
mod edit;
mod explain;
mod fault;
mod fit;
mod inherit;
#[cfg(feature = "json")]
mod json;
mod keys;
mod limits;
mod loader;
mod mention;
mod mismatch;
mod records;
mod repeats;
mod report;
mod source;
mod suggest;
#[cfg(feature = "toml")]
mod toml;
mod tree;

use std::fmt::Display;

use serde::de::DeserializeOwned;

pub use self::explain::{ExplainError, Origin};
pub use self::fault::{Fault, FaultKind, LoadError};
pub use self::keys::Edit;
pub use self::limits::{
    MAX_CATALOG_BYTES, MAX_FAULTS, MAX_FILE_BYTES, MAX_INHERITANCE, MAX_INHERITED_BYTES,
    MAX_NESTING,
};
pub use self::loader::Loader;
pub use self::source::Source;
use crate::catalog::Catalog;

impl<T: DeserializeOwned> Catalog<T> {
    /// Loads every blueprint in `sources`. A name that an earlier source has is a patch to it.
    ///
    /// Abstract blueprints are checked and inherited from, but are not in the catalog.
    /// A [`Loader`] loads files that use other keys.
    ///
    /// # Errors
    /// The error lists every unknown parent, cycle and duplicate, and each blueprint's first bad
    /// field. If a file cannot be read or parsed, parents and fields are not checked, because what
    /// they need may be in that file.
    pub fn load(sources: &[Source]) -> Result<Self, LoadError> {
        Loader::new().load(sources)
    }

    /// Loads as [`load`](Self::load) does, and passes each name and finished blueprint to your
    /// `check`. For example, check that its behaviour is in a [`Registry`](crate::Registry).
    ///
    /// Put the bad name in your error message. The fault then points to the file that wrote it.
    ///
    /// # Errors
    /// As for `load`, with a [`FaultKind::Invalid`] for each blueprint that `check` refuses.
    pub fn load_with<E: Display>(
        sources: &[Source],
        check: impl FnMut(&str, &T) -> Result<(), E>,
    ) -> Result<Self, LoadError> {
        Loader::new().load_with(sources, check)
    }

    /// Replaces the whole catalog with what `sources` hold now, reading files again.
    ///
    /// A catalog does not remember a check from [`load_with`](Self::load_with): to repeat it, use
    /// [`reload_with`](Self::reload_with).
    ///
    /// # Errors
    /// As for [`load`](Self::load). The catalog then stays as it was.
    pub fn reload(&mut self, sources: &[Source]) -> Result<(), LoadError> {
        *self = Self::load(sources)?;
        Ok(())
    }

    /// Reloads as [`reload`](Self::reload) does, with a check of your own.
    ///
    /// # Errors
    /// As for [`load_with`](Self::load_with). The catalog then stays as it was.
    pub fn reload_with<E: Display>(
        &mut self,
        sources: &[Source],
        check: impl FnMut(&str, &T) -> Result<(), E>,
    ) -> Result<(), LoadError> {
        *self = Self::load_with(sources, check)?;
        Ok(())
    }
}
