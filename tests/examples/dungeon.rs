use std::fs;
use std::path::Path;

use crate::run::{command, failure, output, output_with_input};

const VERSION_1_SAVE: &str = "tests/examples/dungeon_v1.json";

fn file(name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("dungeon-{name}"));
    fs::write(&path, contents).unwrap();
    path.into_os_string().into_string().unwrap()
}

#[test]
fn it_plays_itself_to_an_end() {
    let passage = file("passage", format!("@{}>", ".".repeat(24)));
    let story = output("dungeon", &["--map", &passage]);
    assert!(story.contains("@ . . . . . . .") && story.contains("The hero hits the"), "{story}");
    let ends = ["down the stairs.\n", "another hero.\n", "in the dark.\n"];
    assert!(ends.iter().any(|end| story.ends_with(end)), "{story}");
}

#[test]
fn a_route_cuts_no_corner() {
    let route = |name, map| output("dungeon", &["--route", "--map", &file(name, map)]);
    assert_eq!(route("bend", "\u{feff}@#>\r\n...\r\n"), "@#>\n***\n4 steps\n");
    assert_eq!(route("shut", "@#\n#>"), "@#\n#>\nno route\n");
}

#[test]
fn a_bad_map_is_refused_with_its_line() {
    for (map, fault) in [
        ("@.\n>x", "line 2, column 2: 'x'"),
        ("@.\n>.\n.", "line 3: this row is 1 cells wide"),
        ("@.\n>@", "line 2: there is a second @"),
        ("@.\n..\n", "line 2: the map ends without any >"),
    ] {
        let message = failure("dungeon", &["--map", &file("bad", map)]);
        assert!(message.contains(fault), "{message}");
    }
}

#[test]
fn a_person_can_save_resume_and_undo() {
    let (map, save) = (file("hall", "@..>\n####"), file("save", ""));
    let first =
        output_with_input("dungeon", &["--play", "--map", &map, "--save", &save], "s\ne\ne\n");
    assert!(first.contains("No: a wall or the edge") && first.contains(". . @ >"), "{first}");
    let second = output_with_input("dungeon", &["--play", "--resume", &save], "undo\ne\ne\n");
    assert!(
        second.contains(". @ . >") && second.ends_with("escapes down the stairs.\n"),
        "{second}"
    );
}

#[test]
fn only_the_resumed_save_is_replaced() {
    let old = fs::read(VERSION_1_SAVE).unwrap();
    let newer = br#"{"game":"dungeon","version":3,"state":0}"#;
    for (contents, mode) in [(&old[..], "--play"), (&old, "--bot=brash"), (newer, "--play")] {
        let save = file("kept", contents);
        assert!(failure("dungeon", &[mode, "--save", &save]).contains("--resume"));
        assert_eq!(fs::read(save).unwrap(), contents);
    }
}

#[test]
fn a_version_1_save_resumes_with_its_history() {
    let save = file("old", fs::read(VERSION_1_SAVE).unwrap());
    let args = ["--play", "--resume", &save, "--save", &save];
    // The figures are those that the release which wrote the save prints for the same moves.
    let story = output_with_input("dungeon", &args, "undo\n");
    assert!(story.contains("33/40, torch 124") && story.contains("33/40, torch 125"), "{story}");
    let story = output_with_input("dungeon", &args, &"e\n".repeat(21));
    assert!(story.contains("40/40, torch 104") && story.ends_with("the stairs.\n"), "{story}");
}

#[test]
fn a_closed_pipe_leaves_the_same_save_as_an_open_one() {
    let (map, heard, unheard) = (file("pipe", "@....>"), file("heard", ""), file("unheard", ""));
    output("dungeon", &["--map", &map, "--save", &heard]);
    let (_, writer) = std::io::pipe().unwrap();
    let run = command("dungeon", &["--map", &map, "--save", &unheard]).stdout(writer).status();
    assert!(run.unwrap().success());
    assert_eq!(fs::read(unheard).unwrap(), fs::read(heard).unwrap());
}

#[test]
fn a_person_is_told_the_goal_and_why_a_step_is_refused() {
    let map = file("corner", "@#>\n...");
    let story = output_with_input("dungeon", &["--play", "--map", &map], "se\nsw\nn\n");
    for line in ["to the stairs (>)", "Legend:  @ hero", "4 more damage", "corner of a wall"] {
        assert!(story.contains(line), "{story}");
    }
    assert_eq!(story.matches("edge of the map").count(), 2, "{story}");
    assert_eq!(story.matches("Health").count(), 1, "{story}");
}

#[test]
fn the_rules_pass_a_playtest() {
    let report = output("dungeon", &["--playtest", "--games", "1"]);
    assert!(report.starts_with("A playtest of 1 games"), "{report}");
}

#[test]
fn a_hero_with_nothing_to_fight_always_survives() {
    let report = output("dungeon", &["--balance", "--games", "9", "--map", &file("safe", "@.>")]);
    assert!(report.contains("survives 100.0% of 9 games"), "{report}");
}
