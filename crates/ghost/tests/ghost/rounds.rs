//! Each rule, in the order that play meets it.

use game_patterns_ghost::chance::Generator;
use game_patterns_ghost::turns::{BallotRefusal, FloorRefusal};

use super::*;
use game_patterns_ghost::{Lap, MAX_TEXT_LETTERS, Secret, SetupError};

fn sit(name: &str) -> Move {
    Move::Sit(name.into())
}

fn no_floor(seat: u8) -> Refusal {
    FloorRefusal::NotSpeaker(Seat(seat)).into()
}

#[test]
fn each_size_of_table_has_its_roles() {
    let shuffled = |players| Setup::shuffled(players, ["a", "b"], &mut Generator::new(0));
    let row = |role| Vec::from_iter((3..=10).map(|n| shuffled(n).unwrap().seats_of(role).len()));
    assert_eq!(row(Role::Civilian), [2, 2, 3, 3, 3, 4, 4, 4]);
    assert_eq!(row(Role::Fool), [0, 1, 1, 1, 2, 2, 2, 3]);
    assert_eq!(row(Role::Ghost), [1, 1, 1, 2, 2, 2, 3, 3]);
    assert_eq!([2, 3, 9].map(|players| Role::Ghost.count_among(players)), [0, 1, 3]);
    assert_eq!(shuffled(2), Err(SetupError::Players(2)));
    assert_eq!(shuffled(11), Err(SetupError::Players(11)));
    assert!(format!("{:?}", SetupError::Players(11)).ends_with("players, not 11"));
    assert!(matches!(Game::new(setup("cgg")), Err(SetupError::Roles(_))));
    let twins = with(setup("ccg"), |it| it.fools_word = "Horse".into());
    assert_eq!(Game::new(twins), Err(SetupError::SameWord("Horse".into())));
}

#[test]
fn players_come_and_go_until_the_seats_fill() {
    let mut game = Game::new(setup("cgc")).unwrap();
    game.accepts(3, sit("Zoë"));
    game.accepts(1, sit("美玲"));
    assert_eq!(game.refuses(3, sit("Bo")), Refusal::SeatTaken(Seat(3)));
    assert_eq!(game.refuses(2, sit(" ZOË ")), Refusal::NameTaken("ZOË".into()));
    assert_eq!(game.refuses(2, Move::Leave), Refusal::SeatEmpty(Seat(2)));
    assert_eq!(game.refuses(1, say("Hello")), no_floor(1));
    for seat in [0, 4] {
        assert_eq!(game.refuses(seat, sit("Bo")), Refusal::NoSuchSeat(Seat(seat)));
        assert_eq!(game.view(Seat(seat)), None);
    }
    for name in ["", "* Round 2", "(ghosts) Bo", "Zoë: I lied", "7", &"a".repeat(25)] {
        assert_eq!(game.refuses(2, sit(name)), Refusal::BadName);
    }

    game.accepts(3, Move::Leave);
    game.accepts(2, sit("Zoë"));
    assert_eq!(game.seen_by(1).secret, None);
    game.accepts(3, sit("Bo"));
    assert_eq!(game.seen_by(1).secret, Some(Secret::Word("horse".into())));
    assert_eq!(game.refuses(3, Move::Leave), Refusal::Dealt);
}

#[test]
fn only_ghosts_confer_and_they_do_so_in_any_order() {
    let mut game = Game::dealt(setup(NINE));
    for ghost in [8, 2, 8, 5] {
        game.accepts(ghost, say("Boo"));
    }
    assert_eq!(game.refuses(1, say("Who is there?")), no_floor(1));
    assert_eq!(game.refuses(3, vote(1)), BallotRefusal::NotVoter(Seat(3)).into());
    let heard = |seat| game.seen_by(seat).ghost_talk.len();
    assert_eq!(Vec::from_iter((1..=9).map(heard)), [0, 4, 0, 0, 4, 0, 0, 4, 0]);
    game.all_vote(|_| 5);
    assert_eq!(game.awaited(), [Seat(5)], "a ghost may speak first");
}

