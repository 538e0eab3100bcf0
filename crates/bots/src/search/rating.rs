//! What a search thinks of each action.

use super::baseline::{is_clearly_better, loses_more};
use super::payoff::Payoff;
use super::simulation::Worker;
use super::solver::Preference;

/// How many results a tree keeps for each root action, to compare it with the baseline.
const MAX_KEPT_RESULTS: usize = 16_384;

/// What a search thinks of one action. It has all that a hint needs.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating<Action> {
    /// The action.
    pub action: Action,
    /// How many simulations began with it.
    pub visits: u32,
    /// The seat's expected score, or its exact score if that is proven. `None` if unvisited.
    pub value: Option<f64>,
    /// How it ends with best play, if that is proven. Nothing is proven in a game with secrets.
    pub proven: Option<Verdict>,
}

/// How a game ends for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// Another seat scores more.
    Loss,
    /// Every seat scores the same, as is always so in a game for one.
    Draw,
    /// No seat scores more, and some seat scores less.
    Win,
}

impl Verdict {
    #[inline]
    pub(super) fn of(payoffs: &[Payoff], seat: usize) -> Self {
        if payoffs.iter().any(|other| other.score > payoffs[seat].score) {
            Self::Loss
        } else if payoffs.iter().any(|other| other.score < payoffs[seat].score) {
            Self::Win
        } else {
            Self::Draw
        }
    }
}

/// What a tree records of a root action, beyond its node.
#[derive(Clone, Default)]
pub(super) struct RootRecord {
    /// The score, if every simulation was a win with that same score.
    pub(super) sure_win: Option<f64>,
    /// In actions. With secrets it is the mean, and without them the shortest seen.
    length: f64,
    simulations: u32,
    /// By sample, if there is a baseline to compare them with.
    results: Vec<(Payoff, Verdict)>,
}

impl RootRecord {
    #[inline]
    pub(super) fn add_result(&mut self, payoff: Payoff, is_win: bool) {
        let is_same = self.simulations == 0 || self.sure_win == Some(payoff.score);
        self.sure_win = (is_win && is_same).then_some(payoff.score);
        self.simulations += 1;
    }

    pub(super) fn keep_result(&mut self, payoff: Payoff, verdict: Verdict) {
        if self.results.len() < MAX_KEPT_RESULTS {
            self.results.push((payoff, verdict));
        }
    }

    /// Without secrets the search does not play a known ending twice, so a mean would mislead.
    pub(super) fn add_length(&mut self, length: f64, has_secrets: bool) {
        self.length = match has_secrets || self.simulations == 1 {
            true => self.length + (length - self.length) / f64::from(self.simulations),
            false => self.length.min(length),
        };
    }
}

/// What all the trees together know of one root action.
#[derive(Default)]
struct Candidate {
    index: usize,
    visits: u32,
    mean: Payoff,
    sure_win: Option<f64>,
    length: f64,
    /// Whether its ending is proven, and how good that ending is.
    ending: Option<(bool, Preference)>,
}

/// Rates the root's actions, best first.
pub(super) fn rate<Action: Clone, R, E>(workers: &[Worker<Action, R, E>]) -> Vec<Rating<Action>> {
    let candidates = (0..workers[0].tree.root().len()).map(|index| pool(workers, index));
    let (mut solved, mut open): (Vec<_>, Vec<_>) = candidates.partition(|it| it.ending.is_some());
    rank_open(&mut open, workers);
    let preference = |candidate: &Candidate| candidate.ending.expect("it is solved").1;
    solved.sort_by(|a, b| preference(b).compare(&preference(a)));

    // With equal scores, a certain win comes before an estimate, and a certain loss after it.
    let estimate = open.first().filter(|it| it.visits > 0).map(|it| it.mean.score);
    let better = solved.partition_point(|candidate| match (preference(candidate), estimate) {
        (Preference { score, verdict: Verdict::Loss, .. }, Some(estimate)) => score > estimate,
        (Preference { score, .. }, Some(estimate)) => score >= estimate,
        (Preference { verdict, .. }, None) => verdict != Verdict::Loss,
    });
    solved.splice(better..better, open);

    let rating = |Candidate { index, visits, mean, ending, .. }| Rating {
        action: workers[0].tree[index].action.clone(),
        visits,
        value: (visits > 0).then(|| mean.game_score()),
        proven: ending.and_then(|(is_proven, ending)| is_proven.then_some(ending.verdict)),
    };
    solved.into_iter().map(rating).collect()
}

/// Sorts the actions that have no ending, best first.
fn rank_open<Action, R, E>(open: &mut [Candidate], workers: &[Worker<Action, R, E>]) {
    let Some(scale) = workers[0].scales.get(workers[0].seat) else { return };
    // Visits are a steadier guide than the mean of a few games.
    let utility = |candidate: &Candidate| candidate.mean.utility(scale);
    let is_swept = open.iter().all(|candidate| candidate.visits as usize <= workers.len());
    let evidence = |it: &Candidate| if is_swept { it.visits.min(1) } else { it.visits };
    open.sort_by(|a, b| evidence(b).cmp(&evidence(a)).then(utility(b).total_cmp(&utility(a))));

    let baseline = open.iter().position(|it| it.index == 0 && workers[0].has_baseline);
    if let Some(place) = baseline.filter(|&place| place > 0) {
        let pairs = workers.iter().flat_map(|worker| {
            let results = |index| &worker.records[worker.tree.root_node(index)].results;
            results(open[0].index).iter().zip(results(0))
        });
        let payoffs = pairs.clone().map(|(one, other)| (one.0, other.0));
        let verdicts = pairs.map(|(one, other)| (one.1, other.1));
        // The pairs are the early simulations, so they miss what the tree found later.
        let is_far_ahead = open[0].visits / 8 > open[place].visits;
        // A rule of thumb may give up points in order to win.
        let is_better =
            if is_clearly_better(payoffs, scale) { !loses_more(verdicts) } else { is_far_ahead };
        if !is_better {
            open[..=place].rotate_right(1);
        }
    }

    // Without this, a bot that cannot lose would have no reason to finish the game.
    let Some(score) = open.first().and_then(|leader| leader.sure_win) else { return };
    let sure_wins = (0..open.len()).filter(|&place| open[place].sure_win == Some(score));
    let quickest = sure_wins.min_by(|&a, &b| open[a].length.total_cmp(&open[b].length));
    open[..=quickest.unwrap_or(0)].rotate_right(1);
}

fn pool<Action, R, E>(workers: &[Worker<Action, R, E>], index: usize) -> Candidate {
    let mut all = Candidate { index, ..Candidate::default() };
    let mut exact = None;
    for worker in workers {
        let place = worker.tree.root_node(index);
        let node = &worker.tree[place];
        if node.visits == 0 {
            continue;
        }
        let record = &worker.records[place];
        all.sure_win =
            record.sure_win.filter(|_| all.visits == 0 || all.sure_win == record.sure_win);
        all.visits += node.visits;
        let share = f64::from(node.visits) / f64::from(all.visits);
        all.mean.include(node.mean, share);
        all.length += (record.length - all.length) * share;

        // Of the trees that know an ending, trust the tree that has checked it most.
        let trust = (node.is_proven, node.is_exhausted);
        if let Some(ending) = node.ending
            && exact.is_none_or(|(best, _)| trust > best)
        {
            exact = Some((trust, node.mean));
            all.ending = Some((node.is_proven, worker.solver.preference(ending, worker.seat)));
        }
    }
    Candidate { mean: exact.map_or(all.mean, |(_, payoff)| payoff), ..all }
}
