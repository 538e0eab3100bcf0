//! Turns the regions' answers into transitions that can all be taken. Nothing changes here.

use alloc::vec::Vec;
use core::ops::Range;

use super::active::unfold_path;
use super::ask::Answer;
use super::{Active, Chart, Interruption, MAX_ACTIVE_STATES, Statechart};
use crate::machine::{checked_update, tree};
use crate::{MAX_INTERRUPTIONS, MachineError, Reaction};

pub(super) struct Plan<S> {
    pub(super) by: usize,
    pub(super) from: usize,
    pub(super) outcome: Outcome<S>,
}

pub(super) enum Outcome<S> {
    Stay,
    Update(S),
    Move(Route<S>),
}

pub(super) struct Route<S> {
    pub(super) kind: Kind<S>,
    pub(super) target: S,
    /// The nearest parent that stays active.
    pub(super) shared: Option<usize>,
    pub(super) exits: Range<usize>,
    pub(super) entries: Vec<Active<S>>,
}

pub(super) enum Kind<S> {
    Go,
    Interrupt,
    Resume { interruption: Interruption<S>, by_depth: usize },
}

impl<S> Plan<S> {
    pub(super) fn route(&self) -> Option<&Route<S>> {
        match &self.outcome {
            Outcome::Move(route) => Some(route),
            Outcome::Stay | Outcome::Update(_) => None,
        }
    }

    /// The states that no other transition may change: the states that exit or, if none exits, the
    /// state that gains a child.
    pub(super) fn claim(&self) -> Range<usize> {
        match self.route() {
            Some(Route { shared: Some(shared), exits, .. }) if exits.is_empty() => {
                *shared..shared + 1
            }
            Some(route) => route.exits.clone(),
            None => 0..0,
        }
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        self.claim().any(|index| other.claim().contains(&index))
    }
}

impl<S: Chart> Statechart<S> {
    /// Plans each state's answer once. If two answers conflict and one state is inside the other,
    /// the inner state wins. Otherwise the earlier state wins.
    pub(super) fn plan(&self, answers: Vec<Answer<S>>) -> Result<Vec<Plan<S>>, MachineError<S>> {
        let (mut plans, mut heard) = (Vec::<Plan<S>>::new(), Vec::new());
        for answer in answers {
            if heard.contains(&answer.by) {
                continue;
            }
            heard.push(answer.by);
            let plan = self.plan_one(answer)?;
            let mut rivals = plans.iter().filter(|earlier| earlier.conflicts_with(&plan));
            if rivals.all(|rival| self.inside(rival.by).contains(&plan.by)) {
                plans.retain(|earlier| !earlier.conflicts_with(&plan));
                plans.push(plan);
            }
        }
        self.check_limits(&plans)?;
        Ok(plans)
    }

    fn plan_one(&self, answer: Answer<S>) -> Result<Plan<S>, MachineError<S>> {
        let Answer { by, from, reaction } = answer;
        let (target, kind) = match reaction {
            Reaction::Pass | Reaction::Stay => {
                return Ok(Plan { by, from, outcome: Outcome::Stay });
            }
            Reaction::Update(update) => return self.plan_update(by, from, update),
            Reaction::Go(target) => (target, Kind::Go),
            Reaction::Interrupt(target) => (target, Kind::Interrupt),
            Reaction::Resume => {
                let Some((latest, by_depth)) = self.resumable(by) else {
                    let state = self.active[from].state.clone();
                    return Err(MachineError::NothingToResume { state });
                };
                (latest.target.clone(), Kind::Resume { interruption: latest.clone(), by_depth })
            }
        };
        Ok(Plan { by, from, outcome: Outcome::Move(self.route(by, target, kind)?) })
    }

    /// A state above several regions updates the innermost state that is the update's sibling.
    fn plan_update(&self, by: usize, from: usize, update: S) -> Result<Plan<S>, MachineError<S>> {
        let is_sibling = |leaf: usize| self.active[leaf].state.parent() == update.parent();
        let mut leaves = self.leaves().filter(|leaf| self.span(by).contains(leaf));
        let from = leaves.find(|&leaf| is_sibling(leaf)).unwrap_or(from);
        let state = &self.active[from].state;
        let is_region = self.lineage(from).nth(1).is_some_and(|parent| self.is_parallel(parent));
        if is_region || !update.regions().is_empty() {
            return Err(MachineError::UpdatedRegion { state: state.clone() });
        }
        Ok(Plan { by, from, outcome: Outcome::Update(checked_update(state, update)?) })
    }

    fn route(&self, by: usize, target: S, kind: Kind<S>) -> Result<Route<S>, MachineError<S>> {
        let path = tree::path(&target)?;
        let mut shared: Vec<_> =
            path[..path.len() - 1].iter().map_while(|it| self.find(it)).collect();
        // A move from one region into another leaves their parallel state, and enters it again.
        let fork = self.lineage(by).find(|&index| path.contains(&self.active[index].state));
        if let Some(fork) = fork.filter(|&fork| fork != by && self.is_parallel(fork)) {
            shared.truncate(self.active[fork].depth - 1);
        }
        let exits = match (self.find(&path[shared.len()]), shared.last()) {
            (Some(outermost), _) => self.span(outermost),
            (None, Some(&parent)) => self.inside(parent),
            (None, None) => 0..self.active.len(),
        };
        let resumed = match &kind {
            Kind::Resume { interruption, .. } => Some(interruption.states()),
            Kind::Go | Kind::Interrupt => None,
        };
        let recall = |state: &S| self.recall(state);
        let entries = unfold_path(&path, shared.len(), resumed.into_iter().flatten(), &recall)?;
        Ok(Route { kind, target, shared: shared.last().copied(), exits, entries })
    }

    fn check_limits(&self, plans: &[Plan<S>]) -> Result<(), MachineError<S>> {
        let routes = || plans.iter().filter_map(Plan::route);
        let mut active = self.active.len() - routes().map(|it| it.exits.len()).sum::<usize>();
        let mut waiting = self.interruptions.len();
        for Route { kind, target, entries, .. } in routes() {
            active += entries.len();
            waiting += usize::from(matches!(kind, Kind::Interrupt));
            if active > MAX_ACTIVE_STATES {
                return Err(MachineError::TooManyActive { state: target.clone() });
            }
            if waiting > MAX_INTERRUPTIONS {
                return Err(MachineError::TooManyInterruptions { state: target.clone() });
            }
        }
        Ok(())
    }
}
