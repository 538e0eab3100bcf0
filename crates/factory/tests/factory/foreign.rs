//! Another game's files, of which the type wants only a part.

use std::collections::BTreeMap;

use game_patterns_factory::{Catalog, Edit, LoadError, Loader, Source};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{json, toml};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Creature {
    hp: u32,
    speed: Option<u32>,
    dodge: u32,
    armor: Option<Armor>,
    flags: Vec<String>,
    ammo: BTreeMap<String, u32>,
    special_attacks: Vec<Value>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Armor {
    bash: u32,
    cut: u32,
}

fn strict() -> Loader {
    Loader::new()
        .with_name_key("id")
        .with_parent_key("copy-from")
        .with_edit_key("relative", Edit::Add)
        .with_edit_key("extend", Edit::Add)
        .with_edit_key("proportional", Edit::Multiply)
        .with_edit_key("delete", Edit::Remove)
        .with_records_where("type", "MONSTER")
        .without_records_where("obsolete", "true")
}

fn lenient() -> Loader {
    strict()
        .with_unknown_fields_ignored()
        .with_missing_numbers_as_zero()
        .with_default_number("speed", 100)
}

fn base() -> Source {
    Source::json("monsters.json", include_str!("monsters.json"))
}

fn load(loader: &Loader, sources: &[Source]) -> Result<Value, LoadError> {
    Ok(serde_json::to_value(loader.load::<Creature>(sources)?).unwrap())
}

#[test]
fn a_file_of_mixed_records_loads_into_a_smaller_type() {
    let all = load(&lenient(), &[base()]).unwrap();
    assert!(all.as_object().unwrap().keys().eq(["mon_crab", "mon_crab_king"]));
    let king = json!({
        "hp": 50, "speed": 80, "dodge": 2, "armor": { "bash": 7, "cut": 5 },
        "flags": ["SEES", "BASHES"], "ammo": { "spine": 2 },
        "special_attacks": [{ "id": "grab", "cooldown": 7 }]
    });
    assert_eq!((&all["mon_crab_king"], &all["mon_crab"]["speed"]), (&king, &Value::Null));

    let origins = lenient().explain::<Creature>(&[base()], "mon_crab_king").unwrap();
    assert!(origins.iter().all(|origin| !["volume", "armor.acid"].contains(&origin.field())));
}

#[test]
fn two_mods_may_copy_a_record_onto_itself_and_remove_the_same_things() {
    let a_mod = || {
        json(
            r#"[{ "id": "mon_crab", "copy-from": "mon_crab", "relative": { "hp": 1 },
                  "delete": { "special_attacks": ["grab"], "ammo": { "spine": 2 } } }]"#,
        )
    };
    let king = load(&lenient(), &[base(), a_mod(), a_mod()]).unwrap()["mon_crab_king"].take();
    assert_eq!(
        [&king["hp"], &king["ammo"], &king["special_attacks"]],
        [&json!(55), &json!({}), &json!([])]
    );
}

#[test]
fn each_leniency_is_off_until_the_game_asks_for_it() {
    let refusal = |loader: Loader, text| load(&loader, &[toml(text)]).unwrap_err().to_string();
    assert!(refusal(strict(), "a = { type = 'MONSTER', color = 1 }").contains("`color`: unknown"));
    assert!(refusal(strict(), "a.relative.hp = 1").contains("there is no `hp` to edit"));
    let from_zero = strict().with_missing_numbers_as_zero();
    assert!(refusal(from_zero, "a.relative.doge = 1").contains("did you mean `dodge`?"));
}

#[test]
fn a_field_that_the_type_has_is_still_checked() {
    for (text, says) in [
        ("a.hp = 'ten'", "found the text"),
        ("a = { flags = ['SEES'], delete.flags = ['SEE'] }", "did you mean `\"SEES\"`?"),
        ("a = { ammo.x = '3 kg', proportional.ammo.x = 2 }", "cannot calculate with units"),
        ("a.relative.armor.cut = '3 kg'", "cannot calculate with units"),
    ] {
        let error = load(&lenient(), &[toml(text)]).unwrap_err().to_string();
        assert!(error.contains(says), "{error}");
    }
}

#[test]
fn an_ignored_edit_leaves_no_trace_and_an_unknown_variant_is_not_ignored() {
    let all = load(&lenient(), &[toml("a.delete.armor.acid = 1")]).unwrap();
    assert_eq!(all["a"]["armor"], Value::Null);

    let loader = Loader::new().with_unknown_fields_ignored();
    assert!(loader.load::<Creature>(&[toml("a.unset = 'armor.acid'")]).is_ok());
    let variants = [toml("a.Ok = 1\nb = { extends = 'a', Er = 2 }")];
    let error = loader.load::<Result<u8, u8>>(&variants).unwrap_err().to_string();
    assert!(error.contains("did you mean `Err`?"), "{error}");
}

#[test]
fn a_filter_takes_several_values_and_keeps_a_record_without_its_key() {
    let text = "a.tier = 1\nb.tier = 2\nc.tier = 3\nd = {}";
    let loader = Loader::new().with_records_where("tier", "1").with_records_where("tier", "3");
    let all: Catalog<Value> = loader.load(&[toml(text)]).unwrap();
    assert!(all.iter().map(|(name, _)| name).eq(["a", "c", "d"]));
}
