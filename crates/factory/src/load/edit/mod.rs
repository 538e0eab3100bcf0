//! Applies a blueprint's edits to what it inherits.

mod arithmetic;
mod removal;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use game_patterns_files::nearest;

use super::budget::Budget;
use super::definition::Layer;
use super::fault::FaultKind;
use super::keys::{Edit, Keys, is_comment};
use super::mismatch::{Mismatch, Outcome};
use super::tree::{Field, Node, Table, Value};

/// The keys that lead from a blueprint to one of its values.
type Path = [Rc<str>];

pub(super) struct Editor<'a> {
    budget: &'a Budget,
    keys: &'a Keys,
    /// Whether the user's type has no field at a path.
    lacks: fn(&Path) -> bool,
    /// What each edited value was before, by its [`Node::change`].
    pub(super) history: Vec<Change>,
    /// The items and entries that edits have taken from the value at each path. Two mods may
    /// remove the same thing, so it is a fault only to remove something that was never there.
    removed: HashMap<Box<Path>, HashSet<String>>,
    /// The paths that have been unset, for the same reason.
    unset: HashSet<Rc<str>>,
}

pub(super) struct Change {
    pub(super) edit: Edit,
    pub(super) before: Option<Node>,
}

/// What an edit does to one field.
enum Verdict {
    Set(Node),
    Remove,
    Keep,
}

impl<'a> Editor<'a> {
    pub(super) fn new(budget: &'a Budget, keys: &'a Keys, lacks: fn(&Path) -> bool) -> Self {
        let (history, removed, unset) = Default::default();
        Self { budget, keys, lacks, history, removed, unset }
    }

    /// Applies `layer` on top of `table`.
    pub(super) fn apply(&mut self, layer: &Layer, mut table: Table) -> Outcome<Table> {
        self.budget.spend(table.size())?;
        let (unsets, edits) =
            layer.edits.split_at(layer.edits.partition_point(|(edit, _)| *edit == Edit::Unset));
        for (_, paths) in unsets {
            table = self.unset_all(table, &paths.node).map_err(|it| within(it, paths))?;
        }
        table = Table::merge(&[table, layer.fields.clone()]);
        for (edit, operands) in edits {
            self.budget.spend(operands.node.size())?;
            let edited = match &operands.node.value {
                Value::Table(operands) => self.edit_table(*edit, &[], &table, operands),
                other => Err(other.is_not("a table of the fields to change").into()),
            };
            table = edited.map_err(|it| within(it, operands))?;
        }
        Ok(table)
    }

    /// Returns `old`, the table at `path`, after editing each field that `operands` names.
    fn edit_table(
        &mut self,
        edit: Edit,
        path: &Path,
        old: &Table,
        operands: &Table,
    ) -> Outcome<Table> {
        let by_key: HashMap<_, _> = old.fields.iter().map(|it| (&it.key, &it.node)).collect();
        let (mut changes, mut is_removed) = (Vec::new(), HashMap::new());
        for operand in operands.fields.iter().filter(|operand| !is_comment(&operand.key)) {
            let key = &operand.key;
            let before = by_key.get(key).copied().filter(|node| !matches!(node.value, Value::Null));
            self.budget.spend(path.iter().map(|key| key.len() + 1).sum())?;
            let path = [path, std::slice::from_ref(key)].concat();
            let verdict = self.edit_field(edit, &path, before, &operand.node);
            match verdict.and_then(|verdict| verdict.ok_or_else(|| absent(key, old.keys()))) {
                Ok(Verdict::Set(node)) => {
                    changes.push(Field::new(key.clone(), node));
                    is_removed.insert(key, false);
                }
                Ok(Verdict::Remove) => drop(is_removed.insert(key, true)),
                Ok(Verdict::Keep) => {}
                Err(_) if self.is_ignored(&path) => {}
                Err(mismatch) => return Err(within(mismatch, operand)),
            }
        }
        // A changed field keeps its position. Its old value must not merge with the new value.
        let rest = old.fields.iter().filter_map(|field| match is_removed.get(&field.key) {
            None => Some(field.clone()),
            Some(false) => {
                Some(Field { node: Node::new(field.node.place, Value::Null), ..field.clone() })
            }
            Some(true) => None,
        });
        Ok(Table::merge(&[rest.collect(), Table::from_iter(changes)]))
    }

    /// Returns `None` if there is nothing to edit.
    fn edit_field(
        &mut self,
        edit: Edit,
        path: &Path,
        before: Option<&Node>,
        operand: &Node,
    ) -> Outcome<Option<Verdict>> {
        let value = match (edit, before.map(|node| &node.value), &operand.value) {
            (_, old @ (Some(Value::Table(_)) | None), Value::Table(operands)) => {
                let old = if let Some(Value::Table(old)) = old { old } else { &Table::default() };
                let new = self.edit_table(edit, path, old, operands)?;
                let is_used_up = new.fields.is_empty() && !operands.keys().all(is_comment);
                return Ok(Some(match before {
                    None if is_used_up => Verdict::Keep,
                    // The whole of an entry was given, so the entry goes too.
                    Some(_) if is_used_up && edit == Edit::Remove && path.len() > 1 => {
                        Verdict::Remove
                    }
                    _ => Verdict::Set(Node::new(operand.place, Value::Table(new))),
                }));
            }
            (Edit::Add, None, Value::List(new)) => Value::List(new.clone()),
            (Edit::Add, Some(Value::List(old)), Value::List(new)) => {
                Value::List(old.iter().chain(new.iter()).cloned().collect())
            }
            (Edit::Remove, Some(Value::List(old)), Value::List(unwanted)) => {
                self.remove_items(path, old, unwanted)?
            }
            (Edit::Remove, Some(Value::Table(old)), Value::List(keys)) => {
                self.remove_keys(path, old, keys)?
            }
            (Edit::Add | Edit::Remove, Some(Value::List(_)), other) => {
                return Err(other.is_not("a list of items").into());
            }
            (Edit::Remove, old, given) => return self.remove_entry(path, old, given),
            (_, old, amount) => {
                let Some(old) = old.cloned().or_else(|| self.keys.default_number(&path.join(".")))
                else {
                    return Ok(None);
                };
                let calculate =
                    if edit == Edit::Add { arithmetic::add } else { arithmetic::multiply };
                calculate(&old, amount)?
            }
        };
        // An edit parses dice, which costs as much as loading them.
        if let Value::Text(_) = value {
            self.budget.spend_on_text(&value)?;
        }
        let change = Some(self.history.len() as u32);
        self.history.push(Change { edit, before: before.cloned() });
        Ok(Some(Verdict::Set(Node { place: operand.place, value, change })))
    }

    /// Whether a failed edit at `path` does not matter, because the game ignores that field.
    fn is_ignored(&self, path: &Path) -> bool {
        self.keys.ignores_unknown && !self.budget.is_overspent() && (self.lacks)(path)
    }
}

fn within(mismatch: Mismatch, field: &Field) -> Mismatch {
    mismatch.within(field.step(), &field.node)
}

fn absent(name: &str, present: impl Iterator<Item: AsRef<str>>) -> Mismatch {
    // The search is limited, because every child of a mix-in may repeat it.
    const CANDIDATES: usize = 200;
    let nearest = nearest(name, present.take(CANDIDATES).filter(|other| other.as_ref() != name));
    FaultKind::NothingToEdit { name: name.to_owned(), nearest }.into()
}
