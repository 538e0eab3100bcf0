//! Guesses and clues as people type them.

use game_patterns_ghost::{Secret, TextError};

use super::*;

/// The only ghost, in seat 2, has been voted out and must guess.
fn caught(words: [&str; 2]) -> Game {
    let mut game = Game::dealt(Setup::new(setup("cgfc").roles, words));
    game.all_vote(|_| 1);
    game.remove(2);
    game
}

fn wins(words: [&str; 2], typed: &str) -> bool {
    let mut game = caught(words);
    game.accepts(2, game.interpret(guess(typed)));
    game.result() == Some(Ending::WordGuessed)
}

#[test]
fn a_guess_wins_whatever_its_case_spaces_punctuation_or_encoding() {
    for (a, b) in [
        ("kettle", "kettle."),
        ("kettle", "“ＫＥＴＴＬＥ”\u{200b}?"),
        ("o'clock", "o’clock"),
        ("o'clock", "oʼclock"),
        ("hot dog", "hotdog"),
        ("hot dog", "Hot-Dog"),
        ("café", "cafe\u{301}"),
        ("Straße", "STRASSE"),
        ("饺子", "饺子。"),
        ("한글", "\u{1112}\u{1161}\u{11ab}글"),
        ("❤", "❤\u{fe0f}"),
    ] {
        assert!(wins([a, "other"], b) && wins([b, "other"], a), "{a} and {b}");
    }
}

#[test]
fn a_different_word_still_loses() {
    for (a, b) in [("kettle", "kettles"), ("año", "ano"), ("🐴", "🦓"), ("ไม้", "ไม่"), ("?", "!")]
    {
        assert!(!wins([a, "other"], b) && !wins([b, "other"], a), "{a} and {b}");
    }
    assert!(wins(["C", "C++"], "c") && !wins(["C", "C++"], "c++"));
}

#[test]
fn the_ghosts_are_told_the_number_of_letters() {
    for (word, letters) in
        [("hot dog", 6), ("o’clock", 6), ("cafe\u{301}", 4), ("寿司", 2), ("🐴", 1)]
    {
        let told = caught([word, "other"]).seen_by(2).secret;
        assert_eq!(told, Some(Secret::Ghost { ghosts: vec![Seat(2)], letters }), "{word}");
    }
}

#[test]
fn invisible_text_is_refused() {
    let (speaking, guessing) = (Game::begun("ccg", 1), caught(["horse", "zebra"]));
    for text in
        ["\u{200b}", "\u{3164}", "\u{2800} \u{feff}", "\u{fe0f}", "\u{ad}", "\u{7}", "\u{34f}"]
    {
        let empty = Refusal::Text(TextError::Empty);
        assert_eq!(speaking.refuses(1, speaking.interpret(say(text))), empty, "{text:?}");
        assert_eq!(guessing.refuses(2, guessing.interpret(guess(text))), empty, "{text:?}");
    }
    assert_eq!(speaking.interpret(say("👩\u{200d}🍳")), say("👩\u{200d}🍳"));
}

#[test]
fn recorded_actions_keep_their_results() {
    let mut game = Game::begun(NINE, 1);
    game.accepts(1, say("\u{200b}"));
    game.remove(2);
    game.accepts(2, guess("horse."));
    game.remove(5);
    let loaded: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    assert_eq!((loaded.result(), loaded.awaited()), (None, vec![Seat(5)]));
}
