//! TOML's rules for which table a key belongs to.
//!
//! Where they forbid adding to what a key already holds, the key is entered for a second time.
//! That is then reported like any other duplicate.

use std::collections::BTreeMap;
use std::mem;

use bumpalo::Bump;

use super::{DEEPEST, Stop};
use crate::load::tree::{Field, Node, Place, Table, Value};

/// So many entries are quicker to scan than to index.
const FEW: usize = 8;

pub(super) struct Key<'a> {
    pub(super) name: &'a str,
    pub(super) place: Place,
}

#[derive(Clone, Copy)]
pub(super) struct TableId(usize);

/// How a table came to be, which decides what may still add to it.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// `a` in `[a.b]`. It may yet get a header of its own.
    Implied,
    /// `a` in `[a]`.
    Header,
    /// `a` in `a.b = 1`.
    Dotted,
}

enum Slot<'a> {
    Value(Value<'a>),
    Table(TableId, Origin),
    /// The tables of `[[a]]`.
    List(Vec<(Place, TableId)>),
}

#[derive(Default)]
struct OpenTable<'a> {
    depth: usize,
    entries: Vec<(Key<'a>, Slot<'a>)>,
    /// Each name's latest entry, past the first [`FEW`]. Most tables never need it.
    latest: BTreeMap<&'a str, usize>,
}

/// Every table that is still being read.
pub(super) struct Tables<'a> {
    open: Vec<OpenTable<'a>>,
    arena: &'a Bump,
}

impl<'a> Tables<'a> {
    pub(super) fn new(arena: &'a Bump) -> Self {
        Self { open: Vec::new(), arena }
    }

    /// A table that no key leads to yet.
    pub(super) fn detached(&mut self, depth: usize) -> TableId {
        self.open.push(OpenTable { depth, ..OpenTable::default() });
        TableId(self.open.len() - 1)
    }

    pub(super) fn depth(&self, table: TableId) -> usize {
        self.open[table.0].depth
    }

    /// Opens `[path.last]`.
    pub(super) fn header(
        &mut self,
        root: TableId,
        path: Vec<Key<'a>>,
        last: Key<'a>,
    ) -> Result<TableId, Stop> {
        let parent = self.implied(root, path)?;
        if let Some((key, Slot::Table(table, origin @ Origin::Implied))) = self.find(parent, &last)
        {
            (key.place, *origin) = (last.place, Origin::Header);
            return Ok(*table);
        }
        self.add_table(parent, last, Origin::Header)
    }

    /// Opens one more `[[path.last]]`.
    pub(super) fn list_header(
        &mut self,
        root: TableId,
        path: Vec<Key<'a>>,
        last: Key<'a>,
    ) -> Result<TableId, Stop> {
        let parent = self.implied(root, path)?;
        let item = (last.place, self.below(parent, 2, &last)?);
        match self.find(parent, &last) {
            Some((_, Slot::List(items))) => items.push(item),
            _ => self.add(parent, last, Slot::List(vec![item])),
        }
        Ok(item.1)
    }

    /// Follows the path of `path.last = value`.
    pub(super) fn dotted(&mut self, from: TableId, path: Vec<Key<'a>>) -> Result<TableId, Stop> {
        path.into_iter().try_fold(from, |parent, key| match self.find(parent, &key) {
            Some((_, Slot::Table(table, origin))) if *origin != Origin::Header => {
                *origin = Origin::Dotted;
                Ok(*table)
            }
            _ => self.add_table(parent, key, Origin::Dotted),
        })
    }

    pub(super) fn assign(&mut self, table: TableId, key: Key<'a>, value: Value<'a>) {
        self.add(table, key, Slot::Value(value));
    }

    /// Takes out a detached table, and with it all that were opened since, which lie inside it.
    pub(super) fn finish(&mut self, table: TableId) -> Table<'a> {
        let finished = self.take(table);
        self.open.truncate(table.0);
        finished
    }

    fn take(&mut self, table: TableId) -> Table<'a> {
        let arena = self.arena;
        let entries = mem::take(&mut self.open[table.0]).entries;
        let fields = entries.into_iter().map(|(Key { name, place }, slot)| {
            let mut finish = |table| Value::Table(self.take(table));
            let value = match slot {
                Slot::Value(value) => value,
                Slot::Table(table, _) => finish(table),
                Slot::List(items) => {
                    let node = |(place, table)| Node { place, value: finish(table) };
                    Value::List(arena.alloc_slice_fill_iter(items.into_iter().map(node)))
                }
            };
            &*arena.alloc(Field { key: name, node: Node { place, value } })
        });
        Table::new(arena.alloc_slice_fill_iter(fields))
    }

    /// Follows the path of a header.
    fn implied(&mut self, root: TableId, path: Vec<Key<'a>>) -> Result<TableId, Stop> {
        path.into_iter().try_fold(root, |parent, key| match self.find(parent, &key) {
            Some((_, Slot::Table(table, _))) => Ok(*table),
            Some((_, Slot::List(items))) => Ok(items[items.len() - 1].1),
            _ => self.add_table(parent, key, Origin::Implied),
        })
    }

    fn find(&mut self, table: TableId, key: &Key<'a>) -> Option<&mut (Key<'a>, Slot<'a>)> {
        let table = &mut self.open[table.0];
        match table.latest.get(key.name) {
            Some(&index) => table.entries.get_mut(index),
            None => table.entries.iter_mut().take(FEW).rfind(|(known, _)| known.name == key.name),
        }
    }

    fn add(&mut self, table: TableId, key: Key<'a>, slot: Slot<'a>) {
        let table = &mut self.open[table.0];
        if table.entries.len() >= FEW {
            table.latest.insert(key.name, table.entries.len());
        }
        table.entries.push((key, slot));
    }

    fn add_table(
        &mut self,
        parent: TableId,
        key: Key<'a>,
        origin: Origin,
    ) -> Result<TableId, Stop> {
        let table = self.below(parent, 1, &key)?;
        self.add(parent, key, Slot::Table(table, origin));
        Ok(table)
    }

    fn below(&mut self, parent: TableId, levels: usize, key: &Key<'a>) -> Result<TableId, Stop> {
        match self.depth(parent) + levels {
            depth @ ..=DEEPEST => Ok(self.detached(depth)),
            _ => Err(Stop::TooDeep(key.place.position)),
        }
    }
}
