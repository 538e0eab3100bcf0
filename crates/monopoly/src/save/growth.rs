//! How a saved type gains fields and still reads and writes version 1.
//!
//! While the new fields have their defaults, a value is written in its version 1 layout, the *base*.
//! Otherwise it is written as four values: a marker, the version, the base and the added fields.
//! In a format with field names, the first name tells which layout follows. In a format without
//! names, the first value does.
//!
//! People who write JSON put the added fields beside the base fields, so that form loads too.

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
    /// The keys that `#[serde(flatten)]` must hand to the type: those of both layouts.
    ///
    /// `version` is left out, because `flatten` would then take that key away from the user's other
    /// flattened structs, and their old saves would not open.
    const KEYS: &[&str];
    /// The type of the first field of the base.
    type First: PartialEq + Serialize + DeserializeOwned;

    /// A value that the first field never has in a valid save.
    fn marker() -> Self::First;

    /// Lets a first value be read a second time.
    fn replay<'de, E: Error>(first: Self::First) -> impl Deserializer<'de, Error = E>;

    /// If `key` names an added field, reads its value from `map` and returns true.
    fn read_field<'de, M: MapAccess<'de>>(
        &mut self,
        key: &str,
        map: &mut M,
    ) -> Result<bool, M::Error>;
}

/// A value in two parts. When `added` has its default, only `base` is saved.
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
#[serde(bound = "B: Deserialize<'de>, A: Added")]
struct Later<B, A: Added> {
    #[serde(rename = "marker")]
    _marker: A::First,
    #[serde(rename = "version", default, deserialize_with = "known_version")]
    _version: (),
    #[serde(deserialize_with = "nested_base::<_, B, A>")]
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
            let Later { base, added, .. } = Later::<B, A>::deserialize(from)?;
            Ok(Self { base, added })
        } else {
            Ok(Self { base: B::deserialize(from)?, added: A::default() })
        }
    }
}

impl<'de, B: Deserialize<'de>, A: Added> Deserialize<'de> for Grown<B, A> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let visitor = EitherLayout { is_nested: false, parts: PhantomData };
        deserializer.deserialize_struct(A::NAME, A::KEYS, visitor)
    }
}

fn nested_base<'de, D: Deserializer<'de>, B: Deserialize<'de>, A: Added>(
    from: D,
) -> Result<B, D::Error> {
    let visitor = EitherLayout::<B, A> { is_nested: true, parts: PhantomData };
    Ok(from.deserialize_struct(A::NAME, A::KEYS, visitor)?.base)
}

struct EitherLayout<B, A> {
    /// Whether this is the `base` of version 2, which can only have the version 1 layout.
    is_nested: bool,
    parts: PhantomData<(B, A)>,
}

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
        let is_later = !self.is_nested && first == Some(A::marker());
        let whole = PutBack { first: first.map(A::replay::<S::Error>), rest };
        Grown::read(is_later, SeqAccessDeserializer::new(whole))
    }

    fn visit_map<M: MapAccess<'de>>(self, mut rest: M) -> Result<Self::Value, M::Error> {
        let first = rest.next_key()?.map(|Field::Named(name)| name);
        let is_later =
            !self.is_nested && first.as_deref().is_some_and(|name| LATER_FIELDS.contains(&name));
        let mut map = WithoutAdded { first, rest, added: A::default(), added_key: None };
        let grown = Grown::read(is_later, MapAccessDeserializer::new(&mut map))?;
        match map.added_key {
            None => Ok(grown),
            Some(key) if is_later || self.is_nested => {
                Err(Error::custom(format!("in the version 2 layout, `{key}` belongs in `added`")))
            }
            Some(_) => Ok(Grown { base: grown.base, added: map.added }),
        }
    }
}

/// A list whose first value was read, and is put back.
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

/// A map whose first key was read, and is put back. It collects the added fields and hides them.
struct WithoutAdded<R, A> {
    first: Option<String>,
    rest: R,
    added: A,
    /// The last added field that was found.
    added_key: Option<String>,
}

impl<'de, R: MapAccess<'de>, A: Added> MapAccess<'de> for WithoutAdded<R, A> {
    type Error = R::Error;

    fn next_key_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, R::Error> {
        loop {
            let key = match self.first.take() {
                Some(first) => first,
                None => match self.rest.next_key()? {
                    Some(Field::Named(key)) => key,
                    None => return Ok(None),
                },
            };
            if !self.added.read_field(&key, &mut self.rest)? {
                return seed.deserialize(key.into_deserializer()).map(Some);
            }
            self.added_key = Some(key);
        }
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value, R::Error> {
        self.rest.next_value_seed(seed)
    }
}
