//! Taking typed values out of the tree. A bad value is reported and replaced with a harmless value,
//! so that one reading finds every fault.

use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;

use game_patterns_files::{Lines, excerpt, nearest};
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::fault::{Fault, FaultKind, LoadError, Noun};
use super::keys::misplaced;
use super::limits::MAX_FAULTS;
use super::quoting::key;
use crate::{BoardProblem, MAX_AMOUNT, Money, NoEffect};

/// Where a value is: its byte in the text, and its path.
#[derive(Clone, Default)]
pub(super) struct Place {
    pub(super) offset: usize,
    pub(super) path: String,
}

impl Place {
    pub(super) fn child(&self, name: &str, offset: usize) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        Self { offset, path: format!("{}{dot}{}", self.path, excerpt(&key(name))) }
    }
}

/// The faults found so far.
#[derive(Default)]
pub(super) struct Report {
    found: RefCell<Vec<(Place, FaultKind)>>,
    omitted: Cell<usize>,
}

impl Report {
    /// `kind` is not called past the limit, as a search for the nearest name is slow.
    pub(super) fn add(&self, place: &Place, kind: impl FnOnce() -> FaultKind) {
        if self.found.borrow().len() < MAX_FAULTS {
            self.found.borrow_mut().push((place.clone(), kind()));
        } else {
            self.omitted.set(self.omitted.get() + 1);
        }
    }

    pub(super) fn len(&self) -> usize {
        self.found.borrow().len() + self.omitted.get()
    }

    pub(super) fn to_error(&self, file: &str, text: &str) -> LoadError {
        let mut found = self.found.take();
        found.sort_by_key(|(place, _)| place.offset);
        let lines = Lines::new(text);
        let locate = |(Place { offset, path }, kind)| Fault {
            file: file.into(),
            line: Some(lines.line_of(offset)),
            field: Some(path).filter(|path| !path.is_empty()),
            kind,
        };
        let mut faults = Vec::new();
        for fault in found.into_iter().map(locate) {
            // One line can change several squares that share a name.
            if !faults.contains(&fault) {
                faults.push(fault);
            }
        }
        LoadError { faults, omitted: self.omitted.get() }
    }
}

/// One value in the file.
#[derive(Clone)]
pub(super) struct Node<'a> {
    pub(super) value: &'a DeValue<'a>,
    pub(super) place: Place,
    report: &'a Report,
}

impl<'a> Node<'a> {
    pub(super) fn fault(&self, kind: impl FnOnce() -> FaultKind) {
        self.report.add(&self.place, kind);
    }

    pub(super) fn mistyped<T>(&self, expected: &str) -> Option<T> {
        self.fault(|| FaultKind::WrongType { expected: expected.into(), found: self.describe() });
        None
    }

    fn describe(&self) -> String {
        match self.value {
            DeValue::String(text) => format!("the text \"{}\"", excerpt(text)),
            DeValue::Integer(number) => excerpt(&number.to_string()),
            DeValue::Float(number) => excerpt(number.as_str()),
            DeValue::Boolean(switch) => switch.to_string(),
            DeValue::Datetime(_) => "a date or time".into(),
            DeValue::Array(items) => format!("a list of {}", items.len()),
            DeValue::Table(_) => "a table".into(),
        }
    }

