//! A turn passes for a sheet.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Condition, Payload, Sheet};
use crate::stats::{Bid, runs_out, those_that_count};
use crate::{Effect, Stance};

/// What happened in a [`Sheet::tick`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SheetEvent<K, S = String> {
    /// A condition's [`Payload`] fell due.
    #[non_exhaustive]
    Paid {
        /// The condition's name.
        source: S,
        /// The pool's.
        pool: K,
        /// What the payload asks for.
        amount: i32,
        /// What the pool had room or points for; 0 if the sheet has no such pool.
        change: i32,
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
    /// stance run down, in that order. It ticks the stats, so do not tick them as well.
    pub fn tick(&mut self, mut on_event: impl FnMut(SheetEvent<K, S>)) {
        self.spill();
        for (source, Payload { pool, amount }) in self.payloads() {
            let change = self.adjust(&pool, amount);
            on_event(SheetEvent::Paid { source, pool, amount, change });
        }

        let is_free = self.held_by().is_none();
        let has_timers = self.timed.is_some() || self.conditions().any(|it| it.turns.is_some());
        for condition in self.conditions.extract_if(.., |it| runs_out(&mut it.turns)) {
            on_event(SheetEvent::Expired(condition));
        }
        self.stats.tick(|effect| on_event(SheetEvent::EffectExpired(effect)));
        if let Some(stance) = self.timed.take_if(|it| is_free && runs_out(&mut it.turns)) {
            on_event(SheetEvent::StanceEnded(stance));
        }
        if has_timers {
            self.regrant();
        }
    }

    fn payloads(&self) -> Vec<(S, Payload<K>)> {
        let bids =
            self.conditions.iter().flat_map(|Condition { name, each_turn, stacking, .. }| {
                each_turn.iter().map(move |payload| {
                    let bid =
                        Bid { group: &payload.pool, amount: payload.amount, stacking: *stacking };
                    ((name, payload), bid)
                })
            });
        those_that_count(bids).map(|(name, payload)| (name.clone(), payload.clone())).collect()
    }
}
