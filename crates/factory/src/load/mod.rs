//! From files to a catalog, in four steps:
//!
//! 1. `source` reads each file into a `tree` whose every value knows where it was written.
//! 2. `definition` finds the blueprints in those trees and applies patches.
//! 3. `ancestry` orders them, parents first, and `inherit` merges each with its parents.
//! 4. `deserialize` turns each merged tree into the user's type.
//!
//! Each step adds what is wrong to one `report` and carries on with the rest.

mod ancestry;
mod budget;
mod definition;
mod deserialize;
mod fault;
mod inherit;
#[cfg(feature = "json")]
mod json;
mod limits;
mod mismatch;
mod report;
mod source;
mod suggest;
#[cfg(feature = "toml")]
mod toml;
mod tree;

use std::convert::Infallible;
use std::fmt::Display;

use serde::de::{DeserializeOwned, Error};

use self::budget::Budget;
pub use self::fault::{Fault, FaultKind, LoadError};
use self::inherit::Family;
pub use self::limits::{
    MAX_CATALOG_BYTES, MAX_FAULTS, MAX_FILE_BYTES, MAX_INHERITANCE, MAX_INHERITED_BYTES,
    MAX_NESTING,
};
use self::mismatch::Mismatch;
use self::report::Report;
pub use self::source::Source;
use crate::catalog::Catalog;

impl<T: DeserializeOwned> Catalog<T> {
    /// Loads every blueprint in `sources`. A name that an earlier source has is a patch to it.
    ///
    /// Abstract blueprints are checked and inherited from, but are not in the catalog.
    ///
    /// # Errors
    /// Every unknown parent, cycle and duplicate, and each blueprint's first bad field.
    /// If a file cannot be read or parsed, parents and fields go unchecked, since what they
    /// need may be in that file.
    pub fn load(sources: &[Source]) -> Result<Self, LoadError> {
        Self::load_with(sources, |_, _| Ok::<(), Infallible>(()))
    }

    /// Loads as [`load`](Self::load) does, and puts each name and finished blueprint to a check of
    /// your own, such as whether its behaviour is in a [`Registry`](crate::Registry).
    ///
    /// # Errors
    /// As for `load`, with a [`FaultKind::Invalid`] for each blueprint that `check` refuses.
    pub fn load_with<E: Display>(
        sources: &[Source],
        mut check: impl FnMut(&str, &T) -> Result<(), E>,
    ) -> Result<Self, LoadError> {
        let (mut report, budget) = (Report::default(), Budget::default());
        let Some(definitions) = definition::gather(sources, &mut report) else {
            return Err(report.into_error());
        };
        let ancestry = ancestry::trace(&definitions, &mut report);
        let Some(mut family) = Family::merge(&definitions, &ancestry, &mut report) else {
            return Err(report.into_error());
        };
        let mut blueprints = Vec::new();
        for (id, definition) in definitions.iter().enumerate() {
            let outcome = match family.merged(id) {
                Some(fields) if !definition.is_abstract => deserialize::whole(fields, &budget)
                    .and_then(|blueprint| {
                        check(&definition.name, &blueprint).map_err(Mismatch::custom)?;
                        blueprints.push((definition.name.to_string(), blueprint));
                        Ok(())
                    }),
                _ => deserialize::in_part::<T>(&definition.fields, &budget),
            };
            if budget.is_overspent() {
                family.blame(id, FaultKind::CatalogTooLarge.into(), &mut report);
                break;
            }
            if let Err(mismatch) = outcome {
                family.blame(id, mismatch, &mut report);
            }
        }
        if report.is_empty() {
            Ok(Self::from_distinct(blueprints))
        } else {
            Err(report.into_error())
        }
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
