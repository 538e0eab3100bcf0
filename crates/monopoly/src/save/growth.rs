//! How a saved type gains fields and still reads and writes version 1.
//!
//! While the new fields have their defaults, a value is written in its version 1 layout, the *base*.
//! Otherwise it is four values: a marker, which the base's first field never holds, the version, the
//! base, and what was added. A format with names tells the two apart by the first name, and one
//! without by the first value.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeOwned, DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Visitor};

const VERSION: u32 = 2;
const LATER_FIELDS: [&str; 4] = ["marker", "version", "base", "added"];

/// The fields that a type has gained.
pub(super) trait Added: Default + PartialEq + Serialize + DeserializeOwned {
    /// The type's name.
    const NAME: &str;
    /// The fields of its base.
    const BASE_FIELDS: &[&str];
    /// The type of the first of those.
    type First: PartialEq + Serialize + DeserializeOwned;

    /// What the first of those holds in no sound value.
    fn marker() -> Self::First;

    /// Lets a first value be read a second time.
    fn replay<'de, E: Error>(first: Self::First) -> impl Deserializer<'de, Error = E>;
}

/// A value in two parts. It saves as the first alone if it can.
pub(super) struct Grown<B, A> {
    pub base: B,
    pub added: A,
}

impl<B: Serialize, A: Added> Grown<B, A> {
    /// `is_marker` says that the base's own first field holds the marker, and would be misread.
    pub(super) fn write<S: Serializer>(&self, is_marker: bool, to: S) -> Result<S::Ok, S::Error> {
        if self.added == A::default() && !is_marker {
            return self.base.serialize(to);
        }
        let mut later = to.serialize_struct(A::NAME, LATER_FIELDS.len())?;
        later.serialize_field("marker", &A::marker())?;
        later.serialize_field("version", &VERSION)?;
        later.serialize_field("base", &self.base)?;
        later.serialize_field("added", &self.added)?;
        later.end()
    }
}

#[derive(Deserialize)]
struct Later<M, B, A> {
    #[serde(rename = "marker")]
    _marker: M,
    #[serde(rename = "version", deserialize_with = "known_version")]
    _version: (),
    base: B,
    added: A,
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    match u32::deserialize(deserializer)? {
        VERSION => Ok(()),
        other => {
            Err(D::Error::custom(format!("the layout is version {other}, not 1 or {VERSION}")))
        }
    }
}

impl<'de, B: Deserialize<'de>, A: Added> Grown<B, A> {
    fn read<D: Deserializer<'de>>(is_later: bool, from: D) -> Result<Self, D::Error> {
        if is_later {
            let Later { base, added, .. } = Later::<A::First, B, A>::deserialize(from)?;
            Ok(Self { base, added })
        } else {
            Ok(Self { base: B::deserialize(from)?, added: A::default() })
        }
    }
}

impl<'de, B: Deserialize<'de>, A: Added> Deserialize<'de> for Grown<B, A> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct(A::NAME, A::BASE_FIELDS, EitherLayout(PhantomData))
    }
}

struct EitherLayout<B, A>(PhantomData<(B, A)>);

#[derive(Deserialize)]
#[serde(field_identifier)]
enum Field {
    Named(String),
}

impl<'de, B: Deserialize<'de>, A: Added> Visitor<'de> for EitherLayout<B, A> {
    type Value = Grown<B, A>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "struct {}", A::NAME)
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut rest: S) -> Result<Self::Value, S::Error> {
        let first: Option<A::First> = rest.next_element()?;
        let is_later = first == Some(A::marker());
        let whole = PutBack { first: first.map(A::replay::<S::Error>), rest };
        Grown::read(is_later, SeqAccessDeserializer::new(whole))
    }

    fn visit_map<M: MapAccess<'de>>(self, mut rest: M) -> Result<Self::Value, M::Error> {
        let first = rest.next_key()?.map(|Field::Named(name)| name);
        let is_later = first.as_deref().is_some_and(|name| LATER_FIELDS.contains(&name));
        let whole =
            PutBack { first: first.map(IntoDeserializer::<M::Error>::into_deserializer), rest };
        Grown::read(is_later, MapAccessDeserializer::new(whole))
    }
}

/// A list or a map, with what was read of it put back.
struct PutBack<D, R> {
    first: Option<D>,
    rest: R,
}

impl<'de, D: Deserializer<'de, Error = R::Error>, R: SeqAccess<'de>> SeqAccess<'de>
    for PutBack<D, R>
{
    type Error = R::Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, R::Error> {
        match self.first.take() {
            Some(first) => seed.deserialize(first).map(Some),
            None => self.rest.next_element_seed(seed),
        }
    }
}

impl<'de, D: Deserializer<'de, Error = R::Error>, R: MapAccess<'de>> MapAccess<'de>
    for PutBack<D, R>
{
    type Error = R::Error;

    fn next_key_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, R::Error> {
        match self.first.take() {
            Some(first) => seed.deserialize(first).map(Some),
            None => self.rest.next_key_seed(seed),
        }
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value, R::Error> {
        self.rest.next_value_seed(seed)
    }
}
