//! A progress bar for a run of many games.

pub use indicatif::ProgressBar;
use indicatif::{ProgressFinish, ProgressStyle};

use crate::Fallible;

/// It draws on standard error, and only if that is a terminal.
pub fn bar(games: u64) -> Fallible<ProgressBar> {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    let bar = ProgressBar::new(games).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.tick();
    Ok(bar)
}
