//! Values by id, in the order added.

use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

/// Names one character of one [`Field`](crate::Field) permanently.
///
/// A field never uses an id twice. So the id of a removed character is refused, and never names a
/// new character. Ids sort in the order that their characters were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct Id(pub(super) u32);

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

#[derive(Clone)]
pub(super) struct Roster<T> {
    /// Sorted by id. A removal leaves a gap, and the gaps are removed when they are the majority.
    slots: Vec<(Id, Option<T>)>,
    len: usize,
}

impl<T> Roster<T> {
    pub(super) fn new() -> Self {
        Self { slots: Vec::new(), len: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// `id` must be greater than any before it.
    pub(super) fn push(&mut self, id: Id, value: T) {
        self.slots.push((id, Some(value)));
        self.len += 1;
    }

    pub(super) fn get(&self, id: Id) -> Option<&T> {
        self.slots[self.index(id)?].1.as_ref()
    }

    pub(super) fn get_mut(&mut self, id: Id) -> Option<&mut T> {
        let index = self.index(id)?;
        self.slots[index].1.as_mut()
    }

    pub(super) fn remove(&mut self, id: Id) -> Option<T> {
        let index = self.index(id)?;
        let value = self.slots[index].1.take()?;
        self.len -= 1;
        if self.len < self.slots.len() / 2 {
            self.slots.retain(|(_, value)| value.is_some());
        }
        Some(value)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Id, &T)> {
        self.slots.iter().filter_map(|(id, value)| Some((*id, value.as_ref()?)))
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = (Id, &mut T)> {
        self.slots.iter_mut().filter_map(|(id, value)| Some((*id, value.as_mut()?)))
    }

    /// A value's index is its id minus the number of earlier gaps that were removed. So the search
    /// covers only as many slots as there were removed gaps. That is a single slot in a game that
    /// removes few characters.
    fn index(&self, id: Id) -> Option<usize> {
        let last = self.slots.len().checked_sub(1)?;
        let swept = self.slots[last].0.0 as usize - last;
        let start = (id.0 as usize).saturating_sub(swept);
        let window = self.slots.get(start..=last.min(id.0 as usize))?;
        window.binary_search_by_key(&id, |(id, _)| *id).ok().map(|offset| start + offset)
    }
}

// Gaps are not compared.
impl<T: PartialEq> PartialEq for Roster<T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<T: Eq> Eq for Roster<T> {}

impl<T: Hash> Hash for Roster<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.len.hash(state);
        self.iter().for_each(|entry| entry.hash(state));
    }
}

impl<T: fmt::Debug> fmt::Debug for Roster<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
