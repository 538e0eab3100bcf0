//! Runs the steps of a load, with the options that a game has chosen.

use std::convert::Infallible;
use std::fmt::Display;

use game_patterns_files::nearest;
use serde::de::{DeserializeOwned, Error};

use super::budget::Budget;
use super::edit::Editor;
use super::explain::{self, ExplainError, Origin};
use super::fault::{FaultKind, LoadError};
use super::fit::{Fitter, fields_of, lacks};
use super::inherit::Family;
use super::keys::{Edit, Keys, USUAL_EDITS};
use super::mismatch::Mismatch;
use super::report::Report;
use super::source::Source;
use super::{ancestry, definition};
use crate::catalog::Catalog;
use crate::names::NameError;

/// Loads a [`Catalog`] from files whose keys are your game's own, and explains what it loads.
///
/// Without options, it does what [`Catalog::load`] does.
///
/// ```
/// # #[cfg(feature = "json")] {
/// use game_patterns_factory::{Catalog, Loader, Source};
///
/// #[derive(serde::Deserialize)]
/// struct Item { id: String, price: u32 }
///
/// let sources = [Source::json("items.json", r#"{ "version": 3, "items": [
///     { "id": "sword", "price": 10 },
///     { "id": "fire_sword", "copy-from": "sword", "multiply": { "price": 2.5 } }
/// ] }"#)];
/// let loader = Loader::new().with_list_key("items").with_name_key("id").with_parent_key("copy-from");
///
/// let items: Catalog<Item> = loader.load(&sources)?;
/// let item = items.get("fire_sword")?;
/// assert_eq!((item.id.as_str(), item.price), ("fire_sword", 25));
///
/// let origins = loader.explain::<Item>(&sources, "fire_sword")?;
/// assert_eq!(origins[0].to_string(), "price = 10 (set by `sword`, items.json)");
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loader {
    keys: Keys,
}

impl Loader {
    /// A loader with the usual keys.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the field that holds a record's name, which is otherwise `name`.
    ///
    /// That field is then never inherited. If a blueprint does not set the field, the field gets
    /// the blueprint's name, if your type has such a field.
    #[must_use]
    pub fn with_name_key(mut self, key: impl Into<String>) -> Self {
        self.keys.name = Some(key.into());
        self
    }

    /// Sets the field that names a blueprint's parents, in place of `extends`.
    #[must_use]
    pub fn with_parent_key(mut self, key: impl Into<String>) -> Self {
        self.keys.parent = Some(key.into());
        self
    }

    /// Reads only what is under this top-level key, and ignores the rest of each file.
    #[must_use]
    pub fn with_list_key(mut self, key: impl Into<String>) -> Self {
        self.keys.list = Some(key.into());
        self
    }

    /// Makes `key` perform this edit. After you name an edit key, the usual four keys are off.
    #[must_use]
    pub fn with_edit_key(mut self, key: impl Into<String>, edit: Edit) -> Self {
        self.keys.edits.get_or_insert_default().push((key.into(), edit));
        self
    }

    /// Turns on the edit keys `unset`, `remove`, `multiply` and `add` for any type.
    ///
    /// Without this call, a plain struct gets each of those keys that is not the name of one of its
    /// fields. Any other type, such as a map or a struct with `flatten`, gets none of them.
    #[must_use]
    pub fn with_edits(self) -> Self {
        USUAL_EDITS.into_iter().fold(self, |loader, (key, edit)| loader.with_edit_key(key, edit))
    }

    /// Ignores the fields that your type lacks, at any depth, and any edits to them.
    ///
    /// Use it to read only a part of someone else's files. A misspelt field is then ignored too.
    #[must_use]
    pub fn with_unknown_fields_ignored(mut self) -> Self {
        self.keys.ignores_unknown = true;
        self
    }

    /// Skips each record whose `key` has another value, as in `with_records_where("type", "MONSTER")`.
    ///
    /// Call it again with the same key to accept more values. A record without the key is loaded.
    /// Values are compared as text, so `"7"` and `"true"` also match a number and a boolean.
    #[must_use]
    #[doc(alias = "filter")]
    pub fn with_records_where(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        self.keys.filters.entry(key.into()).or_default().wanted.push(value.into());
        self
    }

    /// Skips each record whose `key` has this value, as in `without_records_where("obsolete", "true")`.
    #[must_use]
    #[doc(alias = "skip")]
    pub fn without_records_where(
        mut self,
        key: impl Into<String>,
        value: impl Into<String>,
    ) -> Self {
        self.keys.filters.entry(key.into()).or_default().unwanted.push(value.into());
        self
    }

