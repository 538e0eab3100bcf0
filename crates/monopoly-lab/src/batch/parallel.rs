//! The same runs, on rayon's threads.

use std::ops::Range;

use game_patterns_lab::parts::in_shares;
use game_patterns_lab::rayon;

use super::{Comparison, Experiment, ExperimentError, GameRecord, Report};
use crate::monopoly::bots::Bot;
use crate::monopoly::effect::Effect;

/// A thread's part of a batch: enough that threads rarely wait for the batch's last game, and
/// little enough that a progress bar keeps moving, however long the games are.
const TURNS_PER_THREAD: u64 = 400_000;

/// The bounds on that part, in games. The first batch, which has no earlier batch to measure, is the smallest.
const FEWEST_GAMES: u64 = 4;
const MOST_GAMES: u64 = 4_096;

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
        let records =
            in_order(games.clone(), |number| self.play(number), |game| game.outcome.turns);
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
        let play = |number| (self.play(number), variant.play(number));
        let pairs = in_order(games.clone(), play, |(a, b)| a.outcome.turns + b.outcome.turns);
        Comparison::gather(&self.setup, &variant.setup, games, pairs, on_pair)
    }
}

/// Plays a batch in parallel whenever the last one has been read, so only one is ever in memory.
pub(super) fn in_order<T: Send>(
    mut games: Range<u64>,
    play: impl Fn(u64) -> T + Sync,
    turns_of: fn(&T) -> u32,
) -> impl Iterator<Item = T> {
    let mut games_per_thread = FEWEST_GAMES;
    let next_batch = move || {
        let first = games.next()?;
        let count = (games_per_thread * rayon::current_num_threads() as u64).min(games.end - first);
        games.start = first + count;
        let shares = in_shares(first..first + count, |share| Vec::from_iter(share.map(&play)));
        let batch: Vec<T> = shares.into_iter().flatten().collect();

        let turns: u64 = batch.iter().map(|game| u64::from(turns_of(game))).sum();
        games_per_thread =
            (TURNS_PER_THREAD * count / turns.max(1)).clamp(FEWEST_GAMES, MOST_GAMES);
        Some(batch)
    };
    std::iter::from_fn(next_batch).flatten()
}
