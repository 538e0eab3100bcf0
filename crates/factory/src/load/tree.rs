//! What a file says, whatever its format, with the place of every value.
//!
//! Text, lists and tables are reference-counted, so a child shares the values that it does not change.

use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use super::keys::is_comment;

/// Where a value was written. It travels with the value through patches and inheritance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Place {
    /// Which of the sources.
    pub(super) file: u32,
    /// In TOML, a byte offset. JSON's parser gives none, so there it counts values.
    pub(super) position: u32,
}

#[derive(Clone)]
pub(super) struct Node {
    pub(super) place: Place,
    pub(super) value: Value,
    /// If an edit made the value, its entry in the editor's history.
    pub(super) change: Option<u32>,
}

#[derive(Clone)]
pub(super) enum Value {
    Null,
    Bool(bool),
    Signed(i64),
    Unsigned(u64),
    Float(f64),
    /// A whole number that an edit has scaled. It is rounded unless the user's type is a float.
    Scaled(f64),
    Text(Rc<str>),
    List(Rc<[Node]>),
    Table(Table),
}

#[derive(Clone)]
pub(super) struct Field {
    pub(super) key: Rc<str>,
    pub(super) node: Node,
    /// Counts up from 0 through the parents and patches that wrote the fields of a merged table.
    pub(super) turn: u32,
}

/// Fields in the order first written, repeats included until `definition` has reported them.
#[derive(Clone, Default)]
pub(super) struct Table {
    pub(super) fields: Rc<[Field]>,
}

/// One step on the way from a blueprint down to a value.
#[derive(Clone, Debug)]
pub(super) enum Step {
    Key(Rc<str>),
    Index(usize),
}

impl Field {
    pub(super) fn new(key: impl Into<Rc<str>>, node: Node) -> Self {
        Self { key: key.into(), node, turn: 0 }
    }

    pub(super) fn step(&self) -> Step {
        Step::Key(self.key.clone())
    }
}

impl Table {
    /// Merges tables. Inner tables merge too, and any other later value replaces the earlier value.
    /// All are merged in one pass, because merging in pairs is quadratic in their number.
    pub(super) fn merge(layers: &[Self]) -> Self {
        if let [only] = layers {
            return only.clone();
        }
        let widest = layers.iter().map(|layer| layer.fields.len()).max().unwrap_or(0);
        let mut stacks: Vec<Stack> = Vec::with_capacity(widest);
        let mut positions = HashMap::with_capacity(widest);
        let mut first_turn = 0;
        for layer in layers {
            for field in layer.fields.iter() {
                let turn = first_turn + field.turn;
                let position = *positions.entry(&field.key).or_insert(stacks.len());
                match stacks.get_mut(position) {
                    Some(stack) => stack.cover(field, turn),
                    None => stacks.push(Stack { top: field, turn, beneath: Vec::new() }),
                }
            }
            first_turn += layer.fields.iter().map(|field| field.turn + 1).max().unwrap_or(0);
        }
        // Close the gaps between turns, or the numbers would double at every diamond of parents.
        let mut turns: Vec<_> = stacks.iter().map(|stack| stack.turn).collect();
        turns.sort_unstable();
        turns.dedup();
        let fields = stacks.into_iter().map(|stack| Field {
            key: stack.top.key.clone(),
            turn: turns.partition_point(|&turn| turn < stack.turn) as u32,
            node: stack.flatten(),
        });
        fields.collect()
    }

    /// A copy with `field` merged into it.
    pub(super) fn with(&self, field: &Field) -> Self {
        Self::merge(&[self.clone(), Self::from_iter([field.clone()])])
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| &*field.key)
    }

    pub(super) fn get(&self, key: &str) -> Option<&Node> {
        self.fields.iter().find(|field| &*field.key == key).map(|field| &field.node)
    }

    /// What a copy counts towards [`MAX_INHERITED_BYTES`](crate::MAX_INHERITED_BYTES).
    pub(super) fn size(&self) -> usize {
        let fields = self.fields.iter().map(|field| 64 + field.key.len() + field.node.size());
        128 + fields.sum::<usize>()
    }

    /// Whether the value written at `place` is in here, at any depth.
    pub(super) fn holds(&self, place: Place) -> bool {
        self.fields.iter().any(|field| field.node.holds(place))
    }
}

impl FromIterator<Field> for Table {
    fn from_iter<I: IntoIterator<Item = Field>>(fields: I) -> Self {
        Self { fields: fields.into_iter().collect() }
    }
}

impl Node {
    pub(super) fn new(place: Place, value: Value) -> Self {
        Self { place, value, change: None }
    }

    pub(super) fn size(&self) -> usize {
        match &self.value {
            Value::Table(table) => table.size(),
            Value::List(items) => 32 + items.iter().map(Self::size).sum::<usize>(),
            Value::Text(text) => 32 + text.len(),
            _ => 32,
        }
    }

    pub(super) fn holds(&self, place: Place) -> bool {
        self.place == place
            || match &self.value {
                Value::Table(table) => table.holds(place),
                Value::List(items) => items.iter().any(|item| item.holds(place)),
                _ => false,
            }
    }
}

impl Value {
    pub(super) fn whole(&self) -> Option<i128> {
        match *self {
            Self::Signed(number) => Some(number.into()),
            Self::Unsigned(number) => Some(number.into()),
            _ => None,
        }
    }

    /// Like `to_string`, but text has no quotes.
    pub(super) fn unquoted(&self) -> String {
        if let Self::Text(text) = self { text.to_string() } else { self.to_string() }
    }

    pub(super) fn number(&self) -> Option<f64> {
        match *self {
            Self::Float(number) | Self::Scaled(number) => Some(number),
            _ => self.whole().map(|number| number as f64),
        }
    }
}

/// Similar to TOML. Equal values give the same text, even if their keys are in another order.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(flag) => flag.fmt(f),
            Self::Signed(number) => number.fmt(f),
            Self::Unsigned(number) => number.fmt(f),
            Self::Float(number) | Self::Scaled(number) => number.fmt(f),
            Self::Text(text) => write!(f, "\"{}\"", text.replace('\\', r"\\").replace('"', "\\\"")),
            Self::List(items) => {
                let items: Vec<_> = items.iter().map(|item| item.value.to_string()).collect();
                write!(f, "[{}]", items.join(", "))
            }
            Self::Table(table) => {
                let fields = table.fields.iter().filter(|field| !is_comment(&field.key));
                let mut fields: Vec<_> =
                    fields.map(|field| format!("{} = {}", field.key, field.node.value)).collect();
                fields.sort_unstable();
                write!(f, "{{{}}}", fields.join(", "))
            }
        }
    }
}

/// One key's values in a merge: the latest value, and the earlier tables that merge with it.
struct Stack<'a> {
    top: &'a Field,
    turn: u32,
    beneath: Vec<Table>,
}

impl<'a> Stack<'a> {
    fn cover(&mut self, field: &'a Field, turn: u32) {
        match (&self.top.node.value, &field.node.value) {
            (Value::Table(covered), Value::Table(_)) => self.beneath.push(covered.clone()),
            _ => self.beneath.clear(),
        }
        (self.top, self.turn) = (field, turn);
    }

    fn flatten(mut self) -> Node {
        match &self.top.node.value {
            Value::Table(top) if !self.beneath.is_empty() => {
                self.beneath.push(top.clone());
                Node::new(self.top.node.place, Value::Table(Table::merge(&self.beneath)))
            }
            _ => self.top.node.clone(),
        }
    }
}
