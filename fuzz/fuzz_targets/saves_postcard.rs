//! Saves in postcard.
#![no_main]

use game_patterns::replay::Postcard;
use game_patterns_fuzz::check_saves;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_saves::<Postcard>(bytes));
