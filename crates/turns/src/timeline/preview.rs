//! Looking ahead without copying the queue.

use alloc::collections::BinaryHeap;
use core::cmp::Ordering;

use super::{Node, Time, Timeline};

/// A future turn on a [`Timeline`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Turn<T> {
    /// The actor or event.
    pub id: T,
    /// When it is due.
    pub at: Time,
}

/// A turn that could be the next in a preview.
struct Contender {
    node: Node,
    /// Its index in the real queue. Its children become contenders when it is taken.
    place: Option<usize>,
}

impl<T> Timeline<T> {
    /// The next `turns` turns, if every action costs 1 and nothing changes. There are fewer only
    /// if there are no actors. The time taken depends on `turns`, not on how many are queued.
    pub fn preview(&self, turns: usize) -> impl Iterator<Item = Turn<&T>> {
        self.preview_with_costs(turns, |_| 1)
    }

    /// Like [`preview`](Self::preview), but asks `cost` what each actor's action will cost, a turn
    /// at a time. It shows a player where a slow action would put them in the order.
    pub fn preview_with_costs(
        &self,
        turns: usize,
        mut cost: impl FnMut(&T) -> u16,
    ) -> impl Iterator<Item = Turn<&T>> {
        let queued = |place| Contender { node: self.queue.nodes()[place], place: Some(place) };
        let mut contenders = BinaryHeap::from_iter((!self.is_empty()).then(|| queued(0)));
        let (mut now, mut at, mut ticket) = (self.now, self.elapsed, self.queue.last_ticket());
        core::iter::from_fn(move || {
            let Contender { node, place } = contenders.pop()?;
            (at, now) = (at.plus(node.due().ticks_after(now)), node.due());
            contenders.extend(place.into_iter().flat_map(|it| self.queue.children(it)).map(queued));
            let entry = &self.entries[node.entry()];
            if entry.is_actor {
                ticket += 1;
                let node = Node::new(node.entry(), now.after(cost(&entry.id)), ticket);
                contenders.push(Contender { node, place: None });
            }
            Some(Turn { id: &entry.id, at })
        })
        .take(turns)
    }
}

/// The earliest is the greatest, because that is what `BinaryHeap` pops.
impl Ord for Contender {
    fn cmp(&self, other: &Self) -> Ordering {
        other.node.order(&self.node)
    }
}

impl PartialOrd for Contender {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Contender {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Contender {}
