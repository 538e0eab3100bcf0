//! The crate's behaviour through its public API, one module for each concept.

mod catalog;
mod edits;
mod encodings;
mod explain;
mod faults;
mod foreign;
mod inheritance;
mod limits;
mod misreads;
mod mods;
mod records;
mod registry;
mod spawn_table;
mod syntax;
mod types;

use game_patterns_factory::chance::Dice;
use game_patterns_factory::{Catalog, Fault, Source};
use proptest::test_runner::{Config, RngSeed};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct Monster {
    health: Dice,
    damage: u32,
    stats: Option<Stats>,
    #[serde(default)]
    drops: Vec<Stats>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct Stats {
    speed: u8,
    sight: u8,
}

fn toml(text: impl Into<Vec<u8>>) -> Source {
    Source::toml("base.toml", text)
}

fn json(text: impl Into<Vec<u8>>) -> Source {
    Source::json("mod.json", text)
}

/// Every blueprint with all that it inherits, whatever its fields.
#[track_caller]
fn resolved(sources: &[Source]) -> Value {
    serde_json::to_value(Catalog::<Value>::load(sources).unwrap()).unwrap()
}

#[track_caller]
fn faults<T: DeserializeOwned>(sources: &[Source]) -> Vec<Fault> {
    Catalog::<T>::load(sources).err().expect("the sources are faulty").faults().to_vec()
}

#[track_caller]
fn only_fault<T: DeserializeOwned>(sources: &[Source]) -> Fault {
    let [fault] = faults::<T>(sources).try_into().unwrap();
    fault
}

#[track_caller]
fn messages<T: DeserializeOwned>(sources: &[Source]) -> Vec<String> {
    faults::<T>(sources).iter().map(Fault::to_string).collect()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}
