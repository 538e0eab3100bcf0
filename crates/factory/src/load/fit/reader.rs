//! Hands a merged tree to the user's `Deserialize`, refusing fields that it would ignore.

use std::any::type_name;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::mem;

use serde::de::value::{BytesDeserializer, StrDeserializer, UnitDeserializer};
use serde::de::{DeserializeSeed, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

use super::attempt::{Attempt, Names, Owner, Probe};
use super::key::Key;
use crate::load::keys::is_comment;
use crate::load::mismatch::{Mismatch, Outcome};
use crate::load::tree::{Field, Node, Step, Table, Value};

/// A `BTreeMap` allocates room for this many entries when it gets its first entry.
const FIRST_ROOM: usize = 11;

/// A part of the tree, as serde sees it.
pub(super) struct Reader<'a, T>(pub(super) &'a T, pub(super) &'a Attempt<'a>);

impl Reader<'_, Table> {
    fn visit<'de, V: Visitor<'de>>(self, known: Option<Names>, visitor: V) -> Outcome<V::Value> {
        let Self(table, attempt) = self;
        let owner = Owner { visitor: type_name::<V>(), known };
        let (fields, probe) = attempt.arrange(table, owner);
        let mut access = Fields {
            fields: &fields,
            owner,
            attempt,
            probe,
            slots: Vec::with_capacity(fields.len()),
            current: None,
            numbers: HashMap::new(),
            room: FIRST_ROOM,
        };
        visitor.visit_map(&mut access).map_err(|mismatch| match access.current {
            Some(field) if mismatch.is_given_twice() => {
                let first = access.slots.iter().position(|slot| Some(slot) == access.slots.last());
                attempt.found_alias(owner, &fields[first.unwrap_or(0)], field);
                mismatch.at_key(field)
            }
            _ => mismatch,
        })
    }
}

impl<'de> Deserializer<'de> for Reader<'_, Value> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Signed(number) => visitor.visit_i64(*number),
            Value::Unsigned(number) => visitor.visit_u64(*number),
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Scaled(number) => visitor.visit_i64(number.round() as i64),
            Value::Text(text) => visitor.visit_str(text),
            Value::Table(table) => Reader(table, self.1).visit(None, visitor),
            Value::List(items) => {
                let mut list = Items { items, taken: 0, attempt: self.1 };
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
        self.1.budget.spend(size_of::<V::Value>())?;
        match self.0 {
            Value::Table(table) => Reader(table, self.1).visit(Some(known), visitor),
            #[cfg(feature = "toml")]
            Value::Text(text) if toml_datetime::de::is_datetime(_name) => {
                let date = text.parse().map_err(|_| self.0.is_not("a date or a time"))?;
                visitor.visit_map(toml_datetime::de::DatetimeDeserializer::new(date))
            }
            Value::List(_) => self.deserialize_any(visitor),
            _ => Err(self.0.is_not("a table").into()),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        variants: Names,
        visitor: V,
    ) -> Outcome<V::Value> {
        match self.0 {
            Value::Text(name) => visitor.visit_enum(StrDeserializer::new(name)),
            Value::Table(table) => match self.1.variant(table, variants) {
                Some(variant) => visitor.visit_enum(Reader(variant, self.1)),
                None => Err(Error::custom("expected a table with one key, naming a choice")),
            },
            _ => Err(self.0.is_not("the name of a choice").into()),
        }
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.0.number() {
            Some(number) if number.is_finite() && (number as f32).is_infinite() => {
                Err(self.0.is_not("a number from -3.4e38 to 3.4e38").into())
            }
            _ => self.deserialize_f64(visitor),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.0 {
            Value::Scaled(number) => visitor.visit_f64(*number),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    /// TOML has no null, so `{}` means a value without content too.
    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.0 {
            Value::Table(table) if table.keys().all(is_comment) => visitor.visit_unit(),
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
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 char str string bytes byte_buf
        seq tuple tuple_struct map identifier ignored_any
    }
}

impl Reader<'_, Field> {
    fn read<T>(self, read: impl FnOnce(Reader<Value>) -> Outcome<T>) -> Outcome<T> {
        let Self(field, attempt) = self;
        read(Reader(&field.node.value, attempt)).map_err(|it| it.within(field.step(), &field.node))
    }
}

struct Items<'a> {
    items: &'a [Node],
    taken: usize,
    attempt: &'a Attempt<'a>,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Mismatch;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Outcome<Option<S::Value>> {
        let Some(item) = self.items.get(self.taken) else { return Ok(None) };
        let step = Step::Index(self.taken);
        self.taken += 1;
        self.attempt.budget.spend(size_of::<S::Value>())?;
        seed.deserialize(Reader(&item.value, self.attempt))
            .map(Some)
            .map_err(|inner| inner.within(step, item))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.items.len() - self.taken)
    }
}

