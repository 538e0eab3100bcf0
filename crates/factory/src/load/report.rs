//! Collects faults, and turns their places into files and lines.

use std::fmt::Write;
use std::sync::Arc;

use game_patterns_files::Lines;

use super::fault::{Fault, FaultKind, LoadError};
use super::limits::MAX_FAULTS;
use super::tree::{Place, Step};
use crate::names::is_invisible;

/// Why a whole file cannot be used.
pub(super) struct Rejection {
    pub(super) line: Option<usize>,
    pub(super) kind: FaultKind,
}

impl Rejection {
    /// The parser's message about the byte at `offset`, unless the cause is an invisible character.
    pub(super) fn syntax(format: &str, text: &str, offset: usize, message: &str) -> Self {
        let offset = (0..=offset).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let start = text[..offset].trim_end_matches(is_invisible).len();
        let word = text[start..].split([' ', '\t', '\n', '"', '\'', '#']).next().unwrap_or("");
        let (at, message) = match word.char_indices().find(|&(_, letter)| is_invisible(letter)) {
            Some((at, letter)) => {
                let what = if letter == '\u{a0}' { "a no-break" } else { "an invisible" };
                let code = u32::from(letter);
                (start + at, format!("{what} space (U+{code:04X}) cannot be used as a plain space"))
            }
            None => (offset, message.to_owned()),
        };
        let column = 1 + text[..at].chars().rev().take_while(|&letter| letter != '\n').count();
        let kind = FaultKind::Syntax { message: format!("invalid {format}: {message}"), column };
        Self { line: Some(Lines::new(text).line_of(at)), kind }
    }
}

impl From<FaultKind> for Rejection {
    fn from(kind: FaultKind) -> Self {
        Self { line: None, kind }
    }
}

/// What a fault is about, beyond its place.
#[derive(Default)]
pub(super) struct Subject {
    pub(super) blueprint: Option<Arc<str>>,
    pub(super) chain: Vec<Arc<str>>,
    pub(super) writer: Option<Arc<str>>,
    pub(super) field: Option<String>,
    pub(super) meant_to_patch: Option<String>,
    /// Where other files wrote the blueprint, if the cause may be there too.
    pub(super) other_places: Vec<Place>,
}

impl Subject {
    pub(super) fn new(blueprint: &Arc<str>, path: &[Step]) -> Self {
        Self { blueprint: Some(Arc::clone(blueprint)), field: spell(path), ..Self::default() }
    }

    pub(super) fn through(self, chain: impl IntoIterator<Item = Arc<str>>) -> Self {
        Self { chain: chain.into_iter().collect(), ..self }
    }
}

/// A path as `attacks[0].damage`. It is cut short, since every fault in a table repeats its key.
pub(super) fn spell(path: &[Step]) -> Option<String> {
    const LONGEST: usize = 1000;
    let mut spelt: Option<String> = None;
    for step in path {
        let dot = if spelt.is_some() { "." } else { "" };
        let text = spelt.get_or_insert_default();
        let Some(room) = LONGEST.checked_sub(text.len()) else { break };
        // Writing to a string cannot fail.
        let _ = match step {
            Step::Key(key) => write!(text, "{dot}{key:.room$}"),
            Step::Index(index) => write!(text, "[{index}]"),
        };
    }
    spelt
}

struct File {
    name: Arc<str>,
    /// Present if the file's places are byte offsets.
    lines: Option<Lines>,
}

#[derive(Default)]
pub(super) struct Report {
    files: Vec<File>,
    faults: Vec<(Place, Fault)>,
    omitted: usize,
}

impl Report {
    /// Registers the next source.
    pub(super) fn add_file(&mut self, name: &str, lines: Option<Lines>) {
        self.files.push(File { name: name.into(), lines });
    }

    pub(super) fn file(&self, place: Place) -> &Arc<str> {
        &self.files[place.file as usize].name
    }

    pub(super) fn line(&self, place: Place) -> Option<usize> {
        Some(self.files[place.file as usize].lines.as_ref()?.line_of(place.position as usize))
    }

    pub(super) fn add(&mut self, place: Place, subject: Subject, kind: FaultKind) {
        self.push(place, self.line(place), subject, kind);
    }

    /// Adds a fault that makes a whole file unusable.
    pub(super) fn reject(&mut self, file: u32, Rejection { line, kind }: Rejection) {
        self.push(Place { file, position: 0 }, line, Subject::default(), kind);
    }

    fn push(&mut self, place: Place, line: Option<usize>, subject: Subject, kind: FaultKind) {
        if self.is_full() {
            self.omitted += 1;
            return;
        }
        let Subject { blueprint, chain, writer, field, meant_to_patch, other_places } = subject;
        let locate = |place| (Arc::clone(self.file(place)), self.line(place));
        let other_files = other_places.into_iter().map(locate).collect();
        let file = Arc::clone(self.file(place));
        let fault = Fault {
            file,
            line,
            blueprint,
            chain,
            writer,
            field,
            kind,
            meant_to_patch,
            other_files,
        };
        self.faults.push((place, fault));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.faults.is_empty()
    }

    pub(super) fn is_full(&self) -> bool {
        self.faults.len() == MAX_FAULTS
    }

    pub(super) fn into_error(mut self) -> LoadError {
        self.faults.sort_by_key(|(place, _)| *place);
        let faults = self.faults.into_iter().map(|(_, fault)| fault).collect();
        LoadError { faults, omitted: self.omitted }
    }
}
