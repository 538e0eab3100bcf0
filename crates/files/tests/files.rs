//! The loaders' own tests try every encoding and line ending; these hold the edges.

use std::fs;
use std::io::{ErrorKind, Write};

use game_patterns_files::{Draft, Lines, decode, excerpt, inert, nearest, read};

#[test]
fn a_file_may_reach_the_limit_but_not_pass_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("three");
    fs::write(&path, "abc").unwrap();
    assert_eq!(read(&path, 3).unwrap(), b"abc");
    assert_eq!(read(&path, 2).unwrap_err().kind(), ErrorKind::FileTooLarge);
}

#[test]
fn text_is_tidied_or_refused_at_its_line() {
    assert_eq!(decode(b"\xfe\xff\0a\0\r\0\xe9").unwrap(), "a\né");
    assert_eq!(decode(b"a\0\r\0\n\0").unwrap(), "a\n");
    assert_eq!(decode(b"a\rb\r\ncaf\xe9").unwrap_err().line, Some(3));
    assert_eq!(decode(b"a\0\0\0").unwrap_err().line, None);
    assert!(format!("{:?}", decode(b"\xff").unwrap_err()).starts_with("the file is neither"));
}

#[test]
fn a_line_includes_its_ending() {
    let lines = Lines::new("a\n\nb");
    assert_eq!([0, 1, 2, 3, 4].map(|offset| lines.line_of(offset)), [1, 1, 2, 3, 3]);
}

#[test]
fn a_terminal_is_given_nothing_to_obey() {
    assert_eq!(inert("é\u{1b}[2J\n\u{202e}東"), r"é\u{1b}[2J\n\u{202e}東");
    assert_eq!(excerpt(&"é".repeat(300)), "é".repeat(300));
    assert_eq!(excerpt(&"é".repeat(301)), "é".repeat(300) + "…");
}

#[test]
fn the_nearest_name_is_the_first_with_fewest_edits() {
    assert_eq!(nearest("HELTH", ["wealth", "health"]).as_deref(), Some("health"));
    assert_eq!(nearest("bat", ["rat", "cat"]).as_deref(), Some("rat"));
    for hopeless in ["", "x", "dragon", &"a".repeat(121)] {
        assert_eq!(nearest(hopeless, ["a", "imp", &"a".repeat(120)]), None);
    }
}

#[test]
fn only_a_finished_draft_replaces_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    fs::write(&path, "old").unwrap();
    let draft = || {
        let mut draft = Draft::create(&path).unwrap();
        draft.write_all(b"new").unwrap();
        draft
    };
    drop(draft());
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    draft().finish().unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_new_file_has_the_usual_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let [plain, drafted] = ["plain", "drafted"].map(|name| folder.path().join(name));
    fs::write(&plain, "").unwrap();
    Draft::create(&drafted).unwrap().finish().unwrap();
    assert_eq!(drafted.metadata().unwrap().permissions(), plain.metadata().unwrap().permissions());
}

#[test]
fn a_hopeless_target_is_refused_at_once() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["", "missing/", "missing/game"] {
        assert!(Draft::create(&folder.path().join(name)).is_err(), "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_private_draft_is_for_its_owner_from_the_start() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tokens");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
    let modes = || {
        let files = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().metadata());
        let mut modes: Vec<_> = files.map(|it| it.unwrap().permissions().mode() & 0o777).collect();
        modes.sort();
        modes
    };
    let draft = Draft::create_private(&path).unwrap();
    assert_eq!(modes(), [0o600, 0o644]);
    draft.finish().unwrap();
    assert_eq!(modes(), [0o600]);
}

#[test]
fn abandoned_drafts_are_removed_and_a_users_files_are_not() {
    let folder = tempfile::tempdir().unwrap();
    let kept = ["unfinished-novel.txt", "unfinished-a.json"].map(|name| folder.path().join(name));
    kept.iter().for_each(|path| fs::write(path, "").unwrap());
    std::mem::forget(Draft::create(&kept[0]).unwrap());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    Draft::remove_unfinished(folder.path()).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    assert!(kept.iter().all(|path| path.exists()));
}
