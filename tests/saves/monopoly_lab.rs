use game_patterns::chance::{Generator, RandomSource};
use game_patterns::monopoly::board::{BoardPlan, DeedKind, GroupId, Square, SquareKind};
use game_patterns::monopoly::bots::Bot;
use game_patterns::monopoly::effect::NoEffect;
use game_patterns::monopoly::{Action, Board, Decision, Rules, Seat, SquareId, View};
use game_patterns::monopoly_lab::{Entrant, Experiment, Report, Survey};

use crate::harness::check;

/// Unlike a built-in bot it will never improve, so the fixtures can pin its games.
#[derive(Clone)]
struct Buyer(bool);

impl Bot for Buyer {
    fn decide(&mut self, _: Seat, view: &View, _: &mut dyn RandomSource) -> Action {
        match view.decision() {
            Decision::Buy(_) if self.0 && view.check(&Action::Buy).is_ok() => Action::Buy,
            Decision::Buy(_) => Action::Decline,
            _ => Action::Throw,
        }
    }
}

fn yard() -> BoardPlan {
    let mut plan = BoardPlan::new("Yard");
    plan.squares = vec![
        Square::new("Go", SquareKind::Go),
        Square::for_sale("Shed", 50, DeedKind::Flat { rent: 100 }),
        Square::new("Toll", SquareKind::Tax(100)),
        Square::new("Jail", SquareKind::Jail),
    ];
    plan
}

fn experiment(starting_cash: u64) -> Experiment<NoEffect, Buyer> {
    experiment_on(yard(), starting_cash)
}

fn experiment_on(plan: BoardPlan, starting_cash: u64) -> Experiment<NoEffect, Buyer> {
    let mut rules = Rules::SIMPLE;
    (rules.starting_cash, rules.salary, rules.round_limit) = (starting_cash, 0, Some(5));
    let bots = [("keen", true), ("shy", false), ("shy", false)];
    let bots = bots.map(|(name, buys)| Entrant::new(name, Buyer(buys)));
    Experiment::new(&Board::new(plan).unwrap(), rules, bots, u64::MAX).unwrap()
}

/// A few games, which may overlap those that were played before.
fn some_games(rng: &mut Generator) -> std::ops::Range<u64> {
    let first = u64::from(rng.up_to(150));
    first..first + 1 + u64::from(rng.up_to(2))
}

fn assert_valid(report: &Report) {
    for rates in [report.win_rates_by_bot(), report.win_rates_by_position()] {
        assert!((rates.iter().map(|rate| rate.share).sum::<f64>() - 1.0).abs() < 1e-9);
    }
    let finished: u64 = report.histogram().iter().map(|bar| bar.games).sum();
    assert_eq!(finished + report.unfinished(), report.games());
    assert!(report.unfinished_rate().high <= 1.0);
}

#[test]
fn report() {
    let experiment = experiment(150);
    let part = |rng: &mut Generator| experiment.run(some_games(rng), |_| {}).unwrap();
    check("lab_report", part, |report, rng| {
        let merged = report.merge(&part(rng));
        assert_valid(report);
        (merged, report.turns(), report.win_rates_by_bot())
    });
}

/// The tests of significance are slow, so only some steps run them. The clone leaves the draws
/// that the fixtures were made with unchanged.
fn is_sampled(rng: &Generator) -> bool {
    rng.clone().up_to(7) == 0
}

#[test]
fn comparison() {
    let (poor, rich) = (experiment(150), experiment(250));
    let part = |rng: &mut Generator| poor.compare(&rich, some_games(rng), |_, _| {}).unwrap();
    check("lab_comparison", part, |comparison, rng| {
        let merged = comparison.merge(&part(rng));
        assert_valid(comparison.baseline());
        assert_valid(comparison.variant());
        let differences = is_sampled(rng).then(|| comparison.differences());
        assert!(differences.iter().flatten().all(|difference| difference.noise.is_finite()));
        (merged, differences)
    });
}

/// With a pair of streets, so that there is a group to survey.
fn terrace(starting_cash: u64) -> Experiment<NoEffect, Buyer> {
    let street = DeedKind::Street { group: GroupId(0), house_cost: 10, rents: [40; 6] };
    let mut plan = yard();
    plan.groups.push("red".into());
    plan.squares
        .extend(["High Row", "Low Row"].map(|name| Square::for_sale(name, 20, street.clone())));
    experiment_on(plan, starting_cash)
}

fn assert_valid_survey(survey: &Survey) {
    assert_valid(survey.report());
    for group in survey.groups() {
        assert!(group.built.share <= group.completed.share && group.completed.high <= 1.0);
        assert!(group.owner_wins.is_none_or(|rate| rate.high <= 1.0));
    }
}

#[test]
fn survey() {
    let experiment = terrace(150);
    let part = |rng: &mut Generator| experiment.survey(some_games(rng), |_| {}).unwrap();
    check("lab_survey", part, |survey, rng| {
        let merged = survey.merge(&part(rng));
        assert_valid_survey(survey);
        (merged, survey.groups(), survey.ruins(SquareId(2)))
    });
}

#[test]
fn survey_comparison() {
    let (poor, rich) = (terrace(150), terrace(250));
    let part =
        |rng: &mut Generator| poor.compare_surveys(&rich, some_games(rng), |_, _| {}).unwrap();
    check("lab_survey_comparison", part, |surveys, rng| {
        let merged = surveys.merge(&part(rng));
        assert_valid_survey(&surveys.baseline());
        assert_valid_survey(&surveys.variant());
        let differences = is_sampled(rng).then(|| surveys.differences());
        assert!(differences.iter().flatten().all(|difference| difference.noise.is_finite()));
        (merged, differences)
    });
}
