//! One module for each part of the crate, and the game that they share.

mod logs;
mod planted_bugs;
mod race;
mod recordings;
mod saves;