struct Fields<'a> {
    fields: &'a [Field],
    owner: Owner,
    attempt: &'a Attempt<'a>,
    probe: Probe,
    /// Which of a struct's fields each key so far has named. A field and its alias name the same.
    slots: Vec<u64>,
    current: Option<&'a Field>,
    /// The keys so far that were read as numbers.
    numbers: HashMap<String, &'a Field>,
    /// How many entries a map allocates room for when it gets its next entry.
    room: usize,
}

impl<'a> Fields<'a> {
    fn key<'de, S: DeserializeSeed<'de>>(
        &mut self,
        field: &'a Field,
        seed: S,
    ) -> Outcome<S::Value> {
        if let Some(known) = self.owner.known.filter(|known| !known.contains(&&*field.key)) {
            return Err(Mismatch::unknown_field(&field.key, known));
        }
        let mut parsed = None;
        let key = seed.deserialize(Key { text: &field.key, parsed: &mut parsed })?;
        let twin = parsed.and_then(|number| self.numbers.insert(number, field));
        // A map keeps the later of the two, which is right only if that overrides the other.
        if let Some(twin) = twin.filter(|twin| twin.turn >= field.turn) {
            let (first, second) = (&twin.key, &field.key);
            return Err(Error::custom(format!("the keys `{first}` and `{second}` are one number")));
        }
        // Serde reads a struct's key as an enum of its fields.
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        self.slots.push(hasher.hash_one(mem::discriminant(&key)));
        Ok(key)
    }
}

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = Mismatch;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Outcome<Option<S::Value>> {
        let probe_key = BytesDeserializer::<Mismatch>::new(b"\xff");
        if self.probe == Probe::First {
            let buffers = seed.deserialize(probe_key).is_ok();
            self.attempt.findings.buffers.set(Some((self.owner, buffers)));
            self.probe = Probe::None;
            return Err(Error::custom("this attempt was only a probe"));
        }
        self.current = self.fields.get(self.slots.len());
        match self.current {
            Some(field) => self.key(field, seed).map(Some).map_err(|inner| inner.at_key(field)),
            None if mem::replace(&mut self.probe, Probe::None) == Probe::Last => {
                seed.deserialize(probe_key).map(Some)
            }
            None => Ok(None),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Outcome<S::Value> {
        let Some(field) = self.current.take() else {
            return seed.deserialize(UnitDeserializer::new());
        };
        if self.owner.known.is_none() {
            let room = mem::replace(&mut self.room, 1);
            self.attempt.budget.spend(room * size_of::<(String, S::Value)>())?;
        }
        Reader(field, self.attempt).read(|value| seed.deserialize(value))
    }
}

/// An enum's variant that has content, written `{ variant = content }`.
impl<'de> EnumAccess<'de> for Reader<'_, Field> {
    type Error = Mismatch;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Outcome<(S::Value, Self)> {
        let name = seed.deserialize(Key { text: &self.0.key, parsed: &mut None });
        Ok((name.map_err(|inner| inner.at_key(self.0))?, self))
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
