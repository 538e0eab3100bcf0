//! Finds the blueprints in each file, reports duplicates and applies patches.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::report::{Report, Subject};
use super::tree::{Field, Node, Place, Step, Table, Value};
use super::{FaultKind, Source};

pub(super) const EXTENDS: &str = "extends";
pub(super) const ABSTRACT: &str = "abstract";

/// A blueprint as its files give it: patched, but with nothing inherited yet.
pub(super) struct Definition {
    pub(super) name: Arc<str>,
    pub(super) place: Place,
    pub(super) parents: Vec<Parent>,
    pub(super) is_abstract: bool,
    /// Its parents cannot be known, so neither it nor its children can be called incomplete.
    pub(super) is_malformed: bool,
    pub(super) fields: Table,
}

pub(super) struct Parent {
    pub(super) name: Arc<str>,
    pub(super) place: Place,
}

/// Every definition, in the order first written, or `None` if a file could not be parsed.
///
/// A duplicate is kept after its original, as an abstract blueprint, so that it is checked too.
pub(super) fn gather(sources: &[Source], report: &mut Report) -> Option<Vec<Definition>> {
    let mut gathering = Gathering::default();
    let mut is_complete = true;
    for (file, source) in sources.iter().enumerate() {
        match source.parse(file) {
            Ok((root, lines)) => {
                report.add_file(source.name(), lines);
                root.fields.iter().for_each(|blueprint| gathering.add(blueprint, report));
            }
            Err(rejection) => {
                report.add_file(source.name(), None);
                report.reject(file, rejection.line, rejection.kind);
                is_complete = false;
            }
        }
    }
    is_complete.then(|| gathering.drafts.into_iter().map(Draft::patched).collect())
}

#[derive(Default)]
struct Gathering {
    drafts: Vec<Draft>,
    by_name: HashMap<Arc<str>, usize>,
}

struct Draft {
    definition: Definition,
    patches: Vec<Table>,
    last_written: Place,
}

impl Gathering {
    fn add(&mut self, blueprint: &Field, report: &mut Report) {
        let (name, place) = (Arc::<str>::from(&*blueprint.key), blueprint.node.place);
        let id = *self.by_name.entry(Arc::clone(&name)).or_insert(self.drafts.len());
        match self.drafts.get_mut(id) {
            None => self.drafts.push(Draft::new(name, &blueprint.node, report)),
            Some(earlier) if earlier.last_written.file != place.file => {
                earlier.patches.push(earlier.definition.read(&blueprint.node, report));
                earlier.last_written = place;
            }
            Some(original) => {
                let first_line = report.line(original.last_written);
                report.add(place, Subject::new(&name, []), FaultKind::Duplicate { first_line });
                let mut duplicate = Draft::new(name, &blueprint.node, report);
                duplicate.definition.is_abstract = true;
                self.drafts.push(duplicate);
            }
        }
    }
}

impl Draft {
    fn new(name: Arc<str>, node: &Node, report: &mut Report) -> Self {
        let mut definition = Definition {
            name,
            place: node.place,
            parents: Vec::new(),
            is_abstract: false,
            is_malformed: false,
            fields: Table::default(),
        };
        definition.fields = definition.read(node, report);
        Self { definition, patches: Vec::new(), last_written: node.place }
    }

    fn patched(self) -> Definition {
        let Self { mut definition, patches, .. } = self;
        if !patches.is_empty() {
            let layers: Vec<_> = [&definition.fields].into_iter().chain(&patches).collect();
            definition.fields = Table::merge(&layers);
        }
        definition
    }
}

impl Definition {
    /// Takes in one file's `extends` and `abstract`, and gives back the other fields.
    fn read(&mut self, node: &Node, report: &mut Report) -> Table {
        let Value::Table(table) = &node.value else {
            self.malformed(node, None, "a blueprint, which is a table of fields", report);
            return Table::default();
        };
        let mut repeats = Repeats { blueprint: &self.name, path: Vec::new(), found: false, report };
        repeats.in_table(table);
        // Left in, a repeat would be reported again by the user's type, and for every child.
        let table = if repeats.found { &table.without_repeats() } else { table };
        let mut fields = Vec::with_capacity(table.fields.len());
        for field in &table.fields {
            match (&*field.key, &field.node.value) {
                (EXTENDS, Value::List(names)) => self.read_parents(names, report),
                (EXTENDS, _) => self.read_parents([&field.node], report),
                (ABSTRACT, Value::Bool(flag)) => self.is_abstract = *flag,
                (ABSTRACT, _) => {
                    self.malformed(&field.node, Some(ABSTRACT), "true or false", report)
                }
                _ => fields.push(Rc::clone(field)),
            }
        }
        Table::new(fields)
    }

    fn read_parents<'a>(&mut self, names: impl IntoIterator<Item = &'a Node>, report: &mut Report) {
        self.parents.clear();
        for node in names {
            if let Value::Text(name) = &node.value {
                self.parents.push(Parent { name: Arc::from(&**name), place: node.place });
            } else {
                self.malformed(node, Some(EXTENDS), "a name or a list of names", report);
            }
        }
    }

    fn malformed(&mut self, node: &Node, key: Option<&str>, expected: &str, report: &mut Report) {
        self.is_malformed = true;
        let subject = Subject::new(&self.name, key.map(Step::Key));
        report.add(node.place, subject, node.value.is_not(expected));
    }
}

/// Searches one blueprint for keys that a table has twice.
struct Repeats<'a> {
    blueprint: &'a Arc<str>,
    path: Vec<Step<'a>>,
    found: bool,
    report: &'a mut Report,
}

impl<'a> Repeats<'a> {
    fn in_table(&mut self, table: &'a Table) {
        let mut seen = HashMap::with_capacity(table.fields.len());
        for Field { key, node } in table.fields.iter().map(Rc::as_ref) {
            self.path.push(Step::Key(key));
            let first = *seen.entry(key).or_insert(node.place);
            if first != node.place {
                self.found = true;
                let subject = Subject::new(self.blueprint, self.path.iter().copied());
                let first_line = self.report.line(first);
                self.report.add(node.place, subject, FaultKind::Duplicate { first_line });
            }
            self.in_value(&node.value);
            self.path.pop();
        }
    }

    fn in_value(&mut self, value: &'a Value) {
        match value {
            Value::Table(table) => self.in_table(table),
            Value::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    self.path.push(Step::Index(index));
                    self.in_value(&item.value);
                    self.path.pop();
                }
            }
            _ => {}
        }
    }
}
