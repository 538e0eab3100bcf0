use game_patterns_bots::chance::Generator;
use game_patterns_bots::{ContestError, Match, Random, Reveal, Search, Status, Viewpoint};

use crate::games::{Script, TicTacToe, end, turn};

/// A search and a match both stop with `error`.
#[track_caller]
fn assert_fails(game: Script, error: ContestError) {
    let searched = Search::new(10).rate(&Viewpoint::new(&game, 0), &mut Generator::new(0));
    assert_eq!(searched.unwrap_err(), error);
    let mut contest = Match::new(game, [Random; 2], Generator::new(0)).unwrap();
    assert_eq!(contest.play(|()| {}).and_then(|_| contest.winners()).unwrap_err(), error);
}

#[test]
fn a_game_that_cannot_go_on_is_an_error() {
    assert_fails(Script::new(2, &[turn(0, &[])]), ContestError::NoAction { seat: 0 });
    assert_fails(
        Script::new(2, &[turn(0, &[1]), turn(1, &[])]),
        ContestError::NoAction { seat: 1 },
    );
    assert_fails(Script::new(2, &[turn(0, &[1]), turn(2, &[0])]), ContestError::NoDecider);
    let refused = ContestError::ListedButRefused { seat: 0, reason: "there is no such way".into() };
    assert_fails(Script::new(2, &[turn(0, &[9])]), refused);
}

#[test]
fn a_score_that_is_not_a_finite_number_is_an_error() {
    for scores in [&[0.0, f64::NAN], &[0.0, f64::INFINITY]] {
        let positions = [turn(0, &[1]), end(scores)];
        assert_fails(Script::new(2, &positions), ContestError::NotFinite { seat: 1 });
    }
}

#[test]
fn a_score_above_the_stated_highest_is_an_error() {
    let positions = [turn(0, &[1]), end(&[0.0, 2.0])];
    let mut game = Script::new(2, &positions);
    game.max_score = Some(1.0);
    let searched = Search::new(10).rate(&Viewpoint::new(&game, 0), &mut Generator::new(0));
    assert_eq!(searched, Err(ContestError::AboveMaxScore { seat: 1 }));
}

#[test]
fn a_game_with_dice_cannot_claim_to_have_no_secrets() {
    let positions = [turn(0, &[1]), end(&[1.0, 0.0])];
    let mut game = Script::new(2, &positions);
    game.reveal = Reveal::Secret;
    assert_fails(game, ContestError::UndeclaredSecret);
}

#[test]
fn a_game_that_never_ends_is_scored_as_it_stands_and_cut_off() {
    let circle = [turn(0, &[1, 1]), turn(1, &[0])];
    let game = Script::new(2, &circle);
    let ratings = Search::new(4).rate(&Viewpoint::new(&game, 0), &mut Generator::new(0)).unwrap();
    assert!(ratings.iter().all(|rating| (rating.visits, rating.value) == (2, Some(0.0))));

    let mut contest = Match::new(game, [Random; 2], Generator::new(0)).unwrap().with_max_actions(9);
    assert_eq!((contest.play(|()| {}), contest.actions_played()), (Ok(Status::CutOff), 9));
}

#[test]
fn only_a_decider_can_search() {
    let (fresh, won) = (TicTacToe::default(), TicTacToe::after(&[0, 3, 1, 4, 2]));
    for (game, seat) in [(fresh, 1), (fresh, 7), (won, 1)] {
        let searched = Search::new(9).rate(&Viewpoint::new(&game, seat), &mut Generator::new(0));
        assert_eq!(searched, Err(ContestError::NothingToDecide { seat }));
    }
}
