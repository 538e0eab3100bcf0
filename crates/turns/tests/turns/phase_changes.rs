//! Who plays after a change of phase.

use game_patterns_turns::{Group, Phase, PhaseChange, PhaseRefusal, Phases, Stage, Starter};

type Game = Phases<u8, char>;

fn game(second: Phase<u8, char>) -> Game {
    Phases::new("ABC".chars(), [Phase::open_ended(0).with_max_moves(1), second]).unwrap()
}

/// Every way for A's turn to end.
const ENDINGS: [fn(&mut Game); 5] = [
    |game| game.end_turn(&'A', |_| {}).unwrap(),
    |game| game.make_move(&'A', |_| {}).unwrap(),
    |game| game.pass_to(&'A', &'B', |_| {}).unwrap(),
    |game| game.leave(&'A', |_| {}).unwrap(),
    |game| game.sit_out(&'A', |_| {}).unwrap(),
];

#[test]
fn however_a_turn_ended_the_next_player_starts_the_new_phase() {
    let changes =
        [(PhaseChange::Next, 1, 1), (PhaseChange::NextRound, 0, 2), (PhaseChange::To(1), 1, 1)];
    for end_turn in ENDINGS {
        for (change, phase, round) in changes {
            let mut game = game(Phase::open_ended(1));
            end_turn(&mut game);
            assert_eq!(game.change_phase(change, |event| panic!("{event:?}")), Ok(&phase));
            assert_eq!((game.current(), game.round()), (Some(&'B'), round));
        }
    }
}

#[test]
fn next_phase_still_ends_the_turn_in_progress() {
    for end_turn in ENDINGS {
        let mut game = game(Phase::open_ended(1));
        end_turn(&mut game);
        game.next_phase(|_| {});
        assert_eq!(game.current(), Some(&'C'));
    }
}

#[test]
fn a_turn_waits_through_a_stage_and_yields_to_a_starter() {
    let mut staged = game(Phase::stage(1, Stage::together(Group::All)));
    ENDINGS[0](&mut staged);
    staged.change_phase(PhaseChange::Next, |_| {}).unwrap();
    assert_eq!(String::from_iter(staged.actors()), "BCA");
    staged.change_phase(PhaseChange::Next, |_| {}).unwrap();
    assert_eq!((staged.current(), staged.round()), (Some(&'B'), 2));

    let mut named = game(Phase::laps(1, 1).with_starter(Starter::Named('C')));
    named.change_phase(PhaseChange::Next, |_| {}).unwrap();
    assert_eq!(named.current(), Some(&'C'));
    assert_eq!(String::from_iter(named.table().preview(9)), "AB");
}

#[test]
fn an_unknown_phase_changes_nothing() {
    let mut game = game(Phase::open_ended(1));
    let before = game.clone();
    assert_eq!(game.change_phase(PhaseChange::To(7), |_| {}), Err(PhaseRefusal::Unknown(7)));
    assert_eq!(game, before);
}
