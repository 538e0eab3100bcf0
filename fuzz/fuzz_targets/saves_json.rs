//! Saves in JSON.
#![no_main]

use game_patterns::replay::Json;
use game_patterns_fuzz::check_saves;
use serde_json::Value;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_saves::<Json>(bytes);
    // Many of the seeds are tuples of saves.
    for part in serde_json::from_slice::<Vec<Value>>(bytes).unwrap_or_default().iter().take(4) {
        check_saves::<Json>(part.to_string().as_bytes());
    }
});
