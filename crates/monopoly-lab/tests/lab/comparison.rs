use game_patterns_monopoly_lab::monopoly::board::SquareKind;
use game_patterns_monopoly_lab::monopoly::bots::BuiltinBot;
use game_patterns_monopoly_lab::monopoly::{Board, Rules, SIMPLE_BOARD};
use game_patterns_monopoly_lab::{
    Difference, Experiment, ExperimentError, GameRecord, Measure, MergeError,
};

use crate::boards::{Wheel, assert_close, board, brief, classic, limited, ring};

/// Two players who are taxed until one is ruined.
fn taxed(cash: u64, limit: u32) -> Experiment<Wheel> {
    let mut rules = limited(Rules::SIMPLE, limit);
    (rules.salary, rules.starting_cash) = (0, cash);
    let board = board(ring(8, [(3, SquareKind::Tax(100))]));
    Experiment::new(&board, rules, [BuiltinBot::Default; 2], 0).unwrap()
}

#[test]
fn rules_against_themselves_show_no_difference() {
    let comparison = classic(4).par_compare(&classic(4), 0..40, |a, b| assert_eq!(a, b)).unwrap();
    assert_eq!(comparison.baseline(), &classic(4).run(0..40, |_| {}).unwrap());
    assert_eq!(comparison.differences().len(), 2 + 3 + 3);
    for difference in comparison.differences() {
        assert_eq!((difference.change(), difference.noise), (0.0, 0.0));
        assert!(!difference.exceeds_noise());
    }
}

#[test]
fn a_real_change_is_found_and_nothing_else() {
    let comparison = taxed(300, 30).compare(&taxed(500, 30), 0..400, |_, _| {}).unwrap();
    let mut found = comparison.differences();
    found.retain(|it| it.exceeds_noise() && !matches!(it.measure, Measure::Position(_)));
    let measures: Vec<_> = found.iter().map(|difference| difference.measure).collect();
    assert_eq!(measures, [Measure::Rounds, Measure::Unfinished]);
    assert!(found.iter().all(|difference| difference.change() > 0.0));
}

#[test]
fn the_round_limit_moves_the_mean_length_but_not_the_median() {
    let limits = taxed(300, 30).compare(&taxed(300, 300), 0..200, |_, _| {}).unwrap();
    assert!(
        limits.baseline().unfinished() > 0
            && limits.baseline().rounds() < limits.variant().rounds()
    );
    assert_eq!(limits.baseline().median_rounds(), limits.variant().median_rounds());
    assert!(!limits.medians_differ());

    let mut rounds = Vec::new();
    let see = |game: &GameRecord, _: &GameRecord| rounds.push(game.outcome.rounds);
    let cash = taxed(300, 60).compare(&taxed(600, 60), 0..101, see).unwrap();
    rounds.sort();
    assert_eq!(cash.baseline().median_rounds(), Some(rounds[50]));
    assert!(cash.medians_differ());
}

#[test]
fn pairing_finds_a_change_that_the_spread_of_the_games_would_hide() {
    let comparison = taxed(300, 15).compare(&taxed(300, 16), 0..400, |_, _| {}).unwrap();
    assert!(comparison.differences()[1].exceeds_noise());
    let (before, after) = (comparison.baseline(), comparison.variant());
    assert!(before.unfinished_rate().low < after.unfinished_rate().high);
}

#[test]
fn a_change_that_only_stirs_the_luck_is_seldom_marked() {
    // The order in which a deck is listed changes each game, and no game's chances.
    let mut plan = SIMPLE_BOARD.plan().clone();
    plan.decks.iter_mut().for_each(|deck| deck.cards.reverse());
    let stirred = Board::new(plan).unwrap();
    let alarms = (0..200).filter(|&seed| {
        let bots = [BuiltinBot::Default; 4];
        let [first, second] = [&*SIMPLE_BOARD, &stirred]
            .map(|board| Experiment::new(board, limited(Rules::SIMPLE, 2), bots, seed).unwrap());
        let differences = first.compare(&second, 0..100, |_, _| {}).unwrap().differences();
        assert!(differences.iter().any(|difference| difference.noise > 0.0));
        differences.iter().any(Difference::exceeds_noise)
    });
    // Testing each measure at 5% would mark about 60 of these.
    assert!(alarms.count() <= 15);
}

#[test]
fn the_noise_leaves_five_per_cent_over_all_the_measures() {
    for players in 2..=8 {
        let experiment = |rounds| {
            let mut rules = limited(Rules::SIMPLE, rounds);
            rules.max_players = 8;
            Experiment::new(&SIMPLE_BOARD, rules, vec![BuiltinBot::Default; players], 0).unwrap()
        };
        // One pair that differs by one round has a standard deviation of 1.
        let differences =
            experiment(1).compare(&experiment(2), 0..1, |_, _| {}).unwrap().differences();
        let density = |z: f64| (-z * z / 2.0).exp() / std::f64::consts::TAU.sqrt();
        let strip = |step| density(differences[0].noise + (f64::from(step) + 0.5) / 1e3) / 1e3;
        let tail: f64 = (0..8000).map(strip).sum();
        assert_close(&[2.0 * tail * differences.len() as f64], &[0.05], 2e-5);
    }
}

#[test]
fn comparisons_merge_exactly_or_not_at_all() {
    let compare = |cash, games| taxed(300, 30).compare(&taxed(cash, 30), games, |_, _| {}).unwrap();
    let mut merged = compare(400, 20..50);
    assert_eq!(merged.merge(&compare(500, 0..20)), Err(MergeError::Rules));
    assert_eq!(merged.merge(&compare(400, 0..21)), Err(MergeError::Overlap(20..21)));
    merged.merge(&compare(400, 0..20)).unwrap();
    assert_eq!(Ok(merged), taxed(300, 30).par_compare(&taxed(400, 30), 0..50, |_, _| {}));
}

#[test]
fn only_games_that_pair_up_are_compared() {
    let compare = |other| brief(2, 0).compare(&other, 0..5, |_, _| panic!("played"));
    assert_eq!(compare(brief(2, 1)), Err(ExperimentError::UnpairedSeeds(0, 1)));
    assert_eq!(compare(brief(3, 0)), Err(ExperimentError::UnpairedPlayers(2, 3)));
}
