//! The edits that take something away: `remove` and `unset`.

use std::collections::HashSet;
use std::rc::Rc;
use std::slice;

use super::{Editor, Path, Verdict, absent};
use crate::load::limits::MAX_NESTING;
use crate::load::mismatch::Outcome;
use crate::load::tree::{Node, Table, Value};

impl Editor<'_> {
    /// Takes the `unwanted` items from a list. If no item equals an unwanted value, that value is
    /// taken as the name of a record.
    pub(super) fn remove_items(
        &mut self,
        path: &Path,
        old: &[Node],
        unwanted: &[Node],
    ) -> Outcome<Value> {
        let texts: Vec<_> = old.iter().map(|item| item.value.to_string()).collect();
        let names: Vec<_> =
            old.iter().map(|item| self.name_of(&item.value).map(Value::to_string)).collect();
        let present: HashSet<_> = texts.iter().collect();
        let as_given = |item: &Node| match (item.value.to_string(), &item.value) {
            // `{ id = "bite" }` gives only a name too.
            (text, Value::Table(record))
                if record.fields.len() == 1 && !present.contains(&text) =>
            {
                self.keys.item_name(record).map_or(text, Value::to_string)
            }
            (text, _) => text,
        };
        let given: HashSet<_> = unwanted.iter().map(as_given).collect();
        let is_given_name = |name: &String| given.contains(name) && !present.contains(name);
        let removed = self.removed.entry(path.into()).or_default();
        let mut kept = Vec::new();
        for ((item, text), name) in old.iter().zip(&texts).zip(&names) {
            if given.contains(text) || name.as_ref().is_some_and(is_given_name) {
                removed.extend(name.iter().chain([text]).cloned());
            } else {
                kept.push(item.clone());
            }
        }
        match unwanted.iter().map(as_given).find(|text| !removed.contains(text)) {
            Some(missing) => Err(absent(&missing, texts.iter().chain(names.iter().flatten()))),
            None => Ok(Value::List(kept.into())),
        }
    }

    /// The name of a record such as `{ id = "bite", cooldown = 5 }` or `["bite", 5]`.
    fn name_of<'v>(&self, item: &'v Value) -> Option<&'v Value> {
        match item {
            Value::Table(record) => self.keys.item_name(record),
            Value::List(parts) => {
                parts.first().map(|first| &first.value).filter(|it| matches!(it, Value::Text(_)))
            }
            _ => None,
        }
    }

    /// Takes the entries with these `keys` from a table.
    pub(super) fn remove_keys(
        &mut self,
        path: &Path,
        old: &Table,
        keys: &[Node],
    ) -> Outcome<Value> {
        let keys: Vec<_> = keys.iter().map(|key| key.value.unquoted()).collect();
        let unwanted: HashSet<_> = keys.iter().map(String::as_str).collect();
        let removed = self.removed.entry(path.into()).or_default();
        removed.extend(old.keys().filter(|key| unwanted.contains(key)).map(String::from));
        if let Some(missing) = keys.iter().find(|&key| !removed.contains(key)) {
            return Err(absent(missing, old.keys()));
        }
        let kept = old.fields.iter().filter(|field| !unwanted.contains(&*field.key));
        Ok(Value::Table(kept.cloned().collect()))
    }

    /// Takes the entry at `path` from its table, if the entry has the `given` value.
    pub(super) fn remove_entry(
        &mut self,
        path: &Path,
        old: Option<&Value>,
        given: &Value,
    ) -> Outcome<Option<Verdict>> {
        let Some((key, table)) = path.split_last() else { return Ok(None) };
        let removed = self.removed.entry(table.into()).or_default();
        match old.map(Value::to_string) {
            None => Ok(removed.contains(&**key).then_some(Verdict::Keep)),
            Some(old) if old == given.to_string() => {
                removed.insert(key.to_string());
                Ok(Some(Verdict::Remove))
            }
            Some(old) => {
                Err(given.is_not(&format!("the value to remove, which is {old:.80}")).into())
            }
        }
    }

    pub(super) fn unset_all(&mut self, mut table: Table, paths: &Node) -> Outcome<Table> {
        let paths =
            if let Value::List(paths) = &paths.value { paths } else { slice::from_ref(paths) };
        for path in paths {
            let Value::Text(path) = &path.value else {
                return Err(path.value.is_not("a key or a list of keys").into());
            };
            match self.without(&table, path) {
                Ok(rest) => table = rest,
                Err(_) if self.unset.contains(path) && !self.budget.is_overspent() => {}
                Err(_)
                    if self.is_ignored(
                        &path.splitn(MAX_NESTING, '.').map(Rc::from).collect::<Vec<_>>(),
                    ) => {}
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
