//! The spatial index: who is in which cell of one layer.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use hashbrown::HashTable;

use super::{Cell, Id, Size};

/// Nearly every question is "is anyone there?", and a bit a cell answers it from the processor's
/// cache even on a huge field. Only "who?" goes to the table, which grows with the characters and
/// not with the field. Nothing iterates over the table, so its order cannot affect a game.
#[derive(Clone)]
pub(super) struct Occupancy {
    size: Size,
    /// Row by row, and empty until the layer is first used.
    taken: Vec<u64>,
    holders: HashTable<(Cell, Id)>,
}

// Every cell passed in is on the field.
impl Occupancy {
    pub(super) fn new(size: Size) -> Self {
        Self { size, taken: Vec::new(), holders: HashTable::new() }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.holders.len()
    }

    #[inline]
    pub(super) fn is_taken(&self, cell: Cell) -> bool {
        let (word, bit) = self.locate(cell);
        self.taken.get(word).is_some_and(|word| word >> bit & 1 == 1)
    }

    #[inline]
    pub(super) fn holder(&self, cell: Cell) -> Option<Id> {
        self.holders.find(hash(cell), |(held, _)| *held == cell).map(|(_, id)| *id)
    }

    /// `cell` must be free.
    #[inline]
    pub(super) fn enter(&mut self, cell: Cell, id: Id) {
        if self.taken.is_empty() {
            self.taken = vec![0; self.size.area().div_ceil(u64::BITS) as usize];
        }
        let (word, bit) = self.locate(cell);
        self.taken[word] |= 1 << bit;
        self.holders.insert_unique(hash(cell), (cell, id), |(held, _)| hash(*held));
    }

    #[inline]
    pub(super) fn leave(&mut self, cell: Cell) {
        if let Ok(entry) = self.holders.find_entry(hash(cell), |(held, _)| *held == cell) {
            entry.remove();
            let (word, bit) = self.locate(cell);
            self.taken[word] &= !(1 << bit);
        }
    }

    /// Lists the taken cells within `reach` of `centre`, in reading order.
    #[inline]
    pub(super) fn taken_near(&self, centre: Cell, reach: u8, found: &mut Vec<Cell>) {
        found.clear();
        if self.holders.is_empty() {
            return;
        }
        let span = |middle: u16, side: u16| -> RangeInclusive<u16> {
            middle.saturating_sub(reach.into())..=(middle + u16::from(reach)).min(side - 1)
        };
        for y in span(centre.y, self.size.height()) {
            for x in span(centre.x, self.size.width()) {
                if self.is_taken(Cell::new(x, y)) {
                    found.push(Cell::new(x, y));
                }
            }
        }
    }

    #[inline]
    fn locate(&self, cell: Cell) -> (usize, u32) {
        let number = u32::from(cell.y) * u32::from(self.size.width()) + u32::from(cell.x);
        ((number / u64::BITS) as usize, number % u64::BITS)
    }
}

/// Fibonacci hashing, folded so that both ends of the result are well mixed.
#[inline]
fn hash(cell: Cell) -> u64 {
    let product = (u64::from(cell.y) << 16 | u64::from(cell.x)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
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
        f.debug_struct("Occupancy").field("len", &self.len()).finish_non_exhaustive()
    }
}
