//! Dijkstra's algorithm, one position at a time, so that every other search can be built on it.

use alloc::vec;
use alloc::vec::Vec;

use super::{CostMap, Map, Reached};

/// Leaves room to add two costs together.
pub(super) const MAX_COST: u32 = i32::MAX as u32;

/// In which direction the costs are counted. It matters because a step costs what the position that
/// it enters costs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flow {
    /// From the sources to each position.
    Outward,
    /// From each position to the sources.
    Inward,
}

/// Spreads from its sources, cheapest first, and only as far as it is asked to.
pub(crate) struct Flood<P> {
    flow: Flow,
    /// The cheapest known so far. A cost is final once the queue's level has risen to it.
    pub(super) costs: CostMap,
    queue: Queue<Reached<P>>,
}

impl<P: Copy> Flood<P> {
    pub(crate) fn new<M>(map: &M, flow: Flow, sources: impl IntoIterator<Item = P>) -> Self
    where
        M: Map<Position = P> + ?Sized,
    {
        Self::reusing(CostMap::default(), map, flow, sources)
    }

    /// `costs` must be empty.
    pub(super) fn reusing<M>(
        costs: CostMap,
        map: &M,
        flow: Flow,
        sources: impl IntoIterator<Item = P>,
    ) -> Self
    where
        M: Map<Position = P> + ?Sized,
    {
        let mut flood = Self { flow, costs, queue: Queue::new() };
        for position in sources {
            if map.cost(position) > 0 && flood.costs.mark(map.index(position)) {
                flood.queue.push(0, Reached { position, cost: 0 });
            }
        }
        flood
    }

    /// The cheapest position that has not been returned yet, unless its cost is above `limit`.
    #[inline]
    pub(super) fn next<M>(&mut self, map: &M, limit: u32) -> Option<Reached<P>>
    where
        M: Map<Position = P> + ?Sized,
    {
        loop {
            let reached = self.queue.pop(limit.min(MAX_COST))?;
            // A position is queued again when a cheaper way to it is found.
            if self.costs.get(map.index(reached.position)) == Some(reached.cost) {
                return Some(reached);
            }
        }
    }

    /// Queues the neighbours.
    #[inline]
    pub(super) fn spread<M: Map<Position = P> + ?Sized>(&mut self, map: &M, from: Reached<P>) {
        match self.flow {
            Flow::Inward => self.spread_inward(map, from, |_| 0),
            Flow::Outward => {
                for position in map.exits(from.position) {
                    let step = map.cost(position);
                    let cost = from.cost.saturating_add(step.into());
                    if step > 0 && self.costs.lower(map.index(position), cost) {
                        self.queue.push(cost, Reached { position, cost });
                    }
                }
            }
        }
    }

    /// A `heuristic` delays the neighbours that lead away from the target, which makes this A*.
    #[inline]
    pub(super) fn spread_inward<M>(&mut self, map: &M, to: Reached<P>, heuristic: impl Fn(P) -> u32)
    where
        M: Map<Position = P> + ?Sized,
    {
        let step = map.cost(to.position);
        if step == 0 {
            return;
        }
        let cost = to.cost.saturating_add(step.into());
        for position in map.entrances(to.position) {
            if self.costs.lower(map.index(position), cost) {
                self.queue
                    .push(cost.saturating_add(heuristic(position)), Reached { position, cost });
            }
        }
    }

    /// Spreads to everything within `limit`.
    pub(super) fn fill<M: Map<Position = P> + ?Sized>(&mut self, map: &M, limit: u32) {
        while let Some(reached) = self.next(map, limit) {
            self.spread(map, reached);
        }
    }

    /// A position's cost, if that is within `limit`. A path does not continue through a position
    /// that `is_barred`.
    pub(crate) fn cost<M: Map<Position = P> + ?Sized>(
        &mut self,
        map: &M,
        position: P,
        limit: u32,
        is_barred: impl Fn(P) -> bool,
    ) -> Option<u32> {
        let index = (map.cost(position) > 0).then(|| map.index(position))?;
        while self.costs.get(index).is_none_or(|cost| cost > self.queue.level)
            && let Some(reached) = self.next(map, limit)
        {
            if reached.cost == 0 || !is_barred(reached.position) {
                self.spread(map, reached);
            }
        }
        self.costs.get(index).filter(|&cost| cost <= limit)
    }

