//! Playing games one after another, and counting what happens in them.

use std::collections::BTreeMap;
use std::fmt::Debug;

use crate::bots::{Answer, Bot, Contest, ContestError, Match, Status};
use crate::error::ExperimentError;
use crate::experiment::{Experiment, Source};
use crate::kinds::Kinds;
use crate::limits::{MAX_MEASURES, MAX_SEATS};
use crate::measure::Measure;
use crate::parts::rotate_seats;
use crate::tally::{ONE, Sum, Tally, in_parts};
use crate::wins::LabelMeasures;

/// Listing choices can cost more than playing, so only these games do it. 67 is a prime above
/// `MAX_SEATS`, so these games include every order of the seats.
fn counts_choices(number: u64) -> bool {
    number < 256 || number.is_multiple_of(67)
}

/// One thread's totals. For speed, the totals that every game changes join the tally at the end.
pub(crate) struct Counter<'a, G: Contest, B> {
    experiment: &'a Experiment<G, B>,
    tally: Tally,
    cut_off: Sum,
    draws: Sum,
    by_bot: Vec<Standing>,
    by_position: Vec<Standing>,
    own: Vec<Sum>,
    kinds: Kinds<'a, G::Action>,
    /// In this game: the seats in the order that they first acted, and the user's measures.
    order: Vec<usize>,
    values: Vec<f64>,
}

#[derive(Clone, Default)]
struct Standing {
    wins: Sum,
    score: Sum,
}

impl<'a, G: Contest<Action: Debug>, B: Bot<G> + Clone> Counter<'a, G, B> {
    pub(crate) fn new(experiment: &'a Experiment<G, B>) -> Self {
        let (seats, measures) = (experiment.setup.bots.len(), experiment.setup.measures.len());
        Self {
            experiment,
            tally: Tally::default(),
            cut_off: Sum::default(),
            draws: Sum::default(),
            by_bot: vec![Standing::default(); seats],
            by_position: vec![Standing::default(); seats],
            own: vec![Sum::default(); measures],
            kinds: Kinds::new(experiment.hooks.kind_of.as_deref()),
            order: Vec::new(),
            values: vec![0.0; measures],
        }
    }

    /// Plays and counts one game, and gives its length.
    pub(crate) fn play(&mut self, number: u64) -> Result<u32, ExperimentError> {
        let mut seating: [usize; MAX_SEATS] = std::array::from_fn(|bot| bot);
        let seating = &mut seating[..self.by_bot.len()];
        rotate_seats(seating, number);
        let mut contest = self.experiment.seated(number, seating)?;
        let start = (!self.experiment.hooks.labels.is_empty()).then(|| contest.game().clone());

        self.watch(&mut contest, counts_choices(number))
            .map_err(|cause| ExperimentError::Game { number, cause })?;
        let (end, length) = (contest.game(), contest.actions_played());
        if end.is_over() {
            self.tally.lengths.add(length);
        } else {
            self.cut_off += Sum::of(ONE);
        }
        let too_large = |measure: &str| ExperimentError::Value { number, measure: measure.into() };
        let wins = self.count_scores(end, seating).ok_or_else(|| too_large("score"))?;
        self.count_own(end).map_err(too_large)?;
        if let Some(start) = start {
            self.count_labels(&start, end, &wins);
        }
        if self.kinds.count() > MAX_MEASURES || self.tally.has_too_many_measures() {
            return Err(ExperimentError::TooManyMeasures);
        }
        Ok(length)
    }

    fn watch(&mut self, contest: &mut Match<G, B>, choices: bool) -> Result<(), ContestError> {
        let (measures, seats) = (&self.experiment.hooks.measures, self.by_bot.len());
        self.order.clear();
        self.values.fill(0.0);
        let has_listeners = measures.iter().any(|source| matches!(source, Source::Events(_)));
        while choices || has_listeners || self.order.len() < seats {
            if choices && let Status::Bot(seat) = contest.status()? {
                self.count_choices(contest.game(), seat);
            }
            let on_event = |event| {
                for (source, value) in measures.iter().zip(&mut self.values) {
                    if let Source::Events(of_event) = source {
                        *value += of_event(&event);
                    }
                }
            };
            let Some(played) = contest.step(on_event)? else { break };
            self.count_action(&played);
            self.give_position(played.seat);
        }
        // Usually only the actions are left to count, and a separate loop for that is faster.
        while let Some(played) = contest.step(|_| {})? {
            self.count_action(&played);
        }
        (0..seats).for_each(|seat| self.give_position(seat));
        self.kinds.end_game();
        Ok(())
    }

