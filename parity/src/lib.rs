//! Seeded runs of every library crate, as one text that must be the same on every platform.

use std::sync::LazyLock;

/// Adds a value's `Debug` form to the report.
macro_rules! note {
    ($out:expr, $value:expr) => {
        $out.push(format!("{:?}", $value))
    };
}

/// Adds fingerprints of a value's saves to the report, and carries on with what loads from them.
macro_rules! resume {
    ($out:expr, $value:ident) => {{
        use game_patterns::replay::{Json, Postcard, SaveFormat};
        let text = SaveFormat::new(Json, "parity", 1).to_bytes(&$value)?;
        let format = SaveFormat::new(Postcard, "parity", 1);
        let bytes = format.to_bytes(&$value)?;
        let [text_print, bytes_print] = [&text, &bytes].map(|save| crate::fingerprint(save));
        $out.push(format!("saves as {text_print} and {bytes_print}"));
        $value = format.from_bytes(&bytes)?;
    }};
}

mod bots;
mod ghost;
mod lab;
mod nim;
mod opponents;
mod play;
mod released;
mod released_2;

type Fallible<T = ()> = Result<T, Box<dyn std::error::Error>>;
type Run = fn(&mut Vec<String>) -> Fallible;

/// The runs that no release pins.
#[rustfmt::skip]
const OTHER_RUNS: &[(&str, Run)] = &[
    ("lab", lab::run),
    ("ghost's bots", ghost::run),
    ("bots", bots::run),
    ("play", play::run),
    ("monopoly's bots", opponents::monopoly),
];

/// What every run saw, under a heading for its crate.
pub static REPORT: LazyLock<String> =
    LazyLock::new(|| released() + &released_2() + &transcript(OTHER_RUNS));

/// What this build makes of the runs that the first release printed as `released.txt`.
pub fn released() -> String {
    transcript(released::RUNS)
}

/// What this build makes of the runs that the second release printed as `released-2.txt`.
pub fn released_2() -> String {
    transcript(released_2::RUNS)
}

fn transcript(runs: &[(&str, Run)]) -> String {
    let mut lines = Vec::new();
    for (name, run) in runs {
        lines.push(format!("# {name}"));
        run(&mut lines).unwrap_or_else(|error| panic!("{name}: {error}"));
    }
    lines.join("\n") + "\n"
}

/// A value's saved form, which stays as it is where its `Debug` form may gain a field.
fn json(value: &impl serde::Serialize) -> Fallible<String> {
    Ok(serde_json::to_string(value)?)
}

/// Stands for bytes that are too many to print.
fn fingerprint(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}

/// Where JavaScript finds the report in the module's memory.
#[unsafe(no_mangle)]
pub extern "C" fn report_address() -> *const u8 {
    REPORT.as_ptr()
}

/// The report's length in bytes.
#[unsafe(no_mangle)]
pub extern "C" fn report_length() -> usize {
    REPORT.len()
}
