//! Random operations on a timeline, against a list that is searched for the earliest.

use game_patterns_turns::{Span, Time, Timeline};
use proptest::prelude::*;

use crate::{reloaded, seeded};

#[derive(Clone, Copy, Debug)]
enum Op {
    Join(u8, u16),
    Schedule(u8, u32, u16),
    Remove(u8),
    Act(u16),
    Haste(u8, u32, u16),
    Delay(u8, u32, u16),
    SetSpeed(u8, u16),
    PutNext(u8),
    AdvanceTo(u32, u16),
}

/// `steps / grid` ticks since the start, in numbers too wide to overflow.
#[derive(Clone, Copy)]
struct At {
    steps: u128,
    grid: u128,
}

impl At {
    fn on(self, grid: u128) -> u128 {
        self.steps * grid / self.grid
    }
}

struct Model {
    now: At,
    /// Id, when it is due, and whether it is an actor; in the order of queueing.
    list: Vec<(u8, At, bool)>,
}

fn steps(numerator: u32, denominator: u16, grid: u128) -> u128 {
    u128::from(numerator) * Time::TICKS_PER_UNIT * grid / u128::from(denominator)
}

impl Model {
    fn next(&self) -> Option<u8> {
        self.list.iter().min_by_key(|(_, due, _)| due.on(1)).map(|&(id, ..)| id)
    }

    fn find(&self, id: u8) -> Option<(u8, At, bool)> {
        self.list.iter().copied().find(|entry| entry.0 == id)
    }

    fn take(&mut self, id: u8) -> Option<(At, bool)> {
        let (_, due, is_actor) = self.find(id)?;
        self.list.retain(|entry| entry.0 != id);
        Some((due, is_actor))
    }

    fn queue(&mut self, id: u8, wait: u128, grid: u128, is_actor: bool) {
        self.list.push((id, At { steps: self.now.on(grid) + wait, grid }, is_actor));
    }

    /// A turn that stays in its tick keeps its place in the list.
    fn reschedule(&mut self, id: u8, wait: u128, grid: u128) -> Option<()> {
        let place = self.list.iter().position(|entry| entry.0 == id)?;
        let (old, is_actor) = self.take(id)?;
        self.queue(id, wait, grid, is_actor);
        if self.find(id)?.1.on(1) == old.on(1) {
            self.list[place..].rotate_right(1);
        }
        Some(())
    }

    fn wait(&self, due: At) -> u128 {
        due.steps.saturating_sub(self.now.on(due.grid))
    }

    /// `None` is a refusal.
    fn apply(&mut self, op: Op) -> Option<()> {
        match op {
            Op::Join(id, _) | Op::Schedule(id, ..) if self.find(id).is_some() => return None,
            Op::Join(id, speed) => self.queue(id, Time::TICKS_PER_UNIT, speed.into(), true),
            Op::Schedule(id, top, bottom) => {
                // An event's grid is its fraction's lowest denominator.
                let grid = (1..).find(|grid| grid * top % u32::from(bottom) == 0)?.into();
                self.queue(id, steps(top, bottom, grid), grid, false);
            }
            Op::Remove(id) => _ = self.take(id)?,
            Op::Act(cost) => {
                let id = self.next()?;
                let (due, is_actor) = self.take(id)?;
                self.now = due;
                if is_actor {
                    self.queue(id, steps(cost.into(), 1, 1), due.grid, true);
                }
            }
            Op::Haste(id, top, bottom) => {
                let (_, due, _) = self.find(id)?;
                let wait = self.wait(due).saturating_sub(steps(top, bottom, due.grid));
                self.reschedule(id, wait, due.grid)?;
            }
            Op::Delay(id, top, bottom) => {
                let (_, due, _) = self.find(id)?;
                self.reschedule(id, self.wait(due) + steps(top, bottom, due.grid), due.grid)?;
            }
            Op::SetSpeed(id, speed) => {
                let (_, due, _) = self.find(id).filter(|entry| entry.2)?;
                if due.grid != speed.into() {
                    self.reschedule(id, self.wait(due), speed.into())?;
                }
            }
            Op::PutNext(id) => {
                let (due, is_actor) = self.take(id)?;
                self.queue(id, 0, due.grid, is_actor);
                self.list.rotate_right(1);
            }
            Op::AdvanceTo(top, bottom) => {
                let time = steps(top, bottom, 1);
                if self.list.iter().any(|(_, due, _)| due.on(1) <= time) {
                    return self.apply(Op::Act(1));
                }
                if time > self.now.on(1) {
                    self.now = At { steps: time, grid: 1 };
                }
                return None;
            }
        }
        Some(())
    }
}

