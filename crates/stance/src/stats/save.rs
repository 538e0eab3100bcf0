//! The saved form of stats. It holds the inputs of the values, and never the values.

use alloc::vec;
use alloc::vec::Vec;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    Base, Change, Derivation, DerivationError, Effect, Holder, MAX_DERIVATIONS, Modifier,
    Stackable, Stacking, Stats, check_bounds,
};
use crate::MAX_DEPTH;

/// Generic over its lists, so that saving borrows them and loading owns them.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Stats", deny_unknown_fields)]
struct Saved<Bases, Effects, K, S> {
    bases: Bases,
    effects: Effects,
    granted: Vec<SavedBatch<K, S>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grant", deny_unknown_fields)]
struct SavedBatch<K, S> {
    holder: SavedHolder<K>,
    source: S,
    modifiers: Vec<Modifier<K>>,
}

/// Version 1 has only the first two.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Holder", rename_all = "snake_case", deny_unknown_fields)]
enum SavedHolder<K> {
    Item,
    /// `level` counts the state's parents.
    State {
        level: usize,
    },
    Sheet {
        turns: Option<u32>,
        stacking: Stacking,
    },
    /// A derivation from this stat, whose one modifier is the percentage of it.
    Stat(K),
    Chart {
        number: usize,
    },
}

type Unchecked<K, S> = Saved<Vec<Base<K>>, Vec<Effect<K, S>>, K, S>;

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
    #[error("grant {0} comes from a stat, so it must be one percentage")]
    NotADerivation(usize),
    #[error("grant {0} derives a stat from itself")]
    Cycle(usize),
    #[error("more than {MAX_DERIVATIONS} derivations are saved")]
    TooManyDerivations,
}

impl<K: Serialize, S: Serialize> Serialize for Stats<K, S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let granted = self.granted.iter().map(|(batch, modifiers)| SavedBatch {
            holder: match batch.holder {
                Holder::Item => SavedHolder::Item,
                Holder::State { depth } => SavedHolder::State { level: depth - 1 },
                Holder::Sheet { turns, stacking } => SavedHolder::Sheet { turns, stacking },
                Holder::Chart { number } => SavedHolder::Chart { number },
            },
            source: &batch.source,
            modifiers: modifiers.iter().map(|it| Modifier::new(&it.stat, it.change)).collect(),
        });
        let derived = self.derivations.iter().map(|it| &it.rule).map(|derivation| SavedBatch {
            holder: SavedHolder::Stat(&derivation.from),
            source: &derivation.source,
            modifiers: vec![Modifier::percent(&derivation.stat, derivation.percent)],
        });
        let granted = granted.chain(derived).collect();
        Saved { bases: &self.bases, effects: &self.effects, granted }.serialize(serializer)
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
        let mut stats = Stats { bases, effects, ..Stats::new() };
        for (index, batch) in batches.into_iter().enumerate() {
            batch.restore(index, &mut stats)?;
        }
        Ok(stats)
    }
}

impl<K: PartialEq, S> SavedBatch<K, S> {
    fn restore(self, index: usize, stats: &mut Stats<K, S>) -> Result<(), LoadError> {
        let Self { holder, source, modifiers } = self;
        let holder = match holder {
            SavedHolder::Item => Holder::Item,
            SavedHolder::State { level: level @ MAX_DEPTH.. } => {
                return Err(LoadError::TooDeep(level));
            }
            SavedHolder::State { level } => Holder::State { depth: level + 1 },
            SavedHolder::Sheet { turns, stacking } => Holder::Sheet { turns, stacking },
            SavedHolder::Chart { number } => Holder::Chart { number },
            SavedHolder::Stat(from) => {
                let Ok([Modifier { stat, change: Change::Percent(percent) }]) =
                    <[_; 1]>::try_from(modifiers)
                else {
                    return Err(LoadError::NotADerivation(index));
                };
                let derivation = Derivation { source, stat, from, percent };
                return stats.link(derivation, |_| ()).map_err(|error| match error {
                    DerivationError::Cycle { .. } => LoadError::Cycle(index),
                    DerivationError::TooMany => LoadError::TooManyDerivations,
                });
            }
        };
        stats.granted.push(holder, source, modifiers.into_iter());
        Ok(())
    }
}
