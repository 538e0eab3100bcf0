//! A heap that knows where each entry is, so that any can be moved or removed in O(log n).

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::hint::select_unpredictable;
use core::num::NonZeroU16;
use core::ops::Range;

use super::time::Moment;

/// Four children to a node halve the depth, and so the places to update on the way down.
const CHILDREN: usize = 4;

/// An entry's next turn. It holds a [`Moment`] field by field, which saves a quarter of its size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// When it was queued, which breaks ties. Loading restarts the numbering, so the numbers cannot
    /// run out.
    ticket: u64,
    tick: u64,
    rest: u16,
    grid: NonZeroU16,
    entry: u32,
}

impl Node {
    #[inline]
    pub(super) fn new(entry: usize, due: Moment, ticket: u64) -> Self {
        Self { ticket, tick: due.tick, rest: due.rest, grid: due.grid, entry: entry as u32 }
    }

    #[inline]
    pub(super) fn entry(&self) -> usize {
        self.entry as usize
    }

    #[inline]
    pub(super) fn due(&self) -> Moment {
        Moment { tick: self.tick, rest: self.rest, grid: self.grid }
    }

    #[inline]
    fn key(&self) -> Key {
        Key(u128::from(self.tick) << 64 | u128::from(self.ticket))
    }

    pub(super) fn order(&self, other: &Self) -> Ordering {
        self.key().lead_over(other.key()).cmp(&0)
    }
}

/// A tick and then a ticket, compared in one subtraction that stays correct when the ticks wrap
/// around.
#[derive(Clone, Copy)]
struct Key(u128);

impl Key {
    #[inline]
    fn lead_over(self, other: Self) -> i128 {
        self.0.wrapping_sub(other.0).cast_signed()
    }

    #[inline]
    fn is_before(self, other: Self) -> bool {
        self.lead_over(other) < 0
    }
}

/// Entries are numbered from 0 without gaps, like the items of a `Vec` kept beside the queue.
#[derive(Clone, Debug)]
pub(super) struct Queue {
    nodes: Vec<Node>,
    /// Where each entry's node is.
    places: Vec<u32>,
    tickets: u64,
}

impl Queue {
    pub(super) fn new() -> Self {
        // Tickets start in the middle, to leave room for entries that go ahead of all.
        Self { nodes: Vec::new(), places: Vec::new(), tickets: u64::MAX / 2 }
    }

    /// In heap order: the earliest first.
    #[inline]
    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(super) fn last_ticket(&self) -> u64 {
        self.tickets
    }

    pub(super) fn due(&self, entry: usize) -> Moment {
        self.nodes[self.places[entry] as usize].due()
    }

    #[inline]
    pub(super) fn children(&self, place: usize) -> Range<usize> {
        let first = CHILDREN * place + 1;
        first..self.nodes.len().min(first + CHILDREN)
    }

    /// Adds an entry with the next number.
    pub(super) fn push(&mut self, due: Moment) {
        let last = self.nodes.len();
        let node = self.issue(last, due);
        self.nodes.push(node);
        self.places.push(0);
        self.rise(last, node);
    }

    /// Queues an entry again, unless it stays in its tick: a new ticket would only move it later.
    pub(super) fn requeue(&mut self, entry: usize, due: Moment) {
        let place = self.places[entry] as usize;
        let Node { tick, ticket, .. } = self.nodes[place];
        let node =
            if due.tick == tick { Node::new(entry, due, ticket) } else { self.issue(entry, due) };
        self.fill(place, node);
    }

    /// Queues an entry ahead of all. Nothing may be due before `due`.
    pub(super) fn put_first(&mut self, entry: usize, due: Moment) {
        let node = Node::new(entry, due, self.nodes[0].ticket - 1);
        self.rise(self.places[entry] as usize, node);
    }

    #[inline]
    pub(super) fn requeue_first(&mut self, due: Moment) {
        let node = self.issue(self.nodes[0].entry(), due);
        self.fill(0, node);
    }

    /// Removes an entry, and gives its number to the last, as `Vec::swap_remove` does.
    pub(super) fn swap_remove(&mut self, entry: usize) {
        let hole = self.places.swap_remove(entry) as usize;
        if let Some(&renumbered) = self.places.get(entry) {
            self.nodes[renumbered as usize].entry = entry as u32;
        }
        if let Some(last) = self.nodes.pop().filter(|_| hole < self.nodes.len()) {
            self.fill(hole, last);
        }
    }

    #[inline]
    fn issue(&mut self, entry: usize, due: Moment) -> Node {
        self.tickets += 1;
        Node::new(entry, due, self.tickets)
    }

    /// Sinks the hole to the bottom, and lets `node` rise from there. Most nodes belong near the
    /// bottom, so this takes fewer comparisons than stopping on the way down.
    #[inline]
    fn fill(&mut self, mut hole: usize, node: Node) {
        while let Some(child) = self.earliest_child(hole) {
            self.put(hole, self.nodes[child]);
            hole = child;
        }
        self.rise(hole, node);
    }

    #[inline]
    fn earliest_child(&self, place: usize) -> Option<usize> {
        let first = CHILDREN * place + 1;
        let children = self.nodes.get(first..)?;
        let contender = |child: usize| (children[child].key(), first + child);
        // Which child wins is unpredictable, so a branch here would be mispredicted half the time.
        let earlier = |a: (Key, usize), b: (Key, usize)| {
            let is_b = b.0.is_before(a.0);
            (select_unpredictable(is_b, b.0, a.0), select_unpredictable(is_b, b.1, a.1))
        };
        let (_, earliest) = if children.len() >= CHILDREN {
            earlier(earlier(contender(0), contender(1)), earlier(contender(2), contender(3)))
        } else {
            (0..children.len()).map(contender).reduce(earlier)?
        };
        Some(earliest)
    }

    #[inline]
    fn rise(&mut self, mut hole: usize, node: Node) {
        while hole > 0 {
            let parent = (hole - 1) / CHILDREN;
            if !node.key().is_before(self.nodes[parent].key()) {
                break;
            }
            self.put(hole, self.nodes[parent]);
            hole = parent;
        }
        self.put(hole, node);
    }

    #[inline]
    fn put(&mut self, place: usize, node: Node) {
        self.nodes[place] = node;
        self.places[node.entry()] = place as u32;
    }
}
