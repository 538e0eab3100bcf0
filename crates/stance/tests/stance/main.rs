//! The crate as a user sees it, one module for each concept.

mod allocation;
mod cache;
mod chart;
mod derived;
mod diagram;
mod effects;
mod equipment;
mod fights;
mod formula;
mod grants;
mod interrupts;
mod loading;
mod mistakes;
mod model;
mod nesting;
mod real_time;
mod region_model;
mod regions;
mod sheet_model;
mod sheets;
mod stances;

use std::fmt::Debug;

use proptest::test_runner::{Config, RngSeed};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() }
}

/// `value` after a save and a load in JSON and then in postcard, which must not change it.
fn reloaded<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> T {
    let loaded: T = serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap();
    let loaded = postcard::from_bytes(&postcard::to_allocvec(&loaded).unwrap()).unwrap();
    assert_eq!(&loaded, value);
    loaded
}
