//! Playing an experiment's games for a survey.

use std::ops::Range;

use super::comparison::twins;
use super::ledger::{GroupSums, Ledger};
use super::watch::{Notes, groups};
use super::{Survey, SurveyComparison};
#[cfg(feature = "rayon")]
use crate::batch::parallel::in_order;
use crate::monopoly::SquareId;
use crate::monopoly::bots::Bot;
use crate::monopoly::effect::Effect;
use crate::{Comparison, Experiment, ExperimentError, GameRecord, Report};

struct Watched {
    record: GameRecord,
    notes: Notes,
}

impl<E: Effect, B: Bot<E> + Clone> Experiment<E, B> {
    /// Like [`run`](Self::run), but it also watches what happens to each group and square.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn survey(
        &self,
        games: Range<u64>,
        on_game: impl FnMut(&GameRecord),
    ) -> Result<Survey<E>, ExperimentError> {
        self.gather(games.clone(), games.map(self.watcher()), on_game)
    }

    /// Like [`compare`](Self::compare), but it also surveys both sides.
    ///
    /// # Errors
    /// As for [`compare`](Self::compare).
    pub fn compare_surveys(
        &self,
        variant: &Self,
        games: Range<u64>,
        on_pair: impl FnMut(&GameRecord, &GameRecord),
    ) -> Result<SurveyComparison<E>, ExperimentError> {
        let (ours, theirs) = (self.watcher(), variant.watcher());
        let pairs = games.clone().map(|number| [ours(number), theirs(number)]);
        self.gather_pairs(variant, games, pairs, on_pair)
    }

    /// What plays and watches the game with any number.
    fn watcher(&self) -> impl Fn(u64) -> Watched {
        let groups = groups(&self.setup.board);
        move |number| {
            let mut contest = self.game(number);
            let notes = Notes::take(&mut contest, &groups);
            Watched { record: self.finish(number, contest), notes }
        }
    }

    fn gather(
        &self,
        games: Range<u64>,
        watched: impl Iterator<Item = Watched>,
        on_game: impl FnMut(&GameRecord),
    ) -> Result<Survey<E>, ExperimentError> {
        let mut ledger = Ledger::blank(&self.setup.board);
        let records = watched.map(|Watched { record, notes }| {
            ledger.add(&record, &notes);
            record
        });
        let report = Report::gather(&self.setup, games, records, on_game)?;
        Ok(Survey { report, ledger })
    }

    fn gather_pairs(
        &self,
        other: &Self,
        games: Range<u64>,
        pairs: impl Iterator<Item = [Watched; 2]>,
        on_pair: impl FnMut(&GameRecord, &GameRecord),
    ) -> Result<SurveyComparison<E>, ExperimentError> {
        let (ours, theirs) = (&self.setup.board, &other.setup.board);
        let [mut baseline, mut variant, mut squares] = [ours, theirs, ours].map(Ledger::blank);
        let twins = twins(ours, theirs);
        let records = pairs.map(|[first, second]| {
            baseline.add(&first.record, &first.notes);
            variant.add(&second.record, &second.notes);
            for twin in &twins {
                let gaps = first.group(twin.ours).squared_gaps(second.group(twin.theirs));
                squares.groups[twin.ours].add(gaps);
            }
            for (sum, square) in squares.ruins.iter_mut().zip((0..=u8::MAX).map(SquareId)) {
                *sum += first.notes.ruins_on(square).abs_diff(second.notes.ruins_on(square)).pow(2);
            }
            (first.record, second.record)
        });
        let comparison = Comparison::gather(&self.setup, &other.setup, games, records, on_pair)?;
        Ok(SurveyComparison { comparison, baseline, variant, squares })
    }
}

#[cfg(feature = "rayon")]
impl<E: Effect + Send + Sync, B: Bot<E> + Clone + Sync> Experiment<E, B> {
    /// Like [`survey`](Self::survey), and with the same result, but on rayon's current pool.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn par_survey(
        &self,
        games: Range<u64>,
        on_game: impl FnMut(&GameRecord),
    ) -> Result<Survey<E>, ExperimentError> {
        let watched = in_order(games.clone(), self.watcher(), |game| game.record.outcome.turns);
        self.gather(games, watched, on_game)
    }

    /// Like [`compare_surveys`](Self::compare_surveys), and with the same result, but on rayon's
    /// current pool.
    ///
    /// # Errors
    /// As for [`compare`](Self::compare).
    pub fn par_compare_surveys(
        &self,
        variant: &Self,
        games: Range<u64>,
        on_pair: impl FnMut(&GameRecord, &GameRecord),
    ) -> Result<SurveyComparison<E>, ExperimentError> {
        let (ours, theirs) = (self.watcher(), variant.watcher());
        let play = |number| [ours(number), theirs(number)];
        let turns = |pair: &[Watched; 2]| pair.iter().map(|game| game.record.outcome.turns).sum();
        self.gather_pairs(variant, games.clone(), in_order(games, play, turns), on_pair)
    }
}

impl Watched {
    fn group(&self, place: usize) -> GroupSums {
        GroupSums::of_game(&self.record, self.notes.groups[place])
    }
}
