//! Turn order by speed.

mod preview;
mod queue;
mod refusal;
mod snapshot;
mod time;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::num::NonZeroU16;

use crate::MAX_QUEUED;
pub use preview::Turn;
use queue::{Node, Queue};
pub use refusal::TimelineRefusal;
use time::Moment;
pub use time::{Span, SpanError, Time};

/// Actors who act as often as their speeds allow, and events that happen once.
///
/// An action takes `cost / speed` units of time. If several turns are due at the same moment, the
/// turn that was queued first goes first. An actor is queued again when it acts, and when a haste,
/// a delay or a change of speed moves its turn. Actors that start together and keep their speeds
/// always come in the order that exact fractions give. Each change takes O(log n).
///
/// ```
/// use game_patterns_turns::{Span, Timeline};
///
/// let mut timeline = Timeline::new();
/// timeline.join("ogre", 1)?;
/// timeline.join("bat", 3)?;
/// timeline.schedule("bomb", Span::new(1, 2)?)?;
/// let coming: Vec<_> = timeline.preview(5).map(|turn| *turn.id).collect();
/// assert_eq!(coming, ["bat", "bomb", "bat", "ogre", "bat"]);
///
/// // The bat dives, which costs as much as three ordinary actions.
/// timeline.act(&"bat", 3)?;
/// assert_eq!(timeline.advance(), Some("bomb"));
/// assert_eq!(timeline.advance(), Some("ogre"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias("initiative", "scheduler"))]
pub struct Timeline<T> {
    entries: Vec<Entry<T>>,
    /// Where each id is in `entries`, which is also its number in `queue`.
    numbers: BTreeMap<T, usize>,
    queue: Queue,
    now: Moment,
    elapsed: Time,
}

#[derive(Clone, Debug)]
struct Entry<T> {
    id: T,
    is_actor: bool,
}

impl<T> Default for Timeline<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Timeline<T> {
    /// An empty timeline at time 0.
    pub fn new() -> Self {
        Self {
            entries: Vec::new(),
            numbers: BTreeMap::new(),
            queue: Queue::new(),
            now: Moment::START,
            elapsed: Time::default(),
        }
    }

    /// The time of the last turn taken, or any later time given to [`advance_to`](Self::advance_to).
    pub fn now(&self) -> Time {
        self.elapsed
    }

    /// The actor or event that is due next.
    #[inline]
    pub fn peek(&self) -> Option<&T> {
        self.queue.nodes().first().map(|node| &self.entries[node.entry()].id)
    }

    /// How many actors and events are queued.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether nothing is queued.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Every actor and event, in the order of their ids.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone {
        self.numbers.keys()
    }
}

impl<T: Clone + Ord> Timeline<T> {
    /// Whether an actor or event has this id.
    pub fn contains(&self, id: &T) -> bool {
        self.numbers.contains_key(id)
    }

    /// The speed of an actor.
    pub fn speed(&self, id: &T) -> Option<u16> {
        let &number = self.numbers.get(id)?;
        self.entries[number].is_actor.then(|| self.queue.due(number).grid.get())
    }

    /// When an actor or event is next due.
    pub fn due(&self, id: &T) -> Option<Time> {
        let &number = self.numbers.get(id)?;
        Some(self.elapsed.plus(self.queue.due(number).ticks_after(self.now)))
    }

    /// Adds an actor, who first acts `1 / speed` from now. [`clamp_speed`] turns a stat into a speed.
    ///
    /// # Errors
    /// If the speed is 0, the id is taken, or the timeline is full.
    pub fn join(&mut self, id: T, speed: u16) -> Result<(), TimelineRefusal<T>> {
        let due = self.now.plus_steps(Time::TICKS_PER_UNIT, check_speed(&id, speed)?);
        self.add(id, true, due)
    }

    /// Adds an event that happens once, `wait` from now.
    ///
    /// # Errors
    /// If the id is taken, the wait is over [`MAX_WAIT`](crate::MAX_WAIT), or the timeline is full.
    pub fn schedule(&mut self, id: T, wait: Span) -> Result<(), TimelineRefusal<T>> {
        let grid = wait.denominator;
        self.add(id, false, self.now.plus_steps(wait.steps(grid), grid))
    }

    /// Removes an actor or cancels an event.
    ///
    /// # Errors
    /// If it is not queued.
    pub fn remove(&mut self, id: &T) -> Result<(), TimelineRefusal<T>> {
        self.discard(self.number(id)?);
        Ok(())
    }

    /// Moves the clock to the next turn, takes it at a cost of 1, and returns its id. An actor is
    /// queued again, and an event is removed.
    #[inline]
    pub fn advance(&mut self) -> Option<T> {
        self.take_turn(1)
    }

    /// Like [`advance`](Self::advance), if a turn is due by `time`. If none is, it moves the clock
    /// forward to `time` and returns `None`. A [`Span`] counts from the start, so a game at 60 frames
    /// a second calls this with `Span::new(frame, 60)?` until it returns `None`.
    pub fn advance_to(&mut self, time: impl Into<Time>) -> Option<T> {
        let wait = time.into().0.checked_sub(self.elapsed.0)?;
        let next = self.queue.nodes().first().map(|node| node.due().ticks_after(self.now));
        if next.is_some_and(|ticks| u128::from(ticks) <= wait) {
            return self.advance();
        }
        if wait > 0 {
            self.elapsed.0 += wait;
            self.now = Moment { tick: self.now.tick.wrapping_add(wait as u64), ..Moment::START };
        }
        None
    }

