//! Changes to inherited lists, keys and numbers.

use game_patterns_factory::chance::Dice;
use game_patterns_factory::{Catalog, Edit, FaultKind, LoadError, Loader, Source};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Monster, json, only_fault, resolved, toml};

const BASE: &str =
    "[base]\nhealth = 50\ntags = ['small', 'green']\nresist = { fire = 1, cold = 2 }\n";

fn load(sources: &[Source]) -> Result<Value, LoadError> {
    let catalog: Catalog<Value> = Loader::new().with_edits().load(sources)?;
    Ok(serde_json::to_value(catalog).unwrap())
}

fn child(lines: &str) -> Result<Value, LoadError> {
    Ok(load(&[toml(format!("{BASE}[child]\nextends = 'base'\n{lines}"))])?["child"].take())
}

#[test]
fn each_edit_changes_what_is_inherited() {
    for (lines, field, expected) in [
        ("add.tags = ['boss']", "tags", json!(["small", "green", "boss"])),
        ("add.loot = [1]", "loot", json!([1])),
        ("remove.tags = ['small']", "tags", json!(["green"])),
        ("remove.resist.fire = 1", "resist", json!({ "cold": 2 })),
        ("remove.resist = ['fire']", "resist", json!({ "cold": 2 })),
        ("remove.resist = { fire = 1, cold = 2 }", "resist", json!({})),
        ("x = { a.n = 1, b.n = 2 }\nremove.x.a.n = 1", "x", json!({ "b": { "n": 2 } })),
        ("x = [{ name = 'a', n = 1 }, ['b', 2], 'c']\nremove.x = ['a', 'b']", "x", json!(["c"])),
        ("x = [{ id = 7, n = 1 }, 8]\nremove.x = [{ id = 7 }]", "x", json!([8])),
        ("x = [{ name = 'a' }, 'a']\nremove.x = ['a']", "x", json!([{ "name": "a" }])),
        ("add.health = -8", "health", json!(42)),
        ("add.health = 0.5", "health", json!(50.5)),
        ("add.health = '1d4'", "health", json!("1d4+50")),
        ("multiply.health = 3", "health", json!(150)),
        ("multiply.health = 1.15", "health", json!(58)),
        ("add.health = 1\nmultiply.health = 2", "health", json!(101)),
        ("add.health = 1\nhealth = 7", "health", json!(8)),
        ("add.resist.fire = 10", "resist", json!({ "fire": 11, "cold": 2 })),
        ("unset = ['resist.fire', 'tags']", "resist", json!({ "cold": 2 })),
        ("resist.acid = 3\nunset = 'resist'", "resist", json!({ "acid": 3 })),
    ] {
        assert_eq!(child(lines).unwrap()[field], expected, "{lines}");
    }
    assert_eq!(child("unset = ['tags', 'resist']").unwrap(), json!({ "health": 50 }));
}

#[test]
fn the_edits_of_two_mods_both_take_effect_and_children_see_them() {
    let base = toml(format!("{BASE}[child]\nextends = 'base'\nadd.tags = ['own']"));
    let a_mod = |tag: &str| {
        let edits = json!({
            "add": { "tags": [tag], "health": 1 }, "remove": { "tags": ["small"] }, "unset": "resist"
        });
        json(json!({ "base": edits }).to_string())
    };
    let expected = json!({ "health": 52, "tags": ["green", "one", "two", "own"] });
    assert_eq!(load(&[base, a_mod("one"), a_mod("two")]).unwrap()["child"], expected);
}

#[test]
fn a_mix_in_edits_the_parents_before_it() {
    let elite = "[elite]\nabstract = true\nmultiply.health = 2\nadd.tags = ['elite']\n";
    let all = load(&[toml(format!("{BASE}{elite}[boss]\nextends = ['base', 'elite']"))]).unwrap();
    assert_eq!(all["boss"]["health"], 100);
    assert_eq!(all["boss"]["tags"], json!(["small", "green", "elite"]));

    let error =
        load(&[toml(format!("{BASE}{elite}[boss]\nextends = ['elite', 'base']")), json("{}")]);
    assert_eq!(
        error.unwrap_err().to_string(),
        "base.toml:7: in `boss` (extends `elite`), field `multiply.health`: \
         there is no `health` to edit"
    );
}

