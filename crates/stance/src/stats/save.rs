//! The saved form of stats: what values are worked out from, and never the values.

use alloc::vec::Vec;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Base, Effect, Granted, Holder, Modifier, Stats, check_bounds};
use crate::MAX_DEPTH;

/// Generic over its lists, so that saving borrows them and loading owns them.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Stats", deny_unknown_fields)]
struct Saved<Bases, Effects, Source, Modifiers> {
    bases: Bases,
    effects: Effects,
    granted: Vec<SavedBatch<Source, Modifiers>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grant", deny_unknown_fields)]
struct SavedBatch<Source, Modifiers> {
    holder: Holder,
    source: Source,
    modifiers: Modifiers,
}

type Unchecked<K, S> = Saved<Vec<Base<K>>, Vec<Effect<K, S>>, S, Vec<Modifier<K>>>;

#[derive(Debug, thiserror::Error)]
enum LoadError {
    #[error(transparent)]
    Invalid(#[from] super::StatsError),
    #[error("base {0} repeats the stat of an earlier one")]
    RepeatedStat(usize),
    #[error("effect {0} has no turns left, or a cap of 0")]
    VoidEffect(usize),
    #[error("modifiers are held by a state with {0} parents, and the most is {max}", max = MAX_DEPTH - 1)]
    TooDeep(usize),
}

impl<K: Serialize, S: Serialize> Serialize for Stats<K, S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let granted = self.granted.iter().map(|(batch, modifiers)| SavedBatch {
            holder: batch.holder,
            source: &batch.source,
            modifiers,
        });
        Saved { bases: &self.bases, effects: &self.effects, granted: granted.collect() }
            .serialize(serializer)
    }
}

impl<'de, K: PartialEq + Deserialize<'de>, S: Deserialize<'de>> Deserialize<'de> for Stats<K, S> {
    fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
        Unchecked::deserialize(deserializer)?.checked().map_err(R::Error::custom)
    }
}

impl<K: PartialEq, S> Unchecked<K, S> {
    fn checked(self) -> Result<Stats<K, S>, LoadError> {
        let Self { bases, effects, granted: batches } = self;
        for (index, entry) in bases.iter().enumerate() {
            check_bounds(entry.min, entry.max)?;
            if bases[..index].iter().any(|earlier| earlier.stat == entry.stat) {
                return Err(LoadError::RepeatedStat(index));
            }
        }
        if let Some(index) = effects.iter().position(Effect::is_void) {
            return Err(LoadError::VoidEffect(index));
        }
        let mut granted = Granted::new();
        for SavedBatch { holder, source, modifiers } in batches {
            if let Holder::State { level: level @ MAX_DEPTH.. } = holder {
                return Err(LoadError::TooDeep(level));
            }
            granted.push(holder, source, modifiers.into_iter());
        }
        Ok(Stats { bases, effects, granted })
    }
}
