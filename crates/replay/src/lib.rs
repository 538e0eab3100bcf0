#![doc = include_str!("../README.md")]

#[cfg(feature = "serde")]
mod log;
mod playable;
mod playtest;
mod recording;
#[cfg(feature = "serde")]
mod save;

pub use game_patterns_chance as chance;
#[cfg(feature = "serde")]
pub use log::{Log, LogError};
pub use playable::{Playable, Reveal};
pub use playtest::{Coverage, Failure, Flaw, Playtest};
#[cfg(feature = "serde")]
pub use recording::UncheckedRecording;
pub use recording::{Recording, SeekRefusal, UndoLimit};
#[cfg(feature = "json")]
pub use save::Json;
#[cfg(feature = "serde")]
pub use save::{Codec, MAX_SAVE_BYTES, Postcard, SaveError, SaveFormat};
