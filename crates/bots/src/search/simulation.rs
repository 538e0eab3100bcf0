//! The algorithm: sample a game, follow the tree, play on to the end, and learn from the scores.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::baseline::find_in_sample;
use super::learning::prior;
use super::payoff::{Payoff, Scale};
use super::rating::RootRecord;
use super::solver::{Ending, Solution, Solver};
use super::tree::{Decision, InformationSet, SetState, Tree};
use crate::chance::{Generator, RandomSource};
use crate::referee::{check_reveal, decider, play_choice, play_listed, worth};
use crate::{Bot, Contest, ContestError, Evaluation, Search, Verdict, Viewpoint};

/// The depth of a tree, in decisions with a choice. It keeps the cost of a simulation bounded.
const MAX_CHOICES: usize = 1_000;
/// The depth of a tree when forced moves are counted too.
const MAX_ACTIONS: usize = 100_000;
/// The visit at which an information set gets nodes of its own.
const VISITS_TO_EXPAND: u32 = 2;
/// The same if the rollout bot has preferences, because it plays better than a node with few visits.
const VISITS_WITH_BASELINE: u32 = 32;
/// The root's learned priors are updated once in this many simulations.
const PRIOR_INTERVAL: u32 = 64;

/// One tree, and all that it needs to grow separately from the others. It is aligned so that two
/// threads never write to one cache line.
#[derive(Clone)]
#[repr(align(128))]
pub(super) struct Worker<Action, R, E> {
    pub(super) search: Search<R, E>,
    pub(super) rng: Generator,
    /// The seed of the samples that all root actions share.
    sample_seed: u64,
    pub(super) tree: Tree<Action>,
    pub(super) solver: Solver,
    /// The seat that is searching.
    pub(super) seat: usize,
    pub(super) seats: usize,
    /// Whether the first root action is the rollout bot's own choice.
    pub(super) has_baseline: bool,
    pub(super) simulations: u32,
    pub(super) quota: u32,
    pub(super) overruled: u64,
    /// By root node.
    pub(super) records: Vec<RootRecord>,
    /// By seat.
    pub(super) scales: Vec<Scale>,
    /// The path of the present simulation, and how it ended for each seat.
    path: Vec<Step>,
    payoffs: Vec<Payoff>,
}

#[derive(Clone, Copy)]
struct Step {
    seat: usize,
    decision: Decision,
    node: usize,
    /// The ending of a better action than `node`. The steps above learn this ending instead.
    better: Option<Ending>,
}

impl<Action, R, E> Worker<Action, R, E> {
    pub(super) fn new(
        search: Search<R, E>,
        tree: Tree<Action>,
        seat: usize,
        seats: usize,
        has_baseline: bool,
        mut rng: Generator,
    ) -> Self {
        Self {
            search,
            sample_seed: rng.up_to(u32::MAX).into(),
            rng,
            tree,
            solver: Solver::new(seats),
            seat,
            seats,
            has_baseline,
            simulations: 0,
            quota: 0,
            overruled: 0,
            records: Vec::new(),
            scales: Vec::new(),
            path: Vec::new(),
            payoffs: Vec::new(),
        }
    }

    /// Whether the root is solved, and the tree cannot or need not grow.
    pub(super) fn is_finished(&self) -> bool {
        self.solver.root.is_some_and(|root| root.is_exhausted || self.tree.is_full())
    }

    /// Simulates until the quota is met or the search is finished.
    pub(super) fn work<G>(&mut self, view: &G::View) -> Result<(), ContestError>
    where
        G: Contest<Action = Action>,
        R: Bot<G>,
        E: Evaluation<G>,
    {
        // Allocated by the thread that writes them, which keeps them off other threads' cache lines.
        self.scales.resize(self.seats, Scale::EMPTY);
        self.payoffs.resize(self.seats, Payoff::default());
        self.records.resize(self.tree.root().len(), RootRecord::default());
        while self.simulations < self.quota && !self.is_finished() {
            if self.simulations % PRIOR_INTERVAL == 1 {
                self.set_learned_priors::<G>(self.tree.root(), self.seat);
            }
            self.test_preferences::<G>(view)?;
            let first = self.first_step();
            let number = self.tree[first.node].visits;
            if G::HAS_SECRETS {
                // Every root action meets the same series of samples (common random numbers).
                self.rng = Generator::stream(self.sample_seed, number.into());
            }
            if let Some(rollouts) = self.search.rollouts.as_learned_rollouts() {
                rollouts.begin_rollout(number);
            }
            let mut game = G::sample(view, self.seat, &mut self.rng);
            if self.simulations == 0
                && let Some(score) = game.max_score()
            {
                self.solver.set_max_score(score);
            }
            let is_too_deep = self.descend(&mut game, first)?;
            let is_leaf_over = game.is_over();
            let length = self.path.len() + self.roll_out(&mut game)?;
            self.score(&game)?;
            if !G::HAS_SECRETS && (is_leaf_over || is_too_deep) {
                let ending = self.solver.add_ending(&self.payoffs, length);
                self.solve_path(Some(Solution {
                    ending,
                    is_proven: is_leaf_over,
                    is_exhausted: true,
                }));
            } else if self.solver.is_past_horizon(self.path.len()) {
                self.solve_path(None);
            }
            if let Some(rollouts) = self.search.rollouts.as_learned_rollouts() {
                rollouts.learn(&self.payoffs, &self.scales);
            }
            self.back_up();
            self.record_at_root(first.node, &game, length);
            self.simulations += 1;
        }
        Ok(())
    }

