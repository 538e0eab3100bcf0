//! One transition: a plan, which can fail and changes nothing, then its actions, which cannot fail.

use super::{
    Interruption, MAX_INTERRUPTIONS, Machine, MachineError, Position, Reaction, State, Step, tree,
};
use crate::Grant;

pub(super) enum Plan<S> {
    Stay,
    Update(S),
    Move(Route<S>),
}

pub(super) struct Route<S> {
    /// The innermost state afterwards.
    state: S,
    depth: usize,
    /// The depth of the state that was named, before initial children.
    target_depth: usize,
    /// How many levels, from the top, stay active throughout.
    kept: usize,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Go,
    Interrupt,
    Resume,
}

impl<S: State> Machine<S> {
    #[inline]
    pub(super) fn plan(&self, reaction: Reaction<S>) -> Result<Plan<S>, MachineError<S>> {
        let Position { state, depth, .. } = &self.active;
        let (target, kind) = match reaction {
            Reaction::Pass | Reaction::Stay => return Ok(Plan::Stay),
            Reaction::Update(update) => return checked_update(state, update).map(Plan::Update),
            Reaction::Go(target) => (target, Kind::Go),
            Reaction::Interrupt(state) if self.interruptions.len() == MAX_INTERRUPTIONS => {
                return Err(MachineError::TooManyInterruptions { state });
            }
            Reaction::Interrupt(target) => (target, Kind::Interrupt),
            Reaction::Resume => match self.interruptions.last() {
                Some(latest) => (latest.broken.state.clone(), Kind::Resume),
                None => return Err(MachineError::NothingToResume { state: state.clone() }),
            },
        };
        // Only the target's parents are kept: if it is active itself, it exits and enters again.
        let (parents, kept) = match (target.parent(), state.parent()) {
            (None, _) => (0, 0),
            // The usual move is to a sibling, and needs no walk.
            (Some(new), Some(old)) if new == old => (depth - 1, depth - 1),
            (Some(parent), _) => {
                let parents = tree::depth(&target)? - 1;
                (parents, tree::shared(state, *depth, &parent, parents))
            }
        };
        let target_depth = parents + 1;
        let mut depth = target_depth;
        let state = tree::innermost(target, &mut depth)?;
        Ok(Plan::Move(Route { state, depth, target_depth, kept, kind }))
    }

    /// `act` is given the state that was innermost, between the exits and the entries.
    #[inline]
    pub(super) fn carry_out<'c>(
        &mut self,
        plan: Plan<S>,
        context: &mut S::Context<'c>,
        act: impl FnOnce(&S, &mut S::Context<'c>),
    ) -> Step {
        match plan {
            Plan::Stay => {
                act(self.state(), context);
                Step::Stayed
            }
            Plan::Update(update) => {
                let level = self.active.depth - 1;
                act(self.state(), context);
                self.state().modifiers(Grant::exiting(level), context);
                self.active.state = update;
                self.state().modifiers(Grant::entering(level), context);
                Step::Stayed
            }
            Plan::Move(route) => {
                match route.kind {
                    Kind::Go if !self.interruptions.is_empty() => {
                        self.forget_abandoned(&route.state, route.depth);
                    }
                    Kind::Interrupt => self.remember(route.target_depth),
                    Kind::Go | Kind::Resume => {}
                }
                self.active.exit_below(route.kept, context);
                act(self.state(), context);
                self.active.state = route.state;
                self.active.depth = route.depth;
                if route.kind == Kind::Resume {
                    self.restore_timers(route.kept);
                }
                self.active.enter_below(route.kept, context);
                Step::Moved
            }
        }
    }

    fn remember(&mut self, by_depth: usize) {
        self.interruptions.push(Interruption { broken: self.active.clone(), by_depth });
    }

    fn restore_timers(&mut self, kept: usize) {
        if let Some(Interruption { broken, by_depth }) = self.interruptions.pop() {
            // Parents that stayed active through the interruption have counted its turns.
            let first = kept.min(by_depth - 1);
            self.active.turns[first..].copy_from_slice(&broken.turns[first..]);
        }
    }

    /// Drops the latest interruptions until one was made by `next` or by a parent of it.
    fn forget_abandoned(&mut self, next: &S, next_depth: usize) {
        let mut waiting = self.interruptions.len();
        let mut after = &self.active;
        for Interruption { broken, by_depth } in self.interruptions.iter().rev() {
            if tree::shared(&after.state, after.depth, next, next_depth) >= *by_depth {
                break;
            }
            waiting -= 1;
            after = broken;
        }
        self.interruptions.truncate(waiting);
    }
}

pub(crate) fn checked_update<S: State>(state: &S, update: S) -> Result<S, MachineError<S>> {
    if update.parent() == state.parent() && update.initial().is_none() {
        Ok(update)
    } else {
        Err(MachineError::BadUpdate { state: state.clone(), update })
    }
}

impl<S: State> Position<S> {
    /// Exits all but the top `kept` states, innermost first.
    #[inline]
    pub(super) fn exit_below(&mut self, kept: usize, context: &mut S::Context<'_>) {
        tree::climb(&self.state, self.depth - kept, |state, height| {
            let level = self.depth - 1 - height;
            state.exit(context);
            state.modifiers(Grant::exiting(level), context);
            self.turns[level] = 0;
            None::<()>
        });
    }

    /// Enters all but the top `kept` states, outermost first.
    #[inline]
    pub(super) fn enter_below(&self, kept: usize, context: &mut S::Context<'_>) {
        let mut enter = |state: &S, level| {
            state.modifiers(Grant::entering(level), context);
            state.enter(context);
        };
        let innermost = self.depth - 1;
        for level in kept..innermost {
            if let Some(parent) = tree::above(&self.state, innermost - level) {
                enter(&parent, level);
            }
        }
        enter(&self.state, innermost);
    }
}
