//! The crate's rules, tested through its public API.

mod ballot;
mod ballot_model;
mod floor;
mod floor_model;
mod phase_changes;
mod phases;
mod phases_model;
mod same_turn;
mod serving;
mod starter_model;
mod table;
mod table_model;
mod timeline;
mod timeline_model;

use std::fmt::Debug;

use proptest::test_runner::{Config, RngSeed};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Seeded, so that a failure repeats. Set PROPTEST_CASES for a deeper search.
fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

/// A copy of `value` that has been saved and loaded.
fn reloaded<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> T {
    let copy = serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap();
    assert_eq!(&copy, value);
    copy
}
