//! Finds the nearest character within a tagger's reach, ties drawn at random.

use alloc::vec::Vec;

use super::grid::Body;
use super::{Cell, Grid, Layer};
use crate::chance::{RandomSource, pick};

/// The taken cells around one tagger, nearest first. One list serves a whole tick.
///
/// Only cells are listed, and only the cell that is drawn is inspected, so a crowd costs little.
#[derive(Default)]
pub(super) struct Reach {
    centre: Cell,
    cells: Vec<Cell>,
}

impl Reach {
    #[inline]
    pub(super) fn look_around<C>(&mut self, me: &Body<C>, range: u8, layer: Layer, grid: &Grid<C>) {
        let (centre, is_own_layer) = (me.cell, layer == me.layer);
        self.centre = centre;
        grid.occupancy(layer).taken_near(centre, range, &mut self.cells);
        if is_own_layer {
            self.cells.retain(|&cell| cell != centre);
        }
        self.cells.sort_by_key(|cell| cell.distance(centre));
    }

    /// What `accept` finds in the nearest cell where it finds anything.
    #[inline]
    pub(super) fn nearest<T>(
        &mut self,
        rng: &mut dyn RandomSource,
        accept: impl Fn(Cell) -> Option<T>,
    ) -> Option<T> {
        let centre = self.centre;
        for mut tied in self.cells.chunk_by_mut(|a, b| a.distance(centre) == b.distance(centre)) {
            while let Some(&cell) = pick(tied, rng) {
                if let Some(found) = accept(cell) {
                    return Some(found);
                }
                // Drop that cell, keeping the rest in reading order, and draw again.
                let passed_over = tied.iter().position(|&other| other == cell)?;
                tied[..=passed_over].rotate_right(1);
                tied = &mut tied[1..];
            }
        }
        None
    }
}
