//! For `#[serde(with)]`: a number that can pass 2⁵³ saves as text, which JavaScript does not round.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

/// Writes the number as text.
///
/// # Errors
/// The format's own error.
pub fn serialize<S: Serializer>(number: &impl Display, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&number.to_string())
}

/// Reads it back.
///
/// # Errors
/// If the text is not a `T`.
pub fn deserialize<'de, T: FromStr, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    let text = String::deserialize(from)?;
    text.parse().map_err(|_| D::Error::custom(format!("{text:?} is not a number in range")))
}
