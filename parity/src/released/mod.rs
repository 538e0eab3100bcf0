//! Runs of the first release's API that no later one may change. `released.txt` is what that
//! release printed, so add to neither. They use no built-in bot and no wording, which may improve.

mod games;
pub mod monopoly;
mod patterns;

use crate::Run;

pub const RUNS: &[(&str, Run)] = &[
    ("chance", patterns::chance),
    ("stance", patterns::stance),
    ("strategy", patterns::strategy),
    ("factory", patterns::factory),
    ("turns", patterns::turns),
    ("replay", games::replay),
    ("garden", games::garden),
    ("monopoly", monopoly::whole_games),
    ("monopoly-lab", games::monopoly_lab),
];
