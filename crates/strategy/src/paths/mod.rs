//! Cheapest paths, on a [`Terrain`](crate::Terrain) or any other map.

mod cost_map;
mod distances;
mod flood;
mod refuge;
mod shortest;

use alloc::vec::Vec;

pub(crate) use self::cost_map::CostMap;
pub use self::distances::{DistanceField, Distances};
pub(crate) use self::flood::{Flood, Flow};
pub(crate) use self::refuge::step_to_refuge;
pub(crate) use self::shortest::shortest;

/// Positions joined by steps, over which paths are found: a [`Terrain`](crate::Terrain), or your
/// own hexes, rooms or roads.
///
/// Every search has the same tie rule. At each position a path takes the first of the
/// [`exits`](Self::exits) that lies on a cheapest way. No search goes past a cost of `i32::MAX`.
///
/// ```
/// use game_patterns_strategy::Map;
///
/// /// Stations on a circle line, where the fifth is slow to get into.
/// struct Circle(u32);
///
/// impl Map for Circle {
///     type Position = u32;
///     fn exits(&self, of: u32) -> impl Iterator<Item = u32> {
///         [(of + 1) % self.0, (of + self.0 - 1) % self.0].into_iter()
///     }
///     fn index(&self, of: u32) -> u32 { of }
///     fn cost(&self, of: u32) -> u8 { if of == 5 { 9 } else { 1 } }
/// }
///
/// assert_eq!(Circle(7).path(4, 6)?.steps, [3, 2, 1, 0, 6]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Map {
    /// Where a character can be.
    type Position: Copy + PartialEq;

    /// The positions that one step leads to, always in the same order.
    fn exits(&self, of: Self::Position) -> impl Iterator<Item = Self::Position>;

    /// A number that no other position has, such as `y * width + x`. A search takes least memory
    /// when the numbers are small, and those of neighbours are close.
    fn index(&self, of: Self::Position) -> u32;

    /// The positions from which one step leads here. The default suits a map where every step can
    /// be taken both ways; a map with cliffs or one-way doors must implement this method.
    #[inline]
    fn entrances(&self, of: Self::Position) -> impl Iterator<Item = Self::Position> {
        self.exits(of)
    }

    /// What it costs to step into a position, or 0 if nobody can be there. The default is 1.
    fn cost(&self, of: Self::Position) -> u8 {
        let _ = of;
        1
    }

    /// The steps between two positions if nothing were in the way, which is the heuristic of A*.
    /// One step must never change it by more than 1. The default, 0, is right for any map, but
    /// slower.
    fn fewest_steps(&self, from: Self::Position, to: Self::Position) -> u32 {
        let _ = (from, to);
        0
    }

    /// Whether one position is in sight of another. By default every position is.
    #[doc(alias = "line_of_sight")]
    fn sees(&self, from: Self::Position, to: Self::Position) -> bool {
        let _ = (from, to);
        true
    }

    /// The cheapest way from one position to another.
    ///
    /// # Errors
    /// If there is no path.
    #[doc(alias("astar", "route"))]
    fn path(
        &self,
        from: Self::Position,
        to: Self::Position,
    ) -> Result<Path<Self::Position>, NoPath> {
        self.path_within(from, to, u32::MAX)
    }

    /// The cheapest way, if it costs at most `limit`. The search looks no farther than that.
    ///
    /// # Errors
    /// If there is no path within `limit`.
    fn path_within(
        &self,
        from: Self::Position,
        to: Self::Position,
        limit: u32,
    ) -> Result<Path<Self::Position>, NoPath> {
        shortest(self, from, to, limit, |_| false)
    }

    /// Every position that this many movement points can reach, cheapest first and then by
    /// [`index`](Self::index). It starts with `from` itself, unless nobody can be there.
    #[doc(alias = "movement_range")]
    fn reachable(&self, from: Self::Position, points: u32) -> Vec<Reached<Self::Position>> {
        let mut flood = Flood::new(self, Flow::Outward, [from]);
        let mut all = Vec::new();
        while let Some(reached) = flood.next(self, points) {
            flood.spread(self, reached);
            all.push(reached);
        }
        all.sort_unstable_by_key(|reached| (reached.cost, self.index(reached.position)));
        all
    }

    /// To keep a field between frames, use a [`DistanceField`] instead. This call returns such a
    /// field for these goals, which borrows the map.
    #[doc(alias("dijkstra", "flow_field"))]
    fn distances_to(&self, goals: impl IntoIterator<Item = Self::Position>) -> Distances<'_, Self> {
        let mut field = DistanceField::new();
        field.update(self, goals);
        Distances { map: self, field }
    }
}

/// A cheapest way between two positions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path<P> {
    /// Each position stepped into: the goal is last, and the start is left out.
    pub steps: Vec<P>,
    /// The sum of their costs.
    pub cost: u32,
}

/// Why there is no [`Path`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoPath {
    /// No way leads there at any cost.
    #[error("there is no way there")]
    Unreachable,
    /// The search stopped at its limit. A more expensive path may or may not exist.
    #[error("no way there costs {limit} or less")]
    #[non_exhaustive]
    TooFar {
        /// The limit.
        limit: u32,
    },
}

/// A position, and the cost of getting there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reached<P> {
    /// The position.
    pub position: P,
    /// The movement points that it takes.
    pub cost: u32,
}
