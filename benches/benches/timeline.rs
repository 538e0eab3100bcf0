//! One turn on the timeline, beside the standard library's heap doing the same sums.
//!
//! `binary_heap` pops and pushes. `binary_heap_peek_mut` changes the top in place, which is the
//! quickest that a hand-written scheduler can use that heap. Neither can remove or move an actor.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use game_patterns::chance::{Generator, RandomSource};
use game_patterns::turns::Timeline;

/// Holds its own speed and remainder, so that a turn touches no memory but the heap's.
struct Actor {
    tick: u64,
    ticket: u64,
    id: u32,
    speed: u16,
    rest: u16,
}

impl Actor {
    fn requeue(&mut self, tickets: &mut u64) -> u32 {
        let (steps, speed) = ((1 << 32) + u64::from(self.rest), u64::from(self.speed));
        self.tick += steps / speed;
        self.rest = (steps % speed) as u16;
        *tickets += 1;
        self.ticket = *tickets;
        self.id
    }

    /// One wide comparison needs no branch, as comparing a pair would.
    fn key(&self) -> Reverse<u128> {
        Reverse(u128::from(self.tick) << 64 | u128::from(self.ticket))
    }
}

impl Ord for Actor {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Actor {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Actor {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Actor {}

#[derive(Default)]
struct ByHand {
    heap: BinaryHeap<Actor>,
    tickets: u64,
}

impl ByHand {
    fn join(&mut self, id: u32, speed: u16) {
        let mut actor = Actor { tick: 0, ticket: 0, id, speed, rest: 0 };
        actor.requeue(&mut self.tickets);
        self.heap.push(actor);
    }

    fn pop_and_push(&mut self) -> Option<u32> {
        let mut actor = self.heap.pop()?;
        let id = actor.requeue(&mut self.tickets);
        self.heap.push(actor);
        Some(id)
    }

    fn change_in_place(&mut self) -> Option<u32> {
        Some(self.heap.peek_mut()?.requeue(&mut self.tickets))
    }
}

fn timeline(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("timeline");
    for actors in [1000, 100_000] {
        let (mut ours, mut popped, mut peeked) =
            (Timeline::new(), ByHand::default(), ByHand::default());
        let mut rng = Generator::new(0);
        for id in 0..actors {
            let speed = 1 + rng.up_to(999) as u16;
            ours.join(id, speed).unwrap();
            popped.join(id, speed);
            peeked.join(id, speed);
        }
        // This stirs the heaps, and shows that all three do the same job.
        for _ in 0..3 * actors {
            assert_eq!([popped.pop_and_push(), peeked.change_in_place()], [ours.advance(); 2]);
        }
        group.bench_function(BenchmarkId::new("ours", actors), |bencher| {
            bencher.iter(|| black_box(&mut ours).advance());
        });
        group.bench_function(BenchmarkId::new("binary_heap", actors), |bencher| {
            bencher.iter(|| black_box(&mut popped).pop_and_push());
        });
        group.bench_function(BenchmarkId::new("binary_heap_peek_mut", actors), |bencher| {
            bencher.iter(|| black_box(&mut peeked).change_in_place());
        });
    }
    group.finish();
}

criterion_group!(benches, timeline);
criterion_main!(benches);
