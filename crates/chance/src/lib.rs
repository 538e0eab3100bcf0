#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod deck;
mod dice;
mod generator;
mod odds;
mod scripted;
mod source;
mod uniform;
mod weighted;
mod zones;

pub use deck::{DealRefusal, Deck};
pub use dice::{Dice, DiceError, DiceOdds, DiceOddsError, DiceRoll, Die};
pub use generator::Generator;
pub use odds::{Odds, OddsError};
pub use scripted::Scripted;
pub use source::{DrawWith, RandomSource};
pub use uniform::{between, pick, shuffle};
pub use weighted::{Row, Weighted, WeightedError};
pub use zones::{MAX_ZONE_SEATS, MAX_ZONES, Pick, Zone, ZoneError, ZoneRefusal, Zones, ZonesView};
