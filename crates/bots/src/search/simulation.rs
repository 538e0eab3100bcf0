//! The algorithm: sample a game, follow the tree, play on to the end, and learn from the scores.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::tree::{Decision, InformationSet, Next, Proof, Tree};
use crate::chance::Generator;
use crate::referee::{decider, play_choice, play_listed, worth};
use crate::{Bot, Contest, ContestError, Evaluation, Search, Verdict, Viewpoint};

/// How much to favour actions that have had few tries, as a share of the spread of the scores.
const CURIOSITY: f64 = 0.55;

/// One tree, and all that it needs to grow apart from the others. It is aligned so that two threads
/// never write to one cache line.
#[derive(Clone)]
#[repr(align(128))]
pub(super) struct Worker<Action, R, E> {
    search: Search<R, E>,
    rng: Generator,
    pub(super) tree: Tree<Action>,
    /// The seat that is searching.
    pub(super) seat: usize,
    seats: usize,
    pub(super) simulations: u32,
    pub(super) quota: u32,
    pub(super) is_solved: bool,
    /// By seat.
    spreads: Vec<Spread>,
    /// The way that the present simulation took, and how it ended for each seat.
    path: Vec<Step>,
    scores: Vec<f64>,
}

#[derive(Clone, Copy)]
struct Step {
    seat: usize,
    decision: Decision,
    node: usize,
}

/// The scores that one seat has had, which give the search its scale.
#[derive(Clone, Copy)]
struct Spread {
    lowest: f64,
    highest: f64,
    /// The highest of a finished game, as opposed to an evaluation.
    best_finish: f64,
}

impl Spread {
    const EMPTY: Self = Self { lowest: f64::MAX, highest: f64::MIN, best_finish: f64::MIN };

    fn include(&mut self, score: f64, is_finish: bool) {
        self.lowest = self.lowest.min(score);
        self.highest = self.highest.max(score);
        if is_finish {
            self.best_finish = self.best_finish.max(score);
        }
    }

    /// While all scores are equal, any width serves that is not lost in rounding.
    fn width(&self) -> f64 {
        if self.highest > self.lowest {
            self.highest - self.lowest
        } else {
            self.highest.abs() + 1.0
        }
    }
}

impl<Action, R, E> Worker<Action, R, E> {
    pub(super) fn new(
        search: Search<R, E>,
        tree: Tree<Action>,
        seat: usize,
        seats: usize,
        rng: Generator,
    ) -> Self {
        Self {
            search,
            rng,
            tree,
            seat,
            seats,
            simulations: 0,
            quota: 0,
            is_solved: false,
            spreads: Vec::new(),
            path: Vec::new(),
            scores: Vec::new(),
        }
    }

    /// Simulates until the quota is met or the result is proven.
    pub(super) fn work<G>(&mut self, view: &G::View) -> Result<(), ContestError>
    where
        G: Contest<Action = Action>,
        R: Bot<G>,
        E: Evaluation<G>,
    {
        // Allocated by the thread that writes them, which keeps them off other threads' cache lines.
        self.spreads.resize(self.seats, Spread::EMPTY);
        self.scores.resize(self.seats, 0.0);
        while self.simulations < self.quota && !self.is_solved {
            let mut game = G::sample(view, self.seat, &mut self.rng);
            let leaf = self.descend(&mut game)?;
            if self.tree[leaf].proof().is_none() {
                let is_certain = !G::HAS_SECRETS && game.is_over();
                self.roll_out(&mut game)?;
                self.score(&game)?;
                if is_certain {
                    self.tree[leaf].next = Next::Proven(self.tree.add_proof(&self.scores));
                }
            }
            if let Some(proof) = self.tree[leaf].proof() {
                self.carry_up(proof);
            }
            self.learn();
        }
        Ok(())
    }

