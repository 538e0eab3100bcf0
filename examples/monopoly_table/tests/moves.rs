//! A person can do all that a bot can.

use game_patterns::monopoly::board::CardKind;
use game_patterns::monopoly::position::Holding;
use game_patterns::monopoly::status::Status;
use game_patterns::monopoly::{CLASSIC_BOARD, Seat, SquareId};
use samples::terminal::Program;
use samples::terminal::testing::{assert_shows, press};

use super::{play_by_sight, start, start_from};
use crate::app::App;

const ADA: Seat = Seat(0);
const BEN: Seat = Seat(1);

pub fn holdings(owner: Seat, squares: &[u8]) -> Vec<Holding> {
    squares.iter().map(|&square| Holding::new(SquareId(square), owner)).collect()
}

fn cash(app: &App) -> [u64; 2] {
    [ADA, BEN].map(|seat| app.table.view().cash(seat))
}

/// Where Ada must stand for her first throw to take her to `square`.
pub fn before(square: u8) -> SquareId {
    let mut trial = start_from("Ada,Ben", |_| {});
    press(&mut trial, "⏎");
    let throw = trial.table.view().last_throw().unwrap();
    SquareId(square - throw.total() as u8)
}

#[test]
fn whole_games_are_played_by_the_keys_on_the_screen() {
    let tables = [["--rules=simple", "--players=Ada,Ben,bot"], ["--seed=1", "--players=3"]];
    for flags in tables {
        let mut app = start(&flags);
        play_by_sight(&mut app, 3_000);
        let outcome = app.table.game().outcome().expect("the game ends");
        let winner = app.table.name(outcome.winners.iter().next().unwrap());
        assert_shows(&app, &[&format!("Game over: {winner} wins"), "worth $"]);
        press(&mut app, "q");
        assert!(app.has_quit());
    }
}

#[test]
fn a_deed_is_bought_only_on_purpose() {
    let mut app = start_from("Ada,Ben", |position| position.players[0].square = before(39));
    press(&mut app, "⏎⏎ ");
    assert_shows(&app, &["Ada: buy Crown Terrace for $400?", "press y or n"]);
    press(&mut app, "y");
    assert_shows(&app, &[", and lands on Crown Terrace. Ada buys Crown"]);
    assert_eq!(cash(&app), [1100, 1500]);
}

#[test]
fn bids_are_stepped_or_typed_and_a_low_one_is_refused() {
    let mut app = start_from("Ada,Ben", |position| position.players[0].square = before(39));
    press(&mut app, "⏎n");
    let (first, second) = if app.table.game().decider() == Some(ADA) { (0, 1) } else { (1, 0) };
    press(&mut app, "↑↑↑↓y25⏎");
    assert_shows(&app, &["bids $30", "A bid of $25 does not beat $30."]);
    press(&mut app, "⌫⌫9999⏎");
    assert_shows(&app, &["can spend only $1500"]);
    press(&mut app, "⌫⌫⏎n");
    assert_eq!((cash(&app)[first], cash(&app)[second]), (1500, 1401));
}

#[test]
fn deeds_are_built_on_sold_mortgaged_and_lifted() {
    let mut app = start_from("Ada,Ben", |position| position.holdings = holdings(ADA, &[1, 3, 6]));
    assert_shows(&app, &["d build/mortgage"]);
    press(&mut app, "dbb");
    assert_shows(&app, &["1 house", "Changing Tannery Row would leave its group unevenly built."]);
    press(&mut app, "m");
    assert_shows(&app, &["group of Tannery Row must be sold first"]);
    press(&mut app, "↑b");
    assert_shows(&app, &["Building on Ferry Road needs its whole colour group."]);
    press(&mut app, "m⎋");
    assert_shows(&app, &["Ada ⌂1", "Ada(m)"]);
    assert_eq!(cash(&app)[0], 1500 - 50 + 50);
    press(&mut app, "dk↑m");
    assert_eq!(cash(&app)[0], 1500 + 25 - 55);
}

