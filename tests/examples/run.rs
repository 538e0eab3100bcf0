//! Runs an example as a newcomer would.

use std::io::Write;
use std::process::{Command, Output, Stdio};

/// `cargo run --example`, because `cargo test` leaves no fresh binary of an example that has tests.
pub fn command(example: &str, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    command.args(["run", "--quiet", "--example", example, "--"]).args(args);
    command
}

/// What a successful run prints.
#[track_caller]
pub fn output(example: &str, args: &[&str]) -> String {
    output_with_input(example, args, "")
}

/// What a successful run prints when `input` is typed.
#[track_caller]
pub fn output_with_input(example: &str, args: &[&str], input: &str) -> String {
    let run = finish(command(example, args), input);
    assert!(run.status.success(), "{example} {args:?}: {}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

/// The message of a run that must fail, and not by panicking.
#[track_caller]
pub fn failure(example: &str, args: &[&str]) -> String {
    let run = finish(command(example, args), "");
    let message = String::from_utf8(run.stderr).unwrap();
    // A panic, like a failed build, exits with 101.
    assert!(
        matches!(run.status.code(), Some(1 | 2)),
        "{example} {args:?}: {run:?}",
        run = (run.status, &message)
    );
    assert!(message.contains("error"), "{example} {args:?}: {message}");
    message
}

fn finish(mut command: Command, input: &str) -> Output {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // An example may end before it has read everything.
        scope.spawn(move || keyboard.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap()
    })
}
