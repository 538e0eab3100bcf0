//! TOML's rules for which table a key belongs to.
//!
//! Where they forbid adding to what a key already holds, the key is entered for a second time.
//! That is then reported like any other duplicate.

use std::collections::HashMap;
use std::iter;

use bumpalo::Bump;

use super::{DEEPEST, Stop};
use crate::load::tree::{Field, Node, Place, Table, Value};

/// So many entries are quicker to scan than to index.
const FEW: u32 = 8;

#[derive(Clone, Copy)]
pub(super) struct Key<'a> {
    pub(super) name: &'a str,
    pub(super) place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TableId(u32);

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

#[derive(Clone, Copy)]
enum Slot<'a> {
    Value(Value<'a>),
    Table(TableId, Origin),
    /// `[[a]]`: a table with an entry for each item, and the latest item.
    List {
        items: TableId,
        latest: TableId,
    },
}

#[derive(Clone, Copy)]
struct Entry<'a> {
    key: Key<'a>,
    slot: Slot<'a>,
    /// The entry before this one in its table.
    previous: Option<u32>,
}

struct OpenTable {
    depth: usize,
    len: u32,
    last: Option<u32>,
}

/// Every table that is still being read. Any may be added to until the file ends, so they share
/// one list of entries: a list each would take several times the memory.
pub(super) struct Tables<'a> {
    open: Vec<OpenTable>,
    entries: Vec<Entry<'a>>,
    /// Each name's latest entry, in the tables that have more than a [`FEW`].
    index: HashMap<(TableId, &'a str), u32>,
    arena: &'a Bump,
}

impl<'a> Tables<'a> {
    pub(super) fn new(arena: &'a Bump) -> Self {
        Self { open: Vec::new(), entries: Vec::new(), index: HashMap::new(), arena }
    }

    /// A table that no key leads to yet.
    pub(super) fn detached(&mut self, depth: usize) -> TableId {
        self.open.push(OpenTable { depth, len: 0, last: None });
        TableId(self.open.len() as u32 - 1)
    }

    pub(super) fn depth(&self, table: TableId) -> usize {
        self.open[table.0 as usize].depth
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
        let item = self.below(parent, 2, &last)?;
        let items = if let Some((_, Slot::List { items, latest })) = self.find(parent, &last) {
            *latest = item;
            *items
        } else {
            let items = self.below(parent, 1, &last)?;
            self.add(parent, last, Slot::List { items, latest: item });
            items
        };
        self.append(items, last, Slot::Table(item, Origin::Header));
        Ok(item)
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
        let finished = self.build(table);
        let is_root = table.0 == 0;
        let mut entries = 0;
        for id in table.0..self.open.len() as u32 {
            let len = self.open[id as usize].len;
            entries += len as usize;
            // The ids will be given out again, unless the file is finished.
            if len > FEW && !is_root {
                for at in chain(&self.entries, self.open[id as usize].last) {
                    self.index.remove(&(TableId(id), self.entries[at].key.name));
                }
            }
        }
        self.entries.truncate(self.entries.len() - entries);
        self.open.truncate(table.0 as usize);
        finished
    }

    fn build(&self, table: TableId) -> Table<'a> {
        Table::new(self.in_order(table, |key, node| &*self.arena.alloc(Field { key, node })))
    }

    /// What `make` gives for each of a table's entries, in the order written.
    fn in_order<T>(&self, table: TableId, make: impl Fn(&'a str, Node<'a>) -> T) -> &'a [T] {
        let backwards: Vec<_> = chain(&self.entries, self.open[table.0 as usize].last).collect();
        self.arena.alloc_slice_fill_iter(backwards.into_iter().rev().map(|at| {
            let Entry { key, slot, .. } = self.entries[at];
            let value = match slot {
                Slot::Value(value) => value,
                Slot::Table(table, _) => Value::Table(self.build(table)),
                Slot::List { items, .. } => Value::List(self.in_order(items, item)),
            };
            make(key.name, Node { place: key.place, value })
        }))
    }

    /// Follows the path of a header.
    fn implied(&mut self, root: TableId, path: Vec<Key<'a>>) -> Result<TableId, Stop> {
        path.into_iter().try_fold(root, |parent, key| match self.find(parent, &key) {
            Some((_, Slot::Table(table, _))) => Ok(*table),
            Some((_, Slot::List { latest, .. })) => Ok(*latest),
            _ => self.add_table(parent, key, Origin::Implied),
        })
    }

    fn find(&mut self, table: TableId, key: &Key<'a>) -> Option<(&mut Key<'a>, &mut Slot<'a>)> {
        let OpenTable { len, last, .. } = self.open[table.0 as usize];
        let at = if len > FEW {
            *self.index.get(&(table, key.name))? as usize
        } else {
            chain(&self.entries, last).find(|&at| self.entries[at].key.name == key.name)?
        };
        let Entry { key, slot, .. } = &mut self.entries[at];
        Some((key, slot))
    }

    fn add(&mut self, table: TableId, key: Key<'a>, slot: Slot<'a>) {
        self.append(table, key, slot);
        let OpenTable { len, last, .. } = self.open[table.0 as usize];
        if len == FEW + 1 {
            for at in chain(&self.entries, last) {
                self.index.entry((table, self.entries[at].key.name)).or_insert(at as u32);
            }
        } else if len > FEW {
            self.index.insert((table, key.name), self.entries.len() as u32 - 1);
        }
    }

    /// Adds an entry that will never be looked up.
    fn append(&mut self, table: TableId, key: Key<'a>, slot: Slot<'a>) {
        let table = &mut self.open[table.0 as usize];
        table.len += 1;
        let previous = table.last.replace(self.entries.len() as u32);
        self.entries.push(Entry { key, slot, previous });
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
            _ => Err(Stop::TooDeep(key.place.position as usize)),
        }
    }
}

/// Where a table's entries are, from its `last` back to its first.
fn chain(entries: &[Entry], last: Option<u32>) -> impl Iterator<Item = usize> {
    iter::successors(last, |&at| entries[at as usize].previous).map(|at| at as usize)
}

/// A list's item, which has no use for its key.
fn item<'a>(_: &'a str, node: Node<'a>) -> Node<'a> {
    node
}
