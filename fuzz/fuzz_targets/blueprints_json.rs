//! Blueprints in JSON.
#![no_main]

use game_patterns::factory::Source;
use game_patterns_fuzz::check_blueprints;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_blueprints(Source::json("input", bytes)));
