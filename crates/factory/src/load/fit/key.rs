//! A table's key, as serde sees it.

use serde::de::value::StrDeserializer;
use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};

use super::attempt::Names;
use crate::load::mismatch::{Mismatch, Outcome};

/// A key is always written as text, but a map may want a number, a boolean or an enum.
pub(super) struct Key<'a> {
    pub(super) text: &'a str,
    /// Receives the plain spelling of a key that is parsed, since `1` and `01` are one number.
    pub(super) parsed: &'a mut Option<String>,
}

macro_rules! parse_key {
    ($($method:ident => $visit:ident($type:ty)),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
            match self.text.parse::<$type>() {
                Ok(parsed) => {
                    *self.parsed = Some(parsed.to_string());
                    visitor.$visit(parsed)
                }
                Err(_) => Err(Error::invalid_type(Unexpected::Str(self.text), &visitor)),
            }
        }
    )*};
}

impl<'de> Deserializer<'de> for Key<'_> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        visitor.visit_str(self.text)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: Names, visitor: V) -> Outcome<V::Value> {
        visitor.visit_enum(StrDeserializer::new(self.text))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Outcome<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    parse_key! {
        deserialize_bool => visit_bool(bool),
        deserialize_i8 => visit_i8(i8),
        deserialize_i16 => visit_i16(i16),
        deserialize_i32 => visit_i32(i32),
        deserialize_i64 => visit_i64(i64),
        deserialize_i128 => visit_i128(i128),
        deserialize_u8 => visit_u8(u8),
        deserialize_u16 => visit_u16(u16),
        deserialize_u32 => visit_u32(u32),
        deserialize_u64 => visit_u64(u64),
        deserialize_u128 => visit_u128(u128)
    }

    forward_to_deserialize_any! {
        f32 f64 char str string bytes byte_buf option unit unit_struct seq tuple tuple_struct map
        struct identifier ignored_any
    }
}
