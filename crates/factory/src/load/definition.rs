//! Finds the blueprints in each file, reports duplicates and applies patches.

use std::collections::HashMap;
use std::sync::Arc;

use bumpalo::Bump;

use super::report::{Report, Subject};
use super::tree::{Field, Node, Place, Step, Table, Value};
use super::{FaultKind, Source};

pub(super) const EXTENDS: &str = "extends";
pub(super) const ABSTRACT: &str = "abstract";

/// A blueprint as its files give it: patched, but with nothing inherited yet.
pub(super) struct Definition<'a> {
    pub(super) name: Arc<str>,
    pub(super) place: Place,
    pub(super) parents: &'a [Parent<'a>],
    pub(super) is_abstract: bool,
    /// Its parents cannot be known, so neither it nor its children can be called incomplete.
    pub(super) is_malformed: bool,
    pub(super) fields: Table<'a>,
}

#[derive(Clone, Copy)]
pub(super) struct Parent<'a> {
    pub(super) name: &'a str,
    pub(super) place: Place,
}

/// Every definition, in the order first written, or `None` if a file could not be parsed.
///
/// A duplicate is kept after its original, as an abstract blueprint, so that it is checked too.
pub(super) fn gather<'a>(
    sources: &[Source],
    arena: &'a Bump,
    report: &mut Report,
) -> Option<Vec<Definition<'a>>> {
    let mut gathering = Gathering { arena, drafts: Vec::new(), by_name: HashMap::new() };
    let mut is_complete = true;
    for (source, file) in sources.iter().zip(0..) {
        match source.parse(file, arena) {
            Ok((root, lines)) => {
                report.add_file(source.name(), lines);
                gathering.drafts.reserve(root.fields.len());
                gathering.by_name.reserve(root.fields.len());
                root.fields.iter().for_each(|blueprint| gathering.add(blueprint, report));
            }
            Err(rejection) => {
                report.add_file(source.name(), None);
                report.reject(file, rejection.line, rejection.kind);
                is_complete = false;
            }
        }
    }
    is_complete.then(|| gathering.drafts.into_iter().map(|draft| draft.patched(arena)).collect())
}

struct Gathering<'a> {
    arena: &'a Bump,
    drafts: Vec<Draft<'a>>,
    by_name: HashMap<&'a str, usize>,
}

struct Draft<'a> {
    definition: Definition<'a>,
    patches: Vec<Table<'a>>,
    last_written: Place,
}

impl<'a> Gathering<'a> {
    fn add(&mut self, blueprint: &Field<'a>, report: &mut Report) {
        let (name, place) = (Arc::<str>::from(blueprint.key), blueprint.node.place);
        let id = *self.by_name.entry(blueprint.key).or_insert(self.drafts.len());
        match self.drafts.get_mut(id) {
            None => self.drafts.push(Draft::new(name, &blueprint.node, self.arena, report)),
            Some(earlier) if earlier.last_written.file != place.file => {
                earlier.patches.push(earlier.definition.read(&blueprint.node, self.arena, report));
                earlier.last_written = place;
            }
            Some(original) => {
                let first_line = report.line(original.last_written);
                report.add(place, Subject::new(&name, []), FaultKind::Duplicate { first_line });
                if !report.is_full() {
                    let mut duplicate = Draft::new(name, &blueprint.node, self.arena, report);
                    duplicate.definition.is_abstract = true;
                    self.drafts.push(duplicate);
                }
            }
        }
    }
}

impl<'a> Draft<'a> {
    fn new(name: Arc<str>, node: &Node<'a>, arena: &'a Bump, report: &mut Report) -> Self {
        let mut definition = Definition {
            name,
            place: node.place,
            parents: &[],
            is_abstract: false,
            is_malformed: false,
            fields: Table::default(),
        };
        definition.fields = definition.read(node, arena, report);
        Self { definition, patches: Vec::new(), last_written: node.place }
    }

    fn patched(self, arena: &'a Bump) -> Definition<'a> {
        let Self { mut definition, patches, .. } = self;
        if !patches.is_empty() {
            let layers: Vec<_> = [definition.fields].into_iter().chain(patches).collect();
            definition.fields = Table::merge(&layers, arena);
        }
        definition
    }
}

impl<'a> Definition<'a> {
    /// Takes in one file's `extends` and `abstract`, and gives back the other fields.
    fn read(&mut self, node: &Node<'a>, arena: &'a Bump, report: &mut Report) -> Table<'a> {
        let Value::Table(table) = node.value else {
            self.malformed(node, None, "a blueprint, which is a table of fields", report);
            return Table::default();
        };
        let mut repeats = Repeats { blueprint: &self.name, path: Vec::new(), found: false, report };
        repeats.in_table(table);
        // Left in, a repeat would be reported again by the user's type, and for every child.
        let table = if repeats.found { table.without_repeats(arena) } else { table };
        let mut fields = Vec::with_capacity(table.fields.len());
        for field in table.fields {
            match (field.key, field.node.value) {
                (EXTENDS, Value::List(names)) => self.read_parents(names, arena, report),
                (EXTENDS, _) => self.read_parents(&[field.node], arena, report),
                (ABSTRACT, Value::Bool(flag)) => self.is_abstract = flag,
                (ABSTRACT, _) => {
                    self.malformed(&field.node, Some(ABSTRACT), "true or false", report)
                }
                _ => fields.push(*field),
            }
        }
        Table::new(arena.alloc_slice_copy(&fields))
    }

    fn read_parents(&mut self, names: &[Node<'a>], arena: &'a Bump, report: &mut Report) {
        let mut parents = Vec::with_capacity(names.len());
        for node in names {
            if let Value::Text(name) = node.value {
                parents.push(Parent { name, place: node.place });
            } else {
                self.malformed(node, Some(EXTENDS), "a name or a list of names", report);
            }
        }
        self.parents = arena.alloc_slice_copy(&parents);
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
    fn in_table(&mut self, table: Table<'a>) {
        let mut seen = HashMap::with_capacity(table.fields.len());
        for Field { key, node } in table.fields {
            self.path.push(Step::Key(key));
            let first = *seen.entry(key).or_insert(node.place);
            if first != node.place {
                self.found = true;
                let subject = Subject::new(self.blueprint, self.path.iter().copied());
                let first_line = self.report.line(first);
                self.report.add(node.place, subject, FaultKind::Duplicate { first_line });
            }
            self.in_value(node.value);
            self.path.pop();
        }
    }

    fn in_value(&mut self, value: Value<'a>) {
        match value {
            Value::Table(table) => self.in_table(table),
            Value::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    self.path.push(Step::Index(index));
                    self.in_value(item.value);
                    self.path.pop();
                }
            }
            _ => {}
        }
    }
}
