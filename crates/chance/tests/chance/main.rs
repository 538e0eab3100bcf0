//! One module for each part of the crate.

mod decks;
mod dice;
mod distributions;
mod saves;
mod scripts;
mod vectors;
