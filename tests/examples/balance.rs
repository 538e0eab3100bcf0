use std::fs;

use serde_json::Value;

use crate::run::{failure, output};

fn balance(flags: &str) -> String {
    output("balance", &flags.split(' ').collect::<Vec<_>>())
}

fn json(flags: &str) -> Value {
    serde_json::from_str(&balance(&format!("--json {flags}"))).unwrap()
}

#[test]
fn the_first_of_two_hold_at_20_players_wins_the_known_share() {
    let found = json("--bots hold20,hold20 --games 6000");
    let estimates = found["estimates"].as_array().unwrap();
    let first = estimates.iter().find(|it| it["measure"]["position_wins"] == 0).unwrap();
    let [low, high] = ["low", "high"].map(|end| first["estimate"][end].as_f64().unwrap());
    assert!(0.5 < low && (low..high).contains(&0.5347), "{first}");
    assert_eq!(found["by_position"][0], first["estimate"]["value"]);
    assert_eq!(found["games"], 6000);
}

#[test]
fn bots_are_reported_in_the_order_given_at_any_number_of_threads() {
    let flags = "--game oh_hell --bots random,rule_of_thumb,random,random --games 24 --threads";
    let found = json(&format!("{flags} 1"));
    assert_eq!(found, json(&format!("{flags} 3")));
    assert!(found["by_bot"][1].as_f64().unwrap() > 0.5, "{}", found["by_bot"]);
}

#[test]
fn by_default_it_asks_about_pigs_head_start_and_a_ladder_draws() {
    let text = balance("--games 100");
    assert!(text.starts_with("Is Pig fair?") && text.contains("█"), "{text}");
    assert!(text.contains("each head start against 0") && text.contains("by bot"));
    let answer = text.lines().position(|line| line.starts_with("The fairest head start"));
    assert!(answer.is_some_and(|line| line < 6), "{text}");

    let path = format!("{}/ladder.svg", env!("CARGO_TARGET_TMPDIR"));
    let flags = "--game connect_four --ladder --games 4 --simulations 16 --svg";
    let args: Vec<_> = flags.split(' ').chain([path.as_str()]).collect();
    assert!(output("balance", &args).contains("16 against 4"));
    assert!(fs::read_to_string(path).unwrap().contains(">16 v 4<"));
}

#[test]
fn wrong_bots_are_named() {
    for (flags, cause) in [
        ("--bots hold20,clever", "unknown bot \"clever\": this game has random, hold20, search"),
        ("--bots hold20", "needs 2 bots, and --bots names 1"),
        ("--game oh_hell --bots random,random", "needs 3 to 5 bots"),
    ] {
        assert!(
            failure("balance", &flags.split(' ').collect::<Vec<_>>()).contains(cause),
            "{flags}"
        );
    }
}
