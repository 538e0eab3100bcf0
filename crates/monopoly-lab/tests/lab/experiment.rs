use std::collections::BTreeSet;

use game_patterns_monopoly_lab::chance::RandomSource;
use game_patterns_monopoly_lab::monopoly::board::Instruction;
use game_patterns_monopoly_lab::monopoly::bots::{Bot, BuiltinBot};
use game_patterns_monopoly_lab::monopoly::{
    Action, CLASSIC_BOARD, Event, GameError, Rules, Seat, View,
};
use game_patterns_monopoly_lab::rayon::ThreadPoolBuilder;
use game_patterns_monopoly_lab::{Entrant, Experiment, ExperimentError, GameRecord};
use game_patterns_monopoly_lab::{MAX_GAME_NUMBER, MAX_GAMES};

use crate::boards::{Wheel, board, brief, classic, limited, ring, wheel};

fn records(experiment: &Experiment, games: std::ops::Range<u64>) -> Vec<GameRecord> {
    let mut records = Vec::new();
    experiment.run(games, |record| records.push(*record)).unwrap();
    records
}

#[test]
fn any_number_of_threads_gives_the_same_games_in_the_same_order() {
    for (experiment, games) in [(classic(3), 5..45), (brief(3, 3), 7..5000)] {
        let expected = (experiment.run(games.clone(), |_| {}), records(&experiment, games.clone()));
        assert!(expected.1.iter().map(|record| record.number).eq(games.clone()));
        for threads in [1, 3] {
            let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let mut seen = Vec::new();
            let report = pool.install(|| experiment.par_run(games.clone(), |it| seen.push(*it)));
            assert_eq!((report, seen), expected);
        }
    }
}

#[test]
fn a_game_replays_alone_with_the_bots_and_the_order_of_play_in_its_record() {
    let bots = [BuiltinBot::Default, BuiltinBot::Cautious, BuiltinBot::Random];
    let experiment = Experiment::new(&CLASSIC_BOARD, limited(Rules::CLASSIC, 9), bots, 5).unwrap();
    for record in records(&experiment, MAX_GAME_NUMBER - 11..MAX_GAME_NUMBER + 1) {
        let (mut game, mut order) = (experiment.game(record.number), Vec::new());
        let outcome = game.play(|event| {
            if let Event::TurnBegan { seat, round: 1 } = event {
                order.push(seat);
            }
        });
        assert_eq!(outcome, record.outcome);
        for (position, seat) in order.into_iter().enumerate() {
            assert_eq!(record.position_of(seat), Some(position));
            assert_eq!(bots[record.bot_in(seat).unwrap()], game.bots()[seat.index()]);
        }
        assert_eq!((record.bot_in(Seat(3)), record.position_of(Seat(3))), (None, None));
    }
}

#[test]
fn seeds_and_numbers_give_different_games() {
    let views = [(0, 0), (0, 6), (6, 0), (1, 0)].map(|(seed, number)| {
        let mut game = classic(seed).game(number);
        game.play(|_| {});
        game.into_game().view().clone()
    });
    assert!((1..4).all(|later| !views[..later].contains(&views[later])));
}

#[test]
fn bots_take_every_seat_in_turn_and_every_order() {
    for (players, orders) in [(2, 2), (3, 6), (4, 24), (6, 720)] {
        let table =
            |record: &GameRecord| (0..).map_while(|seat| record.bot_in(Seat(seat))).collect();
        let tables: Vec<Vec<_>> =
            records(&brief(players, 0), 0..orders).iter().map(table).collect();
        assert_eq!(tables.iter().collect::<BTreeSet<_>>().len() as u64, orders);
        for turn in tables.chunks(players) {
            let seats_and_bots = turn.iter().flat_map(|table| table.iter().enumerate());
            assert_eq!(seats_and_bots.collect::<BTreeSet<_>>().len(), players * players);
        }
    }
}

/// Remembers its moves, so it would play otherwise if it were carried over from another game.
#[derive(Clone)]
struct Tiring(u32);

impl Bot<Wheel> for Tiring {
    fn decide(&mut self, seat: Seat, view: &View<Wheel>, rng: &mut dyn RandomSource) -> Action {
        self.0 += 1;
        if self.0 < 20 { BuiltinBot::Default.decide(seat, view, rng) } else { Action::Pass }
    }
}

#[test]
fn a_square_that_favours_a_seat_favours_no_bot_of_ones_own() {
    let tribute = Instruction::PayPlayer { seat: Seat(0), amount: 400 };
    let board = board(ring(8, (1..8).map(|square| (square, wheel(&[tribute])))));
    let bots = ["ann", "bob", "cy"].map(|name| Entrant::new(name, Tiring(0)));
    let experiment = Experiment::new(&board, Rules::CLASSIC, bots, 0).unwrap();
    assert!(experiment.game(9).bots().iter().all(|bot| bot.0 == 0));

    let report = experiment.par_run(0..30, |game| assert!(game.outcome.winners.contains(Seat(0))));
    let report = report.unwrap();
    assert_eq!(report.bots(), ["ann", "bob", "cy"]);
    assert!(report.win_rates_by_bot().iter().all(|rate| rate.share == 1.0 / 3.0));
}

#[test]
fn games_that_nobody_can_lose_stop_after_a_thousand_rounds() {
    let bots = [BuiltinBot::Default; 2];
    let experiment = Experiment::new(&board(ring(8, [])), Rules::CLASSIC, bots, 0).unwrap();
    let report = experiment.run(0..3, |_| {}).unwrap();
    assert_eq!((report.unfinished(), report.rounds(), report.turns()), (3, 3000, 6000));
    assert_eq!(report.histogram(), []);
}

#[test]
fn bad_tables_and_ranges_are_refused_before_any_game() {
    for players in [0, 1, 9, 258] {
        let bots = vec![BuiltinBot::Default; players];
        let error = Experiment::new(&CLASSIC_BOARD, Rules::CLASSIC, bots, 0).unwrap_err();
        assert_eq!(error, GameError::PlayerCount { players, most: 8 }.into());
    }
    for (start, end, error) in [
        (4, 4, ExperimentError::GameCount(0)),
        (9, 2, ExperimentError::GameCount(0)),
        (0, MAX_GAMES + 1, ExperimentError::GameCount(MAX_GAMES + 1)),
        (u64::MAX - 1, u64::MAX, ExperimentError::GameNumber(u64::MAX - 1)),
    ] {
        assert_eq!(classic(0).run(start..end, |_| panic!("played")), Err(error.clone()));
        assert_eq!(classic(0).par_run(start..end, |_| panic!("played")), Err(error));
    }
}
