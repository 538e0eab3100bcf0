//! A terrain that parses must print, save and load as the same terrain.
#![no_main]

use game_patterns::strategy::Terrain;
use game_patterns_fuzz::assert_saves;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let terrain = match text.parse::<Terrain>() {
        Ok(terrain) => terrain,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert_eq!(terrain.to_string().parse().as_ref(), Ok(&terrain));
    assert_saves(&terrain);
});
