//! What the Monopoly examples share: their wording, their `--rules` flag and a custom board.

pub mod columns;
pub mod funfair;
pub mod narrate;
pub mod rules_flag;
pub mod story;
