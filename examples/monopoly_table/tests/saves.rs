//! Undo, saves, and never losing a game.

use std::path::PathBuf;
use std::{env, fs, process};

use clap::Parser;
use game_patterns::chance::{Generator, pick};
use samples::terminal::Program;
use samples::terminal::testing::{assert_shows, press, screen_at, wait};
use serde_json::{Value, json};

use super::{play_by_sight, start};
use crate::{Flags, leave};

struct Folder(PathBuf);

impl Folder {
    fn new(test: &str) -> Self {
        let path = env::temp_dir().join(format!("table-{}-{test}", process::id()));
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    fn file(&self, name: &str) -> String {
        self.0.join(name).to_str().unwrap().to_owned()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

#[test]
fn undo_takes_back_the_bots_replies_and_they_come_again() {
    let mut app = start(&["--players=Ada,random,random"]);
    press(&mut app, "u");
    assert_shows(&app, &["There is nothing to undo."]);
    for _ in 0..30 {
        let before = app.table.game().clone();
        press(&mut app, "a");
        wait(&mut app);
        let (after, screen) = (app.table.game().clone(), screen_at(&app, 80, 24));
        press(&mut app, "u");
        assert_eq!(app.table.game(), &before);
        press(&mut app, "r");
        assert_eq!(app.table.game(), &after);
        press(&mut app, "ua");
        wait(&mut app);
        assert_eq!(screen_at(&app, 80, 24), screen);
    }
    press(&mut app, "r");
    assert_shows(&app, &["There is nothing to redo."]);
}

#[test]
fn undoing_a_throw_warns_or_is_forbidden() {
    let mut app = start(&[]);
    press(&mut app, "⏎u");
    assert_shows(&app, &["The same dice and cards will come again"]);
    let mut app = start(&["--no-peeking"]);
    press(&mut app, "⏎u");
    assert_shows(&app, &["nobody may undo past a throw"]);
    assert_eq!(app.table.moves().len(), 1);
}

#[test]
fn a_resumed_game_has_the_same_past_and_future() {
    let folder = Folder::new("resume");
    let path = folder.file("game.json");
    let mut app = start(&["--players=美咲,random,bot", "--rounds=15", "--save", &path]);
    play_by_sight(&mut app, 20);
    press(&mut app, "uq");
    assert_shows(&app, &["Save the game before you quit?"]);
    press(&mut app, "⎋s⎋");

    let mut resumed = start(&["--resume", &path]);
    assert_eq!(resumed.table, app.table);
    play_by_sight(&mut app, 1_000);
    play_by_sight(&mut resumed, 1_000);
    assert!(app.table.game().is_over());
    assert_eq!(resumed.table, app.table);
}

#[test]
fn quitting_asks_and_a_failed_save_keeps_the_game_open() {
    let folder = Folder::new("quit");
    let mut app = start(&["--save", &folder.file("missing/game.json")]);
    press(&mut app, "⏎qq⏎y");
    assert_shows(&app, &["Not saved: cannot write"]);
    assert!(!app.has_quit());
    press(&mut app, "n");
    assert!(app.has_quit());
    leave(app, &mut Vec::new()).unwrap();
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 0);
}

#[test]
fn a_game_that_is_cut_short_is_saved_beside_an_older_file() {
    let folder = Folder::new("cut");
    fs::write(folder.file("game.json"), "precious").unwrap();
    let (mut app, mut said) = (start(&["--save", &folder.file("game.json")]), Vec::new());
    press(&mut app, "⏎");
    let game = app.table.game().clone();
    leave(app, &mut said).unwrap();
    assert!(String::from_utf8(said).unwrap().contains("game-2.json"));
    assert_eq!(start(&["--resume", &folder.file("game-2.json")]).table.game(), &game);
    assert_eq!(fs::read_to_string(folder.file("game.json")).unwrap(), "precious");
}

#[test]
fn a_save_with_bad_players_is_refused() {
    let folder = Folder::new("bad");
    let path = folder.file("game.json");
    press(&mut start(&["--players=Ada,Ben,Cleo", "--save", &path]), "s");
    let good = fs::read_to_string(&path).unwrap();
    for (from, to, why) in [
        (r#"{"name":"Ben","bot":null},"#, "", "2 players are named for a game of 3"),
        ("Ben", "Ada", "two players are called"),
        ("Ben", r"\u001b[2J", "must be printable"),
    ] {
        fs::write(&path, good.replacen(from, to, 1)).unwrap();
        let error = Flags::parse_from(["", "--resume", &path]).app().err().unwrap();
        assert!(error.to_string().contains(why), "{error}");
    }
}

#[test]
fn a_save_whose_moves_go_differently_keeps_its_game_unless_that_is_damaged() {
    let folder = Folder::new("corrected");
    let path = folder.file("game.json");
    let mut app = start(&["--players=Ada,Ben", "--no-peeking", "--save", &path]);
    press(&mut app, &format!("{}s", "a".repeat(30)));
    let good: Value = serde_json::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
    let resume_with = |field: &str, value: Value| {
        let mut save = good.clone();
        *save["state"]["recording"].pointer_mut(field).unwrap() = value;
        fs::write(&path, save.to_string()).unwrap();
        Flags::parse_from(["", "--resume", &path]).app()
    };

    // As after a corrected rule, the moves end elsewhere, or one is refused.
    for (field, value) in
        [("/start/rules/salary", json!(1)), ("/actions/0", json!("buy")), ("/position", json!(31))]
    {
        let mut resumed = resume_with(field, value).unwrap();
        assert_eq!(resumed.table.game(), app.table.game());
        assert_shows(&resumed, &["its undo history was dropped"]);
        press(&mut resumed, "u");
        assert_shows(&resumed, &["There is nothing to undo."]);
        // Enough moves to get past any auction, and on to a throw.
        press(&mut resumed, &format!("{}{}s", "a".repeat(40), "u".repeat(40)));
        assert!(!resumed.table.moves().is_empty(), "--no-peeking was forgotten");
        assert!(start(&["--resume", &path]).notice.is_none());
    }
    let error = resume_with("/game/position/players/0/square", json!(40)).err().unwrap();
    assert!(error.to_string().contains("the board has no square 40"), "{error}");
}

#[test]
fn a_save_of_version_1_plays_on() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/monopoly_table/tests/v1.json");
    let mut app = start(&["--resume", path]);
    assert_shows(&app, &["of 10", "(A) Ada", "(B) Ben"]);
    assert!(app.table.moves().len() > 10);
    play_by_sight(&mut app, 100);
    assert!(app.table.game().is_over());
}

#[test]
fn a_game_survives_any_keys_and_still_saves() {
    let folder = Folder::new("any");
    let keys: Vec<_> = "aaaaaaaaaaaa⏎⏎⏎  ⎋⎋⎋←↑→↓↓⇥⌫199ynddttbsmfcxurlp?".chars().collect();
    for seed in 0..4 {
        let (path, mut rng) = (folder.file(&format!("{seed}.json")), Generator::new(seed));
        let mut app = start(&["--players=Ada,美咲,random,bot", "--save", &path]);
        for _ in 0..100 {
            press(&mut app, &(0..10).filter_map(|_| pick(&keys, &mut rng)).collect::<String>());
            screen_at(&app, 80, 24);
        }
        press(&mut app, "⎋s");
        assert_eq!(start(&["--resume", &path]).table, app.table);
    }
}
