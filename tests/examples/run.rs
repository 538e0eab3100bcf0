//! Runs an example as a newcomer would.

use std::collections::BTreeMap;
use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::sync::Mutex;

use serde_json::Value;

pub fn command(example: &str, args: &[&str]) -> Command {
    static BUILT: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
    let mut built = BUILT.lock().unwrap();
    let mut command = Command::new(built.entry(example.into()).or_insert_with(|| build(example)));
    command.current_dir(env!("CARGO_MANIFEST_DIR")).args(args);
    command
}

/// Builds an example and gives its path, because `cargo test` need not leave a fresh binary.
fn build(example: &str) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(env!("CARGO_MANIFEST_DIR"));
    cargo.args(["build", "--message-format=json-render-diagnostics", "--example", example]);
    let run = cargo.output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    let mut messages = serde_json::Deserializer::from_slice(&run.stdout).into_iter::<Value>();
    messages.find_map(|it| Some(it.unwrap()["executable"].as_str()?.to_owned())).unwrap()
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
    // A panic exits with 101.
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
