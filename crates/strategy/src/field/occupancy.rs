//! The spatial index: who is in which cell of one layer.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use smallvec::SmallVec;

use super::{Cell, Id, Size};

const TILE_SIDE: u16 = 8;

/// The field in tiles of 8×8 cells.
///
/// On a large field a tick's cost is mostly waiting for memory. Nearly every question is "is anyone
/// there?", and a bit a cell answers it from the processor's cache. Only "who?" goes to the ids.
#[derive(Clone)]
pub(super) struct Occupancy {
    size: Size,
    len: usize,
    /// For each tile, row by row, a bit for each cell. Empty until the layer is first used.
    taken: Vec<u64>,
    /// For each tile, an id for each bit that is set, in the order of the bits.
    holders: Vec<SmallVec<[Id; 4]>>,
}

// Every cell passed in is on the field.
impl Occupancy {
    pub(super) fn new(size: Size) -> Self {
        Self { size, len: 0, taken: Vec::new(), holders: Vec::new() }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(super) fn is_taken(&self, cell: Cell) -> bool {
        let (tile, bit) = self.locate(cell);
        self.taken.get(tile).is_some_and(|taken| taken & bit != 0)
    }

    #[inline]
    pub(super) fn holder(&self, cell: Cell) -> Option<Id> {
        let (tile, bit) = self.locate(cell);
        self.is_taken(cell).then(|| self.holders[tile][bits_before(bit, self.taken[tile])])
    }

    /// `cell` must be free.
    #[inline]
    pub(super) fn enter(&mut self, cell: Cell, id: Id) {
        if self.taken.is_empty() {
            let tiles = tiles_along(self.size.width()) * tiles_along(self.size.height());
            (self.taken, self.holders) = (vec![0; tiles], vec![SmallVec::new(); tiles]);
        }
        let (tile, bit) = self.locate(cell);
        self.holders[tile].insert(bits_before(bit, self.taken[tile]), id);
        self.taken[tile] |= bit;
        self.len += 1;
    }

    /// `cell` must be taken.
    #[inline]
    pub(super) fn leave(&mut self, cell: Cell) {
        let (tile, bit) = self.locate(cell);
        self.holders[tile].remove(bits_before(bit, self.taken[tile]));
        self.taken[tile] &= !bit;
        self.len -= 1;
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
            for x in span(centre.x, self.size.width()) {
                if self.is_taken(Cell::new(x, y)) {
                    found.push(Cell::new(x, y));
                }
            }
        }
    }

    /// A cell's tile, and its bit in that tile.
    #[inline]
    fn locate(&self, Cell { x, y }: Cell) -> (usize, u64) {
        let [column, row] = [x, y].map(|axis| usize::from(axis / TILE_SIDE));
        let spot = y % TILE_SIDE * TILE_SIDE + x % TILE_SIDE;
        (row * tiles_along(self.size.width()) + column, 1 << spot)
    }
}

#[inline]
fn bits_before(bit: u64, taken: u64) -> usize {
    (taken & (bit - 1)).count_ones() as usize
}

#[inline]
fn tiles_along(side: u16) -> usize {
    side.div_ceil(TILE_SIDE).into()
}

// The index follows from the characters' cells, so it has no say in whether two fields are equal.
impl PartialEq for Occupancy {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Occupancy {}

impl fmt::Debug for Occupancy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Occupancy").field("len", &self.len).finish_non_exhaustive()
    }
}
