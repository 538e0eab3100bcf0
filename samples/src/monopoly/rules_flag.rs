//! `--rules simple|classic|FILE`, as every Monopoly example takes it.

use std::path::Path;

use game_patterns::monopoly::file::Edition;

use crate::Fallible;

/// What `--help` shows as the flag's value.
pub const VALUES: &str = "simple|classic|FILE";

/// The board and rules that the flag names. A file called `classic` is `./classic`.
pub fn load(flag: &Path) -> Fallible<Edition> {
    match flag.to_str() {
        Some(name) if name.eq_ignore_ascii_case("simple") => Ok(Edition::simple()),
        Some(name) if name.eq_ignore_ascii_case("classic") => Ok(Edition::classic()),
        _ if matches!(flag.try_exists(), Ok(false)) => {
            Err(format!("{} is not `simple`, `classic` or a file", flag.display()).into())
        }
        _ => Ok(Edition::read(flag)?),
    }
}
