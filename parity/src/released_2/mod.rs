//! Runs of what the second release added. `released-2.txt` is what that release printed, so add to
//! neither. They use no built-in bot and no wording, which may improve.

mod content;
mod games;
mod stance;
mod strategy;

use crate::Run;

pub const RUNS: &[(&str, Run)] = &[
    ("paths and sight", strategy::paths_and_sight),
    ("moving by path", strategy::by_path),
    ("utility", strategy::utility),
    ("sheets and statecharts", stance::run),
    ("dice", content::dice),
    ("blueprint edits", content::blueprint_edits),
    ("ghost", games::ghost),
    ("monopoly's questions and house rules", games::monopoly),
];
