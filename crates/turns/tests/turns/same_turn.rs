//! Phases inside one player's turn.

use game_patterns_turns::{Group, Phase, PhaseChange, PhaseError, Phases, Stage, Starter, Table};
use proptest::prelude::*;

use crate::{reloaded, seeded};

type Game = Phases<char, char>;

/// Each turn is `a`ct, `b`uy and `c`lean up. After a lap, everyone `v`otes.
fn game(laps: u32) -> Game {
    let phases = [
        Phase::laps('a', laps),
        Phase::same_turn('b').with_max_moves(2),
        Phase::same_turn('c').with_max_moves(1),
        Phase::stage('v', Stage::together(Group::All)),
    ];
    Phases::new("ABC".chars(), phases).unwrap()
}

/// The round, the player and the phase after each of some changes to the next phase.
fn walk(game: &mut Game, changes: usize) -> String {
    let next = |_| {
        game.change_phase(PhaseChange::Next, |_| {}).unwrap();
        format!("{}{}{}", game.round(), game.current().unwrap(), game.phase())
    };
    (0..changes).map(next).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_round_is_every_players_whole_turn() {
    assert_eq!(walk(&mut game(1), 11), "1Ab 1Ac 1Ba 1Bb 1Bc 1Ca 1Cb 1Cc 1Av 2Aa 2Ab");
}

#[test]
fn the_first_phase_sets_the_starter_and_a_later_one_may_be_for_the_first_round() {
    let first = Phase::laps('a', 1).with_starter(Starter::Rotate);
    let phases = [first, Phase::same_turn('b').with_first_round_only(), Phase::same_turn('c')];
    let mut game = Phases::new("AB".chars(), phases).unwrap();
    assert_eq!(walk(&mut game, 10), "1Ab 1Ac 1Ba 1Bb 1Bc 2Ba 2Bc 2Aa 2Ac 3Aa");
}

#[test]
fn an_interruption_returns_to_the_same_phase_of_the_turn() {
    let mut game = game(1);
    walk(&mut game, 1);
    game.interrupt('!', Stage::one_by_one(Group::Others)).unwrap();
    "BC".chars().for_each(|player| game.end_turn(&player, |_| {}).unwrap());
    assert_eq!((game.current(), game.phase()), (Some(&'A'), &'b'));
}

#[test]
fn a_jump_from_outside_starts_the_laps_in_the_named_phase() {
    let mut game = game(1);
    game.change_phase(PhaseChange::To('v'), |_| {}).unwrap();
    game.change_phase(PhaseChange::To('c'), |_| {}).unwrap();
    assert_eq!((game.current(), game.phase()), (Some(&'A'), &'c'));
    assert_eq!(walk(&mut game, 2), "1Ba 1Bb");
}

#[test]
fn it_needs_a_turn_to_share() {
    let stage = Phase::stage('v', Stage::together(Group::All));
    for phases in [vec![Phase::same_turn('b')], vec![stage, Phase::same_turn('b')]] {
        assert_eq!(Game::new(['A'], phases), Err(PhaseError::SameTurn('b')));
    }
    let error = Game::new("AA".chars(), [Phase::laps('a', 1)]).unwrap_err();
    assert_eq!(format!("{error:?}"), "'A' is listed twice");
    let set_up_only = [Phase::laps('a', 1).with_first_round_only(), Phase::same_turn('b')];
    assert_eq!(Game::new(['A'], set_up_only), Err(PhaseError::EmptyRound));
    assert_eq!(game(1).revise(Phase::laps('c', 1)), Err(PhaseError::SameTurn('c').into()));
}

proptest! {
    #![proptest_config(seeded(64))]

    /// The model is a plain table, with a counter for the phase and another for its moves.
    #[test]
    fn the_turns_go_as_at_a_plain_table(calls in prop::collection::vec((0..10, 0..3_usize), 0..40)) {
        let (mut game, mut table) = (game(99), Table::new("ABC".chars()).unwrap().with_laps(99));
        let (mut phase, mut moves) = (0, 0);
        for (call, other) in calls {
            let (player, named) = (*table.current().unwrap(), ['A', 'B', 'C'][other]);
            let (mut events, mut expected) = (Vec::new(), Vec::new());
            let (got, want) = (|event| events.push(event), |event| expected.push(event));
            let mut next = None;
            match call {
                0..=2 => next = game.change_phase(PhaseChange::Next, got).map(|_| phase + 1).ok(),
                3 => next = game.change_phase(PhaseChange::To(['a', 'b', 'c'][other]), got).map(|_| other).ok(),
                4 => next = game.end_turn(&player, got).map(|()| 3).ok(),
                5 => prop_assert_eq!(game.skip(&named), table.skip(&named)),
                6 => prop_assert_eq!(game.grant_extra_turn(&named), table.grant_extra_turn(&named)),
                7 => {
                    game.sit_out(&player, got).and(game.sit_in(&player)).unwrap();
                    table.sit_out(&player, want).and(table.sit_in(&player)).unwrap();
                    next = Some(0);
                }
                _ => {
                    game.make_move(&player, got).unwrap();
                    moves += 1;
                    next = (moves == [u32::MAX, 2, 1][phase]).then_some(phase + 1);
                }
            }
            if next == Some(3) {
                table.end_turn(&player, |event| expected.push(event)).unwrap();
            }
            if let Some(next) = next {
                (phase, moves) = (next % 3, 0);
            }
            prop_assert_eq!((game.table(), events), (&table, expected));
            prop_assert_eq!(*game.phase(), ['a', 'b', 'c'][phase]);
            prop_assert_eq!(game.moves(table.current().unwrap()), Some(moves));
            game = reloaded(&game);
        }
    }
}
