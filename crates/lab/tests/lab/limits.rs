//! What is refused, and what just fits.

use game_patterns_lab::bots::{ContestError, Random, Search};
use game_patterns_lab::{Experiment, ExperimentError as Error, MergeError};
use game_patterns_lab::{MAX_GAMES, MAX_SEATS, MAX_VALUE, Measure, Sweep};

use crate::games::{Showdown, measured, showdown};

#[test]
fn a_bad_experiment_names_its_fault() {
    assert_eq!(showdown(2).run(3..3), Err(Error::GameCount(0)));
    assert_eq!(showdown(2).run(0..MAX_GAMES + 1), Err(Error::GameCount(MAX_GAMES + 1)));
    assert_eq!(showdown(0).run(0..1), Err(Error::BotCount(0)));
    assert_eq!(showdown(MAX_SEATS + 1).run(0..1), Err(Error::BotCount(MAX_SEATS + 1)));
    assert_eq!(showdown(2).with_max_actions(0).run(0..1), Err(Error::MaxActions(0)));
    let printed = format!("{:?}", Error::GameCount(0));
    assert_eq!(printed, "a run must have from 1 to 1000000000 games, not 0");
    let twice = measured(2).with_measure("sixes", |_| 0);
    assert_eq!(twice.run(0..1), Err(Error::DuplicateMeasure("sixes".into())));

    let cause = ContestError::PlayerCount { players: 1, seats: 2 };
    let short = showdown(2).between([("alone", Random)]);
    assert_eq!(short.run(7..500), Err(Error::Game { number: 7, cause }));
    assert_eq!(showdown(2).compare(&showdown(3), 0..1), Err(Error::Unpaired));
    assert_eq!(showdown(2).compare(&measured(2), 0..1), Err(Error::Unpaired));
    assert_eq!(showdown(2).ladder([5], Search::new, 0..1), Err(Error::TooFewValues(1)));
    assert_eq!(Sweep::run("seats", 0..0, showdown, 0..1), Err(Error::TooFewValues(0)));
}

#[test]
fn values_may_reach_the_limit_but_not_pass_it() {
    let always = |value: f64| showdown(MAX_SEATS).with_measure("gold", move |_| value);
    let comparison = always(-MAX_VALUE).compare(&always(MAX_VALUE), 0..200).unwrap();
    let mut differences = comparison.differences().into_iter();
    let gold = differences.find(|it| it.measure == Measure::Own("gold".into())).unwrap();
    assert!(gold.exceeds_noise() && (gold.change() / MAX_VALUE - 2.0).abs() < 1e-12);
    for value in [2.0 * MAX_VALUE, f64::NAN, f64::NEG_INFINITY] {
        let refusal = Error::Value { number: 0, measure: "gold".into() };
        assert_eq!(always(value).run(0..3), Err(refusal));
    }
}

#[test]
fn labels_cannot_grow_with_the_games() {
    let experiment = Experiment::new(|seed| Showdown::new(16, seed))
        .with_wins_by("deal", |start, _, seat| format!("{seat} of {:?}", start.throws))
        .between([("random", Random); 16]);
    assert_eq!(experiment.run(0..70), Err(Error::TooManyMeasures));
}

#[test]
fn a_refused_merge_changes_nothing() {
    let whole = showdown(2).run(0..10).unwrap();
    let mut report = whole.clone();
    let overlap = report.merge(&showdown(2).run(8..12).unwrap());
    assert_eq!(overlap, Err(MergeError::Overlap(8..10)));
    assert_eq!(format!("{:?}", overlap.unwrap_err()), "both reports hold games 8 to 9");
    for other in [showdown(2).with_seed(1), showdown(2).with_name("other"), measured(2)] {
        assert_eq!(report.merge(&other.run(10..12).unwrap()), Err(MergeError::Experiments));
    }
    assert_eq!(report, whole);
}

#[test]
fn a_share_of_nothing_could_be_anything() {
    for (share, games) in [(0.0, 0), (f64::NAN, 0), (1.5, 10), (-0.1, 10)] {
        let estimate = game_patterns_lab::Estimate::of_share(share, games);
        assert_eq!((estimate.low, estimate.high), (0.0, 1.0));
    }
}
