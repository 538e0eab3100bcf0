//! Whether the intervals and the tests mean what they say.

use game_patterns_lab::bots::{Playable, Random};
use game_patterns_lab::{Difference, Experiment, Measure};

use crate::games::{TicTacToe, measured, showdown};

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
