//! Joins each blueprint with its patches, and reports those that one file gives twice.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::{mem, slice};

use super::fault::FaultKind;
use super::keys::{ABSTRACT, Edit, Keys};
use super::records::{self, Written, as_name};
use super::repeats;
use super::report::{Report, Subject};
use super::source::Source;
use super::tree::{Field, Node, Place, Step, Table, Value};

/// A blueprint as its files give it, with nothing inherited yet.
pub(super) struct Definition {
    pub(super) name: Arc<str>,
    pub(super) record_name: Option<Value>,
    pub(super) place: Place,
    /// Where each patch was written.
    pub(super) patches: Vec<Place>,
    pub(super) parents: Vec<Parent>,
    pub(super) is_abstract: bool,
    /// Its parents are not known, so missing fields are not reported for it or its children.
    pub(super) is_malformed: bool,
    /// The blueprint and then its patches, merged wherever no edit lies between them.
    pub(super) layers: Vec<Layer>,
}

pub(super) struct Parent {
    pub(super) name: Rc<str>,
    pub(super) place: Place,
}

pub(super) struct Layer {
    pub(super) fields: Table,
    /// In the order in which they apply.
    pub(super) edits: Vec<(Edit, Field)>,
}

/// Every definition, in the order first written, or `None` if a file could not be parsed.
///
/// A duplicate is kept after its original, as an abstract blueprint, so that the duplicate is
/// checked too.
pub(super) fn gather(
    sources: &[Source],
    keys: &Keys,
    report: &mut Report,
) -> Option<Vec<Definition>> {
    let mut gathering = Gathering { keys, definitions: Vec::new(), by_name: HashMap::new() };
    let mut is_complete = true;
    for (source, file) in sources.iter().zip(0..) {
        match source.parse(file) {
            Ok((root, lines)) => {
                report.add_file(source.name(), lines);
                let found = records::find(&root, keys, report);
                is_complete &= found.is_some();
                gathering.add_all(&found.unwrap_or_default(), report);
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

struct Gathering<'a> {
    keys: &'a Keys,
    definitions: Vec<Definition>,
    by_name: HashMap<Rc<str>, usize>,
}

impl Gathering<'_> {
    fn add_all(&mut self, found: &[Written], report: &mut Report) {
        self.definitions.reserve(found.len());
        self.by_name.reserve(found.len());
        found.iter().for_each(|written| self.add(written, report));
    }

    fn add(&mut self, written: &Written, report: &mut Report) {
        let (keys, place) = (self.keys, written.node.place);
        let id = *self.by_name.entry(written.name.clone()).or_insert(self.definitions.len());
        match self.definitions.get_mut(id) {
            None => self.definitions.push(Definition::new(written, keys, report)),
            Some(earlier) if earlier.last_written().file != place.file => {
                earlier.patches.push(place);
                earlier.read(written, keys, report);
            }
            Some(original) => {
                let kind =
                    FaultKind::Duplicate { first_line: report.line(original.last_written()) };
                report.add(place, Subject::new(&original.name, &[]), kind);
                if !report.is_full() {
                    let duplicate = Definition::new(written, keys, report);
                    self.definitions.push(Definition { is_abstract: true, ..duplicate });
                }
            }
        }
    }
}

impl Definition {
    /// Its own plain fields, patched.
    pub(super) fn fields(&self) -> Table {
        Table::merge(&self.layers.iter().map(|layer| layer.fields.clone()).collect::<Vec<_>>())
    }

    fn last_written(&self) -> Place {
        self.patches.last().copied().unwrap_or(self.place)
    }

    pub(super) fn edits(&self) -> impl Iterator<Item = &Node> {
        self.layers.iter().flat_map(|layer| &layer.edits).map(|(_, edit)| &edit.node)
    }

    pub(super) fn writes(&self, key: &str) -> bool {
        self.layers.iter().any(|layer| layer.fields.get(key).is_some())
    }

    pub(super) fn name_node(&self) -> Node {
        let text = || Value::Text(Rc::from(&*self.name));
        Node::new(self.place, self.record_name.clone().unwrap_or_else(text))
    }

    /// A mix-in has nothing of its own to edit, so its edits wait for each child.
    pub(super) fn is_mix_in(&self) -> bool {
        self.is_abstract && self.parents.is_empty() && self.edits().next().is_some()
    }

    fn new(written: &Written, keys: &Keys, report: &mut Report) -> Self {
        let mut definition = Self {
            name: Arc::from(&*written.name),
            record_name: written.record_name.cloned(),
            place: written.node.place,
            patches: Vec::new(),
            parents: Vec::new(),
            is_abstract: false,
            is_malformed: false,
            layers: Vec::with_capacity(1),
        };
        definition.read(written, keys, report);
        definition
    }

    /// Adds what one file says about this blueprint.
    fn read(&mut self, written: &Written, keys: &Keys, report: &mut Report) {
        let (node, is_record) = (written.node, written.record_name.is_some());
        let Value::Table(table) = repeats::remove(&node.value, &self.name, report) else {
            return self.malformed(node, &[], "a blueprint, which is a table of fields", report);
        };
        let (mut fields, mut edits) = (Vec::new(), Vec::new());
        for field in table.fields.iter() {
            match (&*field.key, &field.node.value) {
                (key, _) if key == keys.parent() => self.read_parents(field, is_record, report),
                (key, _) if key == keys.name() && is_record => {}
                (ABSTRACT, Value::Bool(flag)) => self.is_abstract = *flag,
                (ABSTRACT, name) if is_record && as_name(name).as_ref() == Some(&written.name) => {
                    self.is_abstract = true;
                }
                (ABSTRACT, _) => {
                    self.malformed(&field.node, &[field.step()], "true or false", report);
                }
                (key, _) => match keys.edit(key) {
                    Some(edit) => edits.push((edit, field.clone())),
                    None if keys.hidden.iter().any(|hidden| hidden == key) => {}
                    None => fields.push(field.clone()),
                },
            }
        }
        edits.sort_by_key(|&(edit, _)| edit);
        let fields = Table::from_iter(fields);
        match self.layers.last_mut() {
            Some(last) if last.edits.is_empty() && edits.is_empty() => {
                last.fields = Table::merge(&[last.fields.clone(), fields]);
            }
            _ => self.layers.push(Layer { fields, edits }),
        }
    }

    fn read_parents(&mut self, field: &Field, is_record: bool, report: &mut Report) {
        let names = match &field.node.value {
            Value::List(names) => names,
            _ => slice::from_ref(&field.node),
        };
        let mut earlier = mem::replace(&mut self.parents, Vec::with_capacity(names.len()));
        for node in names {
            match as_name(&node.value).filter(|_| is_record || node.value.whole().is_none()) {
                // A patch that extends its own name means the blueprint as it was.
                Some(name) if *name == *self.name && !self.patches.is_empty() => {
                    self.parents.append(&mut earlier);
                }
                Some(name) => self.parents.push(Parent { name, place: node.place }),
                None => self.malformed(node, &[field.step()], "a name or a list of names", report),
            }
        }
    }

    fn malformed(&mut self, node: &Node, path: &[Step], expected: &str, report: &mut Report) {
        self.is_malformed = true;
        report.add(node.place, Subject::new(&self.name, path), node.value.is_not(expected));
    }
}
