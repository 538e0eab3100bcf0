use std::fs;
use std::io::{self, Read};
use std::path::Path;

use game_patterns_play::bots::Random;
use game_patterns_play::{PlayError, Session, Terminal};
use game_patterns_replay::{Json, SaveFormat};

use crate::game::{Stash, session, transcript};

fn format() -> SaveFormat<Session<Stash, Random>, Json> {
    SaveFormat::new(Json, "stash", 1)
}

fn sitting(played: &mut Session<Stash, Random>, path: &Path, typed: &str) -> String {
    transcript(played, typed, |it| it.with_save_file(format(), path))
}

#[test]
fn a_resumed_game_goes_on_like_the_unbroken_game() {
    let folder = tempfile::tempdir().unwrap();
    let (path, named) = (folder.path().join("game"), folder.path().join("My Game"));
    let (mut unbroken, mut resumed) = (session(&[0]), session(&[0]));
    sitting(&mut unbroken, &path, &format!("save\n1\nsave\nSave {}\n2\n", named.display()));
    sitting(&mut resumed, &path, "resume\nsave\n2\n");
    assert_eq!(resumed, unbroken);
    assert_eq!(fs::read(named).unwrap(), fs::read(path).unwrap());
}

#[test]
fn a_file_that_was_not_loaded_or_written_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (path, copy) = (folder.path().join("game"), folder.path().join("copy"));
    let valid = format().to_bytes(&session(&[0])).unwrap();
    fs::write(&copy, &valid).unwrap();
    for old in [&valid[..], br#"{"game":"stash","version":2,"state":0}"#, b"notes"] {
        fs::write(&path, old).unwrap();
        let resumes = if old == valid { copy.display() } else { path.display() };
        let shown = sitting(&mut session(&[0]), &path, &format!("resume {resumes}\n1\nsave\n"));
        assert!(shown.contains("Not saved: "), "{shown}");

        let terminal = Terminal::new(io::empty(), io::sink()).with_save_file(format(), &path);
        let error = terminal.with_autosave(true).play(&mut session(&[0])).unwrap_err();
        assert!(matches!(error, PlayError::WouldReplace { .. }), "{error}");
        assert_eq!(fs::read(&path).unwrap(), old);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

/// An empty input which, when it is read, writes a file as another program would.
struct OtherProgram<'a>(&'a Path);

impl Read for OtherProgram<'_> {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        fs::write(self.0, "another game").map(|()| 0)
    }
}

#[test]
fn a_file_that_another_program_has_changed_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let typed = b"save\n".chain(OtherProgram(&path)).chain(&b"save\n"[..]);
    let terminal = Terminal::new(io::BufReader::new(typed), io::sink());
    terminal.with_save_file(format(), &path).play(&mut session(&[0])).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "another game");
}

#[test]
fn autosave_keeps_the_last_move_when_the_output_fails() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let room = sitting(&mut session(&[0]), &path, "").len();
    let (mut played, mut screen) = (session(&[0]), vec![0; room]);
    let terminal = Terminal::new(&b"draw\n"[..], &mut screen[..]).with_save_file(format(), &path);
    assert!(matches!(terminal.with_autosave(true).play(&mut played), Err(PlayError::Io(_))));
    assert_eq!(played.recording().position(), 1);
    assert_eq!(format().read(&path).unwrap(), played);
}
