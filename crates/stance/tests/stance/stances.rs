//! Stances as data, the presets and the damage rule.

use game_patterns_stance::{DamageRule, Equipment, Item, Machine, Modifier, Stance, Stats};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stat {
    Damage,
    Protection,
}
use Stat::{Damage, Protection};

const RULE: DamageRule<Stat, ()> = DamageRule::new(Damage, Protection, ());

fn hit(
    weapon: Option<i32>,
    attack: &Stance<Stat>,
    armour: i32,
    guard: &Stance<Stat>,
) -> Option<i32> {
    let (mut attacker, mut defender) = (Stats::new(), Stats::new().with_base(Protection, armour));
    let mut hand = Equipment::new([()]).unwrap();
    if let Some(damage) = weapon {
        let weapon = Item::new("weapon".into(), [()]).with_modifier(Modifier::flat(Damage, damage));
        hand.equip(&(), &weapon, &mut attacker).unwrap();
    }
    Machine::new(attack.clone(), &mut attacker).unwrap();
    Machine::new(guard.clone(), &mut defender).unwrap();
    RULE.hit(&hand, &attacker, &defender)
}

#[test]
fn every_pair_of_presets_deals_what_the_rule_says() {
    let presets =
        [Stance::normal(), Stance::attack(Damage, Protection), Stance::defence(Damage, Protection)];
    let expected = [[3, 7, 0], [7, 11, 3], [0, 3, 0]];
    for (attack, row) in presets.iter().zip(expected) {
        assert_eq!(presets.each_ref().map(|guard| hit(Some(8), attack, 5, guard)), row.map(Some));
        assert_eq!(hit(None, attack, 0, &presets[1]), None);
    }
}

#[test]
fn extreme_stats_do_not_wrap_a_hit() {
    let normal = Stance::normal();
    assert_eq!(hit(Some(i32::MAX), &normal, i32::MIN, &normal), Some(i32::MAX));
    assert_eq!(hit(Some(i32::MIN), &normal, i32::MAX, &normal), Some(0));
}

#[test]
fn a_designer_adds_a_stance_without_code() {
    let file = r#"[
        { "name": "構え" },
        { "name": "Fléau", "modifiers": [{ "stat": "damage", "change": { "compound": 100 } }] }
    ]"#;
    let stances: Vec<Stance<Stat>> = serde_json::from_str(file).unwrap();
    assert_eq!(hit(Some(8), &stances[1], 5, &stances[0]), Some(11));
}

#[test]
fn a_slip_in_a_designers_file_is_named() {
    for (file, slip) in [
        (r#"{"name": "a", "modifers": []}"#, "modifers"),
        (r#"{"name": "a", "modifiers": [{"stat": "dmg", "change": {"flat": 1}}]}"#, "dmg"),
        (r#"{"name": "a", "modifiers": [{"stat": "damage", "change": {"plus": 1}}]}"#, "plus"),
        (r#"{"name": "a", "modifiers": [{"stat": "damage", "change": {"flat": 1.5}}]}"#, "1.5"),
        (r#"{"name": "a", "turns": -1}"#, "-1"),
    ] {
        let message = serde_json::from_str::<Stance<Stat>>(file).unwrap_err().to_string();
        assert!(message.contains(slip), "{message}");
    }
}

#[test]
fn a_timed_stance_taken_twice_starts_again_and_still_gives_back_the_first() {
    let (attack, parry) = (Stance::attack(Damage, Protection), Stance::new("parry").with_turns(2));
    let mut stats = Stats::new();
    let mut machine = Machine::new(attack.clone(), &mut stats).unwrap();
    for _ in 0..2 {
        machine.apply(&parry, &mut stats).unwrap();
        machine.tick(&mut stats).unwrap();
        assert_eq!((machine.state(), stats.value(&Damage)), (&parry, 0));
    }
    machine.tick(&mut stats).unwrap();
    assert_eq!((machine.state(), stats.value(&Damage)), (&attack, 4));
}
