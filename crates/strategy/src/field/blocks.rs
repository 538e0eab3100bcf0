//! The spatial index of a layer that has many characters.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::{Cell, Id, Size};

const SIDE: u16 = 8;

/// The field in blocks of 8×8 cells.
///
/// On a large field, a tick spends most of its time waiting for memory. Nearly every question is
/// "is anyone there?", and one bit for each cell answers that from the processor's cache. Only the
/// question "who?" reads the ids.
#[derive(Clone)]
pub(super) struct Blocks {
    across: usize,
    /// For each block, row by row, a bit for each cell.
    taken: Vec<u64>,
    /// For each block, an id for each bit that is set, in the order of the bits.
    holders: Vec<SmallVec<[Id; 4]>>,
}

impl Blocks {
    pub(super) fn new(size: Size) -> Self {
        let along = |side: u16| usize::from(side.div_ceil(SIDE));
        let (across, down) = (along(size.width()), along(size.height()));
        let blocks = across * down;
        Self { across, taken: vec![0; blocks], holders: vec![SmallVec::new(); blocks] }
    }

    #[inline]
    pub(super) fn is_taken(&self, cell: Cell) -> bool {
        let (block, bit) = self.locate(cell);
        self.taken[block] & bit != 0
    }

    #[inline]
    pub(super) fn holder(&self, cell: Cell) -> Option<Id> {
        let (block, bit) = self.locate(cell);
        self.is_taken(cell).then(|| self.holders[block][bits_before(bit, self.taken[block])])
    }

    #[inline]
    pub(super) fn enter(&mut self, cell: Cell, id: Id) {
        let (block, bit) = self.locate(cell);
        self.holders[block].insert(bits_before(bit, self.taken[block]), id);
        self.taken[block] |= bit;
    }

    #[inline]
    pub(super) fn leave(&mut self, cell: Cell) {
        let (block, bit) = self.locate(cell);
        self.holders[block].remove(bits_before(bit, self.taken[block]));
        self.taken[block] &= !bit;
    }

    /// A cell's block, and its bit in that block.
    #[inline]
    fn locate(&self, Cell { x, y }: Cell) -> (usize, u64) {
        let [column, row] = [x, y].map(|axis| usize::from(axis / SIDE));
        (row * self.across + column, 1 << (y % SIDE * SIDE + x % SIDE))
    }
}

#[inline]
fn bits_before(bit: u64, taken: u64) -> usize {
    (taken & (bit - 1)).count_ones() as usize
}
