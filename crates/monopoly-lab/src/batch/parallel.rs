//! The same runs, on rayon's threads.

use std::ops::Range;

use rayon::prelude::*;

use super::{Comparison, Experiment, ExperimentError, GameRecord, Report};
use crate::monopoly::{Bot, Effect};

/// Enough that threads seldom wait for a batch's last game, and few enough that progress is steady.
const GAMES_PER_THREAD: usize = 1024;

/// The most games that a thread takes at once. Games differ a lot in length, so small shares
/// finish closer together.
const GAMES_PER_SHARE: usize = 8;

impl<E: Effect + Send + Sync, B: Bot<E> + Clone + Sync> Experiment<E, B> {
    /// Like [`run`](Self::run), and with the same report, but on rayon's current pool. `on_game` is
    /// still called on this thread, and in order.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn par_run(
        &self,
        games: Range<u64>,
        on_game: impl FnMut(&GameRecord),
    ) -> Result<Report<E>, ExperimentError> {
        let records = in_order(games.clone(), |number| self.play(number));
        Report::gather(&self.setup, games, records, on_game)
    }

    /// Like [`compare`](Self::compare), and with the same result, but on rayon's current pool.
    ///
    /// # Errors
    /// As for [`compare`](Self::compare).
    pub fn par_compare(
        &self,
        variant: &Self,
        games: Range<u64>,
        on_pair: impl FnMut(&GameRecord, &GameRecord),
    ) -> Result<Comparison<E>, ExperimentError> {
        let pairs = in_order(games.clone(), |number| (self.play(number), variant.play(number)));
        Comparison::gather(&self.setup, &variant.setup, games, pairs, on_pair)
    }
}

/// Plays a batch in parallel whenever the last one has been read, so only one is ever in memory.
fn in_order<T: Send>(games: Range<u64>, play: impl Fn(u64) -> T + Sync) -> impl Iterator<Item = T> {
    let (batch, end) = (GAMES_PER_THREAD * rayon::current_num_threads(), games.end);
    games.step_by(batch).flat_map(move |first| {
        let offsets = 0..(end - first).min(batch as u64) as usize;
        let shares = offsets.into_par_iter().with_max_len(GAMES_PER_SHARE);
        shares.map(|offset| play(first + offset as u64)).collect::<Vec<_>>()
    })
}
