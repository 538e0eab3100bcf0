//! The game's own types. The library does not know them.

use game_patterns::chance::{Dice, RandomSource};
use game_patterns::factory::{NameError, Registry};
use serde::{Deserialize, Serialize};

/// A kind of monster, as a designer writes it. `--json` leaves out what they left out.
#[derive(Clone, Deserialize, Serialize)]
pub struct Monster {
    pub health: Dice,
    pub damage: Dice,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub armour: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resist: Option<Resistances>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tags: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tactic: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<u16>,
}

/// In percent. A negative one is a weakness.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct Resistances {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fire: Option<i16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cold: Option<i16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub poison: Option<i16>,
}

impl Monster {
    pub fn tactic(&self) -> &str {
        self.tactic.as_deref().unwrap_or("charge")
    }

    /// Its share of encounters.
    pub fn weight(&self) -> u32 {
        self.weight.map_or(1, u32::from)
    }
}

/// How a monster opens a fight. This is code, so a blueprint can only name it.
pub trait Tactic {
    fn open(&self, rng: &mut dyn RandomSource) -> String;
}

/// Each constructor borrows the monster's damage.
pub type Tactics = Registry<Box<dyn Tactic>, Dice>;

pub fn tactics() -> Result<Tactics, NameError> {
    let mut tactics = Tactics::new();
    tactics.register("charge", |damage| Box::new(Charge(damage.clone())))?;
    tactics.register("ambush", |damage| Box::new(Ambush(damage.clone())))?;
    tactics.register("flurry", |damage| Box::new(Flurry(damage.clone())))?;
    Ok(tactics)
}

struct Charge(Dice);

impl Tactic for Charge {
    fn open(&self, rng: &mut dyn RandomSource) -> String {
        format!("charges for {}", self.0.roll(rng))
    }
}

/// The better of two rolls.
struct Ambush(Dice);

impl Tactic for Ambush {
    fn open(&self, rng: &mut dyn RandomSource) -> String {
        format!("springs from hiding for {}", self.0.roll(rng).max(self.0.roll(rng)))
    }
}

/// Two hits.
struct Flurry(Dice);

impl Tactic for Flurry {
    fn open(&self, rng: &mut dyn RandomSource) -> String {
        format!("strikes twice, for {} and {}", self.0.roll(rng), self.0.roll(rng))
    }
}
