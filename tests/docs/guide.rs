//! Runs the guide's programs, and compares what they print with the output on the page.

use std::process::{ExitCode, Termination};
use std::sync::Mutex;

use crate::programs::{line_number, programs};
use crate::{Correction, assert_up_to_date, correct, root};

static PRINTED: Mutex<String> = Mutex::new(String::new());

// In the programs below, these two macros take the place of the standard ones.
macro_rules! print {
    ($($arguments:tt)*) => {{
        let text = format!($($arguments)*);
        crate::guide::PRINTED.lock().unwrap().push_str(&text)
    }};
}
macro_rules! println {
    () => { print!("\n") };
    ($($arguments:tt)*) => { print!("{}\n", format_args!($($arguments)*)) };
}

/// The `main` of one program on a page.
struct Main {
    page: &'static str,
    index: usize,
    run: fn() -> bool,
}

fn succeeded(result: impl Termination) -> bool {
    result.report() == ExitCode::SUCCESS
}

// The build script writes a module for each program, and lists them in `MAINS`.
include!(concat!(env!("OUT_DIR"), "/guide.rs"));

/// The lines of `printed`, without the spaces at their ends, which an editor would remove.
fn trimmed(printed: &str) -> String {
    printed.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

#[test]
fn every_program_prints_the_output_on_its_page() {
    assert!(MAINS.iter().any(|main| main.page == "state.md"));
    let mut faults = Vec::new();
    for mains in MAINS.chunk_by(|a, b| a.page == b.page) {
        let page = root().join("docs/guide").join(mains[0].page);
        faults.extend(correct(&page, |text| {
            let programs = programs(text).unwrap();
            let outputs = mains.iter().filter_map(|main| {
                let program = &programs[main.index];
                let range = program.output.clone()?;
                let line = line_number(text, program.blocks.last().unwrap().start);
                assert!((main.run)(), "{}:{line}: the program failed", main.page);
                let printed = trimmed(&std::mem::take(&mut *PRINTED.lock().unwrap()));
                assert!(!printed.is_empty(), "{}:{line}: the program prints nothing", main.page);
                Some(Correction { range, right: printed })
            });
            outputs.collect()
        }));
    }
    assert_up_to_date(&faults);
}

#[test]
fn a_block_that_would_not_be_checked_is_refused() {
    let (part, main) = ("```rust\nstruct Part;\n```\n", "```rust\nfn main() {}\n```\n");
    let output = "```text\n```\n";
    let fault = |page: &[&str]| programs(&page.concat()).err();
    assert_eq!(fault(&[part, main, output]), None);
    assert!(fault(&[part, main]).unwrap().starts_with("line 4: a `text` block"));
    assert!(fault(&[part, "## Next\n", main, output]).unwrap().starts_with("line 1: no `main`"));
    assert!(fault(&["```rust,ignore\nfn main() {}\n```\n", output]).is_some());
}