#[test]
fn after_three_failed_votes_the_first_ghost_decides() {
    let mut game = Game::dealt(setup(NINE));
    for _ in 0..3 {
        assert_eq!(game.awaited(), [2, 5, 8].map(Seat));
        game.all_vote(|ghost| if ghost == 2 { 1 } else { 4 });
    }
    assert_eq!(game.refuses(5, vote(4)), BallotRefusal::NotVoter(Seat(5)).into());
    game.accepts(2, vote(9));
    assert_eq!((game.step(), game.awaited()), (Step::Speaking, vec![Seat(9)]));
}

#[test]
fn round_one_has_two_laps_and_the_next_starts_after_the_seat_that_went_out() {
    let mut game = Game::begun(NINE, 6);
    assert_eq!(game.all_speak(), [6, 7, 8, 9, 1, 2, 3, 4, 5].repeat(2));
    game.remove(9);
    assert!(game.has_announced(&Message::Out { seat: Seat(9), was_ghost: false }));
    assert_eq!(game.all_speak(), [1, 2, 3, 4, 5, 6, 7, 8]);
    game.remove(8);
    assert!(game.has_announced(&Message::Out { seat: Seat(8), was_ghost: true }));
    game.accepts(8, Move::Pass);
    assert_eq!(game.all_speak(), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(game.seen_by(1).round, 3);
}

#[test]
fn the_view_tells_the_lap_and_who_has_the_floor() {
    let mut game = Game::begun("cgccf", 4);
    let mut seen = Vec::new();
    for _ in 0..2 {
        while let View { lap: Some(Lap { number, of, .. }), awaited, .. } = game.public_view() {
            seen.push(format!("{}:{number}/{of}", awaited[0].0));
            game.accepts(awaited[0].0, say("Hmm"));
        }
        game.remove(game.awaited()[0].0);
    }
    let round_one = "4:1/2 5:1/2 1:1/2 2:1/2 3:1/2 4:2/2 5:2/2 1:2/2 2:2/2 3:2/2";
    assert_eq!(seen.join(" "), format!("{round_one} 2:1/1 3:1/1 4:1/1 5:1/1"));
}

#[test]
fn speech_needs_the_floor_and_some_text() {
    let mut game = Game::begun(NINE, 6);
    assert_eq!(game.refuses(7, say("Me first")), no_floor(7));
    assert_eq!(game.refuses(2, say("Boo")), no_floor(2));
    assert_eq!(game.refuses(6, vote(1)), Refusal::NoVote(Seat(6)));
    assert!(matches!(game.refuses(6, say(" \t")), Refusal::Text(_)));
    assert!(matches!(game.refuses(6, say(&"é".repeat(MAX_TEXT_LETTERS + 1))), Refusal::Text(_)));
    game.accepts(6, say(&"é".repeat(MAX_TEXT_LETTERS)));
    game.all_speak();
    (1..=9).for_each(|seat| assert_eq!(game.refuses(seat, say("Wait")), no_floor(seat)));
}

#[test]
fn the_vote_is_announced_in_the_chosen_words_and_each_votes_once_for_another() {
    let mut game = Game::dealt(with(setup("ccg"), |it| it.announcement = "Point!".into()));
    game.all_vote(|_| 1);
    game.all_speak();
    assert_eq!(
        game.seen_by(1).heard.pop().unwrap().message,
        Message::Announcement("Point!".into())
    );
    assert_eq!(game.refuses(1, vote(1)), BallotRefusal::SelfVote(Seat(1)).into());
    assert_eq!(game.refuses(1, vote(0)), BallotRefusal::NotCandidate(Seat(0)).into());
    game.accepts(1, vote(2));
    assert_eq!(game.refuses(1, vote(3)), BallotRefusal::AlreadyVoted(Seat(1)).into());
}

#[test]
fn a_player_who_is_out_only_listens() {
    let mut game = Game::begun(NINE, 1);
    game.remove(1);
    assert_eq!(game.refuses(1, say("It was not me")), no_floor(1));
    game.all_speak();
    assert_eq!(game.seen_by(1).clues().count(), 18 + 8);
    assert_eq!(game.refuses(1, vote(2)), BallotRefusal::NotVoter(Seat(1)).into());
    assert_eq!(game.refuses(2, vote(1)), BallotRefusal::NotCandidate(Seat(1)).into());
}

#[test]
fn the_tied_speak_once_more_and_all_vote_again_among_them() {
    let mut game = Game::begun(NINE, 6);
    game.all_speak();
    game.all_vote(|voter| [7, 7, 7, 7, 3, 3, 3, 3, 1][usize::from(voter) - 1]);
    assert_eq!(game.refuses(1, vote(3)), Refusal::NoVote(Seat(1)));
    assert_eq!(game.all_speak(), [7, 3]);
    assert_eq!(game.awaited().len(), 9);
    assert_eq!(game.refuses(9, vote(1)), BallotRefusal::NotCandidate(Seat(1)).into());
    assert_eq!(game.refuses(3, vote(3)), BallotRefusal::SelfVote(Seat(3)).into());
    game.remove(3);
    assert_eq!(game.all_speak(), [4, 5, 6, 7, 8, 9, 1, 2]);
}

#[test]
fn a_second_tie_removes_nobody_and_three_such_rounds_running_win_for_the_ghosts() {
    let mut game = Game::begun(NINE, 6);
    game.deadlock();
    assert_eq!(game.all_speak(), [6, 7, 8, 9, 1, 2, 3, 4, 5]);
    game.deadlock();
    game.remove(3);
    game.deadlock();
    assert_eq!(game.all_speak(), [4, 5, 6, 7, 8, 9, 1, 2]);
    game.deadlock();
    assert_eq!(game.result(), None);
    game.deadlock();
    assert_eq!(game.result(), Some(Ending::Stalemate));
}

#[test]
fn passed_guesses_add_up_and_the_last_ghost_must_use_them() {
    let mut game = Game::begun(NINE, 1);
    for (ghost, held) in [(5, 1), (2, 2)] {
        game.remove(ghost);
        assert_eq!(game.seen_by(ghost).guesses, held);
        assert_eq!(game.refuses(8, guess("horse")), Refusal::NoGuess(Seat(8)));
        game.accepts(ghost, Move::Pass);
    }
    game.remove(8);
    assert_eq!(game.refuses(8, Move::Pass), Refusal::LastGhost);
    let mut lucky = game.clone();
    for word in ["zebra", "horses", "hor se"] {
        assert_eq!(game.result(), None);
        game.accepts(8, guess(word));
    }
    assert_eq!(game.result(), Some(Ending::GhostsOut));
    assert_eq!(game.refuses(8, guess("horse")), Refusal::Over);

    for word in ["tiger", "whale", "\t HoRsE "] {
        lucky.accepts(8, guess(word));
    }
    assert_eq!(lucky.result(), Some(Ending::WordGuessed));
}

#[test]
fn a_ghost_uses_all_of_its_guesses_or_none() {
    let mut game = Game::begun(NINE, 1);
    game.remove(2);
    game.accepts(2, Move::Pass);
    game.remove(5);
    assert!(matches!(game.refuses(5, guess(" ")), Refusal::Text(_)));
    game.accepts(5, guess("tiger"));
    assert_eq!(game.refuses(5, Move::Pass), Refusal::BegunGuessing);
    game.accepts(5, guess("whale"));
    game.remove(8);
    assert_eq!(game.seen_by(8).guesses, 1);
}

#[test]
fn ghosts_win_when_they_equal_the_others() {
    let mut game = Game::begun(NINE, 1);
    for out in [1, 3, 4] {
        assert_eq!(game.result(), None);
        game.remove(out);
    }
    assert_eq!(game.result(), Some(Ending::GhostsEqualOthers));
}
