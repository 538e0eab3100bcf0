//! A frame of a real-time game for 2,000 characters, as a `Sheet` and as a hand-written struct.
//!
//! Each character has eight stats, three derivations and a pool. A frame is one tick and three
//! reads. The characters are idle, or have five named, timed conditions, each with a modifier and
//! a payload. The two versions must agree on a checksum before anything is timed.

mod ours;
mod plain;
mod workload;

use std::hint::black_box;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput, criterion_group, criterion_main};
use workload::{CHARACTERS, CONDITIONS, Character, crowd, frame};

fn measure<C: Character>(group: &mut BenchmarkGroup<WallTime>, name: &str, conditions: usize) {
    let (mut crowd, mut baseline) = (crowd::<C>(conditions), crowd::<plain::Fighter>(conditions));
    for _ in 0..3 {
        assert_eq!(frame(&mut crowd), frame(&mut baseline), "{name} does different work");
    }
    group.bench_function(format!("frame/{name}"), |it| it.iter(|| frame(black_box(&mut crowd))));
    group.bench_function(format!("clone/{name}"), |it| it.iter(|| black_box(&crowd).clone()));
}

fn sheet(criterion: &mut Criterion) {
    for (name, conditions) in [("sheet/idle", 0), ("sheet/conditions", CONDITIONS.len())] {
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(CHARACTERS as u64));
        measure::<ours::Fighter>(&mut group, "ours", conditions);
        measure::<plain::Fighter>(&mut group, "plain", conditions);
        group.finish();
    }
}

criterion_group!(benches, sheet);
criterion_main!(benches);
