//! Blueprints that load must save and load as an equal catalog.

use std::collections::BTreeMap;

use game_patterns::chance::Dice;
use game_patterns::factory::{Loader, Source};
use game_patterns::replay::Json;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::formats::{Format, assert_saves};

/// The bestiary's monster, so that its files are valid seeds.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Monster {
    health: Dice,
    damage: Option<Dice>,
    armour: Option<u32>,
    resist: Option<BTreeMap<String, i8>>,
    tags: Option<Vec<String>>,
    tactic: Option<Tactic>,
    weight: Option<u16>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Tactic {
    Ambush,
    Flurry,
    Call(String),
    Guard { range: u8 },
}

const BASE: &str = "
    creature = { abstract = true, armour = 0, health = 5 }
    goblin = { extends = 'creature', health = '2d6+3', tactic = 'ambush', tags = ['goblinoid'] }
    goblin_chief = { extends = 'goblin', resist.fire = 5 }
";

/// Loads `input` as a patch of some monsters, strictly and leniently, and then alone as values of
/// any shape.
pub fn check_blueprints(input: Source) {
    let sources = [Source::toml("base", BASE), input];
    let lenient = Loader::new()
        .with_unknown_fields_ignored()
        .without_records_where("tactic", "flurry")
        .with_missing_numbers_as_zero()
        .with_default_number("weight", 4);
    for loader in [Loader::new(), lenient] {
        match loader.load::<Monster>(&sources) {
            Ok(catalog) => assert_saves(&catalog),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
    match Loader::new().with_edits().load::<Value>(&sources[1..]) {
        Ok(catalog) => Json::assert_round_trip(&catalog),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}
