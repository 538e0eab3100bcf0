//! Time passes for a sheet.

use alloc::string::String;

use super::{Condition, Payload, Sheet};
use crate::stats::{Bid, count_down, per_tick};
use crate::{Effect, Stacking, Stance};

/// What happened in a [`Sheet::tick`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SheetEvent<K, S = String> {
    /// A condition's [`Payload`] was paid.
    #[non_exhaustive]
    Paid {
        /// The condition's name.
        source: S,
        /// The stat that names the pool.
        pool: K,
        /// The payload's amount, after any change by [`Sheet::advance_with`].
        amount: i32,
        /// How much the pool really changed. It is 0 if the sheet has no such pool.
        change: i32,
        /// The condition's [`cause`](Condition::cause).
        cause: Option<u64>,
    },
    /// A condition ran out.
    Expired(Condition<K, S>),
    /// An effect on the [stats](Sheet::stats_mut) ran out.
    EffectExpired(Effect<K, S>),
    /// A timed stance ran out.
    StanceEnded(Stance<K, S>),
}

impl<K: Clone + PartialEq, S: Clone + PartialEq> Sheet<K, S> {
    /// Passes one turn: payloads are paid, oldest first, and then conditions, effects and a timed
    /// stance count down, in that order. It ticks the stats, so do not tick them as well.
    pub fn tick(&mut self, on_event: impl FnMut(SheetEvent<K, S>)) {
        self.advance(1, on_event);
    }

    /// Passes many turns, with the result and the events of as many calls to [`tick`](Self::tick).
    /// It skips the ticks in which no payload is due and nothing expires.
    pub fn advance(&mut self, ticks: u32, on_event: impl FnMut(SheetEvent<K, S>)) {
        self.advance_with(ticks, |_, _, payload| payload.amount, on_event);
    }

    /// Like [`advance`](Self::advance), but asks `amount` what each payload adds as it is paid.
    /// Use it for resistances.
    #[doc(alias = "resistance")]
    pub fn advance_with(
        &mut self,
        mut ticks: u32,
        mut amount: impl FnMut(&Self, &Condition<K, S>, &Payload<K>) -> i32,
        mut on_event: impl FnMut(SheetEvent<K, S>),
    ) {
        while ticks > 0 {
            self.end_loan();
            // Cached stats have not changed since the last tick, which has limited the pools.
            if !self.stats.is_cached() {
                self.stats.fill_cache();
                self.prepare();
            }
            if ticks > 1 {
                let quiet = self.ticks_to_next_event().min(ticks) - 1;
                self.count_down(quiet);
                ticks -= quiet;
            }
            self.pay(&mut amount, &mut on_event);
            if self.count_down(1) {
                self.remove_expired(&mut on_event);
            }
            ticks -= 1;
        }
    }

    /// The ticks until a payment or an expiry. It is 1 if the next tick has one.
    fn ticks_to_next_event(&self) -> u32 {
        let periodic = self.conditions().filter(|it| !it.each_turn.is_empty());
        let stance = self.timed.as_ref().filter(|_| self.held_by().is_none());
        (periodic.map(Condition::ticks_to_payment))
            .chain(self.conditions().filter_map(|condition| condition.turns))
            .chain(self.stats.effects().filter_map(|effect| effect.turns))
            .chain(stance.and_then(|stance| stance.turns))
            .fold(u32::MAX, u32::min)
    }

    /// It loops over indices, so that it can lend the whole sheet to `amount` between payments.
    fn pay(
        &mut self,
        mut amount: impl FnMut(&Self, &Condition<K, S>, &Payload<K>) -> i32,
        mut on_event: impl FnMut(SheetEvent<K, S>),
    ) {
        for index in 0..self.conditions.len() {
            let condition = &self.conditions[index];
            let lacks_pool = condition.required_pool.as_ref().is_some_and(|it| self.pool(it) == 0);
            if lacks_pool || condition.ticks_to_payment() > 1 {
                continue;
            }
            for number in 0..condition.each_turn.len() {
                let condition = &self.conditions[index];
                if condition.stacking == Stacking::StrongestCounts
                    && self.has_stronger_rival(index, number)
                {
                    continue;
                }
                let payload = &condition.each_turn[number];
                let amount = amount(self, condition, payload);
                let (source, cause) = (condition.name.clone(), condition.cause);
                let pool = payload.pool.clone();
                let change = self.adjust(&pool, amount);
                on_event(SheetEvent::Paid { source, pool, amount, change, cause });
            }
        }
    }

    /// Whether a stronger payload counts instead of payload `number` of the condition at `index`.
    fn has_stronger_rival(&self, index: usize, number: usize) -> bool {
        let (earlier, condition) = (&self.conditions[..index], &self.conditions[index]);
        let place = earlier.iter().map(|it| it.each_turn.len()).sum::<usize>() + number;
        let all = || self.conditions().flat_map(|it| it.each_turn.iter().map(|own| bid(it, own)));
        !bid(condition, &condition.each_turn[number]).counts(place, all)
    }

    /// Takes `ticks` from every timer, and says whether any has run out.
    fn count_down(&mut self, ticks: u32) -> bool {
        let (mut any_ran_out, mut is_held) = (self.stats.count_down_effects(ticks), false);
        for condition in &mut self.conditions {
            condition.pass(ticks);
            any_ran_out |= count_down(&mut condition.turns, ticks);
            is_held |= condition.holds;
        }
        if let Some(stance) = self.timed.as_mut().filter(|_| !is_held) {
            any_ran_out |= count_down(&mut stance.turns, ticks);
        }
        self.stats.count_down_sheet_grants(ticks);
        any_ran_out
    }

    fn remove_expired(&mut self, mut on_event: impl FnMut(SheetEvent<K, S>)) {
        for condition in self.conditions.extract_if(.., |it| it.turns == Some(0)) {
            on_event(SheetEvent::Expired(condition));
        }
        self.stats.remove_expired(|effect| on_event(SheetEvent::EffectExpired(effect)));
        if let Some(stance) = self.timed.take_if(|it| it.turns == Some(0)) {
            on_event(SheetEvent::StanceEnded(stance));
        }
        self.regrant();
    }
}

fn bid<'a, K, S>(condition: &Condition<K, S>, payload: &'a Payload<K>) -> Bid<&'a K> {
    let amount = per_tick(payload.amount, condition.period);
    Bid { group: &payload.pool, amount, stacking: condition.stacking }
}