    #[inline]
    fn count_action(&mut self, played: &Answer<G::Action>) {
        self.kinds.take(&played.action);
        if played.overruled {
            self.tally.overruled += 1;
        }
    }

    fn give_position(&mut self, seat: usize) {
        if !self.order.contains(&seat) {
            self.order.push(seat);
        }
    }

    fn count_choices(&mut self, game: &G, seat: usize) {
        self.tally.decisions += 1;
        for action in game.actions(seat) {
            self.tally.choices += 1;
            self.kinds.offer(&action);
        }
    }

    /// Gives each seat's part of the win, unless a score is past the limit.
    fn count_scores(&mut self, end: &G, seating: &[usize]) -> Option<[i64; MAX_SEATS]> {
        let mut scores = [0.0; MAX_SEATS];
        let scores = &mut scores[..seating.len()];
        scores.iter_mut().enumerate().for_each(|(seat, score)| *score = end.score(seat));
        let highest = scores.iter().copied().fold(f64::MIN, f64::max);
        let winners = scores.iter().filter(|&&score| score == highest).count();
        if winners > 1 && winners == seating.len() && end.is_over() {
            self.draws += Sum::of(ONE);
        }

        let mut wins = [0; MAX_SEATS];
        for (position, &seat) in self.order.iter().enumerate() {
            let score = in_parts(scores[seat])?;
            wins[seat] = if scores[seat] == highest { ONE / winners as i64 } else { 0 };
            for standing in [&mut self.by_bot[seating[seat]], &mut self.by_position[position]] {
                standing.wins += Sum::of(wins[seat]);
                standing.score += Sum::of(score);
            }
        }
        Some(wins)
    }

    /// Fails with the name of a measure that is past the limit.
    fn count_own(&mut self, end: &G) -> Result<(), &'a str> {
        let Experiment { setup, hooks, .. } = self.experiment;
        for (place, source) in hooks.measures.iter().enumerate() {
            let value = match source {
                Source::End(of_end) => of_end(end),
                Source::Events(_) => self.values[place],
            };
            self.own[place] += Sum::of(in_parts(value).ok_or(setup.measures[place].as_str())?);
        }
        Ok(())
    }

    fn count_labels(&mut self, start: &G, end: &G, wins: &[i64]) {
        let Experiment { setup, hooks, .. } = self.experiment;
        let table = setup.bots.len();
        for (by, label_of) in setup.labellings.iter().zip(&hooks.labels) {
            // Seats may share a label, and a sum takes one value from each game.
            let mut totals = BTreeMap::<String, (i64, i64)>::new();
            for (seat, win) in wins[..table].iter().enumerate() {
                let (seats, wins) = totals.entry(label_of(start, end, seat)).or_default();
                (*seats, *wins) = (*seats + 1, *wins + win);
            }
            for (label, (seats, wins)) in totals {
                let measures = LabelMeasures::new(by, &label);
                self.tally.sums.add(&measures.seats, Sum::of(seats * ONE));
                self.tally.sums.add(&measures.wins, Sum::of(wins));
                // In every other case the cross term follows from the two sums above.
                if seats > 1 && table > 2 {
                    self.tally.sums.add(&measures.cross_term, Sum::of(wins * (seats - 1)));
                }
            }
        }
    }

    pub(crate) fn finish(mut self) -> Tally {
        let sums = &mut self.tally.sums.0;
        sums.extend([(Measure::CutOff, self.cut_off), (Measure::Draws, self.draws)]);
        for (place, (bot, position)) in self.by_bot.iter().zip(&self.by_position).enumerate() {
            sums.extend([
                (Measure::BotWins(place), bot.wins),
                (Measure::BotScore(place), bot.score),
                (Measure::PositionWins(place), position.wins),
                (Measure::PositionScore(place), position.score),
            ]);
        }
        let names = self.experiment.setup.measures.iter().cloned();
        sums.extend(names.map(Measure::Own).zip(self.own));
        sums.extend(self.kinds.into_sums().map(|(kind, sum)| (Measure::Action(kind), sum)));
        self.tally
    }
}
