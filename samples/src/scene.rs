//! How every example prints and ends.

use std::error::Error;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

pub use game_patterns_files::inert as plain;

/// What a scene, or any part of one, returns.
pub type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// Lends standard output to `scene`. A failure becomes a message on standard error, and a closed
/// pipe (`| head`) ends the program quietly, although `println!` would panic.
pub fn run(scene: impl FnOnce(&mut dyn Write) -> Fallible) -> ExitCode {
    let mut out = io::stdout();
    match scene(&mut out).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(error.as_ref()) => ExitCode::SUCCESS,
        Err(error) => {
            // A message may quote a user's file, and there is nowhere to report a failure to write it.
            let lines: Vec<_> = error.to_string().lines().map(plain).collect();
            let _ = writeln!(io::stderr(), "error: {}", lines.join("\n"));
            ExitCode::FAILURE
        }
    }
}

/// Whether standard output is a terminal, and its user has not turned color off with `NO_COLOR`.
pub fn has_color() -> bool {
    io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
        || error.source().is_some_and(is_closed_pipe)
}