    /// The position that is cheapest to reach, within `limit`. In a tie, the first.
    pub(crate) fn nearest<M>(map: &M, from: P, candidates: &[P], limit: u32) -> Option<P>
    where
        M: Map<Position = P> + ?Sized,
    {
        if candidates.is_empty() {
            return None;
        }
        let (mut flood, mut radius) = (Self::new(map, Flow::Outward, [from]), 0);
        loop {
            flood.fill(map, radius);
            let known = candidates.iter().filter_map(|&it| Some((flood.known(map, it)?, it)));
            let nearest = known.filter(|&(cost, _)| cost <= radius).min_by_key(|&(cost, _)| cost);
            if nearest.is_some() || flood.is_spent() || radius >= limit.min(MAX_COST) {
                return nearest.map(|(_, position)| position);
            }
            radius = radius.saturating_mul(2).clamp(1, limit);
        }
    }

    /// The cheapest cost known so far.
    pub(super) fn known<M: Map<Position = P> + ?Sized>(&self, map: &M, position: P) -> Option<u32> {
        (map.cost(position) > 0).then(|| self.costs.get(map.index(position)))?
    }

    /// In an inward flood, the first exit on a cheapest way from a position whose cost is final.
    pub(crate) fn downhill<M: Map<Position = P> + ?Sized>(
        &self,
        map: &M,
        from: P,
        cost: u32,
        is_barred: impl Fn(P) -> bool,
    ) -> Option<P> {
        downhill(&self.costs, map, from, cost, is_barred)
    }

    /// Whether the flood can spread no further.
    pub(super) fn is_spent(&self) -> bool {
        self.queue.len == 0
    }

    /// Starts the levels at the sources' own heuristic.
    pub(super) fn with_heuristic(mut self, heuristic: u32) -> Self {
        self.queue.level = heuristic;
        self
    }
}

/// The first exit on a cheapest way, where `costs` are counted from each position to a goal.
pub(super) fn downhill<M: Map + ?Sized>(
    costs: &CostMap,
    map: &M,
    from: M::Position,
    cost: u32,
    is_barred: impl Fn(M::Position) -> bool,
) -> Option<M::Position> {
    map.exits(from).find(|&exit| {
        let Some(rest) = cost.checked_sub(map.cost(exit).into()) else { return false };
        let is_on_the_way = rest < cost && costs.get(map.index(exit)) == Some(rest);
        is_on_the_way && (rest == 0 || !is_barred(exit))
    })
}

/// A priority queue for small whole steps: a bucket for each level, in a ring. Nothing is sorted.
struct Queue<T> {
    /// The bucket of `level` is at `front`. Their number is a power of two.
    buckets: Vec<Vec<T>>,
    front: usize,
    level: u32,
    len: usize,
}

impl<T: Copy> Queue<T> {
    /// More than the most expensive step, plus the change in heuristic that comes with it.
    const MAX_RISE: u32 = 511;

    fn new() -> Self {
        Self { buckets: vec![Vec::new(); 4], front: 0, level: 0, len: 0 }
    }

    #[inline]
    fn push(&mut self, level: u32, item: T) {
        let rise = level.saturating_sub(self.level).min(Self::MAX_RISE) as usize;
        if rise >= self.buckets.len() {
            self.widen(rise);
        }
        let bucket = self.ahead(rise);
        self.buckets[bucket].push(item);
        self.len += 1;
    }

    /// The newest entry of the lowest level, unless that level is above `limit`.
    #[inline]
    fn pop(&mut self, limit: u32) -> Option<T> {
        while self.len > 0 && self.level <= limit {
            if let Some(item) = self.buckets[self.front].pop() {
                self.len -= 1;
                return Some(item);
            }
            (self.front, self.level) = (self.ahead(1), self.level + 1);
        }
        None
    }

    #[inline]
    fn ahead(&self, rise: usize) -> usize {
        (self.front + rise) & (self.buckets.len() - 1)
    }

    #[cold]
    fn widen(&mut self, rise: usize) {
        self.buckets.rotate_left(self.front);
        self.buckets.resize((rise + 1).next_power_of_two(), Vec::new());
        self.front = 0;
    }
}
