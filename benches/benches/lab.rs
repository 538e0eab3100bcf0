//! The lab beside two loops over the same games that count only wins, and on one thread and two.
//!
//! `bare` calls the bots and the rules directly. `match` lets a `Match` referee them, as the lab does.

use std::fmt::Debug;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use game_patterns::bots::{Bot, Contest, Match, Random, Search, Viewpoint};
use game_patterns::chance::{Generator, RandomSource};
use game_patterns::lab::Experiment;
use rayon::ThreadPoolBuilder;
use samples::connect_four;
use samples::oh_hell;
use samples::pig;

/// The seed and the bots' generator that the lab gives the game with this number.
fn luck(number: u64) -> (u64, Generator) {
    let mut rng = Generator::stream(0, number);
    let [high, low] = [(); 2].map(|()| u64::from(rng.up_to(u32::MAX)));
    (high << 32 | low, rng)
}

fn bare<G: Contest, B: Bot<G>, const N: usize>(
    mut game: G,
    mut bots: [B; N],
    mut rng: Generator,
) -> G {
    let mut rngs = [(); N].map(|()| rng.fork());
    while !game.is_over() {
        let seat = game.deciders().into_iter().next().unwrap();
        let action = bots[seat].decide(&Viewpoint::new(&game, seat), &mut rngs[seat]).unwrap();
        game.apply(&action, |_| {}).unwrap();
    }
    game
}

fn refereed<G: Contest, B: Bot<G>, const N: usize>(game: G, bots: [B; N], rng: Generator) -> G {
    let mut contest = Match::new(game, bots, rng).unwrap();
    contest.play(|_| {}).unwrap();
    contest.into_game()
}

/// The wins of each seat, with ties shared.
fn wins<G: Contest, const N: usize>(games: u64, play: impl Fn(u64, Generator) -> G) -> [f64; N] {
    let mut wins = [0.0; N];
    for (seed, rng) in (0..games).map(luck) {
        let end = play(seed, rng);
        let scores: [f64; N] = std::array::from_fn(|seat| end.score(seat));
        let highest = scores.into_iter().fold(f64::MIN, f64::max);
        let winners = (0..N).filter(|&seat| scores[seat] == highest);
        let share = 1.0 / winners.clone().count() as f64;
        winners.for_each(|seat| wins[seat] += share);
    }
    wins
}

fn measure<G: Contest<Action: Debug>, B: Bot<G> + Copy + Sync, const N: usize>(
    criterion: &mut Criterion,
    name: &str,
    games: u64,
    new_game: impl Fn(u64) -> G + Copy + Send + Sync + 'static,
    bots: [B; N],
) {
    let experiment = Experiment::new(new_game).between(bots.map(|bot| (name, bot)));
    let (seed, rng) = luck(5);
    let (ours, mut labs) = (bare(new_game(seed), bots, rng), experiment.game(5).unwrap());
    labs.play(|_| {}).unwrap();
    let end = |game: &G| BuildHasherDefault::<DefaultHasher>::new().hash_one(game.view(0));
    assert_eq!(end(&ours), end(labs.game()), "the loops must play the lab's games");

    let mut group = criterion.benchmark_group(format!("lab/{name}"));
    group.sampling_mode(SamplingMode::Flat).sample_size(10).throughput(Throughput::Elements(games));
    group.bench_function("bare", |bencher| {
        bencher.iter(|| wins::<G, N>(games, |seed, rng| bare(new_game(seed), bots, rng)));
    });
    group.bench_function("match", |bencher| {
        bencher.iter(|| wins::<G, N>(games, |seed, rng| refereed(new_game(seed), bots, rng)));
    });
    for threads in [1, 2] {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        group.bench_function(format!("threads/{threads}"), |bencher| {
            bencher.iter(|| pool.install(|| experiment.run(0..games).unwrap()));
        });
    }
    group.finish();
}

fn lab(criterion: &mut Criterion) {
    let board = |_| connect_four::ConnectFour::new();
    let deal = |seed| oh_hell::OhHell::new(3, 7, seed).unwrap();
    measure(criterion, "search", 64, board, [Search::new(100); 2]);
    measure(criterion, "oh_hell", 10_000, deal, [oh_hell::RuleOfThumb; 3]);
    // Games so quick that the counting shows.
    measure(criterion, "connect_four", 50_000, board, [Random; 2]);
    measure(criterion, "pig", 50_000, pig::Pig::new, [pig::HoldAt(20); 2]);
}

criterion_group!(benches, lab);
criterion_main!(benches);