    /// Plays the most promising actions as far as the tree goes, and gives the last one's node.
    fn descend<G>(&mut self, game: &mut G) -> Result<usize, ContestError>
    where
        G: Contest<Action = Action>,
    {
        self.path.clear();
        let (mut seat, mut decision) = (self.seat, self.tree.root());
        loop {
            let node = self.tree.select(decision, CURIOSITY * self.spreads[seat].width());
            self.path.push(Step { seat, decision, node });
            play_listed(game, seat, &self.tree[node].action, |_| {})?;
            if self.tree[node].visits == 0 || game.is_over() {
                return Ok(node);
            }
            seat = decider(game)?;
            match self.decision_after(node, game, seat) {
                Some(next) => decision = next,
                None => return Ok(node),
            }
        }
    }

    /// Finds the decision that `seat` now faces, or adds it to the tree.
    fn decision_after<G>(&mut self, node: usize, game: &G, seat: usize) -> Option<Decision>
    where
        G: Contest<Action = Action>,
    {
        if G::HAS_SECRETS {
            // A seat can go only by what it sees, whichever actions and dice led there.
            let view_hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(game.view(seat));
            let set = InformationSet { view_hash, seat, depth: self.path.len() };
            return self.tree.meet(set, || game.actions(seat), &mut self.rng);
        }
        match self.tree[node].next {
            Next::Decision(decision) => Some(decision),
            Next::Proven(_) => None,
            Next::Unknown => {
                let decision = self.tree.expand(game.actions(seat), &mut self.rng)?;
                self.tree[node].next = Next::Decision(decision);
                Some(decision)
            }
        }
    }

    /// Lets the rollout bot play every seat, to the end or to the depth cap.
    fn roll_out<G: Contest>(&mut self, game: &mut G) -> Result<(), ContestError>
    where
        R: Bot<G>,
    {
        for _ in 0..self.search.budget.depth {
            if game.is_over() {
                break;
            }
            let seat = decider(game)?;
            let choice = self.search.rollouts.decide(&Viewpoint::new(game, seat), &mut self.rng);
            play_choice(game, seat, choice, &mut self.rng, |_| {})?;
        }
        Ok(())
    }

    fn score<G: Contest>(&mut self, game: &G) -> Result<(), ContestError>
    where
        E: Evaluation<G>,
    {
        for (seat, (score, spread)) in self.scores.iter_mut().zip(&mut self.spreads).enumerate() {
            *score = worth(game, seat, &self.search.evaluation)?;
            spread.include(*score, game.is_over());
        }
        Ok(())
    }

    /// Credits each action on the path with the score of the seat that took it.
    fn learn(&mut self) {
        for step in &self.path {
            self.tree[step.node].record(self.scores[step.seat]);
        }
        self.simulations += 1;
    }

    /// Carries the proof at the end of the path as far up as it holds.
    fn carry_up(&mut self, proof: Proof) {
        self.scores.copy_from_slice(self.tree.scores(proof));
        while let Some(&step) = self.path.last()
            && let Some(proof) = self.proof_of(step)
        {
            // The step learns its own result, and those above it learn the result of best play.
            self.tree[step.node].record(self.scores[step.seat]);
            self.scores.copy_from_slice(self.tree.scores(proof));
            self.path.pop();
            match self.path.last() {
                Some(above) => self.tree[above.node].next = Next::Proven(proof),
                None => self.is_solved = true,
            }
        }
    }

    /// A decision is proven when all its actions are, or when one wins as well as any game has.
    /// That says little until each of the root's actions has had a game.
    fn proof_of(&self, Step { seat, decision, .. }: Step) -> Option<Proof> {
        let nodes = self.tree.nodes(decision);
        let score = |proof| self.tree.scores(proof)[seat];
        let proofs = nodes.iter().filter_map(|node| node.proof());
        let best = proofs.clone().max_by(|&a, &b| score(a).total_cmp(&score(b)))?;
        let is_unbeatable = Verdict::of(self.tree.scores(best), seat) == Verdict::Win
            && score(best) >= self.spreads[seat].best_finish
            && self.simulations as usize >= self.tree.root().len();
        (is_unbeatable || proofs.count() == nodes.len()).then_some(best)
    }
}
