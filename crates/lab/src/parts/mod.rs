//! The code that `game-patterns-monopoly-lab` shares for its own reports. It is not
//! part of this crate's API, and may change in any release.

#[cfg(feature = "serde")]
pub mod decimal;
mod game_numbers;
pub(crate) mod lengths;
mod noise;
mod schedule;
mod xml;

pub use game_numbers::{GameNumbers, RangeError, UnionError};
pub use lengths::{Lengths, lengths_differ};
pub use noise::{noise_limit, paired_noise};
pub use schedule::{in_shares, rotate_seats};
pub use xml::XmlText;
