//! Whole classic games between four default bots: with no pool, on one thread and on two.

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use game_patterns::monopoly::bots::BuiltinBot;
use game_patterns::monopoly::{CLASSIC_BOARD, Rules};
use game_patterns::monopoly_lab::Experiment;
use rayon::ThreadPoolBuilder;

/// Several batches, so that the waits between them are measured too.
const GAMES: u64 = 16_384;

fn simulation(criterion: &mut Criterion) {
    let experiment =
        Experiment::new(&CLASSIC_BOARD, Rules::CLASSIC, [BuiltinBot::Default; 4], 0).unwrap();
    let run = || experiment.run(0..GAMES, |_| {}).unwrap();
    let par_run = || experiment.par_run(0..GAMES, |_| {}).unwrap();

    let mut group = criterion.benchmark_group("simulation");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.throughput(Throughput::Elements(run().turns()));
    group.bench_function("no_pool", |bencher| bencher.iter(run));
    for threads in [1, 2] {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        group.bench_function(format!("threads/{threads}"), |bencher| {
            bencher.iter(|| pool.install(par_run));
        });
    }
    group.finish();
}

criterion_group!(benches, simulation);
criterion_main!(benches);
