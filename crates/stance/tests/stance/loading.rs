//! A save that no play could have made is refused, with the cause.

use std::fmt::Debug;

use game_patterns_stance::{Equipment, Machine, Sheet, Statechart, Stats};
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
    let derived = |change| {
        let modifiers = [json!({"stat": "a", "change": change})];
        json!([{"holder": {"stat": "a"}, "source": "s", "modifiers": modifiers}])
    };
    for (field, value, cause) in [
        ("granted", derived(json!({"percent": 1})), "from itself"),
        ("granted", derived(json!({"flat": 1})), "one percentage"),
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

#[test]
fn impossible_wide_slots() {
    let slot = |slot| json!({"slot": slot, "item": {"name": "hat", "fits": [slot]}});
    for (version, wide, cause) in [(3, 1, "version 3"), (2, 2, "a part"), (2, 1, "overlaps")] {
        let (slots, covers) = ([0, 0, 1].map(slot), [json!({"wide": wide, "part": 0})]);
        let save = json!({"slots": slots, "version": version, "covers": covers});
        assert_refused::<Equipment<u8, char>>(save, cause);
    }
}

#[test]
fn impossible_sheets() {
    let pool = json!({"stat": "a", "points": 1});
    for (field, value, cause) in [
        ("pools", json!([pool, pool]), "repeats"),
        ("conditions", json!([{"name": "a", "turns": 0}]), "condition 0 has no turns"),
        ("lasting", json!({"name": "a", "turns": 1}), "has a duration"),
        ("timed", json!({"name": "a", "turns": 0}), "stance has no turns"),
    ] {
        let mut save = json!({"stats": Stats::<char>::new(), "pools": [], "conditions": []});
        save[field] = value;
        assert_refused::<Sheet<char>>(save, cause);
    }
}

#[test]
fn impossible_statecharts() {
    for (states, cause) in [
        (&[][..], "cannot be the active"),
        (&["ab"], "cannot be the active"),
        (&["r", "rd", "rda"], "cannot be the active"),
        (&["r", "rh", "rha", "rd", "rda"], "cannot be the active"),
        (&["a", "aa", "ab"], "cannot be the active"),
        (&["a", "aa"], "number 0"),
    ] {
        let active = states.iter().map(|state| json!({"state": state, "turns": 0, "number": 0}));
        let save = json!({"active": Vec::from_iter(active), "interruptions": [], "histories": []});
        assert_refused::<Statechart<crate::regions::Node>>(save, cause);
    }
}
