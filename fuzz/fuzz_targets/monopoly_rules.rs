//! A rule file that loads must print as a file that loads as the same edition.
#![no_main]

use game_patterns::monopoly::file::Edition;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let edition = match Edition::from_toml("input", bytes) {
        Ok(edition) => edition,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let printed = edition.to_toml().unwrap();
    assert_eq!(Edition::from_toml("printed", &printed).unwrap(), edition);
});
