//! Whole Monopoly games between four default bots.
//!
//! Every throughput is in games, and the time includes setting each one up.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use game_patterns::chance::Generator;
use game_patterns::monopoly::bots::{BuiltinBot, Match};
use game_patterns::monopoly::{Board, CLASSIC_BOARD, Game, Rules, SIMPLE_BOARD};

/// Enough games in each iteration that the processor cannot learn their branches.
const GAMES: u64 = 1_000;

/// Plays the same games each time, and counts their turns.
fn play(board: &Board, rules: Rules) -> u64 {
    let turns_of = |number: u64| {
        let game = Game::new(board, rules, 4, Generator::stream(0, 2 * number)).unwrap();
        let bots = [BuiltinBot::Default; 4];
        let mut contest = Match::new(game, bots, Generator::stream(0, 2 * number + 1)).unwrap();
        u64::from(contest.play(|_| {}).turns)
    };
    (0..GAMES).map(turns_of).sum()
}

fn games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("monopoly");
    group.sample_size(30).throughput(Throughput::Elements(GAMES));

    let mut classic = Rules::CLASSIC;
    classic.round_limit = Some(1_000);
    for (name, board, rules) in
        [("classic", &*CLASSIC_BOARD, classic), ("simple", &*SIMPLE_BOARD, Rules::SIMPLE)]
    {
        group.bench_function(name, |b| b.iter(|| play(black_box(board), black_box(rules))));
    }
    group.finish();
}

criterion_group!(benches, games);
criterion_main!(benches);
