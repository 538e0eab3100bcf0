//! Line of sight and field of view, which follow one rule.
//!
//! A line runs from centre to centre, and crosses each row (or column, if it is nearer the
//! horizontal) between its ends at one point. It is clear if each such point is on a floor cell,
//! edges included. The points are the same from either end, so sight is symmetric.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp;

use crate::field::Offset;
use crate::{Cell, Terrain};

/// A quarter of what is around the eye: the cells no farther to the side than they are ahead.
#[derive(Clone, Copy)]
struct Quarter {
    eye: Cell,
    ahead: Offset,
}

/// A line from the eye that goes `aside` cells for every `ahead`, which is positive.
#[derive(Clone, Copy)]
struct Slope {
    aside: i32,
    ahead: i32,
}

/// The lines between two slopes, both included, that are still clear on coming to a row.
struct Beam {
    depth: i32,
    low: Slope,
    high: Slope,
}

impl Terrain {
    /// What can be seen from a cell, up to `range` steps away, diagonals included, in reading
    /// order.
    ///
    /// It has exactly the floor cells that [`sees`](crate::Map::sees) allows, the eye's own
    /// included. It also has every wall that is partly in view, so that a room is drawn whole.
    ///
    /// ```
    /// use game_patterns_strategy::{Cell, Terrain};
    ///
    /// let corridor: Terrain = "..#.".parse()?;
    /// let view = corridor.field_of_view(Cell::new(0, 0), 8);
    /// assert_eq!(view, [Cell::new(0, 0), Cell::new(1, 0), Cell::new(2, 0)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "fov")]
    pub fn field_of_view(&self, eye: Cell, range: u32) -> Vec<Cell> {
        if !self.size.contains(eye) {
            return Vec::new();
        }
        let mut seen = vec![eye];
        for ahead in [[0, -1], [-1, 0], [1, 0], [0, 1]] {
            let [low, high] = [-1, 1].map(|aside| Slope { aside, ahead: 1 });
            let mut beams = vec![Beam { depth: 1, low, high }];
            while let Some(beam) = beams.pop() {
                if beam.depth.unsigned_abs() <= range {
                    self.light_row(Quarter { eye, ahead }, &beam, &mut seen, &mut beams);
                }
            }
        }
        seen.sort_unstable_by_key(|cell| (cell.y, cell.x));
        seen.dedup();
        seen
    }

    /// Notes what a beam shows of one row, and sends a beam on through each gap between its walls.
    fn light_row(&self, quarter: Quarter, beam: &Beam, seen: &mut Vec<Cell>, on: &mut Vec<Beam>) {
        let &Beam { depth, low, high } = beam;
        let ([first, _], [_, last]) = (low.touches(depth), high.touches(depth));
        let mut gap_start = first;
        for aside in first..=last {
            let is_floor = self.is_floor(quarter, depth, aside);
            let centre = Slope { aside, ahead: depth };
            if !is_floor || (low.compare(&centre).is_le() && centre.compare(&high).is_le()) {
                seen.extend(self.locate(quarter, depth, aside));
            }
            if !is_floor {
                gap_start = aside + 1;
            } else if aside == last || !self.is_floor(quarter, depth, aside + 1) {
                let edge = |halves| Slope { aside: halves, ahead: 2 * depth };
                on.push(Beam {
                    depth: depth + 1,
                    low: cmp::max_by(low, edge(2 * gap_start - 1), Slope::compare),
                    high: cmp::min_by(high, edge(2 * aside + 1), Slope::compare),
                });
            }
        }
    }

    pub(super) fn is_line_clear(&self, eye: Cell, to: Cell) -> bool {
        let (dx, dy) = (i32::from(to.x) - i32::from(eye.x), i32::from(to.y) - i32::from(eye.y));
        let (ahead, line) = if dx.abs() > dy.abs() {
            ([dx.signum() as i16, 0], Slope { aside: dy, ahead: dx.abs() })
        } else {
            ([0, dy.signum() as i16], Slope { aside: dx, ahead: dy.abs() })
        };
        let is_floor = |depth, aside| self.is_floor(Quarter { eye, ahead }, depth, aside);
        (1..line.ahead).all(|depth| line.touches(depth).iter().any(|&aside| is_floor(depth, aside)))
    }

    fn is_floor(&self, quarter: Quarter, depth: i32, aside: i32) -> bool {
        self.locate(quarter, depth, aside).is_some_and(|cell| !self.get(cell).is_wall())
    }

    fn locate(&self, Quarter { eye, ahead }: Quarter, depth: i32, aside: i32) -> Option<Cell> {
        let offset = ahead.map(|axis| if axis == 0 { aside as i16 } else { axis * depth as i16 });
        self.size.shift(eye, offset)
    }
}

impl Slope {
    /// The first and last cell of a row that the line touches. They differ if it is on their edge.
    fn touches(self, depth: i32) -> [i32; 2] {
        let (point, half_cell) = (2 * self.aside * depth, self.ahead);
        [point + half_cell - 1, point + half_cell].map(|far| far.div_euclid(2 * half_cell))
    }

    fn compare(&self, other: &Self) -> cmp::Ordering {
        (self.aside * other.ahead).cmp(&(other.aside * self.ahead))
    }
}
