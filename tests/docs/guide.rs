//! Runs the guide's programs, and compares what they print with the output on the page.

use std::io::{self, BufWriter, Read, Write};
use std::net::TcpStream;
use std::process::{ExitCode, Termination};
use std::sync::Mutex;
use std::time::Duration;
use std::{env, mem, thread};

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

/// Takes the place of standard output. Its text arrives when the program flushes or drops it.
fn screen() -> impl Write {
    struct Screen;
    impl Write for Screen {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            print!("{}", String::from_utf8_lossy(bytes));
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    BufWriter::new(Screen)
}

fn take_printed() -> String {
    mem::take(&mut PRINTED.lock().unwrap())
}

/// The `main` of one program on a page.
struct Main {
    page: &'static str,
    index: usize,
    is_server: bool,
    run: fn() -> bool,
}

impl Main {
    /// What the program prints, or `None` if it fails.
    fn output(&self) -> Option<String> {
        if self.is_server { self.serve() } else { (self.run)().then(take_printed) }
    }

    /// Starts a server, which never returns, and opens the link that it prints.
    fn serve(&self) -> Option<String> {
        // The server makes a folder for its rooms.
        env::set_current_dir(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let server = thread::spawn(self.run);
        while PRINTED.lock().unwrap().is_empty() && !server.is_finished() {
            thread::sleep(Duration::from_millis(10));
        }
        let printed = take_printed();
        let port = printed.split_once("http://127.0.0.1:")?.1.lines().next()?;

        let mut socket = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
        write!(socket, "GET / HTTP/1.0\r\nHost: 127.0.0.1:{port}\r\n\r\n").unwrap();
        let mut page = String::new();
        socket.read_to_string(&mut page).unwrap();
        assert!(page.contains("<title>"), "the server answered {page}");
        Some(printed.replace(port, "8080").replace('\\', "/"))
    }
}

fn succeeded<T: Termination>(main: fn() -> T) -> bool {
    main().report() == ExitCode::SUCCESS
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
            let outputs = mains.iter().map(|main| {
                let program = &programs[main.index];
                let line = line_number(text, program.blocks.last().unwrap().start);
                let Some(printed) = main.output() else {
                    panic!("{}:{line}: the program failed", main.page)
                };
                let printed = trimmed(&printed);
                assert!(!printed.is_empty(), "{}:{line}: the program prints nothing", main.page);
                Correction { range: program.output.clone(), right: printed }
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
    for skipped in ["rust,ignore", "rust,no_run"] {
        assert!(fault(&[&main.replace("rust", skipped), output]).is_some());
        assert!(fault(&[&part.replace("rust", skipped), main, output]).is_some());
    }
}
