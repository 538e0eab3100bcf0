use game_patterns_factory::{FaultKind, Source};

use crate::{Monster, faults, json, messages, only_fault, toml};

#[test]
fn every_kind_is_reported_together_in_file_order() {
    let text = "\
        goblin = { health = 5, damage = 1 }
        orc = { extends = 'gobiln', damag = 2 }
        hen = { extends = 'egg' }
        egg = { extends = 'hen' }
        goblin = { health = 6 }
        rat = { health = 1 }
        bat = { extends = 'goblin', damage = 'lots', helth = 1 }
        imp = { extends = 'goblin', health = 1, health = 2 }
        version = 3";
    assert_eq!(
        messages::<Monster>(&[toml(text)]),
        [
            "base.toml:2: in `orc`, field `extends`: unknown parent `gobiln`; did you mean `goblin`?",
            "base.toml:2: in `orc`, field `damag`: unknown field; did you mean `damage`?",
            "base.toml:4: in `egg` (extends `hen` > `egg`), field `extends`: \
             it inherits from itself, in a cycle of 2",
            "base.toml:5: in `goblin`: duplicate: already defined on line 1",
            "base.toml:6: in `rat`, field `damage`: missing field",
            "base.toml:7: in `bat` (extends `goblin`), field `damage`: \
             expected a whole number from 0 to 4294967295, found the text \"lots\"",
            "base.toml:8: in `imp`, field `health`: duplicate: already defined on line 8",
            "base.toml:9: in `version`: expected a blueprint, which is a table of fields, found 3",
        ]
    );
}

#[test]
fn a_repeated_section_is_one_fault_and_its_contents_are_still_checked() {
    let section = "[imp]\nhealth = 1\ndamage = 1\n[imp.stats]\nspeed = 1\nsight = 1\n";
    assert_eq!(
        messages::<Monster>(&[toml(format!("{section}{section}smell = 1"))]),
        [
            "base.toml:7: in `imp`: duplicate: already defined on line 1",
            "base.toml:13: in `imp`, field `stats.smell`: \
             unknown field; expected one of `speed`, `sight`",
        ]
    );
}

#[test]
fn json_duplicates_are_reported_beside_other_faults_by_path() {
    let text = r#"{
        "imp": { "health": 1, "damage": 1, "drops": [{ "speed": 1, "sight": 1, "speed": 2 }] },
        "imp": { "health": 2 },
        "orc": { "extends": "imp", "stats": { "speed": 300, "sight": 1 } }
    }"#;
    assert_eq!(
        messages::<Monster>(&[json(text)]),
        [
            "mod.json at imp.drops[0].speed: in `imp`: duplicate: already defined in this file",
            "mod.json: in `imp`: duplicate: already defined in this file",
            "mod.json at orc.stats.speed: in `orc` (extends `imp`): \
             expected a whole number from 0 to 255, found 300",
        ]
    );
}

#[test]
fn a_name_twice_in_a_patch_is_a_duplicate() {
    let patch = Source::toml("patch.toml", "\n[imp]\n[imp]");
    let fault = only_fault::<Monster>(&[toml("imp = { health = 1, damage = 1 }"), patch]);
    assert_eq!(fault.to_string(), "patch.toml:3: in `imp`: duplicate: already defined on line 2");
}

