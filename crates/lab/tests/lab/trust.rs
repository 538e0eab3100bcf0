//! Whether the intervals and the tests mean what they say.

use game_patterns_lab::bots::{Playable, Random, Viewpoint};
use game_patterns_lab::chance::{Generator, RandomSource};
use game_patterns_lab::{Difference, Experiment, Measure, Report};

use crate::games::{Action, Showdown, TicTacToe, measured, showdown};

/// The chances that the first player wins, and of a draw, when both play at random.
fn odds(game: &TicTacToe, known: &mut [Option<[f64; 2]>], key: usize, mark: usize) -> [f64; 2] {
    if game.is_over() {
        return [game.has_line(0), !game.has_line(0) && !game.has_line(1)].map(f64::from);
    }
    if let Some(odds) = known[key] {
        return odds;
    }
    let (cells, mut sum) = (game.legal_actions(), [0.0; 2]);
    for cell in &cells {
        let mut next = game.clone();
        next.apply(cell, |()| {}).unwrap();
        let [win, draw] = odds(&next, known, key + mark * 3_usize.pow((*cell).into()), 3 - mark);
        sum = [sum[0] + win, sum[1] + draw];
    }
    *known[key].insert(sum.map(|sum| sum / cells.len() as f64))
}

#[test]
fn random_tic_tac_toe_matches_its_enumerated_odds() {
    let [win, draw] = odds(&TicTacToe::default(), &mut vec![None; 3_usize.pow(9)], 0, 1);
    let experiment = Experiment::new(|_| TicTacToe::default()).between([("random", Random); 2]);
    let report = experiment.run(0..5_000).unwrap();
    assert!(report.win_rates_by_position()[0].covers(win + draw / 2.0), "{report}");
    assert!(report.estimate(&Measure::PositionScore(0)).unwrap().covers(win), "{report}");
    assert!(report.estimate(&Measure::Draws).unwrap().covers(draw), "{report}");
}

/// Set `LAB_SEEDS` for a longer run, and add `--nocapture` to see the shares.
fn seeds() -> u64 {
    std::env::var("LAB_SEEDS").map_or(300, |seeds| seeds.parse().unwrap())
}

#[test]
#[expect(clippy::print_stdout, reason = "a longer run is a measurement")]
fn intervals_cover_the_truth_about_95_times_in_100() {
    let reports = (0..seeds()).map(|seed| showdown(2).with_seed(seed).run(0..40).unwrap());
    let reports: Vec<_> = reports.collect();
    for (measure, truth) in [
        (Measure::PositionWins(0), 0.5),
        (Measure::BotWins(1), 0.5),
        (Measure::Draws, 1.0 / 6.0),
        (Measure::BotScore(0), 3.5),
    ] {
        let covering = reports.iter().filter(|it| it.estimate(&measure).unwrap().covers(truth));
        let share = covering.count() as f64 / reports.len() as f64;
        println!("{measure:?} is covered in {share:.4}");
        assert!((0.91..0.985).contains(&share), "{measure:?}: {share}");
    }
}

#[test]
#[expect(clippy::print_stdout, reason = "a longer run is a measurement")]
fn a_game_against_itself_on_other_seeds_seldom_raises_an_alarm() {
    let comparisons = seeds() / 5;
    let raises_alarm = |&seed: &u64| {
        let [ours, theirs] = [2 * seed, 2 * seed + 1].map(|seed| measured(2).with_seed(seed));
        let differences = ours.compare(&theirs, 0..60).unwrap().differences();
        assert!(differences.iter().any(|difference| difference.change() != 0.0));
        differences.iter().any(Difference::exceeds_noise)
    };
    let share = (0..comparisons).filter(raises_alarm).count() as f64 / comparisons as f64;
    println!("false alarms: {share:.4}");
    assert!(share <= 0.05, "{share}");
}

