//! Loading a sheet. Its modifiers are granted again, so they cannot disagree with it.

use alloc::vec::Vec;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::{Condition, Pool, Sheet};
use crate::stats::Stackable;
use crate::{Stance, Stats};

#[derive(Deserialize)]
#[serde(rename = "Sheet", deny_unknown_fields)]
struct Unchecked<K: PartialEq, S> {
    stats: Stats<K, S>,
    pools: Vec<Pool<K>>,
    conditions: Vec<Condition<K, S>>,
    lasting: Option<Stance<K, S>>,
    timed: Option<Stance<K, S>>,
}

#[derive(Debug, thiserror::Error)]
enum LoadError {
    #[error("pool {0} repeats the stat of an earlier one")]
    RepeatedPool(usize),
    #[error("condition {0} has no turns left, or a cap of 0")]
    VoidCondition(usize),
    #[error("the lasting stance has a duration")]
    TimedLasting,
    #[error("the timed stance has no turns left")]
    SpentStance,
}

impl<'de, K, S> Deserialize<'de> for Sheet<K, S>
where
    K: Clone + PartialEq + Deserialize<'de>,
    S: Clone + PartialEq + Deserialize<'de>,
{
    fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
        Unchecked::deserialize(deserializer)?.checked().map_err(R::Error::custom)
    }
}

impl<K: Clone + PartialEq, S: Clone + PartialEq> Unchecked<K, S> {
    fn checked(self) -> Result<Sheet<K, S>, LoadError> {
        let Self { stats, pools, conditions, lasting, timed } = self;
        for (index, pool) in pools.iter().enumerate() {
            if pools[..index].iter().any(|earlier| earlier.stat == pool.stat) {
                return Err(LoadError::RepeatedPool(index));
            }
        }
        if let Some(index) = conditions.iter().position(Condition::is_void) {
            return Err(LoadError::VoidCondition(index));
        }
        if lasting.as_ref().is_some_and(|stance| stance.turns.is_some()) {
            return Err(LoadError::TimedLasting);
        }
        if timed.as_ref().is_some_and(|stance| matches!(stance.turns, None | Some(0))) {
            return Err(LoadError::SpentStance);
        }
        let mut sheet =
            Sheet { stats, pools: pools.into(), conditions, lasting, timed, was_lent: false };
        sheet.regrant();
        Ok(sheet)
    }
}
