//! What a reader is told first, in games whose answers are known.

use game_patterns_lab::bots::{Random, Search, Viewpoint};
use game_patterns_lab::chance::Generator;
use game_patterns_lab::{Experiment, Findings, Measure, Sweep};

use crate::games::{Action, Showdown, TicTacToe, measured, showdown, with_bonus};

fn assert_says(findings: &Findings, line: usize, words: &str) {
    assert!(findings.sentences()[line].contains(words), "no {words:?} at {line} in\n{findings}");
}

#[test]
fn a_report_opens_with_the_advantage_and_its_size() {
    let report = with_bonus(6).run(0..50).unwrap();
    let findings = report.findings();
    assert!(report.to_string().starts_with(&findings.to_string()));
    assert_says(&findings, 0, "The 1st to move wins 100.0%");
    assert_says(&findings, 0, "50.0 points above a fair share of 50%");
    assert!(findings.to_string().lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn a_fair_game_is_given_a_bound_and_labels_name_both_extremes() {
    let findings = measured(2).run(0..400).unwrap().findings();
    assert_says(&findings, 0, "No playing position has a clear advantage: each is within");
    assert_says(&findings, 1, "A seat with throw \"6\" wins 9");
    assert_says(&findings, 1, "A seat with throw \"1\" wins");
}

#[test]
fn a_game_for_one_has_scores_and_no_wins() {
    let solo = |bonus| {
        showdown(1).with_game("solo", move |seed| Showdown { bonus, ..Showdown::new(1, seed) })
    };
    let report = solo(0).with_wins_by("throw", |game, _, _| game.throws[0]).run(0..50).unwrap();
    let comparison = solo(0).compare(&solo(2), 0..50).unwrap();
    let sweep = Sweep::run("bonus", [0, 3, 2], solo, 0..50).unwrap();
    let ladder = solo(0).ladder([0, 1], Search::new, 0..10).unwrap();
    assert_says(&report.findings(), 0, "The mean score is 3.");
    assert_says(&comparison.findings(), 0, "the mean score rises by 2.00");
    assert_says(&sweep.findings(), 0, "at bonus 3, and the lowest is");
    assert_says(&ladder.findings(), 0, "The mean score is");
    assert_eq!(sweep.fairest(), None);
    let text = format!("{report}{comparison}{sweep}{ladder}{}", ladder.to_svg()).to_lowercase();
    assert!(!text.contains("win") && !text.contains("draws"), "{text}");
    assert_eq!(comparison.to_string().matches("\n  score").count(), 1);
}

#[test]
fn scores_of_0_or_1_are_not_printed_beside_the_wins() {
    let experiment = |seed| {
        Experiment::new(|_| TicTacToe::default()).with_seed(seed).between([("random", Random); 2])
    };
    let sweep = Sweep::run("seed", [0, 1], experiment, 0..30).unwrap();
    let comparison = experiment(0).compare(&experiment(1), 0..30).unwrap();
    let text = format!("{sweep}{comparison}{}", comparison.baseline());
    assert!(text.contains("wins of 1st to move") && !text.contains("score"), "{text}");
    assert!(text.contains("use `with_action_kinds`"), "{text}");
    let text = showdown(2).run(0..30).unwrap().to_string();
    assert!(text.contains("mean score") && !text.contains("with_action_kinds"), "{text}");
}

#[test]
fn a_sweep_names_the_fairest_value_and_a_bound_that_holds() {
    // A bonus of 1 wins with 21 of the 36 pairs of throws and ties with 5: 15.3 points too many.
    let sweep = Sweep::run("bonus", [3, 1, 2], with_bonus, 0..400).unwrap();
    assert_eq!(sweep.fairest().unwrap().value, "1");
    assert_says(&sweep.findings(), 0, "The fairest bonus in these games is 1");
    let first = sweep.findings().sentences()[0].clone();
    let (_, rest) = first.split_once("clearly not fair, and may be up to ").unwrap();
    let bound: f64 = rest.split(' ').next().unwrap().parse().unwrap();
    assert!((15.3..25.0).contains(&bound), "{first}");
    assert_says(&sweep.findings(), 1, "From bonus 3 to 1, the win rate of the 1st to move falls");
}

#[test]
fn longer_games_are_found_even_if_the_median_is_the_same() {
    // With the lower throws, the variant's bot is a little faster. With a 6 it may wait for long.
    let bot = |waits_on_six: u32| {
        move |viewpoint: &Viewpoint<Showdown>, rng: &mut Generator| {
            use game_patterns_lab::chance::RandomSource;
            let odds = match viewpoint.view().throws[0] {
                6 => waits_on_six,
                1 => u32::from(waits_on_six == 0) * 3,
                _ => 0,
            };
            if rng.up_to(odds) > 0 { Some(Action::Wait) } else { viewpoint.actions().next() }
        }
    };
    let [usual, variant] = [0, 60].map(|odds| showdown(1).between([("bot", bot(odds))]));
    let comparison = usual.compare(&variant, 0..600).unwrap();
    let longer = comparison.differences().into_iter().find(|it| it.measure == Measure::Longer);
    assert!(!longer.unwrap().exceeds_noise());
    let findings = comparison.findings();
    assert!(findings.sentences().join(" ").contains("the longest games are longer"), "{findings}");
}
