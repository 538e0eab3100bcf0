//! TOML's rules for which table a key belongs to.
//!
//! Where they forbid adding to what a key already holds, the key is entered for a second time.
//! That is then reported like any other duplicate.

use std::collections::HashMap;
use std::rc::Rc;

use crate::load::tree::{Field, Node, Place, Table, Value};

/// This many entries are searched one by one, so most tables need no index.
const FEW: usize = 8;

#[derive(Clone)]
pub(super) struct Key {
    pub(super) name: Rc<str>,
    pub(super) place: Place,
}

/// How an entry was created, which decides what may still add to it.
enum Kind {
    /// `a` in `[a.b]`. It may get its own header later.
    Implied,
    /// `a` in `[a]`.
    Header,
    /// `a` in `a.b = 1`.
    Dotted,
    /// `a` in `[[a]]`.
    List,
    /// `a` in `a = 1`.
    Value(Value),
}

/// A key and what it holds so far.
pub(super) struct Entry {
    key: Key,
    kind: Kind,
    /// How many tables and lists it lies within.
    pub(super) depth: usize,
    children: Vec<Entry>,
    /// Each name's latest child, past the first [`FEW`].
    index: HashMap<Rc<str>, usize>,
}

impl Entry {
    /// The file's own table, or an inline one.
    pub(super) fn root(place: Place, depth: usize) -> Self {
        Self::new(Key { name: Rc::default(), place }, Kind::Header, depth)
    }

    /// Opens `[path.last]`.
    pub(super) fn header(&mut self, path: Vec<Key>, last: Key) -> &mut Self {
        let parent = path.into_iter().fold(self, Self::implied);
        let table = parent.child(last.clone(), Kind::Header, |kind| matches!(kind, Kind::Implied));
        (table.key, table.kind) = (last, Kind::Header);
        table
    }

    /// Opens one more `[[path.last]]`.
    pub(super) fn list_header(&mut self, path: Vec<Key>, last: Key) -> &mut Self {
        let parent = path.into_iter().fold(self, Self::implied);
        let list = parent.child(last.clone(), Kind::List, |kind| matches!(kind, Kind::List));
        list.add(last, Kind::Header)
    }

    /// Takes one step along the path of `path.last = value`.
    pub(super) fn dotted(&mut self, key: Key) -> &mut Self {
        let is_open = |kind: &Kind| matches!(kind, Kind::Implied | Kind::Dotted);
        let table = self.child(key, Kind::Dotted, is_open);
        table.kind = Kind::Dotted;
        table
    }

    pub(super) fn assign(&mut self, key: Key, value: Value) {
        self.add(key, Kind::Value(value));
    }

    pub(super) fn into_node(self) -> Node {
        let children = self.children.into_iter();
        let field = |child: Self| Field::new(child.key.name.clone(), child.into_node());
        let value = match self.kind {
            Kind::Value(value) => value,
            Kind::List => Value::List(children.map(Self::into_node).collect()),
            _ => Value::Table(Table::from_iter(children.map(field))),
        };
        Node::new(self.key.place, value)
    }

    fn new(key: Key, kind: Kind, depth: usize) -> Self {
        Self { key, kind, depth, children: Vec::new(), index: HashMap::new() }
    }

    /// Takes one step along the path of a header. A list means its latest item.
    fn implied(&mut self, key: Key) -> &mut Self {
        let child = self.child(key, Kind::Implied, |kind| !matches!(kind, Kind::Value(_)));
        match (&child.kind, child.children.len()) {
            (Kind::List, items) => &mut child.children[items - 1],
            _ => child,
        }
    }

    /// The child that has this key if it `is_open`, or else a new one of this `kind`.
    fn child(&mut self, key: Key, kind: Kind, is_open: fn(&Kind) -> bool) -> &mut Self {
        let scan = || self.children.iter().take(FEW).rposition(|it| it.key.name == key.name);
        match self.index.get(&key.name).copied().or_else(scan) {
            Some(at) if is_open(&self.children[at].kind) => &mut self.children[at],
            _ => self.add(key, kind),
        }
    }

    fn add(&mut self, key: Key, kind: Kind) -> &mut Self {
        let at = self.children.len();
        if at == 0 {
            // A vector would begin with room for four, and `a.b.c.d` is all tables of one.
            self.children.reserve_exact(1);
        } else if at >= FEW {
            self.index.insert(key.name.clone(), at);
        }
        self.children.push(Self::new(key, kind, self.depth + 1));
        &mut self.children[at]
    }
}
