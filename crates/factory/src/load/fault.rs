//! What a designer is told about a file that does not load.

use std::fmt;
use std::sync::Arc;

use super::limits::{
    MAX_CATALOG_BYTES, MAX_FILE_BYTES, MAX_INHERITANCE, MAX_INHERITED_BYTES, MAX_NESTING,
};
use crate::names::{DidYouMean, excerpt};

const EXTENSIONS: &str = match (cfg!(feature = "toml"), cfg!(feature = "json")) {
    (true, true) => ".toml or .json",
    (true, false) => ".toml (.json needs the `json` feature)",
    (false, _) => ".json (.toml needs the `toml` feature)",
};

/// Everything wrong with some blueprint files. It displays one fault on each line.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
pub struct LoadError {
    pub(super) faults: Vec<Fault>,
    pub(super) omitted: usize,
}

debug_as_display!(LoadError);

impl LoadError {
    /// The faults, by file and then by position in it. There is at least one.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// How many faults were found beyond [`MAX_FAULTS`](crate::MAX_FAULTS). There may be even more.
    pub fn omitted(&self) -> usize {
        self.omitted
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [only] = &self.faults[..] {
            return only.fmt(f);
        }
        write!(f, "{} faults in the blueprints", self.faults.len() + self.omitted)?;
        self.faults.iter().try_for_each(|fault| write!(f, "\n  {fault}"))?;
        if self.omitted > 0 {
            write!(f, "\n  and {} more", self.omitted)?;
        }
        Ok(())
    }
}

/// One problem, and where it is.
///
/// ```text
/// base.toml:3: in `chief` (extends `goblin` > `monster`), field `helth`: unknown field; did you mean `health`?
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    pub(super) file: Arc<str>,
    pub(super) line: Option<usize>,
    pub(super) blueprint: Option<Arc<str>>,
    pub(super) chain: Vec<Arc<str>>,
    /// The ancestor that wrote the field, if the blueprint did not.
    pub(super) writer: Option<Arc<str>>,
    pub(super) field: Option<String>,
    pub(super) kind: FaultKind,
    pub(super) meant_to_patch: Option<String>,
    /// The other files and lines that may hold the cause.
    pub(super) other_files: Vec<(Arc<str>, Option<usize>)>,
}

impl Fault {
    /// The source to fix. For an inherited or patched field, it is the source that wrote the field.
    ///
    /// A refusal of a whole blueprint names the likeliest source, and its message lists the others.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line in that source, from 1. JSON has one only for faults of syntax or encoding.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The blueprint that is affected, unless the whole file is.
    pub fn blueprint(&self) -> Option<&str> {
        self.blueprint.as_deref()
    }

    /// The blueprint's parent, grandparent, and so on. If there are several parents, the chain
    /// follows the parent that the fault came from, or else the last parent.
    pub fn chain(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        self.chain.iter().map(|name| &**name)
    }

    /// The field's path within the blueprint, such as `attacks[0].damage`.
    pub fn field(&self) -> Option<&str> {
        self.field.as_deref()
    }

    /// What is wrong.
    pub fn kind(&self) -> &FaultKind {
        &self.kind
    }

    /// If an incomplete blueprint may be a patch with a typo in its name, the likeliest name in
    /// the earlier sources.
    pub fn meant_to_patch(&self) -> Option<&str> {
        self.meant_to_patch.as_deref()
    }

    fn write_chain(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN_AT_EACH_END: usize = 8;
        let hidden = SHOWN_AT_EACH_END..self.chain.len().saturating_sub(SHOWN_AT_EACH_END);
        for (level, name) in self.chain.iter().enumerate() {
            let before = if level == 0 { " (extends" } else { " >" };
            if !hidden.contains(&level) {
                write!(f, "{before} `{}`", excerpt(name))?;
            } else if level == hidden.start {
                write!(f, "{before} {} more", hidden.len())?;
            }
        }
        if self.chain.is_empty() { Ok(()) } else { f.write_str(")") }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        excerpt(&self.file).fmt(f)?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        if let Some(blueprint) = &self.blueprint {
            if let (None, Some(field)) = (self.line, &self.field) {
                let writer = self.writer.as_ref().unwrap_or(blueprint);
                write!(f, " at {}.{}", excerpt(writer), excerpt(field))?;
            }
            write!(f, ": in `{}`", excerpt(blueprint))?;
            self.write_chain(f)?;
            if let (Some(_), Some(field)) = (self.line, &self.field) {
                write!(f, ", field `{}`", excerpt(field))?;
            }
        }
        write!(f, ": {}", self.kind)?;
        for (index, (file, line)) in self.other_files.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { " (also written in " } else { ", " }, excerpt(file))?;
            line.map_or(Ok(()), |line| write!(f, ":{line}"))?;
        }
        f.write_str(if self.other_files.is_empty() { "" } else { ")" })?;
        let hint = |name| write!(f, "; did you mean to patch `{}`?", excerpt(name));
        self.meant_to_patch().map_or(Ok(()), hint)
    }
}

