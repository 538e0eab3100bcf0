//! Lists of records, the keys that a game chooses, and remarks.

use std::collections::BTreeMap;

use game_patterns_factory::{Catalog, FaultKind, Loader, Source};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Monster, json, messages, only_fault, resolved, toml};

#[derive(Debug, PartialEq, Deserialize)]
struct Item {
    name: String,
    price: u32,
}

fn names(loader: &Loader, sources: &[Source]) -> Vec<String> {
    let items: Catalog<Item> = loader.load(sources).unwrap();
    items.iter().map(|(_, item)| item.name.clone()).collect()
}

#[test]
fn records_load_from_a_json_list_and_from_a_toml_array_of_tables() {
    let expected = json!({ "a": { "name": "a", "x": 1 }, "b": { "name": "b", "x": 1 } });
    let list = r#"[{ "name": "a", "x": 1 }, { "name": "b", "extends": "a" }]"#;
    let tables = "[[one]]\nname = 'a'\nx = 1\n[[other]]\nname = 'b'\nextends = 'a'";
    for source in [json(list), json(format!(r#"{{ "all": {list} }}"#)), toml(tables)] {
        assert_eq!(resolved(&[source]), expected);
    }
}

#[test]
fn a_game_chooses_the_keys_and_the_rest_of_the_file_is_passed_over() {
    let loader =
        Loader::new().with_list_key("monsters").with_name_key("id").with_parent_key("copy-from");
    let file = json(
        r#"{ "version": 2, "items": [{}], "monsters": [
            { "abstract": "base", "extends": "arms" },
            { "id": 7, "copy-from": "base" },
            { "id": "last", "copy-from": 7 }
        ] }"#,
    );
    let all = serde_json::to_value(loader.load::<Value>(&[file]).unwrap()).unwrap();
    let expected = json!({
        "7": { "id": 7, "extends": "arms" }, "last": { "id": "last", "extends": "arms" }
    });
    assert_eq!(all, expected);

    let refusal = |text| loader.load::<Monster>(&[toml(text)]).unwrap_err().to_string();
    assert!(refusal("[[monster]]\nid = 'a'").contains("must be under `monsters`"));
    assert!(refusal("monsters.a.copy-form = 'b'").contains("did you mean `copy-from`?"));
    assert!(refusal("monsters.a.copy-from = 'b'").contains("field `copy-from`: unknown parent"));
}

#[test]
fn a_name_reaches_only_a_type_that_has_room_for_it() {
    #[derive(Deserialize)]
    struct Flat {
        #[serde(flatten)]
        _item: Item,
    }
    let imp = [json(r#"[{ "name": "imp", "health": 1, "damage": 2 }]"#)];
    assert_eq!(Catalog::<Monster>::load(&imp).unwrap().get("imp").unwrap().damage, 2);
    assert_eq!(Catalog::<BTreeMap<String, u8>>::load(&imp).unwrap().get("imp").unwrap().len(), 2);
    assert_eq!(only_fault::<Flat>(&imp).field(), Some("price"));
}

#[test]
fn a_blueprint_is_given_its_own_name_only_on_request_or_below_a_record() {
    let swords = [toml(
        "sword = { name = 'sword', price = 1 }
         fire_sword.extends = 'sword'
         ice_sword = { extends = 'sword', name = 'Icicle' }",
    )];
    assert_eq!(names(&Loader::new(), &swords), ["sword", "Icicle", "sword"]);
    let naming = Loader::new().with_name_key("name");
    assert_eq!(names(&naming, &swords), ["fire_sword", "Icicle", "sword"]);

    let mixed = [json(r#"[{ "name": "axe", "price": 1 }]"#), toml("big_axe.extends = 'axe'")];
    assert_eq!(names(&Loader::new(), &mixed), ["axe", "big_axe"]);
    let patched = [toml("axe = { name = 'Old Axe', price = 1 }"), json(r#"[{ "name": "axe" }]"#)];
    assert_eq!(names(&Loader::new(), &patched), ["Old Axe"]);
}

#[test]
fn a_record_without_a_name_or_with_anothers_is_a_fault() {
    let text = "[[item]]\nname = 'a'\nprice = 1\n[[item]]\nprice = 2\n[[item]]\nname = 'a'";
    assert_eq!(
        messages::<Item>(&[toml(text)]),
        [
            "base.toml:4: record 2 has no name; it needs `name`, as text or a whole number",
            "base.toml:6: in `a`: duplicate: already defined on line 1",
        ]
    );
    let kind = FaultKind::Unnamed { record: 1, key: "name".into() };
    for text in ["[3]", "[{}]", r#"[{ "name": { "str": "imp" } }]"#] {
        assert_eq!(only_fault::<Item>(&[json(text)]).kind(), &kind);
    }
}

#[test]
fn remarks_are_passed_over_wherever_they_stand() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Chest {
        loot: BTreeMap<String, u8>,
        lock: Result<u8, u8>,
    }
    let file = json(
        r#"{ "$schema": "chests.schema.json", "//": "one", "//": ["two"], "all": [
            { "//": "a heading" },
            { "name": "a", "//": "one", "//": "two", "//2": 3,
              "loot": { "//": "rare", "gold": 1 }, "lock": { "//": "easy", "Ok": 2 },
              "add": { "//": "more", "loot": { "gold": 4 } } }
        ] }"#,
    );
    let chest = Chest { loot: [("gold".into(), 5)].into(), lock: Ok(2) };
    assert!(Catalog::<Chest>::load(&[file]).unwrap().iter().eq([("a", &chest)]));
}

#[test]
fn a_type_that_wants_a_remark_gets_it() {
    #[derive(Deserialize)]
    struct Noted {
        #[serde(rename = "//")]
        note: String,
    }
    let file = [json(r#"{ "//": { "//": "kept" } }"#)];
    assert_eq!(Catalog::<Noted>::load(&file).unwrap().get("//").unwrap().note, "kept");
    assert_eq!(resolved(&file), json!({ "//": { "//": "kept" } }));
}
