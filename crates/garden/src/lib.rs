#![doc = include_str!("../README.md")]

mod creature;
mod event;
mod garden;
mod movement;
pub mod presets;
mod settings;
mod tagging;

pub use game_patterns_chance as chance;
pub use game_patterns_factory as factory;
pub use game_patterns_strategy as strategy;
#[doc(no_inline)]
pub use game_patterns_strategy::{Cell, Id, Size};

pub use creature::{Creature, Species, create_bee, create_flower};
pub use event::{Event, Rules, Tagged};
pub use garden::{Garden, Refusal, Resident};
pub use movement::Movement;
pub use settings::{Regrowth, Seedling, Settings, SettingsError};
