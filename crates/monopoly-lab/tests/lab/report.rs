use game_patterns_monopoly_lab::chance::{Generator, shuffle};
use game_patterns_monopoly_lab::monopoly::board::SquareKind;
use game_patterns_monopoly_lab::monopoly::bots::BuiltinBot;
use game_patterns_monopoly_lab::monopoly::{CLASSIC_BOARD, Ending, Rules, SIMPLE_BOARD};
use game_patterns_monopoly_lab::{Experiment, MAX_GAMES, MergeError, Rate, Report};
use serde_json::{Value, json};

use crate::boards::{assert_close, board, brief, classic, limited, ring};

fn shares(rates: Vec<Rate>) -> Vec<f64> {
    rates.iter().map(|rate| rate.share).collect()
}

#[test]
fn a_report_adds_up_its_games_and_splits_shared_wins() {
    for (experiment, players, has_ties) in [(classic(1), 3, false), (brief(8, 1), 8, true)] {
        let mut games = Vec::new();
        let report = experiment.run(0..100, |game| games.push(*game)).unwrap();
        let (mut by_bot, mut by_position) = (vec![0.0; players], vec![0.0; players]);
        for game in &games {
            for seat in game.outcome.winners.iter() {
                let part = 0.01 / game.outcome.winners.len() as f64;
                by_bot[game.bot_in(seat).unwrap()] += part;
                by_position[game.position_of(seat).unwrap()] += part;
            }
        }
        assert_close(&shares(report.win_rates_by_bot()), &by_bot, 1e-12);
        assert_close(&shares(report.win_rates_by_position()), &by_position, 1e-12);

        let outcomes = || games.iter().map(|game| game.outcome);
        assert_eq!(report.turns(), outcomes().map(|it| u64::from(it.turns)).sum::<u64>());
        assert_eq!(report.rounds(), outcomes().map(|it| u64::from(it.rounds)).sum::<u64>());
        let cut_off = outcomes().filter(|it| it.ending == Ending::RoundLimit).count();
        let shared = outcomes().filter(|it| it.winners.len() > 1).count();
        assert_eq!((report.unfinished(), report.shared()), (cut_off as u64, shared as u64));
        assert!(cut_off > 0 && (shared > 0 || !has_ties));
    }
}

#[test]
fn the_histogram_counts_every_finished_game_in_its_bar() {
    // Taxes drain the players at a steady rate, so their cash sets how long games last.
    let board = board(ring(8, [(3, SquareKind::Tax(100))]));
    for (cash, limit) in [(50, 1000), (1500, 1000), (1500, 97), (6000, 455), (30_000, 1_000_000)] {
        let mut rules = limited(Rules::SIMPLE, limit);
        (rules.salary, rules.starting_cash) = (0, cash);
        let experiment = Experiment::new(&board, rules, [BuiltinBot::Default; 2], 0).unwrap();
        let mut outcomes = Vec::new();
        let report = experiment.run(0..120, |game| outcomes.push(game.outcome)).unwrap();
        outcomes.retain(|outcome| outcome.ending == Ending::LastPlayerLeft);

        let bars = report.histogram();
        assert!((5..=21).contains(&bars.len()), "{bars:?}");
        assert_eq!(bars.iter().map(|bar| bar.games).sum::<u64>(), outcomes.len() as u64);
        for bar in bars {
            let inside = outcomes.iter().filter(|outcome| bar.rounds.contains(&outcome.rounds));
            assert_eq!(bar.games, inside.count() as u64, "{bar:?}");
            assert!(!bar.rounds.is_empty() && *bar.rounds.end() <= limit, "{bar:?}");
        }
    }
}

/// A report of one-round games between two bots, with the first bot's wins as given.
fn invented(first: u64, games: u64, wins: u64) -> Value {
    let mut report = serde_json::to_value(brief(2, 0).run(0..1, |_| {}).unwrap()).unwrap();
    let points = json!([840 * wins, 840 * (games - wins)]);
    let counts = json!({
        "games": games, "turns": 2 * games, "rounds": games, "unfinished": games, "shared": 0,
        "bot_points": points, "position_points": points,
        "ranges": [{ "start": first, "end": first + games }],
    });
    report.as_object_mut().unwrap().extend(counts.as_object().unwrap().clone());
    report
}

