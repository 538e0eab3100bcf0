//! A statechart's saved form. Loading checks it against the states, and runs none of their actions.
//!
//! Interruptions and histories only name targets, and a transition checks its target when it runs.

use alloc::vec::Vec;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::active::unfold;
use super::{Chart, Interruption, MAX_HISTORIES, Memory, Statechart};
use crate::MAX_INTERRUPTIONS;

/// Generic over its lists, so that saving borrows them and loading owns them.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Statechart", deny_unknown_fields)]
struct Saved<S, Interruptions, Histories> {
    active: Vec<SavedActive<S>>,
    interruptions: Interruptions,
    histories: Histories,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Active", deny_unknown_fields)]
struct SavedActive<S> {
    state: S,
    turns: u32,
    number: usize,
}

type Unchecked<S> = Saved<S, Vec<Interruption<S>>, Vec<Memory<S>>>;

/// These errors name no state, so that loading does not need `S: Debug`.
#[derive(Debug, thiserror::Error)]
enum LoadError {
    #[error("the saved states cannot be the active ones, or not in that order")]
    NotActiveTogether,
    #[error("two active states have the number {0}")]
    RepeatedNumber(usize),
    #[error("{0} interruptions are saved, and the most is {MAX_INTERRUPTIONS}")]
    TooManyInterruptions(usize),
    #[error("{0} histories are saved, and the most is {MAX_HISTORIES}")]
    TooManyHistories(usize),
}

impl<S: Serialize> Serialize for Statechart<S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let active = self.active.iter().map(|active| SavedActive {
            state: &active.state,
            turns: active.turns,
            number: active.number.unwrap_or_default(),
        });
        let Self { interruptions, histories, .. } = self;
        Saved { active: active.collect(), interruptions, histories }.serialize(serializer)
    }
}

impl<'de, S: Chart + Deserialize<'de>> Deserialize<'de> for Statechart<S> {
    fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
        Unchecked::deserialize(deserializer)?.checked().map_err(R::Error::custom)
    }
}

impl<S: Chart> Unchecked<S> {
    fn checked(self) -> Result<Statechart<S>, LoadError> {
        let Self { active: saved, interruptions, histories } = self;
        if interruptions.len() > MAX_INTERRUPTIONS {
            return Err(LoadError::TooManyInterruptions(interruptions.len()));
        }
        if histories.len() > MAX_HISTORIES {
            return Err(LoadError::TooManyHistories(histories.len()));
        }
        let states: Vec<S> = saved.iter().map(|active| active.state.clone()).collect();
        let mut active = (states.first().filter(|top| top.parent().is_none()))
            .and_then(|top| unfold(top.clone(), 1, &states, &|_| Vec::new()).ok())
            .filter(|active| active.iter().map(|it| &it.state).eq(&states))
            .ok_or(LoadError::NotActiveTogether)?;
        for (index, SavedActive { turns, number, .. }) in saved.into_iter().enumerate() {
            if active.iter().any(|other| other.number == Some(number)) {
                return Err(LoadError::RepeatedNumber(number));
            }
            (active[index].turns, active[index].number) = (turns, Some(number));
        }
        Ok(Statechart { active, interruptions, histories })
    }
}
