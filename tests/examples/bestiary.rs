use std::fs;

use serde_json::{Value, json};

use crate::run::{failure, output};

fn file(name: &str, text: &str) -> String {
    let path = format!("{}/bestiary-{name}", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, text).unwrap();
    path
}

fn resolved(files: &[&str]) -> Value {
    serde_json::from_str(&output("bestiary", &[files, &["--json"]].concat())).unwrap()
}

#[test]
fn shows_the_built_in_monsters_and_an_encounter_that_the_seed_decides() {
    let shown = output("bestiary", &[]);
    let (table, encounter) = shown.split_once("An encounter:\n").unwrap();
    let chief = table.lines().find(|row| row.starts_with("goblin_chief")).unwrap();
    let cells: Vec<_> = chief.split_whitespace().collect();
    assert_eq!(cells, ["goblin_chief", "30", "2d6+1", "4", "ambush", "goblinoid"]);
    assert!(!table.contains("creature"), "an abstract blueprint is no monster");
    assert_eq!(encounter.lines().filter(|line| line.contains(" health) ")).count(), 5);

    assert_eq!(output("bestiary", &["--seed", "0"]), shown);
    assert_ne!(output("bestiary", &["--seed", "1"]), shown);
}

#[test]
fn a_monster_needs_only_health_and_damage_and_numbers_stay_numbers() {
    let path = file("least.toml", "\u{feff}[\"小鬼\"]\r\nhealth = 7\r\ndamage = \"2d6+3\"\r\n");
    assert_eq!(resolved(&[&path]), json!({ "小鬼": { "health": 7, "damage": "2d6+3" } }));
}

#[test]
fn the_mod_patches_the_built_in_monsters_before_they_inherit() {
    let monsters = resolved(&["examples/bestiary/monsters.toml", "examples/bestiary/winter.json"]);
    assert_eq!(monsters["goblin_chief"]["resist"], json!({ "cold": 25 }));
    assert_eq!(monsters["winter_wolf"]["damage"], "2d4");
}

#[test]
fn reports_every_fault_with_its_line() {
    let text =
        "[imp]\nhelth = 1\n[orc]\nextends = 'imq'\n[elf]\nhealth = 1\ndamage = 1\ntactic = 'ambsh'";
    let message = failure("bestiary", &[&file("faulty.toml", text)]);
    for expected in [".toml:2:", "`health`?", ".toml:4:", "`imp`?", ".toml:5:", "`ambush`?"] {
        assert!(message.contains(expected), "{expected} is not in {message}");
    }
}

#[test]
fn an_empty_file_has_no_encounter() {
    assert!(output("bestiary", &[&file("empty.toml", "")]).contains("No encounter"));
}

#[test]
fn a_list_of_records_edits_the_built_in_monsters_and_each_step_is_explained() {
    let files = ["examples/bestiary/monsters.toml", "examples/bestiary/horde.json"];
    let warlord = json!({
        "health": 45, "damage": "2d6+1", "armour": 5, "tags": ["horde", "veteran"], "weight": 1
    });
    assert_eq!(resolved(&files)["warlord"], warlord);

    let explained = output("bestiary", &[&files[..], &["--explain", "warlord"]].concat());
    let health: Vec<_> = explained.lines().filter(|line| line.starts_with("health")).collect();
    assert_eq!(
        health,
        [
            "health = 30 (set by `goblin_chief`, examples/bestiary/monsters.toml:28)",
            "health = 45 (multiplied by `veteran`, examples/bestiary/horde.json)",
        ]
    );
    assert!(failure("bestiary", &["--explain", "gobiln"]).contains("did you mean `goblin`?"));
}