/// The cause of a [`Fault`]. The wording of messages may improve; match on the variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FaultKind {
    /// The file could not be read.
    #[error("cannot read the file: {}", excerpt(message))]
    Unreadable {
        /// What the operating system said.
        message: String,
    },
    /// The file's extension is not that of a format whose feature is on.
    #[error("cannot tell the format: the file's name must end in {EXTENSIONS}")]
    UnknownFormat,
    /// The file is larger than [`MAX_FILE_BYTES`].
    #[error("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    /// The file is neither UTF-8 nor UTF-16.
    #[error("the file is neither UTF-8 nor UTF-16 text; save it as UTF-8")]
    Encoding,
    /// The file is not well-formed TOML or JSON.
    #[error("{} (column {column})", excerpt(message))]
    Syntax {
        /// What the parser said.
        message: String,
        /// The character within the line, from 1.
        column: usize,
    },
    /// Tables and lists go deeper than [`MAX_NESTING`].
    #[error("tables and lists are nested deeper than the limit of {MAX_NESTING} levels")]
    NestingTooDeep,
    /// One file gives a blueprint, or one blueprint a field, for a second time.
    #[error("duplicate: already defined {}", first_line.map_or("in this file".into(), |line| format!("on line {line}")))]
    Duplicate {
        /// Where it was first given, if the format has lines.
        first_line: Option<usize>,
    },
    /// `extends` names a blueprint that no source has.
    #[error("unknown parent `{}`{}", excerpt(name), DidYouMean(nearest))]
    UnknownParent {
        /// The name as written.
        name: String,
        /// The blueprint's name most like it, if any is close.
        nearest: Option<String>,
    },
    /// The blueprint inherits from itself, through [`Fault::chain`].
    #[error("it inherits from itself, in a cycle of {length}")]
    Cycle {
        /// The blueprints in the cycle. The chain lists only the first 65 of a longer cycle.
        length: usize,
    },
    /// The blueprint has more than [`MAX_INHERITANCE`] levels of ancestors.
    #[error("inheritance goes deeper than the limit of {MAX_INHERITANCE} levels")]
    InheritanceTooDeep,
    /// With this blueprint, the catalog exceeds [`MAX_INHERITED_BYTES`].
    #[error("the blueprints inherit more than the limit of {} MiB in all", MAX_INHERITED_BYTES >> 20)]
    InheritanceTooLarge,
    /// Neither the blueprint nor any ancestor gives a field that the type needs.
    #[error("missing field")]
    MissingField,
    /// The type has no such field.
    #[error("unknown field{}", Alternatives(nearest, known))]
    UnknownField {
        /// The known field most like it, if any is close.
        nearest: Option<String>,
        /// The fields that the type has.
        known: &'static [&'static str],
    },
    /// The field is an enum that has no such variant.
    #[error("unknown choice `{}`{}", excerpt(name), Alternatives(nearest, known))]
    UnknownVariant {
        /// The name as written.
        name: String,
        /// The variant most like it, if any is close.
        nearest: Option<String>,
        /// The variants that the enum has.
        known: &'static [&'static str],
    },
    /// The value is of the wrong type.
    #[error("expected {}, found {}", excerpt(expected), excerpt(found))]
    WrongType {
        /// What the type accepts.
        expected: String,
        /// What is there.
        found: String,
    },
    /// The type, or the check given to [`Catalog::load_with`](crate::Catalog::load_with), refused
    /// the value.
    #[error("{}", excerpt(message))]
    Invalid {
        /// The reason that it gave.
        message: String,
    },
    /// With this blueprint, the catalog exceeds [`MAX_CATALOG_BYTES`].
    #[error("the blueprints would take more than the limit of {} MiB of memory", MAX_CATALOG_BYTES >> 20)]
    CatalogTooLarge,
    /// An item in a list of records is not a table, or has no name.
    #[error("record {record} has no name; it needs `{}`, as text or a whole number", excerpt(key))]
    Unnamed {
        /// Its position in the list, from 1.
        record: usize,
        /// The key that should hold the name.
        key: String,
    },
    /// The file lacks the key given to [`Loader::with_list_key`](crate::Loader::with_list_key).
    #[error("the blueprints must be under `{}`, which the file does not have", excerpt(key))]
    MissingList {
        /// That key.
        key: String,
    },
    /// An [`Edit`](crate::Edit) names a key, a number or a list's item that is not there.
    #[error("there is no `{}` to edit{}", excerpt(name), DidYouMean(nearest))]
    NothingToEdit {
        /// The key or the item, as written.
        name: String,
        /// What is there that is most like it, if anything is close.
        nearest: Option<String>,
    },
}

/// The nearest name if there is one, or else all the valid names.
struct Alternatives<'a>(&'a Option<String>, &'a [&'a str]);

impl fmt::Display for Alternatives<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_some() || self.1.is_empty() {
            DidYouMean(self.0).fmt(f)
        } else {
            write!(f, "; expected one of `{}`", self.1.join("`, `"))
        }
    }
}
