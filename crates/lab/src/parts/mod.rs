//! The machinery, for a lab that keeps a report of its own, as `game-patterns-monopoly-lab` does.
//! An [`Experiment`](crate::Experiment) needs none of it.

#[cfg(feature = "serde")]
pub mod decimal;
mod game_numbers;
pub(crate) mod lengths;
mod noise;
mod schedule;
mod xml;

pub use game_numbers::GameNumbers;
pub use lengths::Lengths;
pub use noise::{noise_limit, paired_noise};
pub use schedule::{in_shares, rotate_seats};
pub use xml::XmlText;