    pub(super) fn text(&self) -> Option<&'a str> {
        self.value.as_str().or_else(|| self.mistyped("text in quotes"))
    }

    pub(super) fn switch(&self) -> Option<bool> {
        self.value.as_bool().or_else(|| self.mistyped("true or false"))
    }

    pub(super) fn number<T>(&self, allowed: RangeInclusive<T>) -> Option<T>
    where
        T: Copy + PartialOrd + Into<u64> + TryFrom<i64>,
    {
        let written = self.value.as_integer().or_else(|| self.mistyped("a whole number"))?;
        let number = i64::from_str_radix(written.as_str(), written.radix()).ok();
        let number = number.and_then(|n| T::try_from(n).ok()).filter(|n| allowed.contains(n));
        if number.is_none() {
            let allowed = (*allowed.start()).into()..=(*allowed.end()).into();
            self.fault(|| FaultKind::OutOfRange { found: written.to_string(), allowed });
        }
        number
    }

    pub(super) fn money(&self) -> Money {
        self.number(0..=MAX_AMOUNT).unwrap_or(0)
    }

    pub(super) fn list(&self) -> Option<impl ExactSizeIterator<Item = Self> + use<'a>> {
        let items = self.value.as_array().or_else(|| self.mistyped("a list"))?;
        let (path, report) = (self.place.path.clone(), self.report);
        Some(items.iter().enumerate().map(move |(index, item)| {
            let place = Place { offset: item.span().start, path: format!("{path}[{index}]") };
            Self { value: item.get_ref(), place, report }
        }))
    }

    /// A list that the board can hold only if its length is `allowed`.
    pub(super) fn list_of(
        &self,
        allowed: RangeInclusive<usize>,
        problem: fn(usize) -> BoardProblem,
    ) -> Option<impl Iterator<Item = Self> + use<'a>> {
        let items = self.list()?;
        if !allowed.contains(&items.len()) {
            self.fault(|| FaultKind::Board(problem(items.len())));
            return None;
        }
        Some(items)
    }

    pub(super) fn fields(&self) -> Option<Fields<'a>> {
        let table = self.value.as_table().or_else(|| self.mistyped("a table"))?;
        Some(Fields::new(table, self.place.clone(), self.report))
    }

    /// The entry of `choices` that this text names.
    pub(super) fn choice<'c, T>(&self, choices: &'c [(&'static str, T)]) -> Option<&'c T> {
        let name = self.text()?;
        let chosen = choices.iter().find(|(known, _)| *known == name);
        if chosen.is_none() {
            let known: Vec<_> = choices.iter().map(|(known, _)| *known).collect();
            self.fault(|| {
                let nearest = nearest(name, &known);
                FaultKind::UnknownVariant { name: name.into(), nearest, known }
            });
        }
        chosen.map(|(_, choice)| choice)
    }

    /// Where this text comes among `names`.
    pub(super) fn position<'n>(
        &self,
        noun: Noun,
        names: impl Iterator<Item = &'n String> + Clone,
    ) -> Option<u8> {
        let name = self.text()?;
        let found = (0..=u8::MAX).zip(names.clone()).find(|(_, known)| *known == name);
        if found.is_none() {
            self.unknown(noun, name, names);
        }
        found.map(|(position, _)| position)
    }

    pub(super) fn unknown<'n>(
        &self,
        noun: Noun,
        name: &str,
        known: impl Iterator<Item = &'n String>,
    ) {
        self.fault(|| FaultKind::UnknownName {
            noun,
            name: name.into(),
            nearest: nearest(name, known),
        });
    }
}

