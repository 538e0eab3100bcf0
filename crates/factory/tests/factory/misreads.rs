//! Files that serde, left to itself, would misread or refuse for no visible reason.

use std::collections::BTreeMap;
use std::fmt;

use game_patterns_factory::{Catalog, Loader};
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::{Monster, Stats, json, messages, only_fault, toml};

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Attack {
    Melee(u8),
    Ranged(u8),
}

const FIGHTERS: &str = "a.melee = 2
    b = { extends = 'a', ranged = 5 }
    c = { extends = 'b', melee = 3 }
    d.extends = ['c', 'b']";

#[test]
fn a_flattened_enum_takes_the_latest_variant() {
    #[derive(Deserialize)]
    struct Fighter {
        #[serde(flatten)]
        attack: Attack,
    }
    let fighters = Catalog::<Fighter>::load(&[toml(FIGHTERS)]).unwrap();
    let expected = [Attack::Melee(2), Attack::Ranged(5), Attack::Melee(3), Attack::Ranged(5)];
    assert!(fighters.iter().map(|(_, fighter)| &fighter.attack).eq(&expected));
    let bad = toml("a.melee = 2\nb = { extends = 'a', ranged = 'far' }");
    assert!(only_fault::<Fighter>(&[bad]).to_string().contains("far"));
}

#[test]
fn the_latest_variant_wins_whatever_a_type_says_that_it_expects() {
    #[derive(Deserialize)]
    #[serde(expecting = "a monster")]
    struct Fighter {
        #[serde(flatten)]
        attack: Attack,
    }
    #[derive(Deserialize)]
    #[serde(tag = "kind", expecting = "a map")]
    enum Tagged {
        Fighter(Fighter),
    }
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Untagged {
        Fighter(Fighter),
    }
    fn attacks<T: DeserializeOwned>(attack: fn(&T) -> &Attack) {
        let sources = [toml(format!("a.kind = 'Fighter'\n{FIGHTERS}"))];
        let expected = [Attack::Melee(2), Attack::Ranged(5), Attack::Melee(3), Attack::Ranged(5)];
        let all = Catalog::<T>::load(&sources).unwrap();
        assert_eq!(Vec::from_iter(all.iter().map(|(_, it)| attack(it))), expected.each_ref());
    }
    attacks(|fighter: &Fighter| &fighter.attack);
    attacks(|Tagged::Fighter(fighter)| &fighter.attack);
    attacks(|Untagged::Fighter(fighter)| &fighter.attack);
}

#[test]
fn a_map_in_one_table_does_not_change_the_variant_in_another() {
    #[derive(Deserialize)]
    struct Bag {
        #[serde(flatten)]
        items: InOrder,
    }
    #[derive(Deserialize)]
    struct Fighter {
        bag: Bag,
        #[serde(flatten)]
        attack: Attack,
    }
    let text = "a = { melee = 3, bag.z = 1 }\nb = { extends = 'a', ranged = 7, bag.y = 1 }";
    let fighters = Catalog::<Fighter>::load(&[toml(text)]).unwrap();
    let b = fighters.get("b").unwrap();
    assert_eq!((&b.attack, b.bag.items.0.concat().as_str()), (&Attack::Ranged(7), "zy"));
}

#[test]
fn a_type_that_denies_the_old_variant_is_told_to_unset_it() {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Strict {
        #[serde(flatten)]
        attack: Attack,
    }
    let all = messages::<Strict>(&[toml(FIGHTERS)]);
    assert!(all.len() == 3 && all[0].contains("`melee`"), "{all:?}");
    assert!(all.iter().all(|message| message.contains("`unset` the old one")), "{all:?}");
    let mended = toml("a.melee = 2\nb = { extends = 'a', ranged = 5, unset = 'melee' }");
    let fighters = Loader::new().with_edits().load::<Strict>(&[mended]).unwrap();
    assert_eq!(fighters.get("b").unwrap().attack, Attack::Ranged(5));
}

/// A map that keeps its keys in the order given.
struct InOrder(Vec<String>);

impl<'de> Deserialize<'de> for InOrder {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for InOrder {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("struct InOrder")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, _)) = map.next_entry::<String, u8>()? {
            self.0.push(key);
        }
        Ok(self)
    }
}

