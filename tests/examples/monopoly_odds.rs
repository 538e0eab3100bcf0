use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::run::{failure, output};

fn odds(args: &[&str]) -> String {
    output("monopoly_odds", args)
}

fn scratch(name: &str) -> String {
    format!("{}/odds-{name}", env!("CARGO_TARGET_TMPDIR"))
}

#[test]
fn json_has_the_published_odds_unrounded() {
    let table = include_str!("../../crates/monopoly-lab/tests/lab/landing.csv");
    for (column, args) in [(1, &["--json"][..]), (2, &["--json", "--jail", "stay"])] {
        let json: Value = serde_json::from_str(&odds(args)).unwrap();
        let landing = json["landing"].as_array().unwrap();
        assert_eq!(landing.len(), 41);
        assert!(landing[0].to_string().len() > 12);
        for (found, row) in landing.iter().zip(table.lines().skip(1)) {
            let expected: f64 = row.split(',').nth(column).unwrap().parse().unwrap();
            assert!((found.as_f64().unwrap() - expected).abs() < 0.000_001, "{row}: {found}");
        }
    }
}

#[test]
fn it_shows_bars_rents_and_payback_and_draws_the_picture_in_the_docs() {
    let path = scratch("classic.svg");
    let text = odds(&["--svg", &path]);
    for part in ["24 Festival Way             3.186% ███", "Expected rent", "Payback time", "hotel"]
    {
        assert!(text.contains(part), "{part}");
    }
    assert!(text.lines().all(|line| line.chars().count() <= 80));
    let in_docs = include_str!("../../docs/pictures/heat_map.svg");
    assert!(fs::read_to_string(path).unwrap().lines().eq(in_docs.lines()), "the picture is stale");
}

#[test]
fn groups_are_ranked_by_their_best_payback_time() {
    let json: Value = serde_json::from_str(&odds(&["--json"])).unwrap();
    let mut all: Vec<_> = json["investments"].as_array().unwrap().iter().collect();
    let turns = |it: &Value| it["payback_turns"].as_f64().unwrap();
    all.sort_by(|a, b| turns(a).total_cmp(&turns(b)));
    let mut expected: Vec<_> = all.iter().map(|it| it["group"].as_str().unwrap()).collect();
    let mut seen = BTreeSet::new();
    expected.retain(|&group| seen.insert(group));

    let text = odds(&[]);
    assert!(text.starts_with("The fastest payback is orange"), "{text}");
    let rows = text.lines().skip_while(|line| !line.contains("best level")).skip(1);
    let ranked: Vec<_> = rows.map_while(|row| row.split_whitespace().nth(1)).collect();
    assert_eq!(ranked, expected);
}

#[test]
fn a_designers_dice_and_rules_are_used_and_their_names_stay_text() {
    let (rules, picture) = (scratch("odd.toml"), scratch("odd.svg"));
    let file = r#"
        extends = "simple"
        name = "<i>\u001b[2J"
        rules.dice_sides = 4
        squares."Street 1".name = "A&B\u001b[31m"
    "#;
    fs::write(&rules, file).unwrap();
    let text = odds(&["--rules", &rules, "--svg", &picture]);
    assert!(text.contains(r"<i>\u{1b}[2J: two 4-sided dice; prisoners try for a double"));
    assert!(!text.contains('\u{1b}') && !text.contains("hotel"));
    let picture = fs::read_to_string(picture).unwrap();
    assert!(picture.contains("A&amp;B") && !picture.contains("<i>") && !picture.contains('\u{1b}'));
    assert!(odds(&["--rules", &rules, "--sides", "9"]).contains("two 9-sided dice"));
}

#[test]
fn versus_shows_what_differs_and_nothing_else() {
    let same = odds(&["--versus", "classic"]);
    assert!(same.contains("Throws end in the same places") && same.contains("time are the same"));

    let cheap = ["--versus", "examples/monopoly/cheap_greens.toml"];
    let text = odds(&cheap);
    assert!(text.contains("Throws end in the same places") && !text.contains("yellow"));
    assert!(text.starts_with("The green group changes most"), "{text}");
    // The deeds cost 920, and three hotels are 15 houses at 200 or at 100.
    let hotels = text.lines().find(|line| line.contains("hotel")).unwrap();
    assert!(hotels.split_whitespace().take(4).eq(["green", "hotel", "3920", "2420"]), "{hotels}");

    let text = odds(&["--versus", "simple"]);
    assert!(text.contains("Street 1") && text.lines().all(|line| line.chars().count() <= 80));
    let json = |args: &[&str]| serde_json::from_str::<Value>(&odds(args)).unwrap();
    let both = json(&["--json", "--versus", "simple"]);
    assert_eq!(both["versus"], json(&["--json", "--rules", "simple"]));
}

#[test]
fn a_board_that_asks_says_what_is_assumed_and_uses_its_own_currency() {
    let rules = scratch("asks.toml");
    let file = r#"
        extends = "classic"
        currency = { before = "", after = " kr" }
        squares.4.kind = "ask"
        squares.4.replies = [
            { text = "Pay", kind = "pay", amount = 10 },
            { text = "Draw", kind = "draw", deck = "Chance" },
        ]
    "#;
    fs::write(&rules, file).unwrap();
    let text = odds(&["--rules", &rules]);
    assert!(text.contains("chosen equally often") && text.contains("turn, in kr\n"), "{text}");
}

#[test]
fn bad_flags_are_named() {
    assert!(failure("monopoly_odds", &["--sides", "0"]).contains("1..=100"));
    let nowhere = scratch("no/such/folder.svg");
    assert!(failure("monopoly_odds", &["--svg", &nowhere]).contains(&nowhere));
}
