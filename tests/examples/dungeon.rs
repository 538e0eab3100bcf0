use std::fs;
use std::path::Path;

use crate::run::{failure, output, output_with_input};

fn file(name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("dungeon-{name}"));
    fs::write(&path, contents).unwrap();
    path.into_os_string().into_string().unwrap()
}

#[test]
fn it_plays_itself_to_an_end() {
    let passage = file("passage", format!("@{}>", ".".repeat(24)));
    let story = output("dungeon", &["--map", &passage]);
    assert!(story.contains("@.......") && story.contains("The hero hits the"), "{story}");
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
    assert!(first.contains("Refused: cell (0, 1) is a wall.") && first.contains("..@>"), "{first}");
    let second = output_with_input("dungeon", &["--play", "--resume", &save], "undo\ne\ne\n");
    assert!(second.contains(".@.>") && second.ends_with("escapes down the stairs.\n"), "{second}");

    assert!(failure("dungeon", &["--map", &map, "--save", &map]).contains("not a save"));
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
