//! One module for each part of the crate.

mod decks;
mod dice;
mod dice_odds;
mod distributions;
mod odds;
mod saves;
mod scripts;
mod vectors;
mod zones;
mod zones_model;
