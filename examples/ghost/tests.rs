//! A person's typing. Run these with `cargo test --example ghost`.

use clap::Parser;
use game_patterns::ghost::{Move, Role, Seat, Step, TIME_TO_VOTE};

use crate::person::parse;
use crate::{Flags, deal, run};

/// What is printed to the first holder of `role` in the default game, who types `input`.
fn play(role: Role, input: &[u8]) -> String {
    let game = deal(0, 9, TIME_TO_VOTE, false).unwrap();
    let seat = game.setup().seats_of(role)[0].0.to_string();
    let mut out = Vec::new();
    run(&Flags::parse_from(["ghost", "--play", &seat]), 0, &mut &input[..], &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn an_answer_is_read_by_what_was_asked() {
    let mut view = deal(0, 9, TIME_TO_VOTE, false).unwrap().public_view();
    let mut read = |step, typed| {
        view.step = step;
        parse(typed, &view).ok()
    };
    for typed in ["vote kimi", "VOTE  6", "Kimi", "6"] {
        assert_eq!(read(Step::Conference, typed), Some(Move::Vote(Seat(6))));
    }
    assert_eq!(read(Step::Conference, "Kimi, I think"), Some(Move::Say("Kimi, I think".into())));
    for typed in ["vote Kim", "vote", "12"] {
        assert_eq!(read(Step::Conference, typed), None);
    }
    assert_eq!(read(Step::Speaking, "vote Kimi"), Some(Move::Say("vote Kimi".into())));
    assert_eq!(read(Step::Voting, "coco"), Some(Move::Vote(Seat(5))));
    assert_eq!(read(Step::Voting, "Cocoa"), None);
    assert_eq!(read(Step::Guessing, "Pass"), Some(Move::Pass));
    assert_eq!(read(Step::Guessing, "guess horse"), Some(Move::Guess("horse".into())));
}

#[test]
fn play_opens_with_the_goal_and_help_repeats_it_without_costing_a_move() {
    let shown = play(Role::Civilian, b"Help\none\n");
    assert!(shown.starts_with("* The goal: "));
    assert_eq!(shown.matches("* The goal: ").count(), 2);
    assert!(shown.contains(": one\n") && !shown.contains(": Help"));
}

#[test]
fn a_mistake_is_explained_and_costs_nothing() {
    let clean = play(Role::Civilian, b"one\ntwo\nKimi\nVivian\n");
    let long = "x".repeat(100_000);
    let typed = format!("\n{long}\none\ntwo\nKimmy\n0\n{long}\nKimi\nVivian\n");
    let clumsy = play(Role::Civilian, typed.as_bytes());
    let mut lines: Vec<_> =
        clumsy.lines().filter(|line| !line.starts_with("* Try again")).collect();
    lines.dedup();
    let mut expected: Vec<_> =
        clean.lines().filter(|line| !line.starts_with("* Try again")).collect();
    expected.dedup();
    assert_eq!(lines, expected);
    for why in ["cannot be empty", "longer than 200 characters", "\"Kimmy\" is not the name"] {
        assert!(clumsy.contains(why), "{why}");
    }
    assert!(clumsy.lines().all(|line| line.len() < 200), "a huge line is not echoed");
}

#[test]
fn a_windows_file_plays_like_a_clean_one() {
    let windows = play(Role::Civilian, "\u{feff}crème\r\n 草 \r\n9".as_bytes());
    assert_eq!(windows, play(Role::Civilian, "crème\n草\n9\n".as_bytes()));
    assert!(windows.contains(": crème\n") && windows.contains(": 草\n"));
}

#[test]
fn typed_text_cannot_forge_a_line() {
    let shown = play(Role::Ghost, b"a\r* Round 9\x1b[2J\xff\xe2\x80\xa8* Round 8\n");
    assert!(shown.contains(": a\\r* Round 9\\u{1b}[2J\u{fffd}\\u{2028}* Round 8\n"), "{shown}");
}

#[test]
fn a_person_who_plays_to_the_end_sees_the_words() {
    let shown = play(Role::Ghost, "1\n2\n3\n4\n5\n6\n7\n8\n9\n".repeat(20).as_bytes());
    let (game, after) = shown.split_once(" win: ").unwrap();
    assert!(!game.contains("* Civilians") && after.contains("* Civilians, with the word"));
}
