//! The saved form of a condition, and the form that a designer writes.
//!
//! A condition that version 1 could hold is written as version 1. Any other has the marker
//! `version_2` in place of its stacking rule, and the marker holds the rule and the new fields.
//! A designer writes `period` and `required_pool` as plain keys.

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;
use core::num::NonZeroU32;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error as _, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Condition, Payload};
use crate::stats::decimal::Decimal;
use crate::{Modifier, Stacking};

#[derive(Deserialize)]
#[serde(rename = "Condition", deny_unknown_fields)]
struct Written<K, S> {
    name: S,
    #[serde(default = "Vec::new")]
    modifiers: Vec<Modifier<K>>,
    #[serde(default = "Vec::new")]
    each_turn: Vec<Payload<K>>,
    turns: Option<u32>,
    #[serde(default = "Rule::default")]
    stacking: Rule<K>,
    #[serde(default = "Vec::new")]
    tags: Vec<S>,
    #[serde(default)]
    holds: bool,
    period: Option<NonZeroU32>,
    required_pool: Option<K>,
}

#[rustfmt::skip]
const FIELDS: &[&str] = &[
    "name", "modifiers", "each_turn", "turns", "stacking", "tags", "holds", "period", "required_pool",
];

/// A [`Stacking`], or the marker.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Stacking", rename_all = "snake_case")]
enum Rule<K> {
    #[default]
    Unlimited,
    UpTo(u32),
    Refresh,
    Strongest,
    StrongestCounts,
    Longest,
    #[serde(rename = "version_2")]
    Version2(Added<K>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Added<K> {
    stacking: Stacking,
    period: NonZeroU32,
    elapsed: u32,
    required_pool: Option<K>,
    cause: Option<Decimal<u64>>,
}

impl<K: Serialize, S: Serialize> Serialize for Condition<K, S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let Self { stacking, period, elapsed, cause, .. } = *self;
        let (required_pool, cause) = (self.required_pool.as_ref(), cause.map(Decimal));
        let mut saved = serializer.serialize_struct("Condition", 7)?;
        saved.serialize_field("name", &self.name)?;
        saved.serialize_field("modifiers", &self.modifiers)?;
        saved.serialize_field("each_turn", &self.each_turn)?;
        saved.serialize_field("turns", &self.turns)?;
        if period.get() == 1 && elapsed == 0 && required_pool.is_none() && cause.is_none() {
            saved.serialize_field("stacking", &stacking)?;
        } else {
            let added = Added { stacking, period, elapsed, required_pool, cause };
            saved.serialize_field("stacking", &Rule::Version2(added))?;
        }
        saved.serialize_field("tags", &self.tags)?;
        saved.serialize_field("holds", &self.holds)?;
        saved.end()
    }
}

impl<'de, K: Deserialize<'de>, S: Deserialize<'de>> Deserialize<'de> for Condition<K, S> {
    fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
        deserializer.deserialize_struct("Condition", FIELDS, AnyForm(PhantomData)).map(Self::from)
    }
}

struct AnyForm<K, S>(PhantomData<(K, S)>);

impl<'de, K: Deserialize<'de>, S: Deserialize<'de>> Visitor<'de> for AnyForm<K, S> {
    type Value = Written<K, S>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("struct Condition")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        Written::deserialize(MapAccessDeserializer::new(fields))
    }

    /// A format without names cannot skip a field, so only the seven saved fields are read.
    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        Ok(Written {
            name: fields.next_element()?.ok_or_else(|| A::Error::missing_field("name"))?,
            modifiers: fields.next_element()?.unwrap_or_default(),
            each_turn: fields.next_element()?.unwrap_or_default(),
            turns: fields.next_element()?.ok_or_else(|| A::Error::missing_field("turns"))?,
            stacking: fields.next_element()?.unwrap_or_default(),
            tags: fields.next_element()?.unwrap_or_default(),
            holds: fields.next_element()?.unwrap_or_default(),
            period: None,
            required_pool: None,
        })
    }
}

impl<K, S> From<Written<K, S>> for Condition<K, S> {
    fn from(written: Written<K, S>) -> Self {
        let Written { name, modifiers, each_turn, turns, tags, holds, .. } = written;
        let mut new = Self { modifiers, each_turn, turns, tags, holds, ..Self::new(name) };
        new.stacking = match written.stacking {
            Rule::Unlimited => Stacking::Unlimited,
            Rule::UpTo(cap) => Stacking::UpTo(cap),
            Rule::Refresh => Stacking::Refresh,
            Rule::Strongest => Stacking::Strongest,
            Rule::StrongestCounts => Stacking::StrongestCounts,
            Rule::Longest => Stacking::Longest,
            Rule::Version2(added) => {
                (new.period, new.elapsed) = (added.period, added.elapsed);
                (new.required_pool, new.cause) = (added.required_pool, added.cause.map(|it| it.0));
                added.stacking
            }
        };
        new.period = written.period.unwrap_or(new.period);
        new.required_pool = written.required_pool.or(new.required_pool);
        new
    }
}
