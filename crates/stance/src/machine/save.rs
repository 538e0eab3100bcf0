//! A machine's saved form. Loading checks it against the states, and runs none of their actions.

use alloc::vec::Vec;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Interruption, MAX_DEPTH, MAX_INTERRUPTIONS, Machine, Position, State, tree};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Machine", deny_unknown_fields)]
struct Saved<S> {
    state: S,
    turns: Vec<u32>,
    interruptions: Vec<SavedInterruption<S>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Interruption", deny_unknown_fields)]
struct SavedInterruption<S> {
    state: S,
    turns: Vec<u32>,
    by_depth: usize,
}

/// These errors name no state, so that loading does not need `S: Debug`.
#[derive(Debug, thiserror::Error)]
enum LoadError {
    #[error("a saved state is nested in itself, or more than {MAX_DEPTH} levels deep")]
    TooDeep,
    #[error("a saved state has an initial child, so a machine cannot rest in it")]
    NotInnermost,
    #[error("a saved state is {depth} levels deep, but has {timers} counts of turns")]
    Timers { depth: usize, timers: usize },
    #[error("{0} interruptions are saved, and the most is {MAX_INTERRUPTIONS}")]
    TooManyInterruptions(usize),
    #[error(
        "an interruption was made at depth {by_depth}, but its states have depths 1 to {depth}"
    )]
    Interrupter { by_depth: usize, depth: usize },
}

impl<S: Serialize> Serialize for Machine<S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let turns = |position: &Position<S>| position.turns[..position.depth].to_vec();
        let interruptions = self.interruptions.iter().map(|Interruption { broken, by_depth }| {
            SavedInterruption { state: &broken.state, turns: turns(broken), by_depth: *by_depth }
        });
        let interruptions = interruptions.collect();
        Saved { state: &self.active.state, turns: turns(&self.active), interruptions }
            .serialize(serializer)
    }
}

impl<'de, S: State + Deserialize<'de>> Deserialize<'de> for Machine<S> {
    fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
        Saved::deserialize(deserializer)?.checked().map_err(R::Error::custom)
    }
}

impl<S: State> Saved<S> {
    fn checked(self) -> Result<Machine<S>, LoadError> {
        if self.interruptions.len() > MAX_INTERRUPTIONS {
            return Err(LoadError::TooManyInterruptions(self.interruptions.len()));
        }
        let active = position(self.state, &self.turns)?;
        let mut interruptions = Vec::new();
        let mut depth = active.depth;
        for SavedInterruption { state, turns, by_depth } in self.interruptions.into_iter().rev() {
            if !(1..=depth).contains(&by_depth) {
                return Err(LoadError::Interrupter { by_depth, depth });
            }
            let broken = position(state, &turns)?;
            depth = broken.depth;
            interruptions.push(Interruption { broken, by_depth });
        }
        interruptions.reverse();
        Ok(Machine { active, interruptions })
    }
}

fn position<S: State>(state: S, saved_turns: &[u32]) -> Result<Position<S>, LoadError> {
    let depth = tree::depth(&state).map_err(|_| LoadError::TooDeep)?;
    if state.initial().is_some() {
        return Err(LoadError::NotInnermost);
    }
    if saved_turns.len() != depth {
        return Err(LoadError::Timers { depth, timers: saved_turns.len() });
    }
    let mut turns = [0; MAX_DEPTH];
    turns[..depth].copy_from_slice(saved_turns);
    Ok(Position { state, depth, turns })
}