    /// Makes an edit start from 0 when no blueprint has set the number. Otherwise that is a fault.
    ///
    /// The loader cannot see your type's defaults. Give each default that is not 0 to
    /// [`with_default_number`](Self::with_default_number).
    #[must_use]
    pub fn with_missing_numbers_as_zero(mut self) -> Self {
        self.keys.missing_is_zero = true;
        self
    }

    /// Makes an edit to the field at `path`, such as `"armour.cut"`, start from `number` when no
    /// blueprint has set the field. A field that is not edited still gets your type's default.
    #[must_use]
    pub fn with_default_number(mut self, path: impl Into<String>, number: impl Into<f64>) -> Self {
        self.keys.default_numbers.insert(path.into(), number.into().to_bits());
        self
    }

    /// Loads every blueprint in `sources`. To reload, assign the result to the old catalog.
    ///
    /// # Errors
    /// As for [`Catalog::load`].
    pub fn load<T: DeserializeOwned>(&self, sources: &[Source]) -> Result<Catalog<T>, LoadError> {
        self.load_with(sources, accept)
    }

    /// Loads as [`load`](Self::load) does, with a check of your own.
    ///
    /// # Errors
    /// As for [`Catalog::load_with`].
    pub fn load_with<T: DeserializeOwned, E: Display>(
        &self,
        sources: &[Source],
        check: impl FnMut(&str, &T) -> Result<(), E>,
    ) -> Result<Catalog<T>, LoadError> {
        self.run(sources, check, |catalog, _, _| catalog)
    }

    /// Loads `sources`, and says where each value of the blueprint `name` came from. A value that
    /// was edited has an [`Origin`] for each step, the earliest first.
    ///
    /// # Errors
    /// As for [`load`](Self::load), or if no blueprint has the name.
    pub fn explain<T: DeserializeOwned>(
        &self,
        sources: &[Source],
        name: &str,
    ) -> Result<Vec<Origin>, ExplainError> {
        self.run(sources, accept::<T>, |_, family, report| {
            let names = || family.definitions.iter().map(|definition| &*definition.name);
            let found = names().position(|other| other == name);
            let Some((id, fields)) = found.and_then(|id| Some((id, family.merged(id)?))) else {
                let nearest = nearest(name, names());
                return Err(NameError::Unknown { name: name.to_owned(), nearest }.into());
            };
            let (budget, own_name) = (Budget::default(), family.own_name(id));
            let mut fitter = Fitter::new(fields_of::<T>(), self.keys.ignores_unknown, &budget);
            // Only the unused values matter here, and an abstract blueprint need not fit.
            let _ = fitter.whole::<T>(fields, own_name.as_ref());
            let fields = own_name.map_or_else(|| fields.clone(), |name| fields.with(&name));
            Ok(explain::origins(&fields, fitter.into_passed_over(), family, report))
        })?
    }

    /// Loads, and calls `finish` if there is no fault, while the trees still exist.
    fn run<T: DeserializeOwned, E: Display, R>(
        &self,
        sources: &[Source],
        mut check: impl FnMut(&str, &T) -> Result<(), E>,
        finish: impl FnOnce(Catalog<T>, &Family, &Report) -> R,
    ) -> Result<R, LoadError> {
        let known = fields_of::<T>();
        let keys = self.keys.for_type(known);
        let (mut report, budget) = (Report::default(), Budget::default());
        let Some(definitions) = definition::gather(sources, &keys, &mut report) else {
            return Err(report.into_error());
        };
        let ancestry = ancestry::trace(&definitions, keys.parent(), &mut report);
        let editor = Editor::new(&budget, &keys, lacks::<T>);
        let Some(mut family) =
            Family::merge(&definitions, &ancestry, &keys, &budget, editor, &mut report)
        else {
            return Err(report.into_error());
        };
        let (mut fitter, mut blueprints) =
            (Fitter::new(known, keys.ignores_unknown, &budget), Vec::new());
        for (id, definition) in definitions.iter().enumerate() {
            let outcome = match family.merged(id) {
                Some(fields) if !definition.is_abstract => {
                    fitter.whole(fields, family.own_name(id).as_ref()).and_then(|blueprint| {
                        check(&definition.name, &blueprint).map_err(Mismatch::custom)?;
                        blueprints.push((definition.name.to_string(), blueprint));
                        Ok(())
                    })
                }
                _ => fitter.in_part::<T>(&definition.fields()),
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
            Ok(finish(Catalog::from_distinct(blueprints), &family, &report))
        } else {
            Err(report.into_error())
        }
    }
}

fn accept<T>(_: &str, _: &T) -> Result<(), Infallible> {
    Ok(())
}
