//! The spatial index: who is in which cell of one layer.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::hint::black_box;

use smallvec::SmallVec;

use super::{Cell, Id, Size};

const TILE_SIDE: u16 = 8;

/// The field in tiles of 8×8 cells.
///
/// On a large field a tick's cost is mostly waiting for memory. A tile says who is in its 64 cells
/// in half a cache line, where a plain array of ids would be eight times the size.
#[derive(Clone)]
pub(super) struct Occupancy {
    size: Size,
    len: usize,
    /// Row by row, and empty until the layer is first used.
    tiles: Vec<Tile>,
}

#[derive(Clone, Default)]
struct Tile {
    /// A bit for each cell.
    taken: u64,
    /// An id for each bit that is set, in the order of the bits.
    holders: SmallVec<[Id; 4]>,
}

impl Tile {
    #[inline]
    fn holders_before(&self, bit: u64) -> usize {
        (self.taken & (bit - 1)).count_ones() as usize
    }
}

// Every cell passed in is on the field.
impl Occupancy {
    pub(super) fn new(size: Size) -> Self {
        Self { size, len: 0, tiles: Vec::new() }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(super) fn is_taken(&self, cell: Cell) -> bool {
        let (tile, bit) = self.locate(cell);
        self.tiles.get(tile).is_some_and(|tile| tile.taken & bit != 0)
    }

    #[inline]
    pub(super) fn holder(&self, cell: Cell) -> Option<Id> {
        let (tile, bit) = self.locate(cell);
        let tile = self.tiles.get(tile).filter(|tile| tile.taken & bit != 0)?;
        Some(tile.holders[tile.holders_before(bit)])
    }

    /// `cell` must be free.
    #[inline]
    pub(super) fn enter(&mut self, cell: Cell, id: Id) {
        if self.tiles.is_empty() {
            let count = tiles_along(self.size.width()) * tiles_along(self.size.height());
            self.tiles = vec![Tile::default(); count];
        }
        let (tile, bit) = self.locate(cell);
        let tile = &mut self.tiles[tile];
        tile.holders.insert(tile.holders_before(bit), id);
        tile.taken |= bit;
        self.len += 1;
    }

    /// `cell` must be taken.
    #[inline]
    pub(super) fn leave(&mut self, cell: Cell) {
        let (tile, bit) = self.locate(cell);
        let tile = &mut self.tiles[tile];
        tile.holders.remove(tile.holders_before(bit));
        tile.taken &= !bit;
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

    /// Reads the tiles that a step from `cell` and a short tag will need, and does nothing with them.
    #[inline]
    pub(super) fn prefetch(&self, cell @ Cell { x, y }: Cell) {
        for corner_y in [y.saturating_sub(2), y + 2] {
            for corner_x in [x.saturating_sub(2), x + 2] {
                let (tile, _) = self.locate(Cell::new(corner_x, corner_y));
                black_box(self.tiles.get(tile).map(|tile| tile.taken));
            }
        }
        // A crowded tile keeps its ids on the heap.
        black_box(self.holder(cell));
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
