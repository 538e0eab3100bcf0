//! The way from every position to the nearest goal: one search that any number of characters share.

use core::{fmt, mem};

use super::{CostMap, Flood, Flow, Map, flood};

/// The cost from every position to the nearest goal. Your game owns it and keeps it between frames,
/// so it needs no [`World`](crate::World) and suits an ECS.
///
/// [`update`](Self::update) it when a goal moves or the map changes. Until then it gives the old
/// costs, and its steps still never enter a wall. It does not save: update it after loading.
///
/// ```
/// use game_patterns_strategy::{Cell, DistanceField, Terrain};
///
/// let yard: Terrain = ".#.\n...".parse().unwrap();
/// let mut to_hero = DistanceField::new();
/// to_hero.update(&yard, [Cell::new(2, 0)]);
/// assert_eq!(to_hero.step(&yard, Cell::new(0, 0)), Some(Cell::new(0, 1)));
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
#[doc(alias("FlowField", "DijkstraMap"))]
pub struct DistanceField {
    costs: CostMap,
    limit: Option<u32>,
}

impl DistanceField {
    /// A field with no goals, and so no way from anywhere.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty field that ignores ways that cost more than this, so that an update on a large map
    /// stays quick.
    pub fn within(cost: u32) -> Self {
        Self { limit: Some(cost), ..Self::new() }
    }

    /// Searches the map again, for these goals. The search reuses the memory that holds the costs.
    pub fn update<M: Map + ?Sized>(
        &mut self,
        map: &M,
        goals: impl IntoIterator<Item = M::Position>,
    ) {
        self.costs.clear();
        let mut flood = Flood::reusing(mem::take(&mut self.costs), map, Flow::Inward, goals);
        flood.fill(map, self.limit.unwrap_or(u32::MAX));
        self.costs = flood.costs;
    }

    /// The cost of the way to the nearest goal, or `None` if there is no way.
    pub fn cost<M: Map + ?Sized>(&self, map: &M, from: M::Position) -> Option<u32> {
        let cost = (map.cost(from) > 0).then(|| self.costs.get(map.index(from)))??;
        self.limit.is_none_or(|limit| cost <= limit).then_some(cost)
    }

    /// The first step of that way, or `None` if there is no way or `from` is a goal.
    pub fn step<M: Map + ?Sized>(&self, map: &M, from: M::Position) -> Option<M::Position> {
        flood::downhill(&self.costs, map, from, self.cost(map, from)?, |_| false)
    }
}

impl fmt::Debug for DistanceField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DistanceField").field("limit", &self.limit).finish_non_exhaustive()
    }
}

/// A [`DistanceField`] that borrows its map, made by [`Map::distances_to`]. The map cannot change
/// while it is in use.
pub struct Distances<'m, M: Map + ?Sized> {
    pub(super) map: &'m M,
    pub(super) field: DistanceField,
}

impl<M: Map + ?Sized> Distances<'_, M> {
    /// The cost of the way to the nearest goal, or `None` if there is no way.
    pub fn cost(&self, from: M::Position) -> Option<u32> {
        self.field.cost(self.map, from)
    }

    /// The first step of that way, or `None` if there is no way or `from` is a goal.
    pub fn step(&self, from: M::Position) -> Option<M::Position> {
        self.field.step(self.map, from)
    }
}

impl<M: Map + ?Sized> fmt::Debug for Distances<'_, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances").finish_non_exhaustive()
    }
}
