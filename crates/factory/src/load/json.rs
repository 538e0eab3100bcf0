//! JSON to a tree. `serde_json::Value` would keep only the last of a repeated key.

use std::collections::HashSet;
use std::fmt;
use std::rc::Rc;

use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};

use super::fault::FaultKind;
use super::limits::MAX_NESTING;
use super::report::Rejection;
use super::tree::{Field, Node, Place, Table, Value};

/// The file's object and the blueprint's own come on top of the limit.
const DEEPEST: usize = MAX_NESTING + 2;

pub(super) fn parse(text: &str, file: u32) -> Result<Node, Rejection> {
    let mut reader = Reader { next: Place { file, position: 0 }, depth: 0, keys: HashSet::new() };
    let mut parser = serde_json::Deserializer::from_str(text);
    let root = reader.deserialize(&mut parser).and_then(|root| parser.end().map(|()| root));
    root.map_err(|error| {
        if reader.depth > DEEPEST {
            Rejection { line: Some(error.line()), kind: FaultKind::NestingTooDeep }
        } else {
            syntax(text, &error)
        }
    })
}

fn syntax(text: &str, error: &serde_json::Error) -> Rejection {
    let message = error.to_string();
    let position = format!(" at line {} column {}", error.line(), error.column());
    let message = message.strip_suffix(&position).unwrap_or(&message);
    let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    Rejection::syntax("JSON", text, offset, message)
}

struct Reader {
    next: Place,
    depth: usize,
    keys: HashSet<Rc<str>>,
}

impl Reader {
    /// Every blueprint repeats the same few keys, which are kept once. Its name is not repeated.
    fn share(&mut self, key: &str) -> Rc<str> {
        self.keys.get(key).cloned().unwrap_or_else(|| {
            let key = Rc::from(key);
            self.keys.extend((self.depth > 1).then(|| Rc::clone(&key)));
            key
        })
    }

    fn nested<E: Error>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<Value, E>,
    ) -> Result<Value, E> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(E::custom(FaultKind::NestingTooDeep));
        }
        let value = read(self)?;
        self.depth -= 1;
        Ok(value)
    }
}

impl<'de> DeserializeSeed<'de> for &mut Reader {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Node, D::Error> {
        self.next.position += 1;
        Ok(Node::new(self.next, parser.deserialize_any(self)?))
    }
}

impl<'de> Visitor<'de> for &mut Reader {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Signed(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Unsigned(number))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Float(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        self.nested(|reader| {
            let mut items = Vec::new();
            while let Some(item) = list.next_element_seed(&mut *reader)? {
                items.push(item);
            }
            Ok(Value::List(items.into()))
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        self.nested(|reader| {
            let mut fields = Vec::new();
            while let Some(key) = object.next_key::<String>()? {
                fields.push(Field::new(reader.share(&key), object.next_value_seed(&mut *reader)?));
            }
            Ok(Value::Table(Table::from_iter(fields)))
        })
    }
}
