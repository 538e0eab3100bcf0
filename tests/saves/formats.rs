//! Every saved type in the other common serde formats. Needs `--features formats`.

use std::error::Error;

use game_patterns::chance::{Dice, Odds, Weighted};
use serde::{Deserialize, Serialize};
use serde_norway::with::singleton_map_recursive;

use crate::harness::Saved;

type Loaded<T> = Result<T, Box<dyn Error>>;

/// Asserts that `value` comes back whole from every format that can write it.
pub fn round_trips<T: Saved>(kind: &str, value: &T) {
    let copies = [
        ("RON", through_ron(value)),
        ("bincode", through_bincode(value)),
        ("MessagePack", through_message_pack(value)),
        ("MessagePack with names", through_named_message_pack(value)),
        ("CBOR", through_cbor(value)),
        ("YAML", through_yaml(value)),
        ("TOML", through_toml(value)),
    ];
    for (format, copy) in copies {
        match copy {
            Ok(copy) => assert_eq!(&copy, value, "{kind} in {format}"),
            // TOML has no null, so it refuses to write a `None` in a list or a tuple.
            Err(error) if format == "TOML" && error.to_string() == "unsupported None value" => {}
            Err(error) => panic!("{kind} in {format}: {error}"),
        }
    }
}

fn through_ron<T: Saved>(value: &T) -> Loaded<T> {
    Ok(ron::from_str(&ron::to_string(value)?)?)
}

fn through_bincode<T: Saved>(value: &T) -> Loaded<T> {
    let config = bincode::config::standard();
    let bytes = bincode::serde::encode_to_vec(value, config)?;
    Ok(bincode::serde::decode_from_slice(&bytes, config)?.0)
}

fn through_message_pack<T: Saved>(value: &T) -> Loaded<T> {
    Ok(rmp_serde::from_slice(&rmp_serde::to_vec(value)?)?)
}

fn through_named_message_pack<T: Saved>(value: &T) -> Loaded<T> {
    Ok(rmp_serde::from_slice(&rmp_serde::to_vec_named(value)?)?)
}

fn through_cbor<T: Saved>(value: &T) -> Loaded<T> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes)?;
    Ok(ciborium::from_reader(&bytes[..])?)
}

/// YAML writes an enum as a tag, and a value cannot have two. As maps, enums nest.
fn through_yaml<T: Saved>(value: &T) -> Loaded<T> {
    let mut text = Vec::new();
    singleton_map_recursive::serialize(value, &mut serde_norway::Serializer::new(&mut text))?;
    Ok(singleton_map_recursive::deserialize(serde_norway::Deserializer::from_slice(&text))?)
}

/// A TOML document is a table, so the value must be a field.
fn through_toml<T: Saved>(value: &T) -> Loaded<T> {
    #[derive(Serialize, Deserialize)]
    struct Document<T> {
        state: T,
    }
    let text = toml::to_string(&Document { state: value })?;
    Ok(toml::from_str::<Document<T>>(&text)?.state)
}

/// Serde buffers the fields of such an enum, and then calls any format human-readable.
#[test]
fn the_parts_that_designers_write_load_inside_a_tagged_enum() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Trap {
        Dart { hits: Odds, damage: [Dice; 2], drops: Weighted<String> },
    }
    let trap = Trap::Dart {
        hits: "2.5%".parse().unwrap(),
        damage: ["2d6!".parse().unwrap(), Dice::from(3)],
        drops: Weighted::new([("gold".to_owned(), 3), ("ruby".to_owned(), 1)]).unwrap(),
    };
    assert_eq!(through_message_pack(&trap).unwrap(), trap);
    assert_eq!(through_named_message_pack(&trap).unwrap(), trap);
    assert_eq!(through_cbor(&trap).unwrap(), trap);

    let written = r#"
        kind = "Dart"
        hits = "2.5%"
        damage = ["2d6!", 3]
        drops = { gold = 3, ruby = 1 }
    "#;
    assert_eq!(toml::from_str::<Trap>(written).unwrap(), trap);
}