    /// Like [`advance`](Self::advance), for an action of any cost. Ask [`peek`](Self::peek) whose
    /// turn it is, choose their action, call this, and then carry the action out.
    ///
    /// At a cost of 0 the actor goes again, after any others due now. An event ignores the cost.
    ///
    /// # Errors
    /// If `id` is not due next.
    #[inline]
    pub fn act(&mut self, id: &T, cost: u16) -> Result<(), TimelineRefusal<T>> {
        if self.peek() != Some(id) {
            self.number(id)?;
            return Err(TimelineRefusal::OutOfTurn(id.clone()));
        }
        self.take_turn(cost);
        Ok(())
    }

    /// Makes a queued turn earlier, but not earlier than now. A turn that is due now keeps its
    /// place.
    ///
    /// # Errors
    /// If it is not queued.
    pub fn haste(&mut self, id: &T, by: Span) -> Result<(), TimelineRefusal<T>> {
        self.requeue(id, |steps, grid| (steps.saturating_sub(by.steps(grid)), grid))
    }

    /// Makes a queued actor or event due now, before any others that are due, as for a
    /// counter-attack. This replaces the turn that it was waiting for.
    ///
    /// # Errors
    /// If it is not queued.
    pub fn put_next(&mut self, id: &T) -> Result<(), TimelineRefusal<T>> {
        let number = self.number(id)?;
        self.queue.put_first(number, self.now.on(self.queue.due(number).grid));
        Ok(())
    }

    /// Makes a queued turn later.
    ///
    /// # Errors
    /// If it is not queued, or would wait over [`MAX_WAIT`](crate::MAX_WAIT).
    pub fn delay(&mut self, id: &T, by: Span) -> Result<(), TimelineRefusal<T>> {
        self.requeue(id, |steps, grid| (steps + by.steps(grid), grid))
    }

    /// Changes an actor's speed at once: twice the speed halves what is left of its wait. Setting
    /// the same speed again changes nothing.
    ///
    /// # Errors
    /// If the speed is 0, `id` is not a queued actor, or it would wait over
    /// [`MAX_WAIT`](crate::MAX_WAIT).
    pub fn set_speed(&mut self, id: &T, speed: u16) -> Result<(), TimelineRefusal<T>> {
        let grid = check_speed(id, speed)?;
        self.number(id)?;
        match self.speed(id) {
            None => Err(TimelineRefusal::NotActor(id.clone())),
            Some(old) if old == speed => Ok(()),
            // Steps measure work still to do, which is the same at any speed.
            Some(_) => self.requeue(id, |steps, _| (steps, grid)),
        }
    }

    #[inline]
    fn take_turn(&mut self, cost: u16) -> Option<T> {
        let node = *self.queue.nodes().first()?;
        self.elapsed = self.elapsed.plus(node.due().ticks_after(self.now));
        self.now = node.due();
        if !self.entries[node.entry()].is_actor {
            return Some(self.discard(node.entry()));
        }
        self.queue.requeue_first(self.now.after(cost));
        Some(self.entries[node.entry()].id.clone())
    }

    /// `due` is `None` when it lies too far ahead.
    fn add(
        &mut self,
        id: T,
        is_actor: bool,
        due: Option<Moment>,
    ) -> Result<(), TimelineRefusal<T>> {
        let Some(due) = due else { return Err(TimelineRefusal::TooFar(id)) };
        if self.contains(&id) {
            return Err(TimelineRefusal::AlreadyQueued(id));
        }
        if self.len() == MAX_QUEUED {
            return Err(TimelineRefusal::Full(id));
        }
        self.numbers.insert(id.clone(), self.entries.len());
        self.entries.push(Entry { id, is_actor });
        self.queue.push(due);
        Ok(())
    }

    /// `change` turns a wait, in steps of a grid, into another.
    fn requeue(
        &mut self,
        id: &T,
        change: impl FnOnce(u128, NonZeroU16) -> (u128, NonZeroU16),
    ) -> Result<(), TimelineRefusal<T>> {
        let number = self.number(id)?;
        let old = self.queue.due(number);
        let (steps, grid) = change(old.steps_after(self.now), old.grid);
        let due = self.now.plus_steps(steps, grid);
        self.queue.requeue(number, due.ok_or_else(|| TimelineRefusal::TooFar(id.clone()))?);
        Ok(())
    }

    /// The last entry takes the freed number, so removals leave nothing behind.
    fn discard(&mut self, number: usize) -> T {
        self.queue.swap_remove(number);
        let Entry { id, .. } = self.entries.swap_remove(number);
        self.numbers.remove(&id);
        if let Some(moved) = self.entries.get(number).and_then(|it| self.numbers.get_mut(&it.id)) {
            *moved = number;
        }
        id
    }

    fn number(&self, id: &T) -> Result<usize, TimelineRefusal<T>> {
        self.numbers.get(id).copied().ok_or_else(|| TimelineRefusal::NotQueued(id.clone()))
    }
}

/// Turns a stat into a speed for a [`Timeline`], from 1 to 65,535. A cast with `as` would turn −1
/// into the highest speed.
///
/// ```
/// use game_patterns_turns::clamp_speed;
///
/// assert_eq!([-1, 0, 12, 70_000].map(clamp_speed), [1, 1, 12, 65_535]);
/// ```
pub fn clamp_speed(stat: i32) -> u16 {
    u16::try_from(stat.max(1)).unwrap_or(u16::MAX)
}

fn check_speed<T: Clone>(id: &T, speed: u16) -> Result<NonZeroU16, TimelineRefusal<T>> {
    NonZeroU16::new(speed).ok_or_else(|| TimelineRefusal::ZeroSpeed(id.clone()))
}
