//! Running a range of games, alone or beside variants of them.

use std::fmt::Debug;
use std::ops::Range;

use crate::bots::{Bot, Contest};
use crate::comparison::{Comparison, Pairs};
use crate::counter::Counter;
use crate::error::ExperimentError;
use crate::experiment::Experiment;
use crate::parts::{GameNumbers, in_shares};
use crate::report::Report;
use crate::tally::Tally;

/// The most games that a thread plays without reporting its progress.
const GAMES_UNREPORTED: usize = 64;

impl<G: Contest<Action: Debug>, B: Bot<G> + Clone + Sync> Experiment<G, B> {
    /// Plays the games with these numbers. With the `rayon` feature it uses rayon's current pool,
    /// and the report is the same at any number of threads.
    ///
    /// # Errors
    /// If a limit is exceeded, the game does not have one seat for each bot, or it breaks a promise
    /// of [`Contest`].
    pub fn run(&self, games: Range<u64>) -> Result<Report, ExperimentError> {
        self.setup.check()?;
        let numbers = GameNumbers::new(games.clone()).map_err(ExperimentError::of_range)?;
        let shares = in_shares(games, |share| {
            let mut counter = Counter::new(self);
            self.each_game(share, |number| counter.play(number).map(drop))?;
            Ok::<_, ExperimentError>(counter.finish())
        });
        let mut tally = Tally::default();
        for share in shares {
            tally.merge(&share?);
        }
        Report::new(self.setup.clone(), numbers, tally)
    }

    /// Plays each of these games both here and in `variant`, which may differ in its rules, its
    /// bots and its cut-off. With the same seed, the two games of a pair start with the same luck.
    ///
    /// # Errors
    /// If they differ in their number of bots or in their measures, and as for [`run`](Self::run).
    pub fn compare<C: Bot<G> + Clone + Sync>(
        &self,
        variant: &Experiment<G, C>,
        games: Range<u64>,
    ) -> Result<Comparison, ExperimentError> {
        Ok(self.compare_each(std::slice::from_ref(variant), games)?.remove(0))
    }

    /// One comparison for each variant. This side's games are played only once.
    pub(crate) fn compare_each<C: Bot<G> + Clone + Sync>(
        &self,
        variants: &[Experiment<G, C>],
        games: Range<u64>,
    ) -> Result<Vec<Comparison>, ExperimentError> {
        self.setup.check()?;
        variants.iter().try_for_each(|variant| self.setup.check_pairing(&variant.setup))?;
        let numbers = GameNumbers::new(games.clone()).map_err(ExperimentError::of_range)?;
        let no_pairs = || vec![Pairs::default(); variants.len()];
        let shares = in_shares(games, |share| {
            let mut all = no_pairs();
            self.each_game(share, |number| {
                let (ours, our_length) = self.play_alone(number)?;
                variants.iter().zip(&mut all).try_for_each(|(variant, pairs)| {
                    let (theirs, their_length) = variant.play_alone(number)?;
                    // Past the earlier cut-off, nobody knows which game would have been longer.
                    let known = self.setup.max_actions.min(variant.setup.max_actions);
                    pairs.add(&ours, &theirs, our_length.min(known).cmp(&their_length.min(known)))
                })
            })?;
            Ok::<_, ExperimentError>(all)
        });
        let mut all = no_pairs();
        for share in shares {
            all.iter_mut().zip(share?).for_each(|(pairs, more)| pairs.merge(&more));
        }
        let finish = |(pairs, variant): (Pairs, &Experiment<G, C>)| {
            pairs.finish(&self.setup, &variant.setup, &numbers)
        };
        all.into_iter().zip(variants).map(finish).collect()
    }

    fn play_alone(&self, number: u64) -> Result<(Tally, u32), ExperimentError> {
        let mut counter = Counter::new(self);
        let length = counter.play(number)?;
        Ok((counter.finish(), length))
    }

    fn each_game(
        &self,
        share: Range<u64>,
        mut play: impl FnMut(u64) -> Result<(), ExperimentError>,
    ) -> Result<(), ExperimentError> {
        for first in share.clone().step_by(GAMES_UNREPORTED) {
            let end = share.end.min(first + GAMES_UNREPORTED as u64);
            (first..end).try_for_each(&mut play)?;
            if let Some(on_progress) = &self.hooks.on_progress {
                on_progress(end - first);
            }
        }
        Ok(())
    }
}
