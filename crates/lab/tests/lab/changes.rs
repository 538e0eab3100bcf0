//! Comparisons, sweeps and ladders.

use game_patterns_lab::bots::{Random, Search};
use game_patterns_lab::{Comparison, Difference, Experiment, Measure, Sweep};

use crate::games::{TicTacToe, measured, showdown, with_bonus};

fn marked(differences: &[Difference]) -> Vec<Measure> {
    differences.iter().filter(|it| it.exceeds_noise()).map(|it| it.measure.clone()).collect()
}

#[test]
fn on_the_same_seeds_a_game_differs_from_itself_in_nothing() {
    let comparison = measured(3).compare(&measured(3), 0..30).unwrap();
    assert!(comparison.differences().iter().all(|it| it.change() == 0.0 && it.noise == 0.0));
    assert!(comparison.to_string().contains("No difference exceeds the noise."));
}

#[test]
fn a_real_change_is_marked_and_each_side_is_named() {
    let comparison = with_bonus(0).compare(&with_bonus(2), 0..200).unwrap();
    let found = marked(&comparison.differences());
    assert!(found.contains(&Measure::PositionWins(0)) && !found.contains(&Measure::Longer));
    assert!(!found.contains(&Measure::BotWins(0)) && !found.contains(&Measure::PositionScore(1)));
    let text = comparison.to_string();
    assert!(
        text.starts_with("With \"bonus 2\", the win rate of the 1st to move rises by"),
        "{text}"
    );
    assert!(text.contains("\nBaseline: bonus 0\nVariant:  bonus 2\n"));
}

#[test]
fn a_row_is_not_named_for_a_bot_that_only_one_side_has() {
    let variant = showdown(2).between([("other", Random); 2]);
    let text = showdown(2).compare(&variant, 0..9).unwrap().to_string();
    assert!(text.contains("Variant:  bots other, other\n") && text.contains("wins of bot #1 "));
}

#[test]
fn rows_of_actions_that_never_differed_are_left_out() {
    let text = showdown(2).compare(&showdown(2), 0..20).unwrap().to_string();
    assert!(text.contains("since no pair differed: ") && !text.contains("Show actions"), "{text}");
}

#[test]
fn an_earlier_cut_off_does_not_pass_for_shorter_games() {
    let comparison = showdown(2).compare(&showdown(2).with_max_actions(5), 0..300).unwrap();
    let found = marked(&comparison.differences());
    assert!(found.contains(&Measure::CutOff) && !found.contains(&Measure::Longer));
    let medians = [comparison.baseline(), comparison.variant()].map(|it| it.length_quantile(0.5));
    assert_eq!(medians[0], medians[1]);
    assert!(comparison.to_string().contains("Variant:  cut off at 5\n"));
}

#[test]
fn comparisons_merge_exactly_and_load_again() {
    let compare = |games| measured(2).compare(&measured(2).with_seed(1), games).unwrap();
    let mut parts = compare(3..50);
    parts.merge(&compare(0..3)).unwrap();
    assert_eq!(parts, compare(0..50));
    let saved = serde_json::to_string(&parts).unwrap();
    assert_eq!(serde_json::from_str::<Comparison>(&saved).unwrap(), parts);
}

#[test]
fn a_sweep_is_its_comparisons_with_noise_for_them_all() {
    let sweep = Sweep::run("bonus", [0, 1, 6], with_bonus, 0..100).unwrap();
    let (steps, alone) = (sweep.steps(), with_bonus(0).compare(&with_bonus(6), 0..100).unwrap());
    assert_eq!(steps.iter().map(|step| step.value).collect::<Vec<_>>(), ["0", "1", "6"]);
    assert_eq!([steps[0].report, steps[2].report], [alone.baseline(), alone.variant()]);
    for (among, alone) in steps[2].differences.iter().zip(alone.differences()) {
        assert_eq!(among.change(), alone.change());
        assert!(among.noise > alone.noise || alone.noise == 0.0);
    }
    assert!(sweep.to_string().contains("100.00% *"), "{sweep}");
    assert_eq!(sweep.to_svg(&Measure::PositionWins(0)).unwrap().matches("<circle").count(), 3);
    assert_eq!(sweep.to_svg(&Measure::Own("unknown".into())), None);
}

#[test]
fn a_ladder_tells_skill_from_luck() {
    let skill = Experiment::new(|_| TicTacToe::default()).ladder([0, 40], Search::new, 0..40);
    assert_eq!(skill.unwrap().rungs_with_skill().count(), 1);

    let luck = showdown(3).ladder([0, 4], |_| Random, 0..60).unwrap();
    let rung = &luck.rungs()[0];
    assert_eq!(rung.report.bots(), ["budget 4", "budget 0", "budget 0"]);
    assert!(luck.to_string().starts_with("No rung clearly beats a fair share of 33.3%"), "{luck}");
}

#[test]
fn users_text_stays_text_and_one_game_draws_no_nonsense() {
    const TRICK: &str = "</text><script>&\u{1b}[2J";
    let experiment = |_| {
        let named = showdown(2).with_name(TRICK).with_measure(TRICK, |_| 1);
        named.with_wins_by("\u{1b}", |_, _, _| TRICK).with_action_kinds(|_| TRICK)
    };
    let sweep = Sweep::run(TRICK, [TRICK; 2], experiment, 0..1).unwrap();
    let comparison = experiment("").compare(&experiment(""), 0..1).unwrap();
    let ladder = experiment("").ladder([0, 1], Search::new, 0..1).unwrap();
    let report = comparison.baseline();
    assert!(!format!("{sweep}{comparison}{ladder}{report}").contains('\u{1b}'));
    let pictures = report.measures().map(|measure| sweep.to_svg(measure).unwrap());
    for picture in pictures.chain([ladder.to_svg()]) {
        for markup in ["<script", "&\u{1b}", "NaN", "inf"] {
            assert!(!picture.contains(markup), "{markup} in {picture}");
        }
    }
}
