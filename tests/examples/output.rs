//! No example destroys a file.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use samples::output::{Output, check_save};

use crate::run::failure;

const RULES: &str = "extends = 'simple'";

/// A new folder that holds only `my.toml`, and that file.
fn folder_with_rules(name: &str) -> (PathBuf, PathBuf) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("output-{name}"));
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    let rules = folder.join("my.toml");
    fs::write(&rules, RULES).unwrap();
    (folder, rules)
}

fn write(path: &Path, inputs: &[&Path], text: &str) -> io::Result<()> {
    let mut output = Output::create(path, inputs)?;
    output.write_all(text.as_bytes())?;
    output.finish()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn every_flag_that_writes_spares_the_rules() {
    let (_, rules) = folder_with_rules("flags");
    let file = rules.to_str().unwrap();
    for (example, args) in [
        ("monopoly_sim", &["--rules", file, "--csv", file][..]),
        ("monopoly_sim", &["--versus", file, "--csv", file]),
        ("monopoly_odds", &["--rules", file, "--svg", file]),
        ("monopoly", &["--save", file]),
    ] {
        assert!(failure(example, args).contains("would overwrite"), "{example} {args:?}");
        assert_eq!(read(&rules), RULES);
    }
}

#[test]
fn a_save_may_replace_only_nothing_or_the_save_that_is_resumed() {
    let (folder, rules) = folder_with_rules("saves");
    for (name, text) in [("empty", ""), ("resumed", "a save"), ("copy", "a save")] {
        fs::write(folder.join(name), text).unwrap();
    }
    let resumed = folder.join("./resumed");
    let accepts = |name| check_save(&folder.join(name), Some(&resumed)).is_ok();
    assert_eq!(["new", "empty", "resumed"].map(accepts), [true; 3]);
    assert_eq!(["copy", "my.toml", "missing/new", "."].map(accepts), [false; 4]);
    assert!(check_save(&resumed, None).is_err());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4, "checking leaves nothing behind");
    assert_eq!(read(&rules), RULES);
}

#[test]
fn an_unfinished_output_leaves_the_older_file_and_nothing_else() {
    let (folder, path) = folder_with_rules("unfinished");
    let mut output = Output::create(&path, &[]).unwrap();
    output.write_all(b"new").and_then(|()| output.flush()).unwrap();
    drop(output);
    assert_eq!(read(&path), RULES);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn neither_a_read_only_file_nor_a_folder_is_replaced() {
    let (folder, path) = folder_with_rules("read-only");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(write(&path, &[], "new").is_err() && write(&folder, &[], "new").is_err());
    assert_eq!(read(&path), RULES);
}

#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::symlink;

    use super::*;
    use crate::run::command;

    fn descriptor(file: &impl AsRawFd) -> PathBuf {
        format!("/dev/fd/{}", file.as_raw_fd()).into()
    }

    #[test]
    fn an_input_is_known_by_any_name() {
        let (folder, rules) = folder_with_rules("names");
        symlink("my.toml", folder.join("soft")).unwrap();
        fs::hard_link(&rules, folder.join("hard")).unwrap();
        for name in ["soft", "hard", "../output-names/./my.toml"] {
            let alias = folder.join(name);
            assert!(write(&alias, &[&rules], "new").is_err(), "{name}");
            assert!(write(&rules, &[&alias], "new").is_err(), "{name}");
        }
        assert_eq!(read(&rules), RULES);
    }

    #[test]
    fn links_are_written_through_whether_or_not_their_file_exists() {
        let (folder, _) = folder_with_rules("links");
        for (link, to) in [("first", "second"), ("second", "games.csv"), ("loop", "loop")] {
            symlink(to, folder.join(link)).unwrap();
        }
        for text in ["made", "replaced"] {
            write(&folder.join("first"), &[], text).unwrap();
            assert_eq!(read(&folder.join("games.csv")), text);
        }
        assert!(write(&folder.join("loop"), &[], "new").is_err());
        assert!(["first", "second", "loop"].iter().all(|link| folder.join(link).is_symlink()));
    }

    #[test]
    fn a_file_that_the_shell_opened_keeps_its_old_lines() {
        let (_, path) = folder_with_rules("log");
        let log = File::options().append(true).open(&path).unwrap();
        write(&descriptor(&log), &[], "\n").unwrap();
        let mut run = command("monopoly_sim", &["--games", "2", "--csv", "/dev/stdout"]);
        assert!(run.stdout(log).status().unwrap().success());
        let text = read(&path);
        assert!(text.starts_with(&format!("{RULES}\ngame,rules,")), "{text}");
        assert!(text.contains("\n1,baseline,") && text.contains("Wins by bot"), "{text}");
    }

    #[test]
    fn a_pipe_that_closes_early_is_an_error_and_not_a_quiet_end() {
        let (reader, writer) = io::pipe().unwrap();
        let mut output = Output::create(&descriptor(&writer), &[]).unwrap();
        drop(reader);
        // More than a pipe holds, as another test's child may briefly share the reader.
        let error = output.write_all(&vec![0; 1 << 20]).unwrap_err();
        assert_ne!(error.kind(), io::ErrorKind::BrokenPipe);
        assert!(error.to_string().starts_with("cannot write /dev/fd/"), "{error}");
    }
}
