//! What a report counts, and that nothing but the games' numbers decides it.

use game_patterns_lab::bots::{Contest, Random, Viewpoint};
use game_patterns_lab::chance::Generator;
use game_patterns_lab::rayon::ThreadPoolBuilder;
use game_patterns_lab::{Experiment, Measure, Report};

use crate::games::{Action, Showdown, measured, showdown};

fn shows(viewpoint: &Viewpoint<Showdown>, _: &mut Generator) -> Option<Action> {
    viewpoint.actions().next()
}

fn waits(_: &Viewpoint<Showdown>, _: &mut Generator) -> Option<Action> {
    Some(Action::Wait)
}

fn value(report: &Report, measure: Measure) -> f64 {
    report.estimate(&measure).unwrap().value
}

#[test]
fn a_report_is_its_games_replayed_one_by_one() {
    let (experiment, games) = (measured(3).with_seed(9), 10..111);
    let (mut wins, mut scores, mut sixes, mut draws, mut lengths) =
        ([0.; 3], [0.; 3], 0., 0, vec![]);
    for number in games.clone() {
        let mut contest = experiment.game(number).unwrap();
        contest.play(|throw| sixes += f64::from(throw == 6)).unwrap();
        let winners = contest.winners().unwrap();
        for (seat, bot) in experiment.seating(number).into_iter().enumerate() {
            wins[bot] += f64::from(winners.contains(&seat)) / winners.len() as f64;
            scores[bot] += contest.game().score(seat);
        }
        draws += u64::from(winners.len() == 3);
        lengths.push(contest.actions_played());
    }
    lengths.sort();

    let report = experiment.run(games).unwrap();
    let is_mean = |measure, total: f64| (value(&report, measure) - total / 101.0).abs() < 1e-9;
    for bot in 0..3 {
        assert!(is_mean(Measure::BotWins(bot), wins[bot]));
        assert!(is_mean(Measure::BotScore(bot), scores[bot]));
    }
    assert!(is_mean(Measure::Own("sixes".into()), sixes));
    assert_eq!((report.games(), report.draws(), report.cut_off()), (101, draws, 0));
    assert_eq!(report.length_quantile(0.5), Some(lengths[50]));
    assert_eq!(report.length_quantile(1.0), Some(lengths[100]));
    assert_eq!(report.histogram().iter().map(|bar| bar.games).sum::<u64>(), 101);
    assert_eq!(value(&report, Measure::Action("Show".into())), 3.0);
    assert_eq!(report.choices_per_decision(), Some(2.0));
}

#[test]
fn threads_and_ranges_change_nothing() {
    let experiment = measured(4);
    let on = |threads| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| experiment.run(0..400).unwrap())
    };
    let mut parts = experiment.run(300..400).unwrap();
    for games in [0..1, 1..300] {
        parts.merge(&experiment.run(games).unwrap()).unwrap();
    }
    assert_eq!([on(1), on(3)], [parts.clone(), parts]);
}

#[test]
fn every_order_of_the_bots_comes_once_in_a_cycle() {
    let mut orders: Vec<_> = (0..24).map(|number| showdown(4).seating(number)).collect();
    orders.sort();
    orders.dedup();
    assert_eq!(orders.len(), 24);
}

#[test]
fn a_position_is_the_order_of_play_and_not_the_seat() {
    let new_game = |seed| Showdown { bonus: 6, starter: 2, ..Showdown::new(3, seed) };
    let report = showdown(3).with_game("seat 0 wins", new_game).run(0..30).unwrap();
    let positions: Vec<_> = report.win_rates_by_position().iter().map(|wins| wins.value).collect();
    assert_eq!(positions, [0.0, 1.0, 0.0]);
    assert!(report.win_rates_by_bot().iter().all(|wins| wins.value == 1.0 / 3.0));
}

#[test]
fn wins_by_a_label_are_the_odds_of_that_label() {
    let report = measured(2).run(0..1500).unwrap();
    let rates = report.win_rates_by("throw");
    assert_eq!(rates.len(), 6);
    for (label, wins) in rates {
        // It beats each lower throw, and shares with an equal one.
        assert!(wins.covers((label.parse::<f64>().unwrap() - 0.5) / 6.0), "{label}: {wins:?}");
    }
}

#[test]
fn a_dead_rule_and_a_broken_bot_show() {
    let report = showdown(2).between([("shows", shows); 2]).run(0..5).unwrap();
    assert_eq!((value(&report, Measure::Action("Wait".into())), report.overruled()), (0.0, 0));
    assert!(report.to_string().contains("Wait          offered, and never taken"));

    let mute = |_: &Viewpoint<Showdown>, _: &mut Generator| None;
    let experiment = Experiment::new(|seed| Showdown::new(2, seed)).with_bot("random", Random);
    let report = experiment.with_bot("mute", mute).run(0..5).unwrap();
    assert!(report.overruled() >= 5 && report.to_string().contains("chose nothing legal"));
}

#[test]
fn kinds_of_action_can_be_your_own() {
    let kind_of = |action: &Action| if *action == Action::Wait { "idle" } else { "busy" };
    let report = showdown(2).with_action_kinds(kind_of).run(0..9).unwrap();
    assert_eq!(value(&report, Measure::Action("busy".into())), 2.0);
    assert_eq!(report.estimate(&Measure::Action("Show".into())), None);
}

#[test]
fn games_that_never_end_are_cut_off_and_have_no_length() {
    let report = showdown(2).between([("waits", waits); 2]).with_max_actions(7).run(0..20).unwrap();
    assert_eq!((report.cut_off(), report.draws(), report.length_quantile(0.5)), (20, 0, None));
    assert!(report.to_string().contains("median cut off"));
}

#[test]
fn progress_adds_up_to_the_games() {
    let (tell, told) = std::sync::mpsc::channel();
    showdown(1).with_progress(move |games| tell.send(games).unwrap()).run(5..305).unwrap();
    assert_eq!(told.iter().sum::<u64>(), 300);
}
