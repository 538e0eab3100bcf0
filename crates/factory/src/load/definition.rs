//! Finds the blueprints in each file, reports duplicates and applies patches.

use std::collections::HashMap;
use std::rc::Rc;
use std::slice;
use std::sync::Arc;

use super::fault::FaultKind;
use super::report::{Report, Subject};
use super::source::Source;
use super::tree::{Field, Node, Place, Step, Table, Value};

pub(super) const EXTENDS: &str = "extends";
pub(super) const ABSTRACT: &str = "abstract";

/// A blueprint as its files give it: patched, but with nothing inherited yet.
pub(super) struct Definition {
    pub(super) name: Arc<str>,
    pub(super) place: Place,
    last_written: Place,
    pub(super) parents: Vec<Parent>,
    pub(super) is_abstract: bool,
    /// Its parents cannot be known, so neither it nor its children can be called incomplete.
    pub(super) is_malformed: bool,
    pub(super) fields: Table,
}

pub(super) struct Parent {
    pub(super) name: Rc<str>,
    pub(super) place: Place,
}

/// Every definition, in the order first written, or `None` if a file could not be parsed.
///
/// A duplicate is kept after its original, as an abstract blueprint, so that it is checked too.
pub(super) fn gather(sources: &[Source], report: &mut Report) -> Option<Vec<Definition>> {
    let mut gathering = Gathering::default();
    let mut is_complete = true;
    for (source, file) in sources.iter().zip(0..) {
        let parsed = source.parse(file).and_then(|(root, lines)| match root.value {
            Value::Table(root) => Ok((root, lines)),
            other => Err(other.is_not("an object of blueprints by name").into()),
        });
        match parsed {
            Ok((root, lines)) => {
                report.add_file(source.name(), lines);
                root.fields.iter().for_each(|blueprint| gathering.add(blueprint, report));
            }
            Err(rejection) => {
                report.add_file(source.name(), None);
                report.reject(file, rejection);
                is_complete = false;
            }
        }
    }
    is_complete.then_some(gathering.definitions)
}

#[derive(Default)]
struct Gathering {
    definitions: Vec<Definition>,
    by_name: HashMap<Rc<str>, usize>,
}

impl Gathering {
    fn add(&mut self, Field { key, node, .. }: &Field, report: &mut Report) {
        let id = *self.by_name.entry(key.clone()).or_insert(self.definitions.len());
        match self.definitions.get_mut(id) {
            None => self.definitions.push(Definition::new(key, node, report)),
            Some(earlier) if earlier.last_written.file != node.place.file => {
                let patch = earlier.read(node, report);
                earlier.fields = Table::merge(&[&earlier.fields, &patch]);
                earlier.last_written = node.place;
            }
            Some(original) => {
                let kind = FaultKind::Duplicate { first_line: report.line(original.last_written) };
                report.add(node.place, Subject::new(&original.name, &[]), kind);
                if !report.is_full() {
                    let duplicate = Definition::new(key, node, report);
                    self.definitions.push(Definition { is_abstract: true, ..duplicate });
                }
            }
        }
    }
}

impl Definition {
    fn new(name: &str, node: &Node, report: &mut Report) -> Self {
        let mut definition = Self {
            name: name.into(),
            place: node.place,
            last_written: node.place,
            parents: Vec::new(),
            is_abstract: false,
            is_malformed: false,
            fields: Table::default(),
        };
        definition.fields = definition.read(node, report);
        definition
    }

    /// Takes in one file's `extends` and `abstract`, and gives back the other fields.
    fn read(&mut self, node: &Node, report: &mut Report) -> Table {
        let mut repeats = Repeats { blueprint: &self.name, path: Vec::new(), report };
        let Value::Table(table) = repeats.remove(&node.value) else {
            self.malformed(node, None, "a blueprint, which is a table of fields", report);
            return Table::default();
        };
        let mut fields = Vec::new();
        for field in table.fields.iter() {
            match (&*field.key, &field.node.value) {
                (EXTENDS, Value::List(names)) => self.read_parents(names, report),
                (EXTENDS, _) => self.read_parents(slice::from_ref(&field.node), report),
                (ABSTRACT, Value::Bool(flag)) => self.is_abstract = *flag,
                (ABSTRACT, _) => {
                    self.malformed(&field.node, Some(ABSTRACT), "true or false", report)
                }
                _ => fields.push(field.clone()),
            }
        }
        Table::from_iter(fields)
    }

    fn read_parents(&mut self, names: &[Node], report: &mut Report) {
        self.parents.clear();
        for node in names {
            if let Value::Text(name) = &node.value {
                self.parents.push(Parent { name: name.clone(), place: node.place });
            } else {
                self.malformed(node, Some(EXTENDS), "a name or a list of names", report);
            }
        }
    }

    fn malformed(&mut self, node: &Node, key: Option<&str>, expected: &str, report: &mut Report) {
        self.is_malformed = true;
        let subject = Subject::new(&self.name, key.map(|key| Step::Key(key.into())).as_slice());
        report.add(node.place, subject, node.value.is_not(expected));
    }
}

/// Searches one blueprint for keys that a table has twice.
struct Repeats<'a> {
    blueprint: &'a Arc<str>,
    path: Vec<Step>,
    report: &'a mut Report,
}

impl Repeats<'_> {
    /// Reports each repeat, and gives the value without it. Left in, it would be reported again
    /// by the user's type, and for every child.
    fn remove(&mut self, value: &Value) -> Value {
        match value {
            Value::Table(table) => {
                let mut seen = HashMap::new();
                let firsts = table.fields.iter().filter_map(|field| {
                    let first = *seen.entry(&field.key).or_insert(field.node.place);
                    let node = self.within(field.step(), &field.node, first);
                    (first == node.place).then(|| Field::new(field.key.clone(), node))
                });
                Value::Table(firsts.collect())
            }
            Value::List(items) => {
                let item = |(index, it): (_, &Node)| self.within(Step::Index(index), it, it.place);
                Value::List(items.iter().enumerate().map(item).collect())
            }
            other => other.clone(),
        }
    }

    fn within(&mut self, step: Step, node: &Node, first: Place) -> Node {
        self.path.push(step);
        if first != node.place {
            let kind = FaultKind::Duplicate { first_line: self.report.line(first) };
            self.report.add(node.place, Subject::new(self.blueprint, &self.path), kind);
        }
        let value = self.remove(&node.value);
        self.path.pop();
        Node { value, ..*node }
    }
}
