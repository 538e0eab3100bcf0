//! What a designer is told about a file that does not load.

use std::fmt;
use std::ops::RangeInclusive;

use game_patterns_files::excerpt;

use super::limits::{MAX_FILE_BYTES, MAX_NESTING, MAX_TABLES};
use crate::{BoardProblem, RulesError, SquareId};

/// Everything wrong with a file. It displays one fault on each line.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
pub struct LoadError {
    pub(super) faults: Vec<Fault>,
    pub(super) omitted: usize,
}

debug_as_display!(LoadError);

impl LoadError {
    /// The faults, in order of line. There is at least one.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// How many faults were found beyond [`MAX_FAULTS`](super::MAX_FAULTS).
    pub fn omitted(&self) -> usize {
        self.omitted
    }

    /// One fault that makes the rest of the file useless.
    pub(super) fn fatal(file: &str, line: Option<usize>, kind: FaultKind) -> Self {
        Self { faults: vec![Fault { file: file.into(), line, field: None, kind }], omitted: 0 }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines: Vec<_> = self.faults.iter().map(Fault::to_string).collect();
        if self.omitted > 0 {
            lines.push(format!("and {} more", self.omitted));
        }
        if lines.len() > 1 {
            lines.insert(0, format!("{} faults in the file", self.faults.len() + self.omitted));
        }
        f.write_str(&lines.join("\n  "))
    }
}

/// One problem, and where it is.
///
/// ```text
/// island.toml:9: squares[3].group: unknown group `sandd`; did you mean `sand`?
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    pub(super) file: String,
    pub(super) line: Option<usize>,
    pub(super) field: Option<String>,
    pub(super) kind: FaultKind,
}

impl Fault {
    /// The file's name.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line to fix, from 1, unless the file could not be read or is too large. If a change
    /// breaks a part of the preset, it is the line of that change.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The path to the value, such as `squares[3].price`, unless the whole file is at fault.
    pub fn field(&self) -> Option<&str> {
        self.field.as_deref()
    }

    /// What is wrong.
    pub fn kind(&self) -> &FaultKind {
        &self.kind
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let field = self.field.as_ref().map(|field| format!(": {field}")).unwrap_or_default();
        write!(f, "{}{line}{field}: {}", excerpt(&self.file), self.kind)
    }
}

/// The cause of a [`Fault`]. The wording of messages may improve; match on the variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FaultKind {
    /// The file could not be read.
    #[error("cannot read the file: {message}")]
    Unreadable {
        /// What the operating system said.
        message: String,
    },
    /// The file is over [`MAX_FILE_BYTES`].
    #[error("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    /// The bytes are not text in an encoding that can be recognised.
    #[error("the file is neither UTF-8 nor UTF-16 text; save it as UTF-8")]
    Encoding,
    /// The text is not TOML.
    #[error("{} (column {column})", excerpt(message))]
    Syntax {
        /// The parser's message.
        message: String,
        /// The letter within the line, from 1.
        column: usize,
    },
    /// The file goes past [`MAX_NESTING`].
    #[error("tables and lists are nested deeper than the limit of {MAX_NESTING} levels")]
    NestingTooDeep,
    /// The file neither extends a preset nor lists squares.
    #[error(
        "there is no board: begin with `extends = \"classic\"` or \"simple\", or list `squares`"
    )]
    NoBoard,
    /// A key that is needed is not there.
    #[error("missing key")]
    MissingField,
    /// This table has no such key.
    #[error("unknown key{}", hint(nearest, known))]
    UnknownField {
        /// The key most like it, if any is close.
        nearest: Option<String>,
        /// The keys that it may have.
        known: Vec<&'static str>,
    },
    /// This key is a rule's, but is not in the `rules` table.
    #[error("this is a rule, and belongs under `[rules]`")]
    MisplacedRule,
    /// This key belongs to the file as a whole, but a header above it has put it in a table.
    #[error("this key must come before the first `[header]`")]
    MisplacedTopLevelKey,
    /// There is no such preset, or no such kind of square or card.
    #[error("unknown choice `{}`{}", excerpt(name), hint(nearest, known))]
    UnknownVariant {
        /// The name as written.
        name: String,
        /// The choice most like it, if any is close.
        nearest: Option<String>,
        /// All the choices.
        known: Vec<&'static str>,
    },
    /// Nothing on the board has this name.
    #[error("unknown {noun} `{}`{}", excerpt(name), noun.hint(nearest))]
    UnknownName {
        /// What was looked for.
        noun: Noun,
        /// The name as written.
        name: String,
        /// The name most like it, if any is close.
        nearest: Option<String>,
    },
    /// The file adds a deck to a preset, and no square draws from it.
    #[error("the preset has no such deck, and no square draws from it{}", hint(nearest, &[]))]
    UnusedDeck {
        /// The preset's deck whose name is most like it, if any is close.
        nearest: Option<String>,
    },
    /// A card names a square, and several have that name.
    #[error("several squares are called `{}`; give a position, such as {}", excerpt(name), first.0)]
    AmbiguousSquare {
        /// The name.
        name: String,
        /// The first square that has it.
        first: SquareId,
    },
    /// The value is of the wrong type, or a list of the wrong length.
    #[error("expected {expected}, found {found}")]
    WrongType {
        /// What is accepted.
        expected: String,
        /// What is there.
        found: String,
    },
    /// The number is negative, or otherwise out of range.
    #[error("must be from {} to {}, not {}", allowed.start(), allowed.end(), excerpt(found))]
    OutOfRange {
        /// The number as written.
        found: String,
        /// The values that it may have.
        allowed: RangeInclusive<u64>,
    },
    /// A custom effect could not be read.
    #[error("{}", excerpt(message))]
    Invalid {
        /// The reason.
        message: String,
    },
    /// The rules contradict each other.
    #[error("{0}")]
    Rules(RulesError),
    /// The board could not be played.
    #[error("{}", excerpt(&.0.to_string()))]
    Board(BoardProblem),
    /// The file goes past [`MAX_TABLES`].
    #[error("there are more tables and lists than the limit of {MAX_TABLES}")]
    TooManyTables,
}

/// A sort of thing that a file refers to by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Noun {
    /// A colour group.
    Group,
    /// A square.
    Square,
    /// A deck.
    Deck,
    /// A card, which is identified by its text.
    Card,
    /// A counter.
    Counter,
}

impl Noun {
    fn hint(self, nearest: &Option<String>) -> String {
        match (self, nearest) {
            (Self::Group, None) => "; list it in `groups`".into(),
            (Self::Deck, None) => "; give its cards under `decks`".into(),
            (Self::Counter, None) => "; list it in `counters`".into(),
            _ => hint(nearest, &[]),
        }
    }
}

impl fmt::Display for Noun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Group => "group",
            Self::Square => "square",
            Self::Deck => "deck",
            Self::Card => "card",
            Self::Counter => "counter",
        })
    }
}

fn hint(nearest: &Option<String>, known: &[&str]) -> String {
    match nearest {
        Some(name) => format!("; did you mean `{}`?", excerpt(name)),
        None if known.is_empty() => String::new(),
        None => format!("; expected one of `{}`", known.join("`, `")),
    }
}
