//! A whole game of Angry Bees, and how the cost of one tick grows with the characters.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{
    BenchmarkId, Criterion, SamplingMode, Throughput, criterion_group, criterion_main,
};
use game_patterns::chance::{Generator, shuffle};
use game_patterns::garden::{
    Cell, Creature, Garden, Movement, Settings, Size, Species, create_bee, create_flower, presets,
};
use game_patterns::strategy::{Field, Move, Schedule, Search, Tagging};

const CHARACTERS: [u32; 3] = [1_000, 10_000, 100_000];

/// Each scene is new and lasts two regrowths, so that no size gets time to drift into a crowd, and
/// the processor cannot learn a small one by heart.
const TICKS_PER_SCENE: u64 = 8;

fn whole_game(criterion: &mut Criterion) {
    let settings = Settings::default();
    let mut seeds = 0..;
    criterion.bench_function("bees_game", |bencher| {
        bencher.iter(|| {
            let mut garden = Garden::new(&settings, seeds.next().unwrap()).unwrap();
            garden.play(|_| {});
            garden
        });
    });
}

/// The dearer tag rules from the first tick.
fn advanced() -> Settings {
    Settings::default().with_tagging(Schedule::new(presets::advanced()))
}

/// A bee to two flowers, as in the game.
fn scattered(characters: u32, seed: u64) -> Garden {
    let bees = characters / 3;
    Garden::new(&advanced().with_bees(bees).with_flowers(characters - bees), seed).unwrap()
}

/// One flower, and everyone else a greedy bee, packed round it in no order.
fn crowded(characters: u32, seed: u64) -> Garden {
    let side = characters.isqrt() as u16 + 1;
    let empty = advanced().with_bees(0).with_flowers(0).with_size(Size::new(side, side).unwrap());
    let mut garden = Garden::new(&empty, seed).unwrap();
    garden.add(create_flower("aster", 10), Cell::new(side / 2, side / 2)).unwrap();

    let mut cells: Vec<_> =
        (0..side).flat_map(|y| (0..side).map(move |x| Cell::new(x, y))).collect();
    shuffle(&mut cells, &mut Generator::new(seed));
    for &cell in &cells[1..characters as usize] {
        garden.add(create_bee(Movement::Greedy), cell).unwrap();
    }
    garden
}

type Hunt = Field<Creature, Move<Species>, Tagging<Species>>;

/// The scattered garden, but with bees that each have a target of their own.
fn hunting(characters: u32, seed: u64) -> (Hunt, Generator) {
    let garden = scattered(characters, seed);
    let mut field = Hunt::new(garden.size(), Tagging::Standard { kind: Species::Flower, leave: 1 });
    let mut previous = None;
    for (resident, number) in garden.iter().zip(0..) {
        let strategy = match (resident.species, number % 3, previous) {
            (Species::Flower, ..) => Move::Stationary,
            (_, 1, Some(quarry)) => Move::Chase(quarry),
            (_, 2, _) => Move::Flee(Search::new(Species::Bee)),
            _ => Move::Nearest(Search::new(Species::Flower).with_min_points(number % 10)),
        };
        let piece = match resident.species {
            Species::Bee => create_bee(resident.movement),
            Species::Flower => create_flower(resident.name, resident.points),
        };
        previous = Some(field.add(piece.with_strategy(strategy), resident.cell).unwrap());
    }
    (field, Generator::new(seed))
}

fn one_tick<S>(
    criterion: &mut Criterion,
    name: &str,
    set_up: impl Fn(u32, u64) -> S,
    tick: impl Fn(&mut S),
) {
    let mut group = criterion.benchmark_group(name);
    group.sample_size(20).sampling_mode(SamplingMode::Flat);
    for characters in CHARACTERS {
        // The scene outlives a sample, so short samples still cover every tick of it.
        let mut scene = None;
        let mut played = 0;
        group.throughput(Throughput::Elements(characters.into()));
        group.bench_function(BenchmarkId::from_parameter(characters), |bencher| {
            bencher.iter_custom(|ticks| {
                let mut spent = Duration::ZERO;
                for _ in 0..ticks {
                    if played % TICKS_PER_SCENE == 0 {
                        scene = None;
                    }
                    let scene = scene.get_or_insert_with(|| set_up(characters, played));
                    let start = Instant::now();
                    tick(black_box(scene));
                    spent += start.elapsed();
                    played += 1;
                }
                spent
            });
        });
    }
}

fn ticks(criterion: &mut Criterion) {
    let tick = |garden: &mut Garden| garden.tick(|_| {}).unwrap();
    one_tick(criterion, "garden", scattered, tick);
    one_tick(criterion, "garden_crowded", crowded, tick);
    one_tick(criterion, "garden_hunting", hunting, |(field, rng)| {
        field.tick(rng, Field::apply_tag)
    });
}

criterion_group!(benches, whole_game, ticks);
criterion_main!(benches);