#[test]
#[expect(clippy::print_stdout, reason = "a longer run is a measurement")]
fn a_ladder_of_six_rungs_seldom_finds_skill_in_a_game_of_luck() {
    // A seat's throw is random, whatever its budget. A budget only skips some random numbers, so
    // that the six rungs are independent of each other.
    let bot = |budget: u32| {
        move |_: &Viewpoint<Showdown>, rng: &mut Generator| {
            (0..budget).for_each(|_| _ = rng.up_to(1));
            Some(Action::Show { throw: rng.up_to(999) })
        }
    };
    let ladders = seeds() / 6;
    let (mut corrected, mut uncorrected) = (0, 0);
    for seed in 0..ladders {
        let ladder = showdown(2).with_seed(seed).ladder(0..=6, bot, 300..340).unwrap();
        corrected += u64::from(ladder.rungs_with_skill().next().is_some());
        uncorrected += u64::from(ladder.rungs().iter().any(|rung| rung.wins().low > 0.5));
    }
    println!("of {ladders} ladders: {corrected} false alarms, and {uncorrected} if uncorrected");
    assert!(20 * corrected <= ladders && corrected < uncorrected);
}

#[test]
#[expect(clippy::print_stdout, reason = "a longer run is a measurement")]
fn the_findings_of_a_fair_game_seldom_claim_an_advantage() {
    let reports = seeds() / 3;
    let claims = |&seed: &u64| {
        let experiment = showdown(4).with_seed(seed).with_wins_by("seat", |_, _, seat| seat / 2);
        experiment.run(300..360).unwrap().findings().sentences().join(" ").contains(" wins ")
    };
    let share = (0..reports).filter(claims).count() as f64 / reports as f64;
    println!("false claims: {share:.4}");
    assert!(share <= 0.05, "{share}");
}

/// The label is whether a seat threw more than 2, so most seats of a game share it.
fn high_throws(seats: usize) -> Experiment<Showdown, Random> {
    showdown(seats).with_wins_by("high", |start, _, seat| start.throws[seat] > 2)
}

#[test]
#[expect(clippy::print_stdout, reason = "a longer run is a measurement")]
fn the_interval_of_a_shared_label_is_neither_too_wide_nor_too_narrow() {
    for seats in [2, 4] {
        // Half of the seats throw an odd number, and they take the win if the highest throw is odd.
        let labelled = showdown(seats).with_wins_by("odd", |start, _, seat| start.throws[seat] % 2);
        let highest_is = |face: i32| {
            let up_to = |face: i32| (f64::from(face) / 6.0).powi(seats as i32);
            up_to(face) - up_to(face - 1)
        };
        let truth = [1, 3, 5].map(highest_is).iter().sum::<f64>() / (seats as f64 / 2.0);
        let covers = |&seed: &u64| {
            let report = labelled.clone().with_seed(seed).run(300..360).unwrap();
            report.win_rates_by("odd")["1"].covers(truth)
        };
        let runs = seeds() / 3;
        let share = (0..runs).filter(covers).count() as f64 / runs as f64;
        println!("a label among {seats} seats is covered in {share:.4}");
        assert!((0.9..0.99).contains(&share), "{seats} seats: {share}");
    }
}

#[test]
fn a_report_saved_without_the_cross_term_keeps_its_bytes_and_a_wider_interval() {
    let width = |report: &Report| {
        let wins = report.win_rates_by("high")["true"];
        wins.high - wins.low
    };
    let without_cross_term = |report: &Report| {
        let mut json = serde_json::to_value(report).unwrap();
        let sums = json["totals"]["sums"].as_array_mut().unwrap();
        sums.retain(|sum| sum[0].get("label_cross_term").is_none());
        json
    };
    let run = |games| high_throws(4).run(games).unwrap();
    let (new, saved) = (run(0..50), without_cross_term(&run(0..50)));
    let mut old: Report = serde_json::from_value(saved.clone()).unwrap();
    assert_eq!(serde_json::to_value(&old).unwrap(), saved);
    assert!(width(&old) > 2.0 * width(&new));
    assert!(old.measures().eq(new.measures()));
    assert_eq!(serde_json::from_value::<Report>(serde_json::to_value(&new).unwrap()).unwrap(), new);

    old.merge(&run(50..80)).unwrap();
    assert_eq!(serde_json::to_value(&old).unwrap(), without_cross_term(&run(0..80)));
    let pair = high_throws(2).run(0..50).unwrap();
    assert_eq!(serde_json::to_value(&pair).unwrap(), without_cross_term(&pair));
}
