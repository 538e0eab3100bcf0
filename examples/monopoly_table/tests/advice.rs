//! Hints, bots' prices, and squares that ask.

use game_patterns::monopoly::file::Edition;
use game_patterns::monopoly::{Action, Decision, Seat, SquareId};
use samples::terminal::testing::{assert_shows, press, screen_at, wait};

use super::moves::{before, holdings};
use super::{play_by_sight, start, start_from, start_on};
use crate::hint;

const MARKET_DAY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/monopoly/market_day.toml");

#[test]
fn a_hint_names_a_move_and_does_not_make_it() {
    let mut app = start_from("Ada,Ben", |position| position.players[0].square = before(39));
    press(&mut app, "⏎h");
    wait(&mut app);
    assert_shows(&app, &["Hint: "]);
    assert_eq!(app.table.game().decision(), &Decision::Buy(SquareId(39)));
}

#[test]
fn a_hint_gives_a_reason() {
    for (owner, reason) in [
        (0, "You complete the dark blue group, and keep $1100."),
        (1, "You stop Ben from completing the dark blue group, and keep $1100."),
    ] {
        let mut app = start_from("Ada,Ben", |position| {
            position.players[0].square = before(39);
            position.holdings = holdings(Seat(owner), &[37]);
        });
        press(&mut app, "⏎");
        assert_eq!(hint::explain(&app.table, Action::Buy), format!("Hint: buy it. {reason}"));
    }
}

#[test]
fn a_refusal_is_gone_when_the_move_passes_on_but_a_failed_save_stays() {
    for (key, text, stays) in
        [("h", "A hint is", false), ("y", "Not now", false), ("s", "Not saved", true)]
    {
        let mut app = start_from("bot,Ada", |_| {});
        app.file.path = "missing/folder/game.json".into();
        press(&mut app, key);
        assert_shows(&app, &[text]);
        wait(&mut app);
        assert_eq!(screen_at(&app, 80, 24).contains(text), stays, "{key}");
    }
}

#[test]
fn a_bot_that_is_asked_too_much_names_the_sum_that_it_then_pays() {
    let mut app = start_from("Ada,bot", |position| position.holdings = holdings(Seat(0), &[39]));
    press(&mut app, "t↓ →900⏎");
    wait(&mut app);
    let screen = screen_at(&app, 80, 24);
    let (_, named) = screen.split_once("Ben would pay you at most $").expect(&screen);
    let named: u64 = named.split('.').next().unwrap().parse().unwrap();
    press(&mut app, "t⏎");
    wait(&mut app);
    assert_eq!(app.table.view().cash(Seat(0)), 1500 + named);
}

#[test]
fn the_search_takes_a_seat() {
    let mut app = start(&["--rules=simple", "--players=Ada,search"]);
    play_by_sight(&mut app, 200);
    assert_shows(&app, &["Game over"]);
}

#[test]
fn a_bot_that_says_no_names_a_price_that_it_then_takes() {
    let mut app = start_from("Ada,bot", |position| {
        position.holdings = [holdings(Seat(0), &[3]), holdings(Seat(1), &[1])].concat();
    });
    press(&mut app, "t1→↓ ⏎");
    wait(&mut app);
    assert_shows(&app, &["Ben would accept if you pay $", "in all. t opens that trade."]);
    press(&mut app, "t⏎");
    wait(&mut app);
    assert_eq!(app.table.view().title(SquareId(1)).owner(), Some(Seat(0)));
}

#[test]
fn s_saves_and_never_sells() {
    let mut app = start_from("Ada,Ben", |position| position.holdings = holdings(Seat(0), &[1, 3]));
    app.file.path = "missing/folder/game.json".into();
    press(&mut app, "dbs");
    assert_shows(&app, &["1 house", "k sell", "Not saved"]);
}

#[test]
fn a_square_asks_in_the_boards_currency_and_the_reply_can_be_undone() {
    let board = Edition::read(MARKET_DAY).unwrap().board;
    // With these decks shuffled, the first throw is an 8.
    let mut app = start_on(&board, "Ada,Ben", |position| position.players[0].square = SquareId(36));
    press(&mut app, "⏎⏎");
    assert_shows(&app, &["Ada: choose at Income Tax", "1 Pay £200", "2 Pay 10% of your worth"]);
    assert!(!screen_at(&app, 80, 24).contains('$'));
    let cash = app.table.view().cash(Seat(0));
    press(&mut app, "1");
    assert_eq!(app.table.view().cash(Seat(0)), cash - 200);
    press(&mut app, "u↓y");
    assert_eq!(app.table.view().cash(Seat(0)), cash - cash / 10);
    press(&mut app, "d");
    assert_shows(&app, &["Swear jar: 0"]);
}

#[test]
fn house_rules_and_questions_are_played_to_the_end() {
    let mut app = start(&["--rules", MARKET_DAY, "--rounds=15"]);
    play_by_sight(&mut app, 1_000);
    assert_shows(&app, &["Game over"]);
}
