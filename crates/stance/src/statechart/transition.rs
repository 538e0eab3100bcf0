//! Carries out the plans of all regions together: every exit, every action, then every entry.

use alloc::vec::Vec;
use core::ops::Range;

use super::plan::{Kind, Outcome, Plan, Route};
use super::{Active, Chart, Statechart};
use crate::machine::act;
use crate::stats::Holder;
use crate::{Grant, Step, Trigger};

impl<S: Chart> Statechart<S> {
    /// Adds the states that become done to `finished`.
    pub(super) fn carry_out(
        &mut self,
        plans: &[Plan<S>],
        trigger: Trigger<'_, S::Event>,
        context: &mut S::Context<'_>,
        finished: &mut Vec<S>,
    ) -> Step {
        // Last first, because that is the order of exits, and it keeps the other indices valid.
        let mut routes: Vec<_> = plans.iter().filter_map(Plan::route).collect();
        routes.sort_by_key(|route| core::cmp::Reverse((route.exits.start, route.exits.end)));

        routes.iter().for_each(|route| self.leave(route, context));
        plans.iter().for_each(|plan| self.act(plan, plans, trigger, context));
        routes.iter().for_each(|route| self.arrive(route));
        self.enter_new(context, finished);

        self.forget_abandoned();
        if routes.is_empty() { Step::Stayed } else { Step::Moved }
    }

    fn leave(&mut self, route: &Route<S>, context: &mut S::Context<'_>) {
        route.exits.clone().for_each(|index| self.remember(index));
        if let Kind::Interrupt = route.kind {
            let by = route.target.clone();
            self.interruptions.push(self.interruption(by, route.shared, route.exits.clone()));
        }
        self.exit(route.exits.clone(), context);
    }

    pub(super) fn exit(&self, exits: Range<usize>, context: &mut S::Context<'_>) {
        for active in self.active[exits].iter().rev() {
            active.state.exit(context);
            active.grant(Grant::exiting, context);
        }
    }

    fn act(
        &mut self,
        plan: &Plan<S>,
        all: &[Plan<S>],
        trigger: Trigger<'_, S::Event>,
        context: &mut S::Context<'_>,
    ) {
        let (by, from) = (&self.active[plan.by].state, &self.active[plan.from].state);
        match &plan.outcome {
            Outcome::Move(route) => act(by, from, Some(route.destination()), trigger, context),
            // Another region's transition may have left the state that was to be updated.
            Outcome::Update(update) if !all.iter().any(|it| it.claim().contains(&plan.from)) => {
                act(by, from, Some(update), trigger, context);
                self.update(plan.from, update, context);
            }
            Outcome::Update(_) | Outcome::Stay => act(by, from, None, trigger, context),
        }
    }

    fn update(&mut self, index: usize, update: &S, context: &mut S::Context<'_>) {
        self.active[index].grant(Grant::exiting, context);
        let old = core::mem::replace(&mut self.active[index].state, update.clone());
        self.active[index].grant(Grant::entering, context);
        self.rename_interrupter(&old, update);
    }

    fn arrive(&mut self, route: &Route<S>) {
        self.active.splice(route.exits.clone(), route.entries.iter().cloned());
        if let Kind::Resume { interruption, by_depth } = &route.kind {
            self.restore_timers(interruption, *by_depth);
        }
    }

    pub(super) fn enter_new(&mut self, context: &mut S::Context<'_>, finished: &mut Vec<S>) {
        while let Some(index) = self.active.iter().position(|it| it.number.is_none()) {
            let is_free = |number: &usize| self.active.iter().all(|it| it.number != Some(*number));
            self.active[index].number = (0..).find(is_free);
            let active = &self.active[index];
            active.grant(Grant::entering, context);
            active.state.enter(context);
            if active.state.is_final() {
                let done = self.lineage(index).skip(1).take_while(|&it| self.is_done_at(it));
                finished.extend(done.map(|parent| self.active[parent].state.clone()));
            }
        }
    }
}

impl<S: Chart> Active<S> {
    fn grant(&self, moment: fn(Holder) -> Grant, context: &mut S::Context<'_>) {
        if let Some(number) = self.number {
            self.state.modifiers(moment(Holder::Chart { number }), context);
        }
    }
}

impl<S: Chart> Route<S> {
    /// The first innermost state that is the target or inside it.
    fn destination(&self) -> &S {
        let from_target = self.entries.iter().skip_while(|it| it.state != self.target);
        let descent = from_target.clone().zip(from_target.skip(1));
        let innermost = descent.take_while(|(above, next)| next.depth > above.depth).last();
        innermost.map_or(&self.target, |(_, active)| &active.state)
    }
}
