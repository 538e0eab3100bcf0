//! Applies a blueprint's edits to what it inherits.

mod arithmetic;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::slice;

use game_patterns_files::nearest;

use super::budget::Budget;
use super::definition::Layer;
use super::fault::FaultKind;
use super::keys::{Edit, is_remark};
use super::mismatch::{Mismatch, Outcome};
use super::tree::{Field, Node, Table, Value};

pub(super) struct Editor<'a> {
    budget: &'a Budget,
    /// What each edited value was before, by its [`Node::change`].
    pub(super) history: Vec<Change>,
    /// The items that edits have taken from the list at each path. Two mods may take the same
    /// thing, so only what was never there is a slip.
    removed: HashMap<String, HashSet<String>>,
    /// Likewise, the paths that have been unset.
    unset: HashSet<Rc<str>>,
}

pub(super) struct Change {
    pub(super) edit: Edit,
    pub(super) before: Option<Node>,
}

impl<'a> Editor<'a> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self { budget, history: Vec::new(), removed: HashMap::new(), unset: HashSet::new() }
    }

    /// Lays `layer` over `table`.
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
            let changes = match &operands.node.value {
                Value::Table(operands) => self.changes(*edit, "", &table, operands),
                other => Err(other.is_not("a table of the fields to change").into()),
            };
            table = Table::merge(&[table, changes.map_err(|it| within(it, operands))?]);
        }
        Ok(table)
    }

    /// The new value of each field of the table at `path` that `operands` names.
    fn changes(&mut self, edit: Edit, path: &str, old: &Table, operands: &Table) -> Outcome<Table> {
        let by_key: HashMap<_, _> = old.fields.iter().map(|it| (&it.key, &it.node)).collect();
        let change = |operand: &Field| {
            let before = by_key.get(&operand.key).copied();
            let before = before.filter(|node| !matches!(node.value, Value::Null));
            self.budget.spend(path.len())?;
            let node = self.change(edit, &format!("{path}{}.", operand.key), before, &operand.node);
            let node = node.and_then(|node| node.ok_or_else(|| absent(&operand.key, old.keys())));
            Ok(Field::new(operand.key.clone(), node.map_err(|it| within(it, operand))?))
        };
        operands.fields.iter().filter(|operand| !is_remark(&operand.key)).map(change).collect()
    }

    /// Gives `None` for arithmetic on nothing: the type's default is not known here.
    fn change(
        &mut self,
        edit: Edit,
        path: &str,
        before: Option<&Node>,
        operand: &Node,
    ) -> Outcome<Option<Node>> {
        let old = before.map(|node| &node.value);
        let value = match (edit, old, &operand.value) {
            (_, Some(Value::Table(_)) | None, Value::Table(operands)) => {
                let old = if let Some(Value::Table(old)) = old { old } else { &Table::default() };
                let changes = self.changes(edit, path, old, operands)?;
                return Ok(Some(Node::new(operand.place, Value::Table(changes))));
            }
            (Edit::Add, None, Value::List(new)) => Value::List(new.clone()),
            (Edit::Add, Some(Value::List(old)), Value::List(new)) => {
                Value::List(old.iter().chain(new.iter()).cloned().collect())
            }
            (Edit::Remove, Some(Value::List(old)), Value::List(unwanted)) => {
                self.remove(path, old, unwanted)?
            }
            (Edit::Add | Edit::Remove, Some(Value::List(_)), other) => {
                return Err(other.is_not("a list of items").into());
            }
            (_, None, _) => return Ok(None),
            (Edit::Remove, Some(old), _) => {
                return Err(old.is_not("a list to take items from (`unset` drops a key)").into());
            }
            (Edit::Multiply, Some(old), factor) => arithmetic::multiply(old, factor)?,
            (_, Some(old), amount) => arithmetic::add(old, amount)?,
        };
        // Dice are parsed to edit them, which is paid for like the parse that loads them.
        if let Value::Text(_) = value {
            self.budget.spend_on_text(&value)?;
        }
        let change = Some(self.history.len() as u32);
        self.history.push(Change { edit, before: before.cloned() });
        Ok(Some(Node { place: operand.place, value, change }))
    }

    fn remove(&mut self, path: &str, old: &[Node], unwanted: &[Node]) -> Outcome<Value> {
        let spell = |item: &Node| item.value.to_string();
        let spellings: HashSet<_> = unwanted.iter().map(spell).collect();
        let (gone, kept): (Vec<_>, Vec<_>) =
            old.iter().cloned().partition(|item| spellings.contains(&spell(item)));
        let removed = self.removed.entry(path.to_owned()).or_default();
        removed.extend(gone.iter().map(spell));
        match unwanted.iter().find(|item| !removed.contains(&spell(item))) {
            Some(slip) => Err(absent(&spell(slip), old.iter().map(spell))),
            None => Ok(Value::List(kept.into())),
        }
    }

    fn unset_all(&mut self, mut table: Table, paths: &Node) -> Outcome<Table> {
        let paths =
            if let Value::List(paths) = &paths.value { paths } else { slice::from_ref(paths) };
        for path in paths {
            let Value::Text(path) = &path.value else {
                return Err(path.value.is_not("a key or a list of keys").into());
            };
            match self.without(&table, path) {
                Ok(rest) => table = rest,
                Err(_) if self.unset.contains(path) && !self.budget.is_overspent() => {}
                Err(mismatch) => return Err(mismatch),
            }
            self.unset.insert(path.clone());
        }
        Ok(table)
    }

    /// A key may have a dot in it, so `path` is split only if no key matches the whole of it.
    fn without(&self, table: &Table, path: &str) -> Outcome<Table> {
        self.budget.spend(size_of_val(&*table.fields))?;
        let (key, rest) = match path.split_once('.') {
            Some((key, rest)) if table.get(path).is_none() => (key, Some(rest)),
            _ => (path, None),
        };
        let mut fields = table.fields.to_vec();
        let at = table.keys().position(|it| it == key).ok_or_else(|| absent(key, table.keys()))?;
        match (rest, &mut fields[at].node.value) {
            (None, _) => drop(fields.remove(at)),
            (Some(rest), Value::Table(inner)) => *inner = self.without(inner, rest)?,
            (Some(_), _) => return Err(absent(path, table.keys())),
        }
        Ok(Table::from_iter(fields))
    }
}

fn within(mismatch: Mismatch, field: &Field) -> Mismatch {
    mismatch.within(field.step(), &field.node)
}

fn absent(name: &str, present: impl Iterator<Item: AsRef<str>>) -> Mismatch {
    // So many are compared with it at most, since every child of a mix-in may ask.
    const CANDIDATES: usize = 200;
    let nearest = nearest(name, present.take(CANDIDATES).filter(|other| other.as_ref() != name));
    FaultKind::NothingToEdit { name: name.to_owned(), nearest }.into()
}