fn apply(timeline: &mut Timeline<u8>, op: Op) -> Option<()> {
    let span = |top, bottom| Span::new(top, bottom).unwrap();
    let result = match op {
        Op::Join(id, speed) => timeline.join(id, speed),
        Op::Schedule(id, top, bottom) => timeline.schedule(id, span(top, bottom)),
        Op::Remove(id) => timeline.remove(&id),
        Op::Act(cost) => timeline.act(&timeline.peek().copied()?, cost),
        Op::Haste(id, top, bottom) => timeline.haste(&id, span(top, bottom)),
        Op::Delay(id, top, bottom) => timeline.delay(&id, span(top, bottom)),
        Op::SetSpeed(id, speed) => timeline.set_speed(&id, speed),
        Op::PutNext(id) => timeline.put_next(&id),
        Op::AdvanceTo(top, bottom) => return timeline.advance_to(span(top, bottom)).map(drop),
    };
    result.ok()
}

fn op() -> impl Strategy<Value = Op> {
    let speed = prop_oneof![4 => 1..7_u16, 1 => 1..=u16::MAX];
    (0..16, 0..32_u8, speed, 0..4_u16, 1..7_u16).prop_map(|(kind, id, speed, top, bottom)| {
        match kind {
            0..3 => Op::Join(id, speed),
            3 => Op::Schedule(id, top.into(), bottom),
            4 => Op::Remove(id),
            5 => Op::Haste(id, top.into(), bottom),
            6 => Op::Delay(id, top.into(), bottom),
            7 => Op::SetSpeed(id, speed),
            8 | 9 => Op::PutNext(id),
            10 | 11 => Op::AdvanceTo(id.into(), bottom * 2),
            _ => Op::Act(top),
        }
    })
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_timeline_follows_the_model(ops in prop::collection::vec(op(), 0..200)) {
        // Loading rebuilds the heap, which would hide a broken one, so one copy is never saved.
        let (mut unbroken, mut resumed) = (Timeline::new(), Timeline::new());
        let mut model = Model { now: At { steps: 0, grid: 1 }, list: Vec::new() };
        for op in ops {
            let expected = model.apply(op);
            resumed = reloaded(&resumed);
            for timeline in [&mut unbroken, &mut resumed] {
                prop_assert_eq!(apply(timeline, op), expected);
                prop_assert_eq!(timeline.now().ticks(), model.now.on(1));
                prop_assert_eq!(timeline.len(), model.list.len());
                for (id, due, _) in &model.list {
                    prop_assert_eq!(timeline.due(id).map(Time::ticks), Some(due.on(1)));
                }
                prop_assert_eq!(timeline.peek().copied(), model.next());
            }
        }
        let cost = |id: &u8| u16::from(id % 3) + 1;
        let mut costly = unbroken.clone();
        for turn in unbroken.preview_with_costs(60, cost) {
            prop_assert_eq!(costly.act(turn.id, cost(turn.id)), Ok(()));
            prop_assert_eq!(turn.at, costly.now());
        }
        for turn in unbroken.preview(60) {
            prop_assert_eq!(Some(*turn.id), model.next());
            model.apply(Op::Act(1));
            prop_assert_eq!(turn.at.ticks(), model.now.on(1));
        }
    }
}
