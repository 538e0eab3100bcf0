//! Searches of Connect Four from the empty board: ours, through the public traits, beside a
//! hand-written one.

mod plain_uct;

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use game_patterns::bots::{Bot, Parallel, Search, Viewpoint};
use game_patterns::chance::Generator;
use plain_uct::{Board, Luck, best_column};
use rayon::ThreadPoolBuilder;
use samples::connect_four::ConnectFour;

const SIMULATIONS: u32 = 100_000;

fn search(criterion: &mut Criterion) {
    let game = ConnectFour::new();
    let viewpoint = Viewpoint::new(black_box(&game), 0);
    let (mut search, rng) = (Search::new(SIMULATIONS), &mut Generator::new(1));

    let mut group = criterion.benchmark_group("search");
    group.sampling_mode(SamplingMode::Flat).sample_size(20);
    group.throughput(Throughput::Elements(SIMULATIONS.into()));
    group.bench_function("plain_uct", |bencher| {
        let luck = &mut Luck(1);
        bencher.iter(|| best_column(black_box(Board::default()), SIMULATIONS, luck));
    });
    group.bench_function("ours", |bencher| bencher.iter(|| search.decide(&viewpoint, rng)));
    // The default splits this budget in two, where the baseline grows one deeper tree.
    group.bench_function("one_tree", |bencher| {
        bencher.iter(|| search.with_trees(1).decide(&viewpoint, rng));
    });
    for threads in [1, 2] {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        group.bench_function(format!("threads/{threads}"), |bencher| {
            bencher.iter(|| pool.install(|| Parallel(search).decide(&viewpoint, rng)));
        });
    }
    group.finish();
}

criterion_group!(benches, search);
criterion_main!(benches);
