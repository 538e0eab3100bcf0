//! A save that no play could have made is refused, with the cause.

use std::fmt::Debug;

use game_patterns_stance::{Equipment, Machine, Stats};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::chart::{At, World};

#[track_caller]
fn assert_refused<T: DeserializeOwned + Debug>(save: Value, cause: &str) {
    let message = serde_json::from_value::<T>(save).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn impossible_machines() {
    let broken = |by_depth| json!({"state": "b", "turns": [0], "by_depth": by_depth});
    for (state, turns, interruptions, cause) in [
        ("a".repeat(17), vec![0; 17], vec![], "16 levels deep"),
        ("p".into(), vec![0], vec![], "initial child"),
        ("ab".into(), vec![0], vec![], "2 levels deep, but has 1"),
        ("a".into(), vec![0], vec![broken(0)], "at depth 0"),
        ("ab".into(), vec![0, 0], vec![broken(2), broken(2)], "at depth 2"),
        ("a".into(), vec![0], vec![broken(1); 65], "65 interruptions"),
    ] {
        let save = json!({"state": state, "turns": turns, "interruptions": interruptions});
        assert_refused::<Machine<At>>(save, cause);
    }
}

#[test]
fn a_timer_at_its_maximum_does_not_wrap() {
    let save = json!({"state": "at", "turns": [u32::MAX, u32::MAX], "interruptions": []});
    let mut machine: Machine<At> = serde_json::from_value(save).unwrap();
    machine.tick(&mut World::default()).unwrap();
    assert_eq!(machine.state().0, "b");
}

#[test]
fn impossible_stats() {
    let base = |min| json!({"stat": "a", "base": 0, "min": min, "max": 5});
    let spent =
        json!({"source": "s", "modifier": {"stat": "a", "change": {"flat": 1}}, "turns": 0});
    let deep = json!({"holder": {"state": {"level": 16}}, "source": "s", "modifiers": []});
    for (field, value, cause) in [
        ("bases", json!([base(6)]), "at least 6 and at most 5"),
        ("bases", json!([base(0), base(0)]), "repeats"),
        ("effects", json!([spent]), "no turns left"),
        ("granted", json!([deep]), "16 parents"),
    ] {
        let mut save = json!({"bases": [], "effects": [], "granted": []});
        save[field] = value;
        assert_refused::<Stats<char>>(save, cause);
    }
}

#[test]
fn impossible_equipment() {
    let hat = json!({"name": "hat", "fits": [1]});
    assert_refused::<Equipment<u8, char>>(json!({"slots": [{"slot": 0, "item": hat}]}), "not fit");
    assert_refused::<Equipment<u8, char>>(json!({"slots": [{"slot": 0}, {"slot": 0}]}), "twice");
}