#[test]
fn a_scaled_number_is_rounded_once_and_only_for_a_whole_type() {
    #[derive(Deserialize)]
    struct Ship {
        guns: u8,
        speed: f32,
        hull: Dice,
    }
    let text = "a = { guns = 3, speed = 3, hull = '2d6+3' }
        b = { extends = 'a', multiply = { guns = 1.5, speed = 1.5 }, add.hull = -5 }
        c = { extends = 'b', multiply = { guns = 2, hull = 2 } }";
    let ships = Catalog::<Ship>::load(&[toml(text)]).unwrap();
    let (b, c) = (ships.get("b").unwrap(), ships.get("c").unwrap());
    assert_eq!((b.guns, b.speed, b.hull.min(), b.hull.max()), (5, 4.5, 0, 10));
    assert_eq!((c.guns, c.hull.min(), c.hull.max()), (9, 0, 20));
}

#[test]
fn an_edit_that_cannot_apply_is_one_fault_that_says_why() {
    for (line, says) in [
        ("add.helth = 1", "there is no `helth` to edit; did you mean `health`?"),
        ("remove.tags = ['smal']", "did you mean `\"small\"`?"),
        ("unset = 'resist.fir'", "did you mean `fire`?"),
        ("unset = 'health.x'", "there is no `health.x`"),
        ("unset = [1]", "expected a key or a list of keys"),
        ("add = 1", "expected a table of the fields to change"),
        ("add.tags = 'boss'", "expected a list of items"),
        ("add.health = 'lots'", "expected a number or dice"),
        ("multiply.resist = 2", "found a table"),
        ("remove.resist = ['fir']", "did you mean `fire`?"),
        ("remove.resist.fir = 1", "did you mean `fire`?"),
        ("remove.resist.fire = 9", "expected the value to remove, which is 1, found 9"),
        ("multiply.health = 9223372036854775807", "does not fit"),
        ("multiply.health = 1e300", "does not fit"),
    ] {
        let error = child(&format!("{line}\n[grandchild]\nextends = 'child'")).unwrap_err();
        let [fault] = error.faults() else { panic!("{error}") };
        assert_eq!((fault.blueprint(), fault.line()), (Some("child"), Some(7)));
        assert!(fault.to_string().contains(says), "{fault}");
    }
    let null = load(&[json(r#"{ "a": { "x": null, "add": { "x": 1 } } }"#)]).unwrap_err();
    assert!(null.to_string().ends_with("there is no `x` to edit"), "{null}");
    let text = "a = { health = 1, damage = 1 }\n[b]\nextends = 'a'\nadd.damage = -2";
    let fault = only_fault::<Monster>(&[toml(text)]);
    assert_eq!((fault.line(), fault.field()), (Some(4), Some("damage")));
}

#[test]
fn an_edits_key_stays_a_field_of_any_type_that_could_take_it() {
    #[derive(Deserialize)]
    struct Spell {
        add: u8,
    }
    let spells = [toml("a.add = 1\nb = { extends = 'a', multiply.add = 3 }")];
    assert_eq!(Catalog::<Spell>::load(&spells).unwrap().get("b").unwrap().add, 3);
    assert_eq!(resolved(&spells)["b"], json!({ "add": 1, "multiply": { "add": 3 } }));
}

#[test]
fn a_game_may_name_the_edits() {
    let loader =
        Loader::new().with_edit_key("extend", Edit::Add).with_edit_key("relative", Edit::Add);
    let text = "a = { x = [1], y = 1, extend.x = [2], relative.y = 2, add = 0 }";
    let all: Catalog<Value> = loader.load(&[toml(text)]).unwrap();
    assert_eq!(all.get("a"), Ok(&json!({ "x": [1, 2], "y": 3, "add": 0 })));
}

#[test]
fn a_small_file_cannot_fill_memory_through_edits() {
    let more = format!("more = {{ abstract = true, add.x = ['{}'] }}", "x".repeat(10_000));
    let error = load(&[toml(format!("{more}\na.extends = [{}]", "'more',".repeat(5000)))]);
    assert_eq!(error.unwrap_err().faults()[0].kind(), &FaultKind::CatalogTooLarge);
}
