//! Hands a merged tree to the user's `Deserialize`, refusing fields that it would ignore.

use std::{mem, slice};

use serde::de::value::StrDeserializer;
use serde::de::{
    DeserializeOwned, DeserializeSeed, EnumAccess, Error, MapAccess, SeqAccess, Unexpected,
    VariantAccess, Visitor,
};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

use super::budget::Budget;
use super::mismatch::Mismatch;
use super::tree::{Field, Node, Step, Table, Value};

type Names = &'static [&'static str];
type Outcome<T> = Result<T, Mismatch>;

/// A `BTreeMap` makes room for this many entries at its first.
const FIRST_ROOM: usize = 11;

pub(super) fn whole<T: DeserializeOwned>(fields: &Table, budget: &Budget) -> Outcome<T> {
    T::deserialize(Reader(&Value::Table(fields.clone()), budget))
}

/// Checks fields that need not add up to a whole `T`. Each goes alone, because serde stops at its
/// first complaint, and one about an unfinished table would hide the fields after it.
pub(super) fn in_part<T: DeserializeOwned>(fields: &Table, budget: &Budget) -> Outcome<()> {
    let alone = |field: &Field| whole::<T>(&Table::from_iter([field.clone()]), budget).err();
    let mut mismatches = fields.fields.iter().filter_map(alone);
    mismatches.find(|mismatch| !mismatch.may_be_incompleteness()).map_or(Ok(()), Err)
}

/// A part of the tree, as serde sees it.
struct Reader<'a, T>(&'a T, &'a Budget);

impl<'de> Deserializer<'de> for Reader<'_, Value> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Signed(number) => visitor.visit_i64(*number),
            Value::Unsigned(number) => visitor.visit_u64(*number),
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Text(text) => {
                self.1.spend_on_text(text)?;
                visitor.visit_str(text)
            }
            Value::Table(table) => visitor.visit_map(Fields::new(table, None, self.1)),
            Value::List(items) => {
                let mut list = Items { items, taken: 0, budget: self.1 };
                let value = visitor.visit_seq(&mut list)?;
                if list.taken < items.len() {
                    let expected = format!("a list of {}", list.taken);
                    return Err(Error::invalid_length(items.len(), &expected.as_str()));
                }
                Ok(value)
            }
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        known: Names,
        visitor: V,
    ) -> Outcome<V::Value> {
        self.1.spend(size_of::<V::Value>())?;
        match self.0 {
            Value::Table(table) => visitor.visit_map(Fields::new(table, Some(known), self.1)),
            Value::List(_) => self.deserialize_any(visitor),
            _ => Err(self.0.is_not("a table").into()),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _variants: Names,
        visitor: V,
    ) -> Outcome<V::Value> {
        match self.0 {
            Value::Text(name) => visitor.visit_enum(StrDeserializer::new(name)),
            Value::Table(table) => match table.variant() {
                Some(variant) => visitor.visit_enum(Reader(variant, self.1)),
                None => Err(Error::custom("expected a table with one key, naming a choice")),
            },
            _ => Err(self.0.is_not("the name of a choice").into()),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    /// TOML has no null, so `{}` stands for a value without content too.
    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.0 {
            Value::Table(table) if table.fields.is_empty() => visitor.visit_unit(),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Outcome<V::Value> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Outcome<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf
        seq tuple tuple_struct map identifier ignored_any
    }
}

impl Reader<'_, Field> {
    fn read<T>(self, read: impl FnOnce(Reader<Value>) -> Outcome<T>) -> Outcome<T> {
        let Self(field, budget) = self;
        read(Reader(&field.node.value, budget)).map_err(|it| it.within(field.step(), &field.node))
    }

    fn read_key<'de, S: DeserializeSeed<'de>>(&self, seed: S) -> Outcome<S::Value> {
        seed.deserialize(Key(&self.0.key)).map_err(|inner| inner.at_key(self.0))
    }
}

struct Items<'a> {
    items: &'a [Node],
    taken: usize,
    budget: &'a Budget,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Mismatch;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Outcome<Option<S::Value>> {
        let Some(item) = self.items.get(self.taken) else { return Ok(None) };
        let step = Step::Index(self.taken);
        self.taken += 1;
        self.budget.spend(size_of::<S::Value>())?;
        seed.deserialize(Reader(&item.value, self.budget))
            .map(Some)
            .map_err(|inner| inner.within(step, item))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.items.len() - self.taken)
    }
}

