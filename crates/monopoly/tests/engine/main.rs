//! The rules, through the public API. Squares go by number: see `data/classic_board.csv`.

mod auction;
mod bankruptcy;
mod boards;
mod bots;
mod building;
mod cards;
mod contest;
mod debt;
mod effects;
mod fleecing;
mod house_rules;
mod invariants;
mod jail;
mod landing;
mod mortgage;
mod positions;
mod presets;
mod questions;
mod rent;
mod saves;
mod simple;
mod table;
mod trade;
mod turns;
