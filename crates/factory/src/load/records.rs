//! Finds the blueprints in a file: tables under their names, or lists of records that contain their names.

use std::rc::Rc;

use super::fault::FaultKind;
use super::keys::{ABSTRACT, Keys, is_comment};
use super::report::{Report, Subject};
use super::tree::{Field, Node, Table, Value};

/// A blueprint or a patch, as one file gives it.
pub(super) struct Written<'a> {
    pub(super) name: Rc<str>,
    pub(super) node: &'a Node,
    /// The name as a record holds it, which may be a number.
    pub(super) record_name: Option<&'a Value>,
}

/// Gives `None` if the file has no place for blueprints at all.
pub(super) fn find<'a>(
    root: &'a Node,
    keys: &Keys,
    report: &mut Report,
) -> Option<Vec<Written<'a>>> {
    let mut finder = Finder { keys, report, found: Vec::new() };
    let outcome = match (&root.value, &keys.list) {
        (Value::Table(table), Some(key)) if !table.fields.is_empty() => finder.under(table, key),
        _ => finder.within(root),
    };
    if let Err(kind) = outcome {
        finder.report.reject(root.place.file, kind.into());
        return None;
    }
    Some(finder.found)
}

struct Finder<'a, 'r> {
    keys: &'r Keys,
    report: &'r mut Report,
    found: Vec<Written<'a>>,
}

impl<'a> Finder<'a, '_> {
    fn under(&mut self, table: &'a Table, key: &str) -> Result<(), FaultKind> {
        let mut holders = table.fields.iter().filter(|field| &*field.key == key).peekable();
        holders.peek().ok_or_else(|| FaultKind::MissingList { key: key.to_owned() })?;
        holders.try_for_each(|holder| self.within(&holder.node))
    }

    fn within(&mut self, holder: &'a Node) -> Result<(), FaultKind> {
        match &holder.value {
            Value::List(records) => self.records(records),
            Value::Table(table) => table.fields.iter().for_each(|field| self.member(field)),
            other => return Err(other.is_not("a table or a list of blueprints")),
        }
        Ok(())
    }

    fn member(&mut self, Field { key, node, .. }: &'a Field) {
        let is_table = |node: &Node| matches!(node.value, Value::Table(_));
        match &node.value {
            _ if is_comment(key) && !is_table(node) => {}
            record if self.keys.skips(record) => {}
            Value::List(records) if records.first().is_none_or(is_table) => self.records(records),
            _ => self.found.push(Written { name: key.clone(), node, record_name: None }),
        }
    }

    fn records(&mut self, records: &'a [Node]) {
        for (node, record) in records.iter().zip(1..) {
            let mut record_name = None;
            if let Value::Table(table) = &node.value {
                let is_all_comments = table.fields.iter().all(|field| is_comment(&field.key));
                if (is_all_comments && !table.fields.is_empty()) || self.keys.skips(&node.value) {
                    continue;
                }
                // `"abstract": "creature"` names a record and makes it abstract at once.
                let holder = table.get(self.keys.name()).or_else(|| table.get(ABSTRACT));
                record_name = holder.map(|holder| &holder.value);
            }
            if let Some(name) = record_name.and_then(as_name) {
                self.found.push(Written { name, node, record_name });
            } else {
                let kind = FaultKind::Unnamed { record, key: self.keys.name().to_owned() };
                self.report.add(node.place, Subject::default(), kind);
            }
        }
    }
}

/// The name of a record is text or a whole number.
pub(super) fn as_name(value: &Value) -> Option<Rc<str>> {
    match value {
        Value::Text(name) => Some(name.clone()),
        _ => value.whole().map(|number| number.to_string().into()),
    }
}