fn load(report: Value) -> Result<Report, serde_json::Error> {
    serde_json::from_value(report)
}

#[test]
fn an_intervals_ends_are_the_shares_that_leave_the_result_just_plausible() {
    for (games, wins) in [(263, 81), (20, 0), (29, 1), (1, 1), (1_000_000, 250_000)] {
        let rate = load(invented(0, games, wins)).unwrap().win_rates_by_bot()[0];
        assert!(0.0 <= rate.low && rate.low <= rate.share && rate.share <= rate.high);
        assert!(rate.low < rate.high && rate.high <= 1.0);
        for end in [rate.low, rate.high] {
            let deviation = (end * (1.0 - end) / games as f64).sqrt();
            assert_close(&[(end - rate.share).abs()], &[1.959964 * deviation], 1e-7);
        }
    }
}

#[test]
fn parts_merge_into_the_whole_in_any_order() {
    let experiment = classic(2);
    let whole = experiment.run(10..70, |_| {}).unwrap();
    let mut parts =
        [10..11, 11..30, 30..31, 31..55, 55..70].map(|it| experiment.run(it, |_| {}).unwrap());
    for seed in 0..20 {
        shuffle(&mut parts, &mut Generator::new(seed));
        let mut merged = parts[0].clone();
        parts[1..].iter().for_each(|part| merged.merge(part).unwrap());
        assert_eq!(merged, whole);
    }
}

#[test]
fn a_refused_merge_changes_nothing() {
    let (two, other) = ([BuiltinBot::Default; 2], [BuiltinBot::Default, BuiltinBot::Random]);
    let run = |board, rules, bots, seed, games| {
        Experiment::new(board, rules, bots, seed).unwrap().run(games, |_| {}).unwrap()
    };
    let (simple, rules) = (&*SIMPLE_BOARD, Rules::SIMPLE);
    let mut report = run(simple, rules, two, 0, 0..5);
    report.merge(&run(simple, rules, two, 0, 10..15)).unwrap();
    let before = report.clone();

    let names = |bots: [BuiltinBot; 2]| bots.map(|bot| bot.to_string()).to_vec();
    for (part, error) in [
        (run(simple, rules, two, 0, 5..12), MergeError::Overlap(10..12)),
        (run(simple, rules, two, 0, 2..3), MergeError::Overlap(2..3)),
        (run(simple, rules, two, 1, 5..10), MergeError::Seeds(0, 1)),
        (run(simple, rules, other, 0, 5..10), MergeError::Bots(names(two), names(other))),
        (run(simple, limited(rules, 11), two, 0, 5..10), MergeError::Rules),
        (run(&CLASSIC_BOARD, rules, two, 0, 5..10), MergeError::Boards),
    ] {
        assert_eq!(report.merge(&part), Err(error));
        assert_eq!(report, before);
    }
    let mut full = load(invented(0, MAX_GAMES, 1)).unwrap();
    let one_more = load(invented(MAX_GAMES, 1, 1)).unwrap();
    assert_eq!(full.merge(&one_more), Err(MergeError::GameCount(MAX_GAMES + 1)));
    assert_eq!(format!("{:?}", MergeError::Boards), "the reports have different boards");
}

#[test]
fn a_saved_report_that_does_not_add_up_is_refused() {
    for (place, value, cause) in [
        ("/games", json!(11), "games are not those"),
        ("/ranges", json!([]), "ranges"),
        ("/bot_points/0", json!(u64::MAX), "points"),
        ("/position_points", json!([8400]), "points"),
        ("/unfinished", json!(9), "do not add up"),
        ("/lengths", json!({ "4294967295": 1 }), "lengths"),
        ("/shared", json!(11), "shared"),
        ("/rounds", json!(11), "rounds do not fit"),
        ("/turns", json!(21), "turns"),
        ("/experiment/bots", json!(["alone"]), "bots"),
        ("/experiment/seed", json!("-1"), "not a number"),
        ("/experiment/rules/round_limit", json!(null), "no round limit"),
        ("/experiment/rules/dice_sides", json!(0), "dice_sides"),
    ] {
        let mut report = invented(0, 10, 4);
        *report.pointer_mut(place).unwrap() = value;
        let message = load(report).unwrap_err().to_string();
        assert!(message.contains(cause), "{place}: {message}");
    }
}