    /// Chooses the root action. Actions that have always won are visited equally often, whatever
    /// their rewards, so that the quickest of them can be trusted.
    fn first_step(&self) -> Step {
        let step = Step { better: None, ..self.select(self.tree.root(), self.seat) };
        let Some(score) = self.records[step.node].sure_win else { return step };
        let is_equal = |&node: &usize| {
            self.records[node].sure_win == Some(score) && self.solver.is_open(&self.tree[node])
        };
        let equals = self.tree.root().range().filter(is_equal);
        Step {
            node: equals.min_by_key(|&node| self.tree[node].visits).unwrap_or(step.node),
            ..step
        }
    }

    /// Chooses the most promising action that can still teach the search something.
    #[inline(always)]
    fn select(&self, decision: Decision, seat: usize) -> Step {
        let node = self.tree.select(decision, &self.scales[seat]);
        let better = self.tree[node].ending;
        if better.is_none() && (self.solver.root.is_none() || self.tree[node].visits == 0) {
            return Step { seat, decision, node, better };
        }
        let is_open = |node: &_| self.solver.is_open(node);
        let node = self.tree.select_open(decision, &self.scales[seat], is_open);
        Step { seat, decision, node, better }
    }

    /// Plays the selected actions as far as the tree goes. It returns whether the depth limit
    /// stopped it.
    fn descend<G>(&mut self, game: &mut G, mut step: Step) -> Result<bool, ContestError>
    where
        G: Contest<Action = Action>,
        R: Bot<G>,
    {
        self.path.clear();
        let mut choices = 0;
        loop {
            let node = &self.tree[step.node];
            self.path.push(step);
            if G::HAS_SECRETS && self.path.len() > 1 {
                // A poor hash can merge views that have different actions. The rollout then goes on.
                let Ok(reveal) = game.apply(&node.action, |_| {}) else { return Ok(false) };
                check_reveal::<G>(reveal)?;
            } else {
                play_listed(game, step.seat, &node.action, |_| {})?;
            }
            // A line of forced moves joins the tree in one simulation, not one move at a time.
            let is_forced = !G::HAS_SECRETS && step.decision.len() == 1;
            choices += usize::from(!is_forced);
            if (node.visits == 0 && !is_forced)
                || game.is_over()
                || self.solver.is_past_horizon(self.path.len())
            {
                return Ok(false);
            }
            if choices >= MAX_CHOICES || self.path.len() >= MAX_ACTIONS {
                return Ok(true);
            }
            let seat = decider(game)?;
            let Some(decision) = self.decision_after(step.node, game, seat) else {
                return Ok(false);
            };
            step = self.select(decision, seat);
        }
    }

    /// Finds the decision that `seat` now faces, or adds it to the tree.
    fn decision_after<G>(&mut self, node: usize, game: &G, seat: usize) -> Option<Decision>
    where
        G: Contest<Action = Action>,
        R: Bot<G>,
    {
        if !G::HAS_SECRETS {
            if self.tree[node].next.is_none() && !self.tree.is_full() {
                self.tree[node].next = self.expand(game, seat);
            }
            return self.tree[node].next;
        }
        // A seat can use only what it sees, whichever actions and dice led there.
        let view_hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(game.view(seat));
        let set = InformationSet { view_hash, seat, depth: self.path.len() };
        let visits = match self.tree.sets.get(&set) {
            Some(&SetState::Expanded(decision)) => return Some(decision),
            _ if self.tree.is_full() => return None,
            Some(&SetState::Visited(visits)) => visits.saturating_add(1),
            None => 1,
        };
        let is_learned =
            self.search.rollouts.as_learned_rollouts().is_some_and(|it| it.is_helpful());
        let needed =
            if self.has_baseline || is_learned { VISITS_WITH_BASELINE } else { VISITS_TO_EXPAND };
        let decision = if visits >= needed { self.expand(game, seat) } else { None };
        self.tree.sets.insert(set, decision.map_or(SetState::Visited(visits), SetState::Expanded));
        decision
    }

    fn expand<G>(&mut self, game: &G, seat: usize) -> Option<Decision>
    where
        G: Contest<Action = Action>,
        R: Bot<G>,
    {
        let decision = self.tree.expand(game.actions(seat), &mut self.rng)?;
        if self.has_baseline && decision.len() > 1 {
            let actions = self.tree.nodes(decision).iter().map(|node| &node.action);
            let bot = &mut self.search.rollouts;
            if let Some(index) = find_in_sample(bot, game, seat, actions, &mut self.rng) {
                self.tree.set_baseline(decision, index);
            }
        }
        self.set_learned_priors::<G>(decision, seat);
        Some(decision)
    }

