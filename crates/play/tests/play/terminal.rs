use game_patterns_play::Scene;
use game_patterns_play::bots::Playable;

use crate::game::{Action, session, transcript};

#[test]
fn a_move_is_a_number_a_label_or_the_games_own_text() {
    for typed in ["4\n", "\u{feff} BURY 12 \r\n", "place 1"] {
        let mut played = session(&[0]);
        let shown = transcript(&mut played, typed, |it| it);
        let menu = "Hand:  11  12\n   1) Draw    2) Flash\nCards:\n   3) Bury 11   4) Bury 12\n";
        assert!(shown.contains(menu) && shown.contains("Ada buries 12."), "{shown}");
        assert_eq!(played.recording().actions()[0], Action::Bury(1));
    }
}

#[test]
fn bad_input_is_explained_and_changes_nothing() {
    let long = [b"1".as_slice(), &[b' '; 9_000], b"1\n"].concat();
    let typed = [b"0\n5\n\n\xff\x1b[2J\n".as_slice(), &long, b"place 7\nundo\nsave\nhint\nq\n1\n"];
    let mut played = session(&[0]);
    let shown = transcript(&mut played, typed.concat(), |it| it);
    assert_eq!(shown.matches("Type a number from 1 to 4, or help.").count(), 5, "{shown}");
    for reply in ["No: you have no such card.", "nothing to undo", "has no saves", "Hint: "] {
        assert!(shown.contains(reply), "{shown}");
    }
    assert_eq!(played, session(&[0]));
}

#[test]
fn undo_past_a_secret_is_refused_with_the_reason() {
    let shown = transcript(&mut session(&[0]), "draw\nundo\n", |it| it);
    assert!(shown.contains("No: a secret has been revealed"), "{shown}");
}

#[test]
fn bots_finish_only_when_asked() {
    for (typed, autoplays, ends) in
        [("", false, false), ("", true, true), ("auto", false, true), ("q", true, false)]
    {
        let mut played = session(&[0]);
        let shown = transcript(&mut played, typed, |it| it.with_autoplay(autoplays));
        assert_eq!((played.game().is_over(), shown.ends_with("The end.\n")), (ends, ends));
    }
}

#[test]
fn people_at_one_keyboard_see_only_their_own_secrets() {
    let mut played = session(&[0, 1, 2]);
    // Ben first takes back Ada's move, and she plays another.
    let typed = "\nbury 11\n\n\nundo\n\n\nbury 12\n\n\ndraw\n\n\n";
    let shown = transcript(&mut played, typed, |it| it.with_color(true));
    let screens = Vec::from_iter(shown.split("\x1b[3J"));
    assert_eq!(screens.len(), 5, "{shown}");
    let drawn = format!("Ben draws {}.", played.game().hands[1][2]);
    for (screen, seat) in screens.iter().zip([0, 1, 0, 1, 2]) {
        assert_eq!(screen.contains("11"), seat == 0, "{screen}");
        assert_eq!(screen.contains(&played.game().hands[1][0].to_string()), seat == 1, "{screen}");
    }
    assert!(screens[3].contains(&drawn), "{shown}");
    assert!(screens[4].contains("Enter.\nAda buries a card.\nBen draws a card.\n\n"), "{shown}");

    let late = transcript(&mut session(&[1, 2]), "save\n\n", |it| it);
    assert!(late.contains("Press Enter first.") && late.matches("Hand:").count() == 1, "{late}");
    assert!(late.contains("quit.\nPass the keyboard to Ben"), "{late}");

    let shared = transcript(&mut session(&[0, 1]), "draw\n", |it| it.with_shared_screen());
    assert!(shared.contains("Ben: Your move?") && !shared.contains("Enter"), "{shared}");
}

#[test]
fn a_name_cannot_control_the_terminal() {
    let mut played = session(&[0]).with_names(["\x1b[2J\u{202e}"]);
    let shown = transcript(&mut played, "draw\n", |it| it);
    assert!(shown.contains(r"\u{1b}[2J\u{202e} draws") && !shown.contains('\x1b'), "{shown}");
}

#[test]
fn columns_line_up_in_any_script_and_long_rows_wrap() {
    let scene = Scene::new().table([["美咲", "1"], ["Al", "22"]]).grid([["a", "bb"], ["c", "d"]]);
    assert_eq!(scene.to_string(), "  美咲  1\n  Al    22\n a  bb\n c  d\n");
    let drawn = Scene::new().row("Cards", 100..150).to_string();
    assert!(drawn.lines().all(|line| line.len() < 80), "{drawn}");
    assert_eq!(drawn.split_whitespace().count(), 51);
}
