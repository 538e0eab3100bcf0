//! Searches one blueprint for keys that a table has twice.

use std::collections::HashMap;
use std::sync::Arc;

use super::fault::FaultKind;
use super::keys::is_comment;
use super::report::{Report, Subject};
use super::tree::{Field, Node, Place, Step, Value};

/// Reports each repeated key except a comment's, and removes it. Otherwise the key would be
/// reported again by the user's type, and for every child.
pub(super) fn remove(value: &Value, blueprint: &Arc<str>, report: &mut Report) -> Value {
    if has_repeats(value) {
        Repeats { blueprint, path: Vec::new(), report }.remove(value)
    } else {
        value.clone()
    }
}

fn has_repeats(value: &Value) -> bool {
    match value {
        Value::Table(table) => {
            let mut keys: Vec<_> = table.keys().collect();
            keys.sort_unstable();
            keys.windows(2).any(|pair| pair[0] == pair[1])
                || table.fields.iter().any(|field| has_repeats(&field.node.value))
        }
        Value::List(items) => items.iter().any(|item| has_repeats(&item.value)),
        _ => false,
    }
}

struct Repeats<'a> {
    blueprint: &'a Arc<str>,
    path: Vec<Step>,
    report: &'a mut Report,
}

impl Repeats<'_> {
    fn remove(&mut self, value: &Value) -> Value {
        match value {
            Value::Table(table) => {
                let mut seen = HashMap::new();
                let firsts = table.fields.iter().filter_map(|field| {
                    let first = *seen.entry(&field.key).or_insert(field.node.place);
                    if is_comment(&field.key) && first != field.node.place {
                        return None;
                    }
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
        Node::new(node.place, value)
    }
}
