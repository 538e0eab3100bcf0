//! Rounds, starters, stages and interruptions.

use game_patterns_turns::{
    Event, Group, MAX_INTERRUPTIONS, Order, Phase, PhaseError, PhaseRefusal, Phases, Place, Stage,
    Starter, TurnRefusal,
};

type Game = Phases<&'static str, char>;

fn game<const N: usize>(players: &str, phases: [Phase<&'static str, char>; N]) -> Game {
    Phases::new(players.chars(), phases).unwrap()
}

fn only(players: &str) -> Group<char> {
    Group::Only(players.chars().collect())
}

fn actors(game: &Game) -> String {
    game.actors().collect()
}

/// Plays `phases` phases to their ends, and lists who acted in each.
fn play(game: &mut Game, phases: usize) -> String {
    let mut logs = Vec::new();
    for _ in 0..phases {
        let mut log = String::new();
        while let Some(&player) = game.current() {
            log.push(player);
            game.end_turn(&player, |_| {}).unwrap();
        }
        assert!(game.is_phase_over());
        game.next_phase(|_| {});
        logs.push(log);
    }
    logs.join(" ")
}

#[test]
fn each_starter_rule_picks_its_player() {
    let after_b_started = |starter| {
        let first = Phase::laps("first", 1).with_starter(Starter::Named('B'));
        play(&mut game("ABC", [first, Phase::laps("second", 1).with_starter(starter)]), 4)
    };
    assert_eq!(after_b_started(Starter::Continue), "BCA BCA BCA BCA");
    assert_eq!(after_b_started(Starter::Reset), "BCA ABC BCA ABC");
    assert_eq!(after_b_started(Starter::Rotate), "BCA ABC BCA BCA");
    assert_eq!(after_b_started(Starter::Named('C')), "BCA CAB BCA CAB");
}

#[test]
fn a_round_is_one_pass_through_the_phases() {
    let setup = Phase::laps("setup", 2).with_order(Order::Snake).with_first_round_only();
    let mut game = game("ABC", [setup, Phase::laps("play", 1), Phase::laps("upkeep", 0)]);
    assert_eq!(play(&mut game, 3), "ABCCBA ABC ");
    assert_eq!((game.round(), *game.phase()), (2, "play"));
    game.go_to(&"setup", |_| {}).unwrap();
    assert_eq!(game.round(), 2);
    assert_eq!((*game.next_round(|_| {}), game.round()), ("play", 3));
}

#[test]
fn rotation_survives_its_last_starter_leaving_and_passes_those_who_sit_out() {
    let mut game = game("ABCD", [Phase::laps("hand", 1).with_starter(Starter::Rotate)]);
    assert_eq!(play(&mut game, 1), "ABCD");
    game.leave(&'B', |_| {}).unwrap();
    game.sit_out(&'D', |_| {}).unwrap();
    assert_eq!(play(&mut game, 4), "CA CA AC CA");
}

#[test]
fn rotation_keeps_its_place_through_a_round_that_all_sit_out() {
    let mut game = game("ABC", [Phase::laps("hand", 1).with_starter(Starter::Rotate)]);
    "CBA".chars().for_each(|player| game.sit_out(&player, |_| {}).unwrap());
    game.next_phase(|_| {});
    "ABC".chars().for_each(|player| game.sit_in(&player).unwrap());
    game.next_phase(|_| {});
    assert_eq!(play(&mut game, 1), "BCA");
}

#[test]
fn a_joiner_in_the_last_seat_does_not_inherit_the_rotation_from_the_first() {
    let mut game = game("ABC", [Phase::laps("hand", 1).with_starter(Starter::Rotate)]);
    game.leave(&'A', |_| {}).unwrap();
    game.join('D', Place::Last).unwrap();
    assert_eq!(play(&mut game, 2), "BC BCD");
}

#[test]
fn a_new_starter_leaves_the_rest_of_the_phase_as_it_was() {
    let mut game = game("ABC", [Phase::laps("draft", 2).with_order(Order::Snake)]);
    game.set_starter(&"draft", Starter::Named('B')).unwrap();
    let stranger = PhaseError::NotSeated { name: "draft", player: 'Z' };
    assert_eq!(game.set_starter(&"draft", Starter::Named('Z')), Err(stranger.into()));
    assert_eq!(game.set_starter(&"rest", Starter::Reset), Err(PhaseRefusal::Unknown("rest")));
    assert_eq!(play(&mut game, 2), "ABCCBA BCAACB");
}

#[test]
fn each_turn_has_its_own_count_of_moves_within_the_limits() {
    let mut game = game("ABC", [Phase::open_ended("play").with_min_moves(1).with_max_moves(2)]);
    let too_few = Err(TurnRefusal::TooFewMoves { player: 'A', made: 0, min: 1 });
    assert_eq!(game.end_turn(&'A', |_| {}), too_few);
    assert_eq!(game.pass_to(&'A', &'C', |_| {}), too_few);
    game.revise(Phase::open_ended("play")).unwrap();
    game.grant_extra_turn(&'A').unwrap();
    game.skip(&'B').unwrap();
    let mut events = Vec::new();
    "AAAAC".chars().for_each(|player| game.make_move(&player, |it| events.push(it)).unwrap());
    assert_eq!(events, [Event::Skipped('B')]);
    assert_eq!((game.moves(&'C'), game.moves(&'A')), (Some(1), None));

    game.pass_to(&'C', &'B', |_| {}).unwrap();
    assert_eq!(game.moves(&'B'), Some(0));
    game.make_move(&'B', |_| {}).unwrap();
    game.sit_out(&'B', |_| {}).unwrap();
    assert_eq!(game.moves(&'C'), Some(0));
}

#[test]
fn a_player_removed_in_one_phase_stays_out() {
    let mut game = game(
        "ABCD",
        [
            Phase::laps("day", 1).with_starter(Starter::Named('B')),
            Phase::stage("night", Stage::together(only("BD"))),
            Phase::laps("dawn", 1).with_starter(Starter::Reset),
        ],
    );
    game.leave(&'B', |_| {}).unwrap();
    assert_eq!(play(&mut game, 6), "CDA D ACD CDA D ACD");
}

#[test]
fn a_revised_phase_applies_from_its_next_beginning() {
    let mut game = game("ABC", [Phase::laps("talk", 2)]);
    game.revise(Phase::laps("talk", 1).with_starter(Starter::Named('C'))).unwrap();
    assert_eq!(play(&mut game, 3), "ABCABC CAB CAB");
}

#[test]
fn a_phase_cut_short_ends_the_turn_and_a_skip_carries_over() {
    let mut game = game("ABC", [Phase::open_ended("bid"), Phase::laps("play", 1)]);
    game.skip(&'B').unwrap();
    game.interrupt("aside", Stage::together(Group::All)).unwrap();
    let mut events = Vec::new();
    game.next_phase(|event| events.push(event));
    assert_eq!((events, game.interruption()), (vec![Event::Skipped('B')], None));
    assert_eq!(play(&mut game, 1), "CA");
}

#[test]
fn an_extra_turn_at_the_end_of_a_phase_is_taken_in_it() {
    let mut game = game("AB", [Phase::laps("only", 1)]);
    game.grant_extra_turn(&'B').unwrap();
    assert_eq!(play(&mut game, 2), "ABB AB");
}

#[test]
fn a_group_acts_in_any_order_within_its_move_limits() {
    let stage = Stage::together(Group::All).with_min_moves(1).with_max_moves(2);
    let mut game = game("ABC", [Phase::stage("discard", stage)]);
    let too_few = TurnRefusal::TooFewMoves { player: 'B', made: 0, min: 1 };
    assert_eq!(game.end_turn(&'B', |_| {}), Err(too_few));
    "CBC".chars().for_each(|player| game.make_move(&player, |_| {}).unwrap());
    assert_eq!(game.make_move(&'C', |_| {}), Err(TurnRefusal::OutOfTurn('C')));
    assert_eq!(game.pass_to(&'A', &'B', |_| {}), Err(TurnRefusal::InStage('A')));
    assert_eq!((actors(&game), game.moves(&'B')), ("AB".into(), Some(1)));

    game.join('D', Place::Last).unwrap();
    game.end_turn(&'B', |_| {}).unwrap();
    game.sit_out(&'A', |_| {}).unwrap();
    assert!(game.is_phase_over());
}

#[test]
fn the_others_answer_a_rotating_judge() {
    let answer = Phase::stage("answer", Stage::together(Group::Others));
    let mut game = game("ABC", [answer.with_starter(Starter::Rotate)]);
    assert_eq!(play(&mut game, 2), "BC CA");
    assert_eq!(game.leader(), Some(&'C'));
}

#[test]
fn interruptions_nest_and_return_to_the_turn_they_broke() {
    let mut game = game("ABCD", [Phase::laps("play", 1)]);
    game.end_turn(&'A', |_| {}).unwrap();
    let unbroken = game.clone();
    game.interrupt("answer", Stage::one_by_one(Group::Others)).unwrap();
    assert_eq!(game.end_turn(&'B', |_| {}), Err(TurnRefusal::OutOfTurn('B')));
    game.end_turn(&'C', |_| {}).unwrap();
    game.interrupt("counter", Stage::together(only("BA")).with_max_moves(1)).unwrap();
    assert_eq!((actors(&game), game.interruption()), ("BA".into(), Some(&"counter")));
    "AB".chars().for_each(|player| game.make_move(&player, |_| {}).unwrap());
    assert_eq!(actors(&game), "D");
    assert_eq!((game.resume(), game.resume()), (Some("answer"), None));
    assert_eq!(game, unbroken);
}

#[test]
fn if_the_interrupted_player_leaves_play_returns_to_the_next() {
    let mut game = game("ABC", [Phase::laps("play", 1)]);
    game.interrupt("duel", Stage::one_by_one(only("CA"))).unwrap();
    game.leave(&'A', |_| {}).unwrap();
    assert_eq!(play(&mut game, 1), "CBC");
}

#[test]
fn tied_players_can_speak_once_more_after_a_vote() {
    let mut game = game("ABCD", [Phase::stage("vote", Stage::together(Group::All))]);
    "DBAC".chars().for_each(|player| game.end_turn(&player, |_| {}).unwrap());
    game.interrupt("plea", Stage::one_by_one(only("BD"))).unwrap();
    assert!(!game.is_phase_over());
    "BD".chars().for_each(|player| game.end_turn(&player, |_| {}).unwrap());
    game.go_to(&"vote", |_| {}).unwrap();
    assert_eq!((actors(&game), game.round()), ("ABCD".into(), 1));
}

#[test]
fn unplayable_phases_are_errors() {
    let error = |phases: Vec<Phase<&'static str, char>>| Game::new("AB".chars(), phases).err();
    let staged = |stage| error(vec![Phase::stage("x", stage)]);
    assert_eq!(error(vec![]), Some(PhaseError::EmptyRound));
    assert_eq!(error(vec![Phase::laps("x", 1); 2]), Some(PhaseError::DuplicateName("x")));
    assert_eq!(error(vec![Phase::laps("x", 1); 257]), Some(PhaseError::TooManyPhases));
    let stranger = PhaseError::NotSeated { name: "x", player: 'Z' };
    assert_eq!(staged(Stage::together(only("AZ"))), Some(stranger));
    let twice = PhaseError::ListedTwice { name: "x", player: 'A' };
    assert_eq!(staged(Stage::together(only("ABA"))), Some(twice));
    let limits = PhaseError::MoveLimits { name: "x", min: 0, max: 0 };
    assert_eq!(staged(Stage::together(Group::All).with_max_moves(0)), Some(limits.clone()));
    assert_eq!(error(vec![Phase::laps("x", 1).with_max_moves(0)]), Some(limits));
}

#[test]
fn refusals_change_nothing() {
    let mut game = game("AB", [Phase::laps("play", 1)]);
    let stage = Stage::together(Group::All);
    (0..MAX_INTERRUPTIONS).for_each(|_| game.interrupt("again", stage.clone()).unwrap());
    let before = game.clone();
    assert_eq!(game.interrupt("again", stage), Err(PhaseRefusal::TooDeep("again")));
    assert_eq!(game.go_to(&"rest", |_| {}), Err(PhaseRefusal::Unknown("rest")));
    let once = Phase::laps("play", 1).with_first_round_only();
    assert_eq!(game.revise(once), Err(PhaseError::EmptyRound.into()));
    assert_eq!(game, before);
}