struct Fields<'a> {
    rest: slice::Iter<'a, Field>,
    current: Option<&'a Field>,
    /// A struct's field names and aliases. A map takes any key.
    known: Option<Names>,
    budget: &'a Budget,
    /// How many entries a map makes room for at its next.
    room: usize,
}

impl<'a> Fields<'a> {
    fn new(table: &'a Table, known: Option<Names>, budget: &'a Budget) -> Self {
        Self { rest: table.fields.iter(), current: None, known, budget, room: FIRST_ROOM }
    }
}

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = Mismatch;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Outcome<Option<S::Value>> {
        let Some(field) = self.rest.next() else { return Ok(None) };
        self.current = Some(field);
        match self.known {
            Some(known) if !known.contains(&&*field.key) => {
                Err(Mismatch::unknown_field(&field.key, known).at_key(field))
            }
            _ => Reader(field, self.budget).read_key(seed).map(Some),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Outcome<S::Value> {
        let field = self.current.take().ok_or_else(|| Mismatch::custom("a value has no key"))?;
        if self.known.is_none() {
            self.budget.spend(size_of::<(String, S::Value)>() * mem::replace(&mut self.room, 1))?;
        }
        Reader(field, self.budget).read(|value| seed.deserialize(value))
    }
}

/// An enum's variant that has content, written `{ variant = content }`.
impl<'de> EnumAccess<'de> for Reader<'_, Field> {
    type Error = Mismatch;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Outcome<(S::Value, Self)> {
        Ok((self.read_key(seed)?, self))
    }
}

impl<'de> VariantAccess<'de> for Reader<'_, Field> {
    type Error = Mismatch;

    fn unit_variant(self) -> Outcome<()> {
        self.read(|value| <()>::deserialize(value))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Outcome<S::Value> {
        self.read(|value| seed.deserialize(value))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _len: usize, visitor: V) -> Outcome<V::Value> {
        self.read(|value| value.deserialize_any(visitor))
    }

    fn struct_variant<V: Visitor<'de>>(self, known: Names, visitor: V) -> Outcome<V::Value> {
        self.read(|value| value.deserialize_struct("", known, visitor))
    }
}

/// A key is always written as text, but a map may want a number, a boolean or an enum.
struct Key<'a>(&'a str);

macro_rules! parse_key {
    ($($method:ident => $visit:ident),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
            match self.0.parse() {
                Ok(parsed) => visitor.$visit(parsed),
                Err(_) => Err(Error::invalid_type(Unexpected::Str(self.0), &visitor)),
            }
        }
    )*};
}

impl<'de> Deserializer<'de> for Key<'_> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        visitor.visit_str(self.0)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: Names, visitor: V) -> Outcome<V::Value> {
        visitor.visit_enum(StrDeserializer::new(self.0))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Outcome<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    parse_key! {
        deserialize_bool => visit_bool,
        deserialize_i8 => visit_i8, deserialize_i16 => visit_i16, deserialize_i32 => visit_i32,
        deserialize_i64 => visit_i64, deserialize_i128 => visit_i128,
        deserialize_u8 => visit_u8, deserialize_u16 => visit_u16, deserialize_u32 => visit_u32,
        deserialize_u64 => visit_u64, deserialize_u128 => visit_u128
    }

    forward_to_deserialize_any! {
        f32 f64 char str string bytes byte_buf option unit unit_struct seq tuple tuple_struct map
        struct identifier ignored_any
    }
}
