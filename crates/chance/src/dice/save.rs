//! Dice as saves and designers' files hold them: notation, or a plain number.

use core::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Dice, DiceError};

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.terms.is_empty() && serializer.is_human_readable() {
            serializer.serialize_i32(self.bonus)
        } else {
            serializer.collect_str(self)
        }
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A compact format such as postcard cannot say whether text or a number comes next.
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(NotationOrNumber)
        } else {
            deserializer.deserialize_str(NotationOrNumber)
        }
    }
}

struct NotationOrNumber;

impl Visitor<'_> for NotationOrNumber {
    type Value = Dice;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number, or dice such as \"2d6+3\"")
    }

    fn visit_str<E: Error>(self, notation: &str) -> Result<Dice, E> {
        notation.parse().map_err(E::custom)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Dice, E> {
        fixed(number)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Dice, E> {
        fixed(number)
    }
}

fn fixed<E: Error>(number: impl TryInto<i32>) -> Result<Dice, E> {
    number.try_into().map(Dice::from).map_err(|_| E::custom(DiceError::OutOfRange))
}
