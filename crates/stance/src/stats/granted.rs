//! The modifiers that states, items and sheets own. Only their owner takes them back.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Modifier, Stacking};

/// Tells apart owners that use the same source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Holder {
    Item,
    /// A machine's active state at this depth.
    State {
        depth: usize,
    },
    /// A sheet's stance, or one of its conditions.
    Sheet {
        turns: Option<u32>,
        stacking: Stacking,
    },
    /// A statechart's active state with this number.
    Chart {
        number: usize,
    },
}

/// All the modifiers are in one list, so that granting allocates nothing once it has grown.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Granted<K, S> {
    batches: Vec<Batch<S>>,
    modifiers: Vec<Modifier<K>>,
}

/// The next `len` modifiers, which were granted together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Batch<S> {
    pub(super) holder: Holder,
    pub(super) source: S,
    len: usize,
}

impl<K, S> Granted<K, S> {
    pub(super) const fn new() -> Self {
        Self { batches: Vec::new(), modifiers: Vec::new() }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&Batch<S>, &[Modifier<K>])> + Clone {
        self.spans().map(|(batch, span)| (batch, &self.modifiers[span]))
    }

    pub(super) fn push(
        &mut self,
        holder: Holder,
        source: S,
        modifiers: impl ExactSizeIterator<Item = Modifier<K>>,
    ) {
        self.batches.push(Batch { holder, source, len: modifiers.len() });
        self.modifiers.extend(modifiers);
    }

    fn spans(&self) -> impl Iterator<Item = (&Batch<S>, Range<usize>)> + Clone {
        self.batches.iter().scan(0, |end, batch| {
            *end += batch.len;
            Some((batch, *end - batch.len..*end))
        })
    }
}

impl<K: Clone + PartialEq, S: PartialEq> Granted<K, S> {
    pub(crate) fn give(&mut self, holder: Holder, source: S, modifiers: &[Modifier<K>]) {
        self.push(holder, source, modifiers.iter().cloned());
    }

    /// Puts `batches` first, in place of all that a sheet granted before.
    pub(crate) fn replace_sheet<'a>(
        &mut self,
        batches: impl Iterator<Item = (Holder, S, &'a [Modifier<K>])>,
    ) where
        K: 'a,
        S: Clone,
    {
        let old = core::mem::replace(self, Self::new());
        batches.for_each(|(holder, source, modifiers)| self.give(holder, source, modifiers));
        for (batch, modifiers) in old.iter() {
            if !matches!(batch.holder, Holder::Sheet { .. }) {
                self.give(batch.holder, batch.source.clone(), modifiers);
            }
        }
    }

    /// Removes one batch. Two rings, or two machines, may share a holder and a source;
    /// then `modifiers` says which is meant.
    pub(crate) fn take_back(&mut self, holder: Holder, source: &S, modifiers: &[Modifier<K>]) {
        let found = (self.spans().enumerate())
            .filter(|(_, (batch, _))| batch.holder == holder && batch.source == *source)
            .map(|(index, (_, span))| (index, span))
            .max_by_key(|(_, span)| self.modifiers[span.clone()] == *modifiers);
        if let Some((index, span)) = found {
            self.batches.remove(index);
            self.modifiers.drain(span);
        }
    }
}