#[test]
fn two_people_trade_and_a_rejected_offer_can_be_sweetened() {
    let mut app = start_from("Ada,Ben,Cleo", |position| {
        position.holdings = holdings(ADA, &[1]);
        position.holdings.push(Holding::new(SquareId(39), BEN).with_mortgage());
    });
    press(&mut app, "t⏎");
    assert_shows(&app, &["✗ The trade is empty."]);
    press(&mut app, "⇥⇥30↓ → ⏎");
    let offer =
        ["You get: $30, Tannery Row (brown, price $60)", "You give: Crown Terrace", "accept Ada's"];
    assert_shows(&app, &offer);
    press(&mut app, "nt←0⏎t");
    assert_shows(&app, &["Cash $300", "Ben: accept Ada's offer?"]);
    press(&mut app, "y");
    assert_shows(&app, &["Ada: your new deeds are mortgaged"]);
    press(&mut app, "dm");
    assert_eq!(cash(&app), [1500 - 300 - 20 - 200, 1800]);
    assert_eq!(app.table.view().title(SquareId(1)).owner(), Some(BEN));
}

#[test]
fn a_bot_answers_an_offer_and_nobody_can_answer_for_it() {
    let mut app = start_from("Ada,bot", |position| {
        position.holdings = [holdings(ADA, &[3]), holdings(BEN, &[1])].concat();
    });
    press(&mut app, "t900→↓ ");
    assert_shows(&app, &["Ada would own all of brown."]);
    press(&mut app, "⏎n");
    assert_shows(&app, &["Not now: it is Ben's move."]);
    app.step();
    assert_eq!(cash(&app), [600, 2400]);
}

#[test]
fn a_prisoner_pays_or_uses_a_card_which_can_also_be_traded() {
    let game = start_from("Ada,Ben", |_| {});
    let is_key = |&card: &_| matches!(CLASSIC_BOARD.card(card).unwrap().kind, CardKind::JailFree);
    let card = game.table.game().cards_in_decks().find(is_key).unwrap();
    let mut app = start_from("Ada,Ben", |position| {
        let ada = &mut position.players[0];
        (ada.square, ada.status, ada.jail_cards) = (SquareId(10), Status::JAILED, vec![card]);
    });
    assert_shows(&app, &["you are in jail", "f pay $50", "c use card"]);
    press(&mut app, "c");
    assert_shows(&app, &["Ada: your throw"]);
    press(&mut app, "ut↓ ⏎yc");
    assert_shows(&app, &["Ada has no jail-free card"]);
    press(&mut app, "f");
    assert_shows(&app, &["Ada: your throw"]);
    assert_eq!(cash(&app)[0], 1450);
}

#[test]
fn a_debt_is_raised_or_ends_in_bankruptcy() {
    let owing = |deeds: &[u8]| {
        let mut app = start_from("Ada,Ben", |position| {
            (position.players[0].square, position.players[0].cash) = (before(38), 10);
            position.holdings = holdings(ADA, deeds);
        });
        press(&mut app, "⏎");
        app
    };
    let mut app = owing(&[1, 5]);
    press(&mut app, "x");
    assert_shows(&app, &["you owe the bank $100, and are $90 short", "can raise $140"]);
    press(&mut app, "dm");
    assert_shows(&app, &["$60 short"]);
    press(&mut app, "↓m");
    assert_eq!(cash(&app)[0], 10 + 30 + 100 - 100);

    let mut app = owing(&[1]);
    press(&mut app, "x");
    assert_shows(&app, &["Game over: Ben wins", "bankrupt"]);
}

#[test]
fn the_simple_rules_say_what_they_lack() {
    let mut app = start(&["--rules=simple"]);
    press(&mut app, "t");
    assert_shows(&app, &["These rules have no trades."]);
}

#[test]
fn a_rules_file_is_played_to_the_end() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/monopoly/island.toml");
    let mut app = start(&["--rules", file, "--rounds=20"]);
    assert_ne!(app.table.view().board(), &*CLASSIC_BOARD);
    play_by_sight(&mut app, 1_000);
    assert_shows(&app, &["Game over"]);
}
