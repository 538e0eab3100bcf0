//! JSON to a tree. `serde_json::Value` would keep only the last of a repeated key.

use std::fmt;

use bumpalo::Bump;
use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};

use super::source::Rejection;
use super::tree::{Field, Node, Place, Table, Value};
use super::{FaultKind, MAX_NESTING};

/// The file's object and the blueprint's own come on top of the limit.
const DEEPEST: usize = MAX_NESTING + 2;

pub(super) fn parse<'a>(text: &str, file: u32, arena: &'a Bump) -> Result<Table<'a>, Rejection> {
    let mut reader = Reader { arena, next: Place { file, position: 0 }, depth: 0 };
    let mut parser = serde_json::Deserializer::from_str(text);
    match reader.deserialize(&mut parser).and_then(|root| parser.end().map(|()| root.value)) {
        Ok(Value::Table(root)) => Ok(root),
        Ok(other) => Err(other.is_not("an object of blueprints by name").into()),
        Err(error) => {
            let is_too_deep = reader.depth > DEEPEST;
            let kind = if is_too_deep { FaultKind::NestingTooDeep } else { syntax(text, &error) };
            Err(Rejection { line: Some(error.line()), kind })
        }
    }
}

fn syntax(text: &str, error: &serde_json::Error) -> FaultKind {
    let message = error.to_string();
    let position = format!(" at line {} column {}", error.line(), error.column());
    let message = message.strip_suffix(&position).unwrap_or(&message);
    // The parser counts bytes, and an editor characters.
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let column = line.char_indices().take_while(|&(at, _)| at < error.column()).count().max(1);
    FaultKind::Syntax { message: format!("invalid JSON: {message}"), column }
}

struct Reader<'a> {
    arena: &'a Bump,
    next: Place,
    depth: usize,
}

impl<'a> Reader<'a> {
    fn nested<E: Error>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<Value<'a>, E>,
    ) -> Result<Value<'a>, E> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(E::custom(FaultKind::NestingTooDeep));
        }
        let value = read(self)?;
        self.depth -= 1;
        Ok(value)
    }
}

impl<'de, 'a> DeserializeSeed<'de> for &mut Reader<'a> {
    type Value = Node<'a>;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Node<'a>, D::Error> {
        self.next.position += 1;
        Ok(Node { place: self.next, value: parser.deserialize_any(self)? })
    }
}

impl<'de, 'a> Visitor<'de> for &mut Reader<'a> {
    type Value = Value<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value<'a>, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value<'a>, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value<'a>, E> {
        Ok(Value::Signed(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value<'a>, E> {
        Ok(Value::Unsigned(number))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value<'a>, E> {
        Ok(Value::Float(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value<'a>, E> {
        Ok(Value::Text(self.arena.alloc_str(text)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value<'a>, A::Error> {
        self.nested(|reader| {
            let mut items = Vec::new();
            while let Some(item) = list.next_element_seed(&mut *reader)? {
                items.push(item);
            }
            Ok(Value::List(reader.arena.alloc_slice_copy(&items)))
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value<'a>, A::Error> {
        self.nested(|reader| {
            let mut fields = Vec::new();
            while let Some(key) = object.next_key::<String>()? {
                let node = object.next_value_seed(&mut *reader)?;
                fields
                    .push(&*reader.arena.alloc(Field { key: reader.arena.alloc_str(&key), node }));
            }
            Ok(Value::Table(Table::new(reader.arena.alloc_slice_copy(&fields))))
        })
    }
}
