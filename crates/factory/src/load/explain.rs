//! Where each value of a resolved blueprint came from.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::{fmt, iter};

use super::fault::LoadError;
use super::inherit::Family;
use super::keys::Edit;
use super::report::{Report, spell};
use super::tree::{Node, Place, Step, Table, Value};
use crate::names::{NameError, excerpt};

/// One step in the history of a value: where it was written, or where an edit changed it.
///
/// ```text
/// armour = 4 (set by `elite`, monsters.toml:16)
/// armour = 6 (added to by `goblin_chief`, hard.toml:2)
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    field: String,
    value: String,
    edit: Option<Edit>,
    blueprint: Arc<str>,
    file: Arc<str>,
    line: Option<usize>,
}

impl Origin {
    /// The value's path within the blueprint, such as `resist.fire`. A list is one value.
    pub fn field(&self) -> &str {
        &self.field
    }

    /// The value after this step, in a form similar to TOML.
    pub fn value(&self) -> &str {
        &self.value
    }

    /// The edit that this step made, or `None` if it set the value directly.
    pub fn edit(&self) -> Option<Edit> {
        self.edit
    }

    /// The blueprint that made this step: the explained blueprint, or an ancestor.
    pub fn blueprint(&self) -> &str {
        &self.blueprint
    }

    /// The source in which the step is written.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line in that source, from 1. JSON has none.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self.edit {
            None => "set",
            Some(Edit::Add) => "added to",
            Some(Edit::Multiply) => "multiplied",
            Some(Edit::Remove | Edit::Unset) => "taken from",
        };
        let (field, value) = (excerpt(&self.field), excerpt(&self.value));
        let (blueprint, file) = (excerpt(&self.blueprint), excerpt(&self.file));
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{field} = {value} ({verb} by `{blueprint}`, {file}{line})")
    }
}

/// Why [`Loader::explain`](crate::Loader::explain) has no answer.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExplainError {
    /// The sources do not load.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// The sources have no blueprint of that name.
    #[error(transparent)]
    Name(#[from] NameError),
}

debug_as_display!(ExplainError);

pub(super) fn origins(
    fields: &Table,
    passed_over: Vec<Place>,
    family: &Family,
    report: &Report,
) -> Vec<Origin> {
    let mut writers = HashMap::new();
    for definition in family.definitions {
        writers.insert(definition.place, &definition.name);
        let fields = definition.layers.iter().flat_map(|layer| layer.fields.fields.iter());
        let mut unseen: Vec<_> =
            fields.map(|field| &field.node).chain(definition.edits()).collect();
        while let Some(node) = unseen.pop() {
            writers.insert(node.place, &definition.name);
            if let Value::Table(table) = &node.value {
                unseen.extend(table.fields.iter().map(|field| &field.node));
            }
        }
    }
    let passed_over = passed_over.into_iter().collect();
    let mut tracer = Tracer { family, report, writers, passed_over, origins: Vec::new() };
    tracer.table(fields, &mut Vec::new());
    tracer.origins
}

struct Tracer<'a> {
    family: &'a Family<'a>,
    report: &'a Report,
    writers: HashMap<Place, &'a Arc<str>>,
    passed_over: HashSet<Place>,
    origins: Vec<Origin>,
}

impl Tracer<'_> {
    fn table(&mut self, table: &Table, path: &mut Vec<Step>) {
        for field in table.fields.iter() {
            path.push(field.step());
            match &field.node.value {
                _ if self.passed_over.contains(&field.node.place) => {}
                Value::Table(inner) if !inner.fields.is_empty() => self.table(inner, path),
                _ => self.value(&field.node, path),
            }
            path.pop();
        }
    }

    fn value(&mut self, latest: &Node, path: &[Step]) {
        let change = |node: &Node| node.change.map(|at| &self.family.editor.history[at as usize]);
        let steps: Vec<_> =
            iter::successors(Some(latest), |node| change(node)?.before.as_ref()).collect();
        self.origins.extend(steps.into_iter().rev().map(|node| Origin {
            field: spell(path).unwrap_or_default(),
            value: node.value.to_string(),
            edit: change(node).map(|change| change.edit),
            blueprint: Arc::clone(self.writers[&node.place]),
            file: Arc::clone(self.report.file(node.place)),
            line: self.report.line(node.place),
        }));
    }
}