#[test]
fn an_inherited_fault_points_to_its_writer_through_the_parent_that_gave_it() {
    let base = toml(
        "root = { abstract = true, stats = { speed = 1, sight = 1 } }
         goblin = { extends = 'root', health = 1, damage = 1 }
         elite = { abstract = true, damage = 9 }
         chief.extends = ['goblin', 'elite']",
    );
    let patch = Source::toml("patch.toml", "[goblin.stats]\nsped = 2");
    let [_goblin, chief] = faults::<Monster>(&[base.clone(), patch]).try_into().unwrap();
    assert_eq!((chief.file(), chief.line()), ("patch.toml", Some(2)));
    assert_eq!((chief.blueprint(), chief.field()), (Some("chief"), Some("stats.sped")));
    assert!(chief.chain().eq(["goblin", "root"]));
    let known = &["speed", "sight"];
    assert_eq!(chief.kind(), &FaultKind::UnknownField { nearest: Some("speed".into()), known });

    let patch = json(r#"{ "root": { "stats": { "sight": true } } }"#);
    assert_eq!(
        messages::<Monster>(&[base, patch])[2],
        "mod.json at root.stats.sight: in `chief` (extends `goblin` > `root`): \
         expected a whole number from 0 to 255, found true"
    );
}

#[test]
fn a_missing_nested_field_points_to_its_table() {
    let text = "[imp]\nhealth = 1\ndamage = 1\n[[imp.drops]]\nspeed = 1\nsight = 1\n[[imp.drops]]\nspeed = 1";
    let fault = only_fault::<Monster>(&[toml(text)]);
    assert_eq!(fault.to_string(), "base.toml:7: in `imp`, field `drops[1].sight`: missing field");
}

#[test]
fn a_childless_abstract_blueprint_is_checked_past_its_unfinished_tables() {
    let fault =
        only_fault::<Monster>(&[toml("[base]\nabstract = true\nstats.speed = 1\nhealth = '2d'")]);
    assert_eq!((fault.line(), fault.field()), (Some(4), Some("health")));
    assert!(matches!(fault.kind(), FaultKind::Invalid { .. }));
}

#[test]
fn the_formats_own_keys_are_checked_and_suggested() {
    let text = "a.extend = 'b'\nb.extends = 7\nc.abstract = 'yes'\nd.extends = 'b'";
    assert_eq!(
        messages::<Monster>(&[toml(text)]),
        [
            "base.toml:1: in `a`, field `extend`: unknown field; did you mean `extends`?",
            "base.toml:2: in `b`, field `extends`: expected a name or a list of names, found 7",
            "base.toml:3: in `c`, field `abstract`: expected true or false, found the text \"yes\"",
        ]
    );
}

#[test]
fn each_cycle_is_named_once_and_those_below_it_are_not_blamed() {
    let text = "below.extends = 'a'\na.extends = ['b', 'a']\nb.extends = 'c'\nc.extends = 'a'";
    let faults = faults::<Monster>(&[toml(text)]);
    let cycles: Vec<Vec<_>> = faults.iter().map(|fault| fault.chain().collect()).collect();
    assert_eq!(cycles, [vec!["a"], vec!["a", "b", "c"]]);
}

#[test]
fn a_blueprint_is_not_offered_as_its_own_parent() {
    let text = "wolf = { abstract = true }\nwolf2.extends = 'wolf3'";
    let kind = FaultKind::UnknownParent { name: "wolf3".into(), nearest: Some("wolf".into()) };
    assert_eq!(only_fault::<Monster>(&[toml(text)]).kind(), &kind);
    let text = "wolf2.extends = 'wolf3'";
    let kind = FaultKind::UnknownParent { name: "wolf3".into(), nearest: None };
    assert_eq!(only_fault::<Monster>(&[toml(text)]).kind(), &kind);
}

#[test]
fn files_that_do_not_parse_are_each_reported_and_set_off_nothing_else() {
    let sources = [toml("[imp]\ndamage = 2d6"), json("{\n\"é\": }"), toml("orc.extends = 'imp'")];
    let [first, second] = messages::<Monster>(&sources).try_into().unwrap();
    assert!(first.starts_with("base.toml:2: invalid TOML: `2d6`"), "{first}");
    assert!(first.ends_with("dice need quotes (column 10)"), "{first}");
    assert_eq!(second, "mod.json:2: invalid JSON: expected value (column 6)");
}

#[test]
fn a_message_is_one_short_line_whatever_the_names() {
    let name = format!("\\u001b[2J\\n{}", "x".repeat(10_000));
    let message = only_fault::<Monster>(&[json(format!(r#"{{ "{name}": {{}} }}"#))]).to_string();
    assert!(message.len() < 1000 && !message.contains(char::is_control), "{message}");
}

#[test]
fn a_patch_with_a_slip_in_its_name_is_told_the_name() {
    let base = toml("goblin = { health = 1, damage = 1 }\ngobline.health = 1");
    let second = json(r#"{ "Gobln": { "damage": 2 }, "wolf": { "health": 1, "damage": 1 } }"#);
    let third = Source::toml("third.toml", "wolff.damage = 2\nbat.damage = 2\nbats.damage = 2");
    let faults = faults::<Monster>(&[base, second, third]);
    let meant: Vec<_> = faults.iter().map(|fault| fault.meant_to_patch()).collect();
    assert_eq!(meant, [None, Some("goblin"), Some("wolf"), None, None]);
    assert_eq!(
        faults[2].to_string(),
        "third.toml:1: in `wolff`, field `health`: missing field; did you mean to patch `wolf`?"
    );
}

#[test]
fn a_cycle_is_blamed_on_the_mod_that_closed_it() {
    let base = toml("a.abstract = true\nb.extends = 'a'\nc.extends = 'b'");
    let fault = only_fault::<Monster>(&[base, json(r#"{ "a": { "extends": "c" } }"#)]);
    assert_eq!((fault.file(), fault.blueprint()), ("mod.json", Some("a")));
    assert!(fault.chain().eq(["c", "b", "a"]));
}

#[test]
fn a_name_that_needs_quotes_is_told_so() {
    for text in ["[goblin chief]", "[dragón]", "[[a.big axe]]", "[a]\nhit points = 1", "鬼.x = 1"]
    {
        let message = only_fault::<Monster>(&[toml(text)]).to_string();
        assert!(message.contains("a name needs quotes"), "{message}");
    }
    for text in ["[goblin", "[a]\nhealth 1", "[a]\nname = big axe", "[a]\n= 1"] {
        let message = only_fault::<Monster>(&[toml(text)]).to_string();
        assert!(!message.contains("a name needs quotes"), "{message}");
    }
}

#[test]
fn a_list_of_the_wrong_length_is_described_without_rusts_words() {
    #[derive(serde::Deserialize)]
    #[expect(dead_code, reason = "only the faults are read")]
    struct Shapes {
        stats: Option<crate::Stats>,
        array: Option<[u8; 3]>,
        pair: Option<(u8, u8)>,
    }
    for (field, ending) in [
        ("stats = [1]", "expected a table, found a list of 1"),
        ("array = []", "expected a list of 3, found a list of 0"),
        ("pair = [1]", "expected a list of 2, found a list of 1"),
        ("pair = [1, 2, 3]", "expected a list of 2, found a list of 3"),
    ] {
        let message = only_fault::<Shapes>(&[toml(format!("a.{field}"))]).to_string();
        assert!(message.ends_with(ending), "{message}");
    }
}
