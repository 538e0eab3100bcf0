//! One transition, in four steps: find the shared parent, exit, act, enter.
//!
//! The first step makes a plan, which can fail and changes nothing. The others cannot fail.

use super::{MAX_INTERRUPTIONS, Machine, MachineError, Reaction, State, Step, Trigger, tree};

pub(super) enum Plan<S> {
    Stay,
    Update(S),
    Move(Route<S>),
}

pub(super) struct Route<S> {
    kind: Kind,
    /// The depth of the nearest parent that stays active, or 0 if none does.
    shared_depth: usize,
    /// The depth of the state that was named, before initial children.
    target_depth: usize,
    /// The innermost state afterwards, and its depth.
    state: S,
    depth: usize,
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
        let state = self.state();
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
        self.route(target, kind).map(Plan::Move)
    }

    /// Step 1: find the shared parent. It is a parent of `target` and never `target` itself,
    /// which exits and enters again if it is active.
    #[inline]
    fn route(&self, target: S, kind: Kind) -> Result<Route<S>, MachineError<S>> {
        let active = &self.active;
        let (target_depth, shared_depth) = match target.parent() {
            None => (1, 0),
            // The usual move is to a sibling, and needs no walk.
            parent if parent == active.state.parent() => (active.depth, active.depth - 1),
            Some(parent) => {
                let depth = tree::depth(&target)?;
                (depth, active.shared_depth(&parent, depth - 1))
            }
        };
        let (state, depth) = tree::innermost(target, target_depth)?;
        Ok(Route { kind, shared_depth, target_depth, state, depth })
    }

    /// Steps 2 to 4: exit up to the shared parent, act, and enter down from it.
    #[inline]
    fn follow(
        &mut self,
        route: Route<S>,
        by_depth: usize,
        trigger: Trigger<'_, S::Event>,
        context: &mut S::Context<'_>,
    ) {
        match route.kind {
            Kind::Go => self.forget_abandoned(&route.state, route.depth),
            Kind::Interrupt => self.remember(route.target_depth),
            Kind::Resume => {}
        }

        self.active.exit_below(route.shared_depth, context);
        self.active.act(by_depth, Some(&route.state), trigger, context);
        (self.active.state, self.active.depth) = (route.state, route.depth);
        self.active.enter_below(route.shared_depth, context);

        if route.kind == Kind::Resume {
            self.restore_timers(route.shared_depth);
        }
    }

    /// `by_depth` is the depth of the state that gave this answer.
    #[inline]
    pub(super) fn carry_out(
        &mut self,
        plan: Plan<S>,
        by_depth: usize,
        trigger: Trigger<'_, S::Event>,
        context: &mut S::Context<'_>,
    ) -> Step {
        match plan {
            Plan::Stay => {
                self.active.act(by_depth, None, trigger, context);
                Step::Stayed
            }
            Plan::Update(update) => {
                self.active.act(by_depth, Some(&update), trigger, context);
                self.active.update(update, context);
                Step::Stayed
            }
            Plan::Move(route) => {
                self.follow(route, by_depth, trigger, context);
                Step::Moved
            }
        }
    }
}

pub(crate) fn checked_update<S: State>(state: &S, update: S) -> Result<S, MachineError<S>> {
    if update.parent() == state.parent() && update.initial().is_none() {
        Ok(update)
    } else {
        Err(MachineError::BadUpdate { state: state.clone(), update })
    }
}
