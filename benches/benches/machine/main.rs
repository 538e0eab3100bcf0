//! One nested machine and one stream of events, three ways: `stance`, statig and a bare `match`.
//!
//! ```text
//! Alive: Calm (Idle, Patrol { steps }) and Combat (Attack, Defend)
//! Dead
//! ```
//!
//! The stream has guards, events that bubble up one and two levels, events that nobody handles,
//! and transitions between siblings, between parents and to the same state. Every entry, exit and
//! action is folded into a checksum, on which the three must agree before anything is timed.

mod ours;
mod with_match;
mod with_statig;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use game_patterns::chance::{Generator, Weighted};

const EVENTS: usize = 10_000;

#[derive(Clone, Copy)]
enum Event {
    Wander(u8),
    Rest,
    Spot,
    Switch,
    Lose,
    Hit,
    Kill,
    Revive,
}

#[derive(Clone, Copy)]
enum Name {
    Alive = 1,
    Calm,
    Idle,
    Patrol,
    Combat,
    Attack,
    Defend,
    Dead,
}

#[derive(Debug, Default, PartialEq)]
struct World {
    checksum: u32,
    hits: u32,
}

impl World {
    /// Cheap, so that the machine is what is timed, and sensitive to order.
    fn note(&mut self, code: u32) {
        self.checksum = self.checksum.wrapping_mul(33) ^ code;
    }

    fn enter(&mut self, name: Name) {
        self.note(name as u32);
    }

    fn exit(&mut self, name: Name) {
        self.note(16 + name as u32);
    }

    fn enter_patrol(&mut self, steps: u8) {
        self.enter(Name::Patrol);
        self.note(steps.into());
    }

    fn hit(&mut self) {
        self.hits += 1;
        self.note(32);
    }

    fn may_attack(&self) -> bool {
        !self.hits.is_multiple_of(4)
    }
}

fn machine(criterion: &mut Criterion) {
    use Event::{Hit, Kill, Lose, Rest, Revive, Spot, Switch, Wander};
    let calm = [(Wander(1), 3), (Wander(2), 3), (Rest, 3), (Spot, 4)];
    let rough = [(Switch, 6), (Lose, 3), (Hit, 4), (Kill, 1), (Revive, 4)];
    let table = Weighted::new(calm.into_iter().chain(rough)).unwrap();
    let mut rng = Generator::new(0);
    let events: Vec<Event> = (0..EVENTS).map(|_| *table.pick(&mut rng)).collect();

    let mut group = criterion.benchmark_group("machine");
    group.throughput(Throughput::Elements(EVENTS as u64));
    let runs = [ours::run, with_statig::run, with_match::run];
    for (name, run) in ["ours", "statig", "match"].into_iter().zip(runs) {
        assert_eq!(run(&events), with_match::run(&events), "{name} does different work");
        group.bench_function(name, |bencher| bencher.iter(|| run(black_box(&events))));
    }
    group.finish();
}

criterion_group!(benches, machine);
criterion_main!(benches);