    /// Gives the actions of a decision priors from their learned preferences, if there are any.
    fn set_learned_priors<G>(&mut self, decision: Decision, seat: usize)
    where
        G: Contest<Action = Action>,
        R: Bot<G>,
    {
        let rollouts = &mut self.search.rollouts;
        let Some(is_helpful) = rollouts.as_learned_rollouts().map(|it| it.is_helpful()) else {
            return;
        };
        let preference =
            |action: &_| if is_helpful { rollouts.learned_preference(action, seat) } else { 0 };
        let nodes = &mut self.tree.nodes[decision.range()];
        let highest = nodes.iter().map(|node| preference(&node.action)).max().unwrap_or(0);
        for node in nodes {
            node.set_prior(prior(highest - preference(&node.action)));
        }
    }

    /// Lets the rollout bot play every seat, to the end or to the depth limit. It returns the
    /// number of actions.
    pub(super) fn roll_out<G: Contest>(&mut self, game: &mut G) -> Result<usize, ContestError>
    where
        R: Bot<G>,
    {
        let mut actions = 0;
        while actions < self.search.budget.depth && !game.is_over() {
            let seat = decider(game)?;
            let choice =
                self.search.rollouts.decide(&Viewpoint::in_sample(game, seat), &mut self.rng);
            if play_choice(game, seat, choice, &mut self.rng, |_| {}, |_| {})?.overruled {
                self.overruled += 1;
            }
            actions += 1;
        }
        Ok(actions as usize)
    }

    fn score<G: Contest>(&mut self, game: &G) -> Result<(), ContestError>
    where
        E: Evaluation<G>,
    {
        for (seat, (payoff, scale)) in self.payoffs.iter_mut().zip(&mut self.scales).enumerate() {
            let reward = game.reward(seat);
            if !reward.is_finite() {
                return Err(ContestError::NotFinite { seat });
            }
            *payoff = Payoff::new(worth(game, seat, &self.search.evaluation)?, reward);
            scale.include(*payoff);
        }
        if game.is_over() { self.solver.check(&self.payoffs, &mut self.tree) } else { Ok(()) }
    }

    /// Marks the last node of the path as exhausted, with its `solution` if it has one. Then it
    /// updates what the solver knows of the nodes above.
    fn solve_path(&mut self, mut solution: Option<Solution>) {
        let mut is_exhausted = true;
        for (depth, step) in self.path.iter().enumerate().rev() {
            let node = &mut self.tree[step.node];
            node.is_exhausted = is_exhausted;
            if let Some(Solution { ending, is_proven, .. }) = solution {
                (node.ending, node.is_proven) = (Some(ending), is_proven);
            }
            let nodes = self.tree.nodes(step.decision);
            if self.solver.root.is_none() {
                // Until every action is tried, only an action that cannot be beaten solves a decision.
                let Some(Solution { ending, .. }) = solution else { return };
                let last = step.decision.range().end - 1;
                let has_untried = last != step.node && self.tree[last].visits == 0;
                if has_untried && !self.solver.is_highest(ending, step.seat) {
                    return;
                }
            }
            solution = self.solver.solve(&self.tree, step.decision, step.seat, depth);
            is_exhausted = solution.is_some_and(|solution| solution.is_exhausted)
                || nodes.iter().all(|node| node.is_exhausted);
        }
        self.solver.root =
            solution.or(self.solver.root).map(|root| Solution { is_exhausted, ..root });
    }

    /// Credits each action on the path with the payoff of the seat that took it. Where best play
    /// is known, the actions above are credited with that, and not with what this simulation tried.
    fn back_up(&mut self) {
        for step in self.path.iter().rev() {
            let node = &mut self.tree[step.node];
            if let Some(ending) = node.ending {
                self.payoffs.copy_from_slice(self.solver.payoffs(ending));
            }
            node.record(self.payoffs[step.seat]);
            if let Some(ending) = step.better {
                self.payoffs.copy_from_slice(self.solver.payoffs(ending));
            }
        }
    }

    fn record_at_root<G: Contest>(&mut self, node: usize, game: &G, length: usize) {
        let (payoff, verdict) = (self.payoffs[self.seat], Verdict::of(&self.payoffs, self.seat));
        // In a game for one, any end counts as a win, unless a reward says what to aim for.
        let is_win = match self.seats {
            1 => !self.scales[0].has_rewards(),
            _ => verdict == Verdict::Win,
        };
        let record = &mut self.records[node];
        record.add_result(payoff, is_win && game.is_over());
        if self.has_baseline {
            record.keep_result(payoff, verdict);
        }
        if record.sure_win.is_some() {
            record.add_length(length as f64, G::HAS_SECRETS);
        }
    }
}
