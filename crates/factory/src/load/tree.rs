//! What a file says, whatever its format, with the place of every value.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// Where a value was written. It travels with the value through patches and inheritance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Place {
    /// Which of the sources.
    pub(super) file: usize,
    /// In TOML, a byte offset. JSON's parser gives none, so there it counts values.
    pub(super) position: usize,
}

#[derive(Clone)]
pub(super) struct Node {
    pub(super) place: Place,
    pub(super) value: Value,
}

#[derive(Clone)]
pub(super) enum Value {
    #[cfg_attr(not(feature = "json"), expect(dead_code, reason = "TOML has no null"))]
    Null,
    Bool(bool),
    Signed(i64),
    Unsigned(u64),
    Float(f64),
    Text(Box<str>),
    List(Vec<Node>),
    Table(Table),
}

pub(super) struct Field {
    pub(super) key: Box<str>,
    pub(super) node: Node,
}

/// Fields in the order written, repeats included until `definition` has reported them.
#[derive(Clone, Default)]
pub(super) struct Table {
    /// Shared, so that a child which leaves a field alone does not copy it.
    pub(super) fields: Vec<Rc<Field>>,
    /// The field that the table's last writer gave alone. If the table stands for an enum, this
    /// is its variant, and any other field is a variant that it replaced.
    pub(super) variant: Option<usize>,
}

impl Table {
    pub(super) fn new(fields: Vec<Rc<Field>>) -> Self {
        Self { variant: (fields.len() == 1).then_some(0), fields }
    }

    /// Lays tables over each other: the later wins, tables merge, and anything else replaces.
    /// All are merged in one pass, because merging in pairs is quadratic in their number.
    pub(super) fn merge(layers: &[&Self]) -> Self {
        if let [only] = layers {
            return (*only).clone();
        }
        let mut stacks: Vec<Stack<'_>> = Vec::new();
        let mut positions = HashMap::new();
        let mut variant = None;
        for layer in layers.iter().filter(|layer| !layer.fields.is_empty()) {
            for field in &layer.fields {
                let position = *positions.entry(&*field.key).or_insert(stacks.len());
                match stacks.get_mut(position) {
                    Some(stack) => stack.cover(field),
                    None => stacks.push(Stack { top: field, beneath: Vec::new() }),
                }
            }
            variant = layer.variant.map(|field| positions[&*layer.fields[field].key]);
        }
        Self { fields: stacks.into_iter().map(Stack::flatten).collect(), variant }
    }

    /// A copy with only the first of each repeated key, at any depth.
    pub(super) fn without_repeats(&self) -> Self {
        let mut seen = HashSet::new();
        let firsts = self.fields.iter().filter(|field| seen.insert(&field.key));
        let copy = |field: &Rc<Field>| Field {
            key: field.key.clone(),
            node: field.node.without_repeats(),
        };
        Self::new(firsts.map(copy).map(Rc::new).collect())
    }

    /// What a copy counts towards [`MAX_INHERITED_BYTES`](super::MAX_INHERITED_BYTES).
    pub(super) fn size(&self) -> usize {
        128 + self
            .fields
            .iter()
            .map(|field| 64 + field.key.len() + field.node.size())
            .sum::<usize>()
    }

    /// Whether the value written at `place` is in here, at any depth.
    pub(super) fn holds(&self, place: Place) -> bool {
        self.fields.iter().any(|field| field.node.holds(place))
    }
}

impl Node {
    fn without_repeats(&self) -> Self {
        let value = match &self.value {
            Value::Table(table) => Value::Table(table.without_repeats()),
            Value::List(items) => Value::List(items.iter().map(Self::without_repeats).collect()),
            other => other.clone(),
        };
        Self { place: self.place, value }
    }

    fn size(&self) -> usize {
        match &self.value {
            Value::Table(table) => table.size(),
            Value::List(items) => 32 + items.iter().map(Self::size).sum::<usize>(),
            Value::Text(text) => 32 + text.len(),
            _ => 32,
        }
    }

    fn holds(&self, place: Place) -> bool {
        self.place == place
            || match &self.value {
                Value::Table(table) => table.holds(place),
                Value::List(items) => items.iter().any(|item| item.holds(place)),
                _ => false,
            }
    }
}

/// One key's values in a merge: the latest, and the tables that show through it.
struct Stack<'a> {
    top: &'a Rc<Field>,
    beneath: Vec<&'a Table>,
}

impl<'a> Stack<'a> {
    fn cover(&mut self, field: &'a Rc<Field>) {
        match (&self.top.node.value, &field.node.value) {
            (Value::Table(covered), Value::Table(_)) => self.beneath.push(covered),
            _ => self.beneath.clear(),
        }
        self.top = field;
    }

    fn flatten(mut self) -> Rc<Field> {
        match &self.top.node.value {
            Value::Table(top) if !self.beneath.is_empty() => {
                self.beneath.push(top);
                let value = Value::Table(Table::merge(&self.beneath));
                let node = Node { place: self.top.node.place, value };
                Rc::new(Field { key: self.top.key.clone(), node })
            }
            _ => Rc::clone(self.top),
        }
    }
}

/// One step on the way from a blueprint down to a value.
#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    Key(&'a str),
    Index(usize),
}
