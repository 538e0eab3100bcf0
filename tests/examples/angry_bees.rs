use serde_json::Value;

use crate::run::{failure, output};

#[test]
fn the_story_and_the_json_tell_of_one_game() {
    let story = output("angry_bees", &[]);
    assert_eq!(story, output("angry_bees", &["--seed", "0"]));
    assert_ne!(story, output("angry_bees", &["--seed", "1"]));
    assert!(story.contains("Tick  40: tagging switches to Advanced\n"), "{story}");
    assert_eq!(story.lines().filter(|line| line.contains(". . .")).count(), 2 * 14);

    let json = output("angry_bees", &["--json"]);
    let mut scores = [0; 6];
    let mut steals = 0;
    for line in json.lines() {
        let tag: Value = serde_json::from_str(line).unwrap();
        let keys = ["tick", "rules", "bee", "target", "kind", "had", "gained", "becomes"];
        let pairs = keys.map(|key| format!("\"{key}\":{}", tag[key]));
        assert_eq!(line, format!("{{{}}}", pairs.join(",")));

        let number = |key: &str| tag[key].as_i64().unwrap();
        let bee =
            |key: &str| tag[key].as_str().unwrap()["Bee ".len()..].parse::<usize>().unwrap() - 1;
        assert_eq!(tag["rules"], if number("tick") < 40 { "standard" } else { "advanced" });
        scores[bee("bee")] += number("gained");
        if tag["kind"] == "bee" {
            assert_eq!(scores[bee("target")], number("had"));
            scores[bee("target")] -= number("gained");
            steals += usize::from(number("gained") > 0);
        }
    }
    assert!(json.contains(r#""target":"rose","kind":"flower""#) && json.contains(r#""greedy"}"#));
    assert!(!story.contains(" steals ") && story.contains(&format!("between bees: {steals}.")));
    let full = output("angry_bees", &["--full"]);
    assert_eq!(full.matches(" steals ").count(), steals);
    assert_eq!(full.matches(" turns from ").count(), story.matches(" turns from ").count());
    for (score, number) in scores.iter().zip(1..) {
        assert!(story.contains(&format!("  Bee {number:<6} {score:>6}  ")), "{scores:?}: {story}");
    }
}

#[test]
fn the_flags_size_the_game() {
    let story = output("angry_bees", &["--ticks", "0", "--bees", "2", "--flowers", "200"]);
    assert!(story.starts_with("Angry Bees (bees: 2, flowers: 200, ticks: 0,"), "{story}");
    assert!(story.contains("too wide to draw") && story.contains("shared by Bee 1, Bee 2."));
}

#[test]
fn a_bad_flag_is_named() {
    assert!(failure("angry_bees", &["--bees", "500001"]).contains("--bees"));
    assert!(failure("angry_bees", &["--ticks", "soon"]).contains("--ticks"));
}
