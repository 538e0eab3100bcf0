//! A save that loads must save again, and then load as an equal value.

use game_patterns::chance::{Deck, Dice, DiceRoll, Generator, Odds, Scripted, Weighted};
use game_patterns::factory::{Catalog, SpawnTable};
use game_patterns::replay::{Log, SaveFormat};
use game_patterns::stance::{Equipment, Machine, Sheet, Stance, Stats};
use game_patterns::strategy::Terrain;
use game_patterns::turns::{Ballot, Floor, Phases, Table, Timeline};
use game_patterns::{bots, garden, ghost, lab, monopoly, monopoly_lab};
use serde::{Deserialize, Serialize};

use crate::formats::{Format, Saved};

// These types are shaped like those of `tests/saves`, so that its fixtures are valid seeds.

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Stat {
    Damage,
    Protection,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Monster {
    health: Dice,
    armour: Option<u16>,
    tags: Vec<String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Pig {
    banked: u32,
    at_stake: u32,
    dice: Generator,
}

/// Tries `bytes` as each type of save. All but one usually refuse them at once.
pub fn check_saves<F: Format>(bytes: &[u8]) {
    check::<F, Generator>(bytes);
    check::<F, Scripted>(bytes);
    check::<F, Odds>(bytes);
    check::<F, Dice>(bytes);
    check::<F, DiceRoll>(bytes);
    check::<F, Deck<u8>>(bytes);
    check::<F, Weighted<char>>(bytes);
    check::<F, Catalog<Monster>>(bytes);
    check::<F, SpawnTable<Monster>>(bytes);
    check::<F, Sheet<Stat>>(bytes);
    check::<F, Stats<Stat>>(bytes);
    check::<F, Machine<Stance<Stat>>>(bytes);
    check::<F, Equipment<i32, Stat>>(bytes);
    check::<F, Terrain>(bytes);
    check::<F, Table<u8>>(bytes);
    check::<F, Phases<u8, u32>>(bytes);
    check::<F, Floor<u8>>(bytes);
    check::<F, Ballot<u8>>(bytes);
    check::<F, Timeline<u8>>(bytes);
    check::<F, Vec<bots::BuiltinBot>>(bytes);
    check::<F, lab::Report>(bytes);
    check::<F, lab::Comparison>(bytes);
    check::<F, lab::Sweep>(bytes);
    check::<F, garden::Garden>(bytes);
    check::<F, ghost::Game>(bytes);
    check::<F, Log<ghost::Action>>(bytes);
    check::<F, monopoly::Game>(bytes);
    check::<F, monopoly_lab::Report>(bytes);

    let envelope = SaveFormat::<Pig, F>::new(F::CODEC, "pig", 1);
    match envelope.from_bytes(bytes) {
        Ok(pig) => assert_eq!(envelope.from_bytes(&envelope.to_bytes(&pig).unwrap()).unwrap(), pig),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

fn check<F: Format, T: Saved>(bytes: &[u8]) {
    if let Ok(value) = F::load::<T>(bytes) {
        F::assert_round_trip(&value);
    }
}
