//! The shapes that a user's type can take.

use std::collections::BTreeMap;

use game_patterns_factory::{Catalog, FaultKind};
use serde::Deserialize;

use crate::{Stats, json, only_fault, toml};

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Attack {
    Harmless,
    Melee { reach: u8, power: u8 },
    Spell(String),
    Volley(u8, u8),
}

#[derive(Debug, PartialEq, Deserialize)]
struct Flying;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
struct Level(u8);

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
struct Unit {
    attack: Option<Attack>,
    #[serde(alias = "pos")]
    home: (i8, i8),
    gear: BTreeMap<Level, char>,
    flying: Option<Flying>,
    scale: f32,
    seed: u64,
}

#[test]
fn serdes_shapes_load() {
    let text = "[a]\nattack.volley = [2, 3]\npos = [-1, 1]\ngear.5 = '†'\nflying = {}\nscale = 2
        seed = 18446744073709551615";
    let expected = Unit {
        attack: Some(Attack::Volley(2, 3)),
        home: (-1, 1),
        gear: [(Level(5), '†')].into(),
        flying: Some(Flying),
        scale: 2.0,
        seed: u64::MAX,
    };
    assert_eq!(Catalog::<Unit>::load(&[toml(text)]).unwrap().get("a"), Ok(&expected));
}

#[test]
fn another_variant_replaces_and_the_same_variant_merges() {
    let base = toml(
        "knight.attack.melee = { reach = 1, power = 5 }
         lancer = { extends = 'knight', attack.melee.reach = 3 }
         mage = { extends = 'knight', attack.spell = 'frost' }
         pupil = { extends = 'mage', scale = 0.5 }
         monk = { extends = 'knight', attack = 'harmless' }",
    );
    let patch = json(r#"{ "statue": { "extends": "knight", "attack": null } }"#);
    let units = Catalog::<Unit>::load(&[base, patch]).unwrap();
    let attack = |name| units.get(name).unwrap().attack.as_ref();
    assert_eq!(attack("lancer"), Some(&Attack::Melee { reach: 3, power: 5 }));
    assert_eq!(attack("pupil"), Some(&Attack::Spell("frost".into())));
    assert_eq!(attack("monk"), Some(&Attack::Harmless));
    assert_eq!(attack("statue"), None);
}

#[test]
fn nothing_is_silently_dropped() {
    for (line, field, says) in [
        ("attack = 'harmles'", "attack", "did you mean `harmless`?"),
        ("attack.mele = {}", "attack.mele", "did you mean `melee`?"),
        ("attack.melee = { reach = 1, powr = 1 }", "attack.melee.powr", "did you mean `power`?"),
        ("attack = { spell = 'a', volley = [1, 2] }", "attack", "one key"),
        ("home = [1, 2, 3]", "home", "a list of 2"),
        ("gear.high = 'x'", "gear.high", "whole number"),
        ("flying.fast = true", "flying", "found a table"),
        ("seed = 1.0", "seed", "found 1.0"),
    ] {
        let fault = only_fault::<Unit>(&[toml(format!("[a]\n{line}"))]);
        assert_eq!((fault.line(), fault.field()), (Some(2), Some(field)));
        assert!(fault.to_string().contains(says), "{fault}");
    }
}

/// The limit that the manual states, and its remedy.
#[test]
fn under_flatten_a_misspelt_field_is_noticed_only_if_the_type_denies_it() {
    #[derive(Deserialize)]
    struct Lax {
        #[serde(flatten)]
        stats: Stats,
    }
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Strict {
        #[serde(flatten)]
        _stats: Stats,
    }
    let sources = [toml("a = { speed = 1, sight = 2, sped = 3 }")];
    assert_eq!(Catalog::<Lax>::load(&sources).unwrap().get("a").unwrap().stats.speed, 1);
    assert!(only_fault::<Strict>(&sources).to_string().contains("`sped`"));
}

#[test]
fn an_abstract_blueprint_may_hold_part_of_a_tagged_enum() {
    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(tag = "kind", deny_unknown_fields)]
    enum Item {
        Sword { price: u8, edge: u8 },
    }
    let base = "cheap = { abstract = true, price = 1 }\n[knife]\nextends = 'cheap'\nkind = 'Sword'";
    let items = Catalog::<Item>::load(&[toml(format!("{base}\nedge = 2"))]).unwrap();
    assert_eq!(items.get("knife"), Ok(&Item::Sword { price: 1, edge: 2 }));
    let fault = only_fault::<Item>(&[toml(format!("{base}\negde = 2"))]);
    assert!(
        matches!(fault.kind(), FaultKind::UnknownField { nearest: Some(name), .. } if name == "edge")
    );
}
