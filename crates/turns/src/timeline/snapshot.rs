//! A timeline as a plain list of turns, for comparing, hashing and saving. The heap's layout and the
//! tickets depend on its history, so they are left out.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::num::NonZeroU16;

use super::{Moment, Node, Time, Timeline};

#[derive(PartialEq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename = "Timeline"))]
struct Snapshot<T> {
    /// Since the start.
    now: Exact,
    /// Earliest first.
    queue: Vec<Queued<T>>,
}

#[derive(PartialEq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Queued<T> {
    id: T,
    is_actor: bool,
    /// From the start of the present tick.
    wait: Exact,
}

#[derive(PartialEq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Exact {
    ticks: Time,
    rest: u16,
    grid: NonZeroU16,
}

impl<T> Timeline<T> {
    fn snapshot(&self) -> Snapshot<&T> {
        let exact = |ticks, Moment { rest, grid, .. }| Exact { ticks, rest, grid };
        let queued = |node: &Node| {
            let (entry, due) = (&self.entries[node.entry()], node.due());
            let wait = exact(Time(due.ticks_after(self.now).into()), due);
            Queued { id: &entry.id, is_actor: entry.is_actor, wait }
        };
        let mut nodes = self.queue.nodes().to_vec();
        nodes.sort_unstable_by(Node::order);
        Snapshot { now: exact(self.elapsed, self.now), queue: nodes.iter().map(queued).collect() }
    }
}

impl<T: PartialEq> PartialEq for Timeline<T> {
    fn eq(&self, other: &Self) -> bool {
        self.snapshot() == other.snapshot()
    }
}

impl<T: Eq> Eq for Timeline<T> {}

impl<T: Hash> Hash for Timeline<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.snapshot().hash(state);
    }
}

#[cfg(feature = "serde")]
mod save {
    use alloc::string::String;
    use core::fmt::Debug;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Exact, Moment, Queued, Snapshot, Time, Timeline};

    impl<T: Serialize> Serialize for Timeline<T> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.snapshot().serialize(serializer)
        }
    }

    impl<'de, T: Deserialize<'de> + Clone + Ord + Debug> Deserialize<'de> for Timeline<T> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Snapshot { now, queue } = Snapshot::deserialize(deserializer)?;
            let mut timeline = Self::new();
            timeline.elapsed = now.ticks;
            timeline.now = check_rest(&now).map(|()| Moment {
                tick: now.ticks.ticks() as u64,
                rest: now.rest,
                grid: now.grid,
            })?;
            for Queued { id, is_actor, wait } in queue {
                check_rest(&wait)?;
                let due = timeline.now.plus_ticks(wait.ticks.ticks(), wait.rest, wait.grid);
                timeline.add(id, is_actor, due).map_err(D::Error::custom)?;
            }
            Ok(timeline)
        }
    }

    fn check_rest<E: Error>(&Exact { rest, grid, .. }: &Exact) -> Result<(), E> {
        if rest >= grid.get() {
            return Err(E::custom(format_args!("{rest}/{grid} is not a part of a tick")));
        }
        Ok(())
    }

    impl Serialize for Time {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_str(&self.0)
        }
    }

    impl<'de> Deserialize<'de> for Time {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let text = String::deserialize(deserializer)?;
            let not_ticks = |_| D::Error::custom(format_args!("{text:?} is not a count of ticks"));
            text.parse().map(Self).map_err(not_ticks)
        }
    }
}
