//! What a file says, whatever its format, with the place of every value.
//!
//! Trees live in an arena that lasts for one load, so a child shares whatever it leaves alone, and
//! a large catalog lies in memory in the order in which it is read.

use std::collections::{HashMap, HashSet};

use bumpalo::Bump;

/// Where a value was written. It travels with the value through patches and inheritance.
///
/// A file's size keeps every position and count within 32 bits, and a load's time follows its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Place {
    /// Which of the sources.
    pub(super) file: u32,
    /// In TOML, a byte offset. JSON's parser gives none, so there it counts values.
    pub(super) position: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub(super) place: Place,
    pub(super) value: Value<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    #[cfg_attr(not(feature = "json"), expect(dead_code, reason = "TOML has no null"))]
    Null,
    Bool(bool),
    Signed(i64),
    Unsigned(u64),
    Float(f64),
    Text(&'a str),
    List(&'a [Node<'a>]),
    Table(Table<'a>),
}

pub(super) struct Field<'a> {
    pub(super) key: &'a str,
    pub(super) node: Node<'a>,
}

/// Fields in the order written, repeats included until `definition` has reported them.
#[derive(Clone, Copy, Default)]
pub(super) struct Table<'a> {
    pub(super) fields: &'a [&'a Field<'a>],
    /// The field that the table's last writer gave alone. If the table stands for an enum, this
    /// is its variant, and any other field is a variant that it replaced.
    pub(super) variant: Option<u32>,
}

impl<'a> Table<'a> {
    pub(super) fn new(fields: &'a [&'a Field<'a>]) -> Self {
        Self { variant: (fields.len() == 1).then_some(0), fields }
    }

    /// Lays tables over each other: the later wins, tables merge, and anything else replaces.
    /// All are merged in one pass, because merging in pairs is quadratic in their number.
    pub(super) fn merge(layers: &[Self], arena: &'a Bump) -> Self {
        if let [only] = layers {
            return *only;
        }
        let widest = layers.iter().map(|layer| layer.fields.len()).max().unwrap_or(0);
        let mut stacks: Vec<Stack<'a>> = Vec::with_capacity(widest);
        let mut positions = HashMap::with_capacity(widest);
        let mut variant = None;
        for layer in layers.iter().filter(|layer| !layer.fields.is_empty()) {
            for field in layer.fields {
                let position = *positions.entry(field.key).or_insert(stacks.len());
                match stacks.get_mut(position) {
                    Some(stack) => stack.cover(field),
                    None => stacks.push(Stack { top: field, beneath: Vec::new() }),
                }
            }
            variant = layer.variant.map(|field| positions[layer.fields[field as usize].key] as u32);
        }
        let fields = stacks.into_iter().map(|stack| stack.flatten(arena));
        Self { fields: arena.alloc_slice_fill_iter(fields), variant }
    }

    /// A copy with only the first of each repeated key, at any depth.
    pub(super) fn without_repeats(self, arena: &'a Bump) -> Self {
        let mut seen = HashSet::new();
        let firsts: Vec<_> = self.fields.iter().filter(|field| seen.insert(field.key)).collect();
        Self::new(arena.alloc_slice_fill_iter(firsts.into_iter().map(|Field { key, node }| {
            &*arena.alloc(Field { key, node: node.without_repeats(arena) })
        })))
    }

    /// What a copy counts towards [`MAX_INHERITED_BYTES`](super::MAX_INHERITED_BYTES).
    pub(super) fn size(self) -> usize {
        let fields = self.fields.iter().map(|field| 64 + field.key.len() + field.node.size());
        128 + fields.sum::<usize>()
    }

    /// Whether the value written at `place` is in here, at any depth.
    pub(super) fn holds(self, place: Place) -> bool {
        self.fields.iter().any(|field| field.node.holds(place))
    }
}

impl<'a> Node<'a> {
    fn without_repeats(&self, arena: &'a Bump) -> Self {
        let value = match self.value {
            Value::Table(table) => Value::Table(table.without_repeats(arena)),
            Value::List(items) => {
                let items = items.iter().map(|item| item.without_repeats(arena));
                Value::List(arena.alloc_slice_fill_iter(items))
            }
            other => other,
        };
        Self { place: self.place, value }
    }

    fn size(&self) -> usize {
        match self.value {
            Value::Table(table) => table.size(),
            Value::List(items) => 32 + items.iter().map(Self::size).sum::<usize>(),
            Value::Text(text) => 32 + text.len(),
            _ => 32,
        }
    }

    fn holds(&self, place: Place) -> bool {
        self.place == place
            || match self.value {
                Value::Table(table) => table.holds(place),
                Value::List(items) => items.iter().any(|item| item.holds(place)),
                _ => false,
            }
    }
}

/// One key's values in a merge: the latest, and the tables that show through it.
struct Stack<'a> {
    top: &'a Field<'a>,
    beneath: Vec<Table<'a>>,
}

impl<'a> Stack<'a> {
    fn cover(&mut self, field: &'a Field<'a>) {
        match (self.top.node.value, field.node.value) {
            (Value::Table(covered), Value::Table(_)) => self.beneath.push(covered),
            _ => self.beneath.clear(),
        }
        self.top = field;
    }

    fn flatten(mut self, arena: &'a Bump) -> &'a Field<'a> {
        match self.top.node.value {
            Value::Table(top) if !self.beneath.is_empty() => {
                self.beneath.push(top);
                let value = Value::Table(Table::merge(&self.beneath, arena));
                arena.alloc(Field { key: self.top.key, node: Node { value, ..self.top.node } })
            }
            _ => self.top,
        }
    }
}

/// One step on the way from a blueprint down to a value.
#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    Key(&'a str),
    Index(usize),
}
