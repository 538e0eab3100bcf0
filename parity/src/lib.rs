//! Seeded runs of every library crate, as one text that must be the same on every platform.

use std::sync::LazyLock;

/// Adds a value's `Debug` form to the report.
macro_rules! note {
    ($out:expr, $value:expr) => {
        $out.push(format!("{:?}", $value))
    };
}

/// Adds a value's save to the report, and carries on with what loads from it.
macro_rules! resume {
    ($out:expr, $value:ident) => {{
        use game_patterns::replay::{Json, Postcard, SaveFormat};
        $out.push(String::from_utf8(SaveFormat::new(Json, "parity", 1).to_bytes(&$value)?)?);
        let format = SaveFormat::new(Postcard, "parity", 1);
        let bytes = format.to_bytes(&$value)?;
        note!($out, bytes);
        $value = format.from_bytes(&bytes)?;
    }};
}

mod games;
mod patterns;

type Fallible = Result<(), Box<dyn std::error::Error>>;
type Run = fn(&mut Vec<String>) -> Fallible;

const RUNS: &[(&str, Run)] = &[
    ("chance", patterns::chance),
    ("stance", patterns::stance),
    ("strategy", patterns::strategy),
    ("factory", patterns::factory),
    ("turns", patterns::turns),
    ("replay", games::replay),
    ("garden", games::garden),
    ("monopoly", games::monopoly),
    ("monopoly-lab", games::monopoly_lab),
];

/// What every run saw, under a heading for its crate.
pub static REPORT: LazyLock<String> = LazyLock::new(|| {
    let mut lines = Vec::new();
    for (name, run) in RUNS {
        lines.push(format!("# {name}"));
        run(&mut lines).unwrap_or_else(|error| panic!("{name}: {error}"));
    }
    lines.join("\n") + "\n"
});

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
