use game_patterns_bots::chance::{Generator, RandomSource};
use game_patterns_bots::{Bot, BuiltinBot, ContestError, Match, MatchRefusal, Random};
use game_patterns_bots::{Overrule, Search, Status, Viewpoint};

use crate::games::{Call, Cards, Pennies, Script, TicTacToe, end, turn};

#[test]
fn there_is_one_player_for_each_seat() {
    let contest = Match::new(TicTacToe::default(), [Random; 3], Generator::new(0));
    assert_eq!(contest.unwrap_err(), ContestError::PlayerCount { players: 3, seats: 2 });
}

#[test]
fn a_match_waits_for_a_person_and_refuses_what_is_not_theirs() {
    let game = TicTacToe::after(&[0, 3, 1, 4]);
    let mut contest = Match::mixed(game, [None, Some(Random)], Generator::new(0)).unwrap();
    assert_eq!(contest.play(|()| {}), Ok(Status::Person(0)));

    let before = contest.clone();
    assert_eq!(contest.apply(1, &5, |()| {}), Err(MatchRefusal::WrongSeat { seat: 1 }));
    assert_eq!(contest.apply(0, &4, |()| {}), Err(MatchRefusal::Rules("that cell is not open")));
    assert_eq!(contest, before);

    contest.apply(0, &2, |()| {}).unwrap();
    assert_eq!((contest.status(), contest.winners()), (Ok(Status::Over), Ok(vec![0])));
    assert_eq!(contest.apply(1, &5, |()| {}), Err(MatchRefusal::Ended));
}

#[test]
fn bots_do_not_wait_for_a_person_who_decides_at_the_same_time() {
    let mut contest =
        Match::mixed(Pennies::default(), [None, Some(Random)], Generator::new(0)).unwrap();
    assert_eq!(contest.step(|()| {}).unwrap().unwrap().seat, 1);
    assert_eq!(contest.status(), Ok(Status::Person(0)));
    assert_eq!(contest.set_bot(9, None), Err(ContestError::NoSuchSeat { seat: 9 }));
    assert_eq!(contest.set_bot(0, Some(Random)), Ok(None));
    assert_eq!(contest.play(|()| {}), Ok(Status::Over));
}

#[test]
fn no_choice_an_illegal_one_and_another_seats_are_overruled() {
    for (call, why) in [
        (None, "no action"),
        (Some(Call { seat: 0, side: 9 }), "an illegal action: that call is not open"),
        (Some(Call { seat: 1, side: 0 }), "another seat's action"),
    ] {
        let bot = |_: &Viewpoint<Pennies>, _: &mut Generator| call;
        let mut contest = Match::new(Pennies::default(), [bot; 2], Generator::new(0)).unwrap();
        let played = contest.step(|()| {}).unwrap().unwrap();
        assert_eq!((played.seat, played.action.seat, played.overruled), (0, 0, true));
        let why = format!("the bot in seat 0 chose {why}");
        assert_eq!(contest.last_overrule().unwrap().to_string(), why);
    }
}

#[test]
fn a_match_keeps_the_error_of_a_search_inside_another_bot() {
    let positions = [turn(0, &[1, 2]), end(&[0.0, f64::NAN]), end(&[0.0, 0.0])];
    let bot = |viewpoint: &Viewpoint<Script>, rng: &mut _| Search::new(9).decide(viewpoint, rng);
    let mut contest = Match::new(Script::new(2, &positions), [bot; 2], Generator::new(0)).unwrap();
    assert_eq!(contest.last_overrule(), None);
    contest.play(|()| {}).unwrap();
    let error = ContestError::NotFinite { seat: 1 };
    assert_eq!(format!("{error:?}"), error.to_string());
    assert_eq!(contest.last_overrule(), Some(&Overrule::SearchFailed { seat: 0, error }));
}

#[test]
fn an_action_can_be_played_in_a_bots_place() {
    let mut contest = Match::new(TicTacToe::default(), [Random; 2], Generator::new(0)).unwrap();
    contest.apply(0, &4, |()| {}).unwrap();
    assert_eq!(contest.game(), &TicTacToe::after(&[4]));
}

#[test]
fn a_bot_that_stalls_is_overruled_with_the_fallback_unless_it_plays_alone() {
    let positions = [turn(0, &[0, 1]), end(&[0.0, 0.0])];
    let staller = |_: &Viewpoint<Script>, _: &mut Generator| Some(0);
    for (seats, status, actions) in [(2, Status::Over, 6), (1, Status::CutOff, 20)] {
        let game = Script::new(seats, &positions);
        let contest = Match::new(game, vec![staller; seats], Generator::new(0)).unwrap();
        let mut contest = contest.with_patience(5).with_max_actions(20);
        assert_eq!((contest.play(|()| {}), contest.actions_played()), (Ok(status), actions));
        assert_eq!(contest.last_overrule(), (seats == 2).then_some(&Overrule::Stalled { seat: 0 }));
    }
}

#[test]
fn one_bots_draws_change_neither_the_dice_nor_the_other_bots() {
    let play = |draws| {
        let spender = move |viewpoint: &Viewpoint<Cards>, rng: &mut Generator| {
            (0..draws).for_each(|_| _ = rng.up_to(9));
            viewpoint.actions().last()
        };
        let bots: [Box<dyn Bot<Cards>>; 3] =
            [Box::new(spender), Box::new(Random), Box::new(Random)];
        let mut contest = Match::new(Cards::new(3, None), bots, Generator::new(0)).unwrap();
        contest.play(|()| {}).unwrap();
        contest.into_game()
    };
    assert_eq!(play(0), play(50));
}

#[test]
fn a_match_saved_at_every_step_equals_the_unbroken_one() {
    let bots = [BuiltinBot::Search(Search::new(20)), BuiltinBot::Random];
    let mut unbroken = Match::new(TicTacToe::default(), bots, Generator::new(0)).unwrap();
    let mut resumed = unbroken.clone();
    while let Some(played) = unbroken.step(|()| {}).unwrap() {
        resumed = serde_json::from_str(&serde_json::to_string(&resumed).unwrap()).unwrap();
        assert_eq!(resumed.step(|()| {}), Ok(Some(played)));
    }
    assert_eq!(resumed, unbroken);

    let mut save = serde_json::to_value(&resumed).unwrap();
    save["players"].as_array_mut().unwrap().pop();
    let error = serde_json::from_value::<Match<TicTacToe>>(save).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the game needs a player for each of its 2 seats, and was given 1"
    );
}

#[test]
fn a_bot_with_no_fields_does_not_load_as_a_person() {
    let contest = Match::mixed(TicTacToe::default(), [None, Some(())], Generator::new(0)).unwrap();
    let loaded: Match<TicTacToe, ()> =
        serde_json::from_str(&serde_json::to_string(&contest).unwrap()).unwrap();
    assert_eq!(contest, loaded);
}
