//! The modifiers that states, items and sheets own. Only their owner takes them back.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Base, Derived, Effect, Modifier, Stacking, Stats, count_down};

/// Distinguishes owners that use the same source.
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

/// What a sheet's stance or condition grants: the holder, the source and the modifiers.
pub(crate) type SheetGrant<'a, K, S> = (Holder, &'a S, &'a [Modifier<K>]);

/// All the modifiers are in one list, so that granting allocates nothing once it has grown.
/// A sheet's batches come first.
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

impl<S> Batch<S> {
    fn is_of_sheet(&self) -> bool {
        matches!(self.holder, Holder::Sheet { .. })
    }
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

    /// The batches that come after a sheet's, and their modifiers.
    fn after_sheet(&self) -> (&[Batch<S>], &[Modifier<K>]) {
        let of_sheet = self.batches.iter().take_while(|batch| batch.is_of_sheet());
        let (batches, modifiers) =
            of_sheet.fold((0, 0), |(count, len), it| (count + 1, len + it.len));
        (&self.batches[batches..], &self.modifiers[modifiers..])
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

/// The parts of [`Stats`] that do not follow from a sheet's stance and conditions.
#[derive(PartialEq, Hash)]
pub(crate) struct WithoutSheet<'a, K, S> {
    bases: &'a [Base<K>],
    derivations: &'a [Derived<K, S>],
    effects: &'a [Effect<K, S>],
    granted: (&'a [Batch<S>], &'a [Modifier<K>]),
}

impl<K, S> Stats<K, S> {
    pub(crate) fn granted_mut(&mut self) -> &mut Granted<K, S> {
        self.clear_cache();
        &mut self.granted
    }

    pub(crate) fn without_sheet(&self) -> WithoutSheet<'_, K, S> {
        let Self { bases, derivations, effects, granted, is_cached: _ } = self;
        WithoutSheet { bases, derivations, effects, granted: granted.after_sheet() }
    }

    /// Keeps the turns that a breakdown shows equal to the sheet's. No value changes.
    pub(crate) fn count_down_sheet_grants(&mut self, ticks: u32) {
        for batch in &mut self.granted.batches {
            if let Holder::Sheet { turns, .. } = &mut batch.holder {
                count_down(turns, ticks);
            }
        }
    }
}

impl<K: Clone + PartialEq, S: Clone + PartialEq> Stats<K, S> {
    /// Whether the sheet's grants here are exactly `grants`.
    pub(crate) fn has_sheet_grants<'a>(
        &'a self,
        mut grants: impl Iterator<Item = SheetGrant<'a, K, S>>,
    ) -> bool {
        let mut held = self.granted.iter();
        grants.all(|grant| {
            held.next().map(|(it, modifiers)| (it.holder, &it.source, modifiers)) == Some(grant)
        }) && !held.any(|(batch, _)| batch.is_of_sheet())
    }

    /// Puts `grants` in place of all that a sheet granted before.
    pub(crate) fn set_sheet_grants<'a>(
        &mut self,
        grants: impl Iterator<Item = SheetGrant<'a, K, S>>,
    ) where
        K: 'a,
        S: 'a,
    {
        let old = core::mem::replace(self.granted_mut(), Granted::new());
        let others = old.iter().filter(|(batch, _)| !batch.is_of_sheet());
        grants.for_each(|(holder, name, modifiers)| {
            self.granted.give(holder, name.clone(), modifiers)
        });
        others
            .for_each(|(it, modifiers)| self.granted.give(it.holder, it.source.clone(), modifiers));
    }
}