/// A table in the file. The keys that are asked for are the ones that it may have.
pub(super) struct Fields<'a> {
    pub(super) table: &'a DeTable<'a>,
    /// The preset's values, for keys that the file leaves out.
    inherited: Option<&'a DeTable<'a>>,
    pub(super) place: Place,
    pub(super) report: &'a Report,
    known: Vec<&'static str>,
    missing: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(table: &'a DeTable<'a>, place: Place, report: &'a Report) -> Self {
        Self { table, inherited: None, place, report, known: Vec::new(), missing: Vec::new() }
    }

    pub(super) fn with_inherited(self, inherited: &'a DeTable<'a>) -> Self {
        Self { inherited: Some(inherited), ..self }
    }

    /// Every key with its value, in the order written: for a table whose keys are names.
    pub(super) fn entries(&self) -> impl Iterator<Item = (&'a str, Node<'a>)> {
        let mut entries: Vec<_> = self.table.iter().collect();
        entries.sort_by_key(|(name, _)| name.span().start);
        entries.into_iter().map(|(name, value)| {
            (&**name.get_ref(), self.node(name.get_ref(), value, name.span().start))
        })
    }

    fn node(&self, name: &str, value: &'a Spanned<DeValue<'a>>, offset: usize) -> Node<'a> {
        Node { value: value.get_ref(), place: self.place.child(name, offset), report: self.report }
    }

    pub(super) fn optional(&mut self, name: &'static str) -> Option<Node<'a>> {
        self.known.push(name);
        match self.table.get_key_value(name) {
            Some((key, value)) => Some(self.node(name, value, key.span().start)),
            None => Some(self.node(name, self.inherited?.get(name)?, self.place.offset)),
        }
    }

    pub(super) fn required(&mut self, name: &'static str) -> Option<Node<'a>> {
        let node = self.optional(name);
        self.missing.extend(node.is_none().then_some(name));
        node
    }

    pub(super) fn text(&mut self, name: &'static str) -> String {
        self.required(name).and_then(|node| node.text()).unwrap_or_default().to_owned()
    }

    pub(super) fn money(&mut self, name: &'static str) -> Money {
        self.required(name).map_or(0, |node| node.money())
    }

    pub(super) fn number(&mut self, name: &'static str, allowed: RangeInclusive<u8>) -> u8 {
        let least = *allowed.start();
        self.required(name).and_then(|node| node.number(allowed)).unwrap_or(least)
    }

    /// Lets `read` take the keys of whichever of `kinds` the table's `kind` names, and finishes.
    pub(super) fn by_kind<K, T>(
        mut self,
        kinds: &[(&'static str, K)],
        read: impl FnOnce(&K, &mut Self) -> Option<T>,
    ) -> Option<T> {
        let Some(kind) = self.required("kind").and_then(|node| node.choice(kinds)) else {
            self.abandon();
            return None;
        };
        let value = read(kind, &mut self);
        self.finish();
        value
    }

    /// Reports the unknown keys and the missing keys.
    pub(super) fn finish(mut self) {
        let mut meant = Vec::new();
        for (name, node) in self.entries().filter(|(name, _)| !self.known.contains(name)) {
            node.fault(|| {
                let nearest = nearest(name, &self.known);
                meant.extend(nearest.clone());
                let elsewhere = misplaced(name).filter(|_| nearest.is_none());
                elsewhere.unwrap_or(FaultKind::UnknownField { nearest, known: self.known.clone() })
            });
        }
        // A misspelt key is one fault, not two.
        self.missing.retain(|name| !meant.iter().any(|meant| meant == name));
        self.abandon();
    }

    /// Reports only the missing keys: without a kind, the table's other keys are not known.
    fn abandon(self) {
        for name in self.missing {
            self.report.add(&self.place.child(name, self.place.offset), || FaultKind::MissingField);
        }
    }
}

/// Reads the `effect` of a custom square or card.
pub(super) type ReadEffect<E> = fn(&mut Fields<'_>) -> Option<E>;

pub(super) fn effect<E: DeserializeOwned>(fields: &mut Fields<'_>) -> Option<E> {
    let Some(node) = fields.optional("effect") else {
        // A unit struct has nothing to write down.
        let unit: Result<E, value::Error> = E::deserialize(().into_deserializer());
        fields.missing.extend(unit.is_err().then_some("effect"));
        return unit.ok();
    };
    let Place { offset, path } = node.place;
    let value = Spanned::new(offset..offset, node.value.clone());
    E::deserialize(ValueDeserializer::from(value))
        .inspect_err(|error| {
            let place = Place { offset: error.span().map_or(offset, |span| span.start), path };
            fields.report.add(&place, || FaultKind::Invalid { message: error.message().into() });
        })
        .ok()
}

pub(super) fn no_effect(fields: &mut Fields<'_>) -> Option<NoEffect> {
    fields.known.push("effect");
    let message = "a custom effect loads only in the program that defines it".into();
    fields.report.add(&fields.place, || FaultKind::Invalid { message });
    None
}
