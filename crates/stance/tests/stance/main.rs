//! The crate as a user sees it, one module for each concept.

mod allocation;
mod chart;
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
mod stances;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() }
}
