//! The saved form of equipment. Version 1 is the list of slots, and is written unless there is a
//! wide slot. Version 2 lists its first slot twice, which version 1 never does, and then has the
//! version and the covers.

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error as _, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cover, Equipment, Slot};

const VERSION: u32 = 2;

#[derive(Deserialize)]
#[serde(rename = "Equipment", deny_unknown_fields)]
struct Unchecked<L, K, S> {
    slots: Vec<Slot<L, K, S>>,
    version: Option<u32>,
    #[serde(default)]
    covers: Vec<Cover>,
}

#[derive(Debug, thiserror::Error)]
enum LoadError {
    #[error("equipment of version {0} is unknown to this release")]
    Version(u32),
    #[error("a slot is listed twice")]
    RepeatedSlot,
    #[error("the item in slot {0} does not fit it")]
    Misfit(usize),
    #[error("slot {} cannot be a part of slot {}", .0.part, .0.wide)]
    BadCover(Cover),
    #[error("the item in slot {0} overlaps another")]
    Overlap(usize),
}

impl<L: Serialize, K: Serialize, S: Serialize> Serialize for Equipment<L, K, S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        if self.covers.is_empty() {
            let mut saved = serializer.serialize_struct("Equipment", 1)?;
            saved.serialize_field("slots", &self.slots)?;
            return saved.end();
        }
        let slots: Vec<_> = self.slots.first().into_iter().chain(&self.slots).collect();
        let mut saved = serializer.serialize_struct("Equipment", 3)?;
        saved.serialize_field("slots", &slots)?;
        saved.serialize_field("version", &Some(VERSION))?;
        saved.serialize_field("covers", &self.covers)?;
        saved.end()
    }
}

impl<'de, L, K, S> Deserialize<'de> for Equipment<L, K, S>
where
    L: PartialEq + Deserialize<'de>,
    K: Deserialize<'de>,
    S: Deserialize<'de>,
{
    fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
        let fields = &["slots", "version", "covers"];
        let saved =
            deserializer.deserialize_struct("Equipment", fields, AnyVersion(PhantomData))?;
        saved.checked().map_err(R::Error::custom)
    }
}

struct AnyVersion<L, K, S>(PhantomData<(L, K, S)>);

impl<'de, L, K, S> Visitor<'de> for AnyVersion<L, K, S>
where
    L: PartialEq + Deserialize<'de>,
    K: Deserialize<'de>,
    S: Deserialize<'de>,
{
    type Value = Unchecked<L, K, S>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("struct Equipment")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        Unchecked::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let slots = fields.next_element()?.ok_or_else(|| A::Error::missing_field("slots"))?;
        let mut saved = Unchecked { slots, version: None, covers: Vec::new() };
        if saved.is_marked() {
            saved.version = fields.next_element()?.flatten();
            saved.covers = fields.next_element()?.unwrap_or_default();
        }
        Ok(saved)
    }
}

impl<L: PartialEq, K, S> Unchecked<L, K, S> {
    fn is_marked(&self) -> bool {
        matches!(&self.slots[..], [first, second, ..] if first.slot == second.slot)
    }

    fn checked(mut self) -> Result<Equipment<L, K, S>, LoadError> {
        match self.version {
            Some(VERSION) if self.is_marked() => drop(self.slots.remove(0)),
            Some(VERSION) | None => {}
            Some(other) => return Err(LoadError::Version(other)),
        }
        let mut equipment = Equipment::distinct(self.slots).map_err(|_| LoadError::RepeatedSlot)?;
        equipment.covers = self.covers;
        for &cover @ Cover { wide, part } in &equipment.covers {
            if wide >= equipment.slots.len() || part >= wide || equipment.is_wide(part) {
                return Err(LoadError::BadCover(cover));
            }
        }
        for index in 0..equipment.slots.len() {
            let Some(item) = equipment.slots[index].item.take() else { continue };
            if !item.fits.contains(&equipment.slots[index].slot) {
                return Err(LoadError::Misfit(index));
            }
            if equipment.obstacle(index).is_some() {
                return Err(LoadError::Overlap(index));
            }
            equipment.slots[index].item = Some(item);
        }
        Ok(equipment)
    }
}
