//! The counters that squares and cards keep.

use super::Engine;
use crate::chance::RandomSource;
use crate::{CounterId, Effect, Event, MAX_AMOUNT, Reason, Seat, View};

impl<E> View<E> {
    /// What one of the board's [counters](crate::Counter) holds for `seat`. A shared one holds the
    /// same for every seat.
    pub fn counter(&self, counter: CounterId, seat: Seat) -> u64 {
        let Some(counts) = self.progress.counts.get(counter.index()) else { return 0 };
        counts.get(self.slot(counter, seat)).copied().unwrap_or(0)
    }

    fn slot(&self, counter: CounterId, seat: Seat) -> usize {
        if self.board.counters()[counter.index()].shared { 0 } else { seat.index() }
    }
}

impl<E: Effect, R: RandomSource, F: FnMut(Event)> Engine<'_, E, R, F> {
    pub(super) fn set_counter(&mut self, seat: Seat, counter: CounterId, value: u64) {
        let (slot, value) = (self.view.slot(counter, seat), value.min(MAX_AMOUNT));
        let count = &mut self.view.progress.counts[counter.index()][slot];
        if std::mem::replace(count, value) != value {
            self.emit(Event::Counted { seat, counter, value });
        }
    }

    pub(super) fn add_to_counter(&mut self, seat: Seat, counter: CounterId, amount: i64) {
        let value = self.view.counter(counter, seat).saturating_add_signed(amount);
        self.set_counter(seat, counter, value);
    }

    pub(super) fn collect_counter(&mut self, seat: Seat, counter: CounterId) {
        self.grant(seat, self.view.counter(counter, seat), Reason::Instruction);
        self.set_counter(seat, counter, 0);
    }
}