#[test]
fn a_map_gets_its_keys_in_the_order_first_written_even_when_flattened() {
    #[derive(Deserialize)]
    struct Flat {
        #[serde(flatten)]
        rest: InOrder,
    }
    let sources = [toml("a = { z = 1, y = 1 }\nb = { extends = 'a', x = 1, y = 2 }")];
    assert_eq!(Catalog::<InOrder>::load(&sources).unwrap().get("b").unwrap().0, ["z", "y", "x"]);
    assert_eq!(Catalog::<Flat>::load(&sources).unwrap().get("b").unwrap().rest.0, ["z", "y", "x"]);
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Unit {
    #[serde(alias = "hp", alias = "life")]
    health: u8,
    #[serde(alias = "st")]
    stats: Option<Stats>,
    #[serde(alias = "labels")]
    tags: Vec<u8>,
    scale: f32,
    gear: BTreeMap<u8, u8>,
    born: Option<::toml::value::Datetime>,
}

#[test]
fn an_alias_overrides_the_field_that_it_stands_for() {
    let text = "a = { health = 1, stats = { speed = 1, sight = 2 } }
        b = { extends = 'a', hp = 2, st.speed = 9 }
        c = { extends = 'b', life = 3 }
        d = { extends = 'c', health = 4 }
        e = { extends = 'd', hp = 5 }";
    let units = Catalog::<Unit>::load(&[toml(text)]).unwrap();
    assert!(units.iter().map(|(_, unit)| unit.health).eq(1..=5));
    assert_eq!(units.get("e").unwrap().stats, Some(Stats { speed: 9, sight: 2 }));
}

#[test]
fn an_alias_that_would_lose_a_value_is_a_fault() {
    for (text, field) in [
        ("a = { health = 1, hp = 2 }", "hp"),
        ("a.tags = [1]\nb = { extends = 'a', add.labels = [2] }", "labels"),
    ] {
        let fault = only_fault::<Unit>(&[toml(text)]);
        assert_eq!(fault.field(), Some(field));
        assert!(fault.to_string().contains("under two of its names"), "{fault}");
    }
}

#[test]
fn an_edit_under_an_alias_does_not_start_from_zero() {
    let text = "a.stats = { speed = 5, sight = 2 }\nb = { extends = 'a', add.st.speed = 1 }";
    let error = Loader::new().with_missing_numbers_as_zero().load::<Unit>(&[toml(text)]);
    assert!(error.unwrap_err().to_string().contains("under two of its names"));
}

#[test]
fn a_number_that_would_be_lost_is_a_fault() {
    for (fields, says) in [
        (r#""scale": 1e39"#, "expected a number from -3.4e38 to 3.4e38, found 1e39"),
        (r#""scale": -1e39"#, "found -1e39"),
        (r#""gear": { "1": 1, "01": 2 }"#, "the keys `1` and `01` are one number"),
        (r#""gear": { "+1": 1, "01": 2 }"#, "the keys `+1` and `01` are one number"),
    ] {
        let fault = only_fault::<Unit>(&[json(format!(r#"{{ "a": {{ {fields} }} }}"#))]);
        assert!(fault.to_string().ends_with(says), "{fault}");
    }
    let text = "a = { scale = inf, gear.1 = 1 }\nb = { extends = 'a', gear.01 = 2 }";
    let units = Catalog::<Unit>::load(&[toml(text)]).unwrap();
    let b = units.get("b").unwrap();
    assert_eq!((b.scale, b.gear[&1]), (f32::INFINITY, 2));
}

#[test]
fn a_date_loads_into_tomls_own_type() {
    let units = Catalog::<Unit>::load(&[toml("a.born = 1979-05-27T07:32:00Z")]).unwrap();
    assert_eq!(units.get("a").unwrap().born, "1979-05-27T07:32:00Z".parse().ok());
    assert!(only_fault::<Unit>(&[toml("a.born = 'May'")]).to_string().contains("a date or a time"));
}

#[test]
fn an_invisible_space_is_named_and_pointed_at() {
    for (source, ending) in [
        (toml("[a]\nabstract =\u{a0}true"), "(column 11)"),
        (toml("[a]\nabstract\u{a0}= true"), "(column 9)"),
        (toml("[a]\nabstract = true\u{a0}"), "(column 16)"),
        (toml("[a]\n\u{a0}\n"), "(column 1)"),
        (json("{\"é\": {\n\"é\":\u{a0}true}}"), "(column 5)"),
    ] {
        let message = only_fault::<Monster>(&[source]).to_string();
        assert!(message.contains(":2: ") && message.contains("no-break space"), "{message}");
        assert!(message.ends_with(ending), "{message}");
    }
    let fault = only_fault::<Unit>(&[toml("imp = {}\na.extends = 'imp\u{200b}'")]);
    assert!(fault.to_string().contains(r"`imp\u{200b}`; did you mean `imp`?"), "{fault}");
}
