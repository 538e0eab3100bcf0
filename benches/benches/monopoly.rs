//! Whole Monopoly games, beside the least that any engine must do.
//!
//! Every throughput is in turns, and the engine's time includes setting each game up. A shared
//! machine's speed drifts from one benchmark to the next, so each of the engine's iterations is also
//! followed by a bare walk, and the median ratio of those pairs is printed.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use game_patterns::chance::Generator;
use game_patterns::monopoly::bots::{BuiltinBot, Match};
use game_patterns::monopoly::{Board, CLASSIC_BOARD, Game, Rules, SIMPLE_BOARD};

/// Enough games in each iteration that the processor cannot learn their branches.
const GAMES: u64 = 1_000;
const BARE_TURNS: u64 = 1_000_000;

/// One token on the classic board, with dice, doubles, jail and movement cards, and no money.
mod bare_walk {
    const JAIL: usize = 40;

    /// SplitMix64, scaled to `0..n`.
    fn below(state: &mut u64, n: u64) -> usize {
        *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut z = *state;
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((z >> 32) * n) >> 32) as usize
    }

    /// Where a token that arrives on `square` comes to rest.
    fn settle(square: usize, rng: &mut u64) -> usize {
        match square {
            30 => JAIL,
            2 | 17 | 33 => [0, JAIL].get(below(rng, 16)).copied().unwrap_or(square),
            7 | 22 | 36 => match below(rng, 16) {
                card @ 0..=5 => [0, 5, 11, 24, 39, JAIL][card],
                6 | 7 => ((square + 5) / 10 * 10 + 5) % 40,
                8 if square == 22 => 28,
                8 => 12,
                9 => settle(square - 3, rng),
                _ => square,
            },
            _ => square,
        }
    }

    /// How many throws ended on each square, and in jail.
    pub fn walk(turns: u64, mut rng: u64) -> [u64; 41] {
        let mut rests = [0_u64; 41];
        let mut square = 0;
        for _ in 0..turns {
            for throw in 1..=3 {
                let (a, b) = (below(&mut rng, 6) + 1, below(&mut rng, 6) + 1);
                let from = if square == JAIL { 10 } else { square };
                square =
                    if a == b && throw == 3 { JAIL } else { settle((from + a + b) % 40, &mut rng) };
                rests[square] += 1;
                if a != b || square == JAIL {
                    break;
                }
            }
        }
        rests
    }
}

/// Plays the same whole games between four default bots each time, and counts their turns.
fn play(board: &Board, rules: Rules) -> u64 {
    let turns_of = |number: u64| {
        let game = Game::new(board, rules, 4, Generator::stream(0, 2 * number)).unwrap();
        let bots = [BuiltinBot::Default; 4];
        let mut contest = Match::new(game, bots, Generator::stream(0, 2 * number + 1)).unwrap();
        u64::from(contest.play(|_| {}).turns)
    };
    (0..GAMES).map(turns_of).sum()
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn turns(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("monopoly");
    group.sample_size(30);

    let walk = || bare_walk::walk(BARE_TURNS, black_box(1));
    group.throughput(Throughput::Elements(BARE_TURNS));
    group.bench_function("bare_walk", |b| b.iter(walk));

    let mut classic = Rules::CLASSIC;
    classic.round_limit = Some(1_000);
    for (name, board, rules) in
        [("classic", &*CLASSIC_BOARD, classic), ("simple", &*SIMPLE_BOARD, Rules::SIMPLE)]
    {
        let turns = play(board, rules);
        let mut ratios = Vec::new();
        let mut pair = |_| {
            let engine = time(|| play(black_box(board), black_box(rules)));
            ratios.push(engine.div_duration_f64(time(walk)) * BARE_TURNS as f64 / turns as f64);
            engine
        };
        group.throughput(Throughput::Elements(turns));
        group.bench_function(name, |b| b.iter_custom(|count| (0..count).map(&mut pair).sum()));

        ratios.sort_by(f64::total_cmp);
        if let Some(median) = ratios.get(ratios.len() / 2) {
            println!(
                "A {name} turn costs {median:.2} bare-walk turns, in {} pairs\n",
                ratios.len()
            );
        }
    }
    group.finish();
}

criterion_group!(benches, turns);
criterion_main!(benches);
