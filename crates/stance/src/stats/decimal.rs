//! Saves a number as a string, because JavaScript would round a number past 2⁵³.

use alloc::string::String;
use core::fmt::Display;
use core::str::FromStr;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(transparent, bound(serialize = "N: Display", deserialize = "N: FromStr<Err: Display>"))]
pub(crate) struct Decimal<N>(#[serde(with = "self")] pub(crate) N);

pub(super) fn serialize<W: Serializer>(number: &impl Display, to: W) -> Result<W::Ok, W::Error> {
    to.collect_str(number)
}

pub(super) fn deserialize<'de, N: FromStr<Err: Display>, R: Deserializer<'de>>(
    deserializer: R,
) -> Result<N, R::Error> {
    String::deserialize(deserializer)?.parse().map_err(R::Error::custom)
}
