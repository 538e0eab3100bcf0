//! The spatial index: who is in which cell of one layer.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use super::blocks::Blocks;
use super::{Cell, Id, Size};

/// An index as large as the field is faster. It is used when there are at most this many cells for
/// each character. It is dropped at four times as many, so that the kind of index rarely changes.
const CELLS_EACH: usize = 1024;

/// Its memory depends on the number of characters, and not on the size of the field.
#[derive(Clone)]
pub(super) struct Occupancy {
    size: Size,
    len: usize,
    index: Index,
}

#[derive(Clone)]
enum Index {
    /// By [`Size::index`].
    Sparse(BTreeMap<u32, Id>),
    Dense(Blocks),
}

// Every cell passed in is on the field.
impl Occupancy {
    pub(super) fn new(size: Size) -> Self {
        Self { size, len: 0, index: Index::Sparse(BTreeMap::new()) }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(super) fn is_taken(&self, cell: Cell) -> bool {
        match &self.index {
            Index::Sparse(holders) => holders.contains_key(&self.size.index(cell)),
            Index::Dense(blocks) => blocks.is_taken(cell),
        }
    }

    #[inline]
    pub(super) fn holder(&self, cell: Cell) -> Option<Id> {
        match &self.index {
            Index::Sparse(holders) => holders.get(&self.size.index(cell)).copied(),
            Index::Dense(blocks) => blocks.holder(cell),
        }
    }

    /// `cell` must be free.
    #[inline]
    pub(super) fn enter(&mut self, cell: Cell, id: Id) {
        match &mut self.index {
            Index::Sparse(holders) => drop(holders.insert(self.size.index(cell), id)),
            Index::Dense(blocks) => blocks.enter(cell, id),
        }
        self.len += 1;
    }

    /// `cell` must be taken.
    #[inline]
    pub(super) fn leave(&mut self, cell: Cell) {
        match &mut self.index {
            Index::Sparse(holders) => drop(holders.remove(&self.size.index(cell))),
            Index::Dense(blocks) => blocks.leave(cell),
        }
        self.len -= 1;
    }

    /// Changes to the other kind of index if that now suits `all` of the layer's characters better.
    pub(super) fn refit(&mut self, all: impl Iterator<Item = (Cell, Id)>) {
        let cells_each = (self.size.area() as usize).checked_div(self.len).unwrap_or(usize::MAX);
        self.index = match self.index {
            Index::Sparse(_) if cells_each <= CELLS_EACH => Index::Dense(Blocks::new(self.size)),
            Index::Dense(_) if cells_each > 4 * CELLS_EACH => Index::Sparse(BTreeMap::new()),
            _ => return,
        };
        self.len = 0;
        all.for_each(|(cell, id)| self.enter(cell, id));
    }

    /// Lists the taken cells within `reach` of `centre`, in reading order.
    #[inline]
    pub(super) fn taken_near(&self, centre: Cell, reach: u8, found: &mut Vec<Cell>) {
        found.clear();
        if self.len == 0 {
            return;
        }
        let span = |middle: u16, side: u16| {
            middle.saturating_sub(reach.into())..(middle + u16::from(reach) + 1).min(side)
        };
        for y in span(centre.y, self.size.height()) {
            let columns = span(centre.x, self.size.width());
            match &self.index {
                Index::Sparse(holders) => {
                    let index = |x| self.size.index(Cell::new(x, y));
                    let taken = holders.range(index(columns.start)..index(columns.end));
                    found.extend(taken.map(|(at, _)| Cell::new((at - index(0)) as u16, y)));
                }
                Index::Dense(blocks) => {
                    for cell in columns.map(|x| Cell::new(x, y)) {
                        if blocks.is_taken(cell) {
                            found.push(cell);
                        }
                    }
                }
            }
        }
    }
}

// The index follows from the characters' cells, so it is not compared.
impl PartialEq for Occupancy {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Occupancy {}

impl Hash for Occupancy {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl fmt::Debug for Occupancy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Occupancy").field("len", &self.len).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_index_is_as_large_as_the_field_only_while_the_characters_are_many() {
        let size = Size::new(128, 128).unwrap();
        let first = |count| size.cells().zip((0..count).map(Id));
        let mut layer = Occupancy::new(size);
        for (count, is_dense) in [(3, false), (15, false), (16, true), (4, true), (3, false)] {
            first(layer.len as u32).for_each(|(cell, _)| layer.leave(cell));
            first(count).for_each(|(cell, id)| layer.enter(cell, id));
            layer.refit(first(count));
            assert_eq!(matches!(layer.index, Index::Dense(_)), is_dense, "{count}");
        }
    }
}
