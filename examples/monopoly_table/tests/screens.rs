//! Any board, any players, any window.

use game_patterns::monopoly::board::{BoardPlan, DeedKind, Square, SquareKind};
use game_patterns::monopoly::position::Holding;
use game_patterns::monopoly::{Board, Seat, SquareId};
use samples::terminal::testing::{assert_shows, press, screen_at};

use super::{start, start_from, start_on};
use crate::seating::Seating;

const EIGHT: &str = "Ada,美咲,Zoë,Abe,bot,bot,bot,Maximilianus";

fn board(squares: usize, name: impl Fn(usize) -> String) -> Board {
    let mut plan = BoardPlan::new("Test");
    plan.squares.push(Square::new("Go", SquareKind::Go));
    let lot = |place| Square::for_sale(name(place), 100, DeedKind::Flat { rent: 10 });
    plan.squares.extend((1..squares).map(lot));
    Board::new(plan).unwrap()
}

#[test]
fn every_square_of_a_board_that_fits_is_drawn() {
    let windows = [(80, 24, 40), (100, 30, 46), (124, 24, 50), (200, 60, 140)];
    for (width, height, most) in windows {
        for squares in (4..12).chain(most - 3..=most) {
            let app = start_on(&board(squares, |place| format!("#{place}#")), EIGHT, |_| {});
            let screen = screen_at(&app, width, height);
            let missing = (1..squares).find(|place| !screen.contains(&format!("#{place}#")));
            assert_eq!(missing, None, "{screen}");
        }
    }
}

#[test]
fn a_long_board_turns_its_pages_with_the_cursor() {
    let mut app = start_on(&board(256, |place| format!("Lot {place}")), EIGHT, |_| {});
    assert_shows(&app, &["1→39 of 256", "Lot 38"]);
    press(&mut app, "←←");
    assert_shows(&app, &["235→17 of 256", "Lot 254 ▸Lot", "Lot 255 · for sale at $100"]);
}

#[test]
fn all_eight_players_and_their_tokens_show() {
    let app = start(&["--players", EIGHT]);
    assert_shows(
        &app,
        &["(1) Ada", "(2) 美咲", "(Z) Zoë", "(4) Abe", "(M) Maximilianus", "12Z4BC"],
    );
}

#[test]
fn wide_and_unprintable_names_leave_the_columns_alone() {
    let name = |place| {
        if place == 15 { "a\u{202e}b".into() } else { "銀座通り商店街の入口".into() }
    };
    let app = start_on(&board(40, name), "Ada,Ben", |_| {});
    assert_shows(&app, &["銀座通り商店街… $100  │", r"a\u{202e}b      $100  │"]);
}

#[test]
fn every_sheet_fits_every_window_with_hundreds_of_deeds() {
    let mut app = start_on(&board(256, |place| format!("Lot {place}")), EIGHT, |position| {
        position.holdings = (1..=255).map(|lot| Holding::new(SquareId(lot), Seat(0))).collect();
        position.players[0].cash = 999_999_999_999;
    });
    let sheets = [("", "$999G"), ("d↑", "Lot 255"), ("t↓↓ ", "[x]"), ("l", "Log"), ("?", "undo")];
    for (keys, text) in sheets {
        press(&mut app, &format!("⎋{keys}"));
        for (width, height) in [(80, 24), (80, 33), (123, 50), (124, 24), (250, 70)] {
            let screen = screen_at(&app, width, height);
            assert!(screen.contains(text), "{screen}");
        }
    }
}

#[test]
fn seats_are_read_from_a_number_or_a_list() {
    let read = |text: &str| {
        let seating = text.parse::<Seating>().map_err(|error| error.to_string())?;
        let seats = seating.sitters().iter().map(|it| format!("{}:{}", it.name, it.bot.is_some()));
        Ok::<_, String>(seats.collect::<Vec<_>>().join(" "))
    };
    assert_eq!(read("2").unwrap(), "Ada:false Ben:true");
    assert_eq!(read("Cautious, ben ,BOT").unwrap(), "Ada:true ben:false Cleo:true");
    assert_eq!(read("99999999999").unwrap_err(), "a table seats 2 to 8 players, not 99999999999");
    assert!(read("Ada,,bot").unwrap_err().contains("1 to 12 columns"));
}

#[test]
fn a_long_name_is_cut_with_a_mark_and_not_broken_over_two_rows() {
    let app = start_on(&board(40, |_| "Llanfairpwllgwyngyll".into()), "Ada,Ben", |_| {});
    let screen = screen_at(&app, 80, 24);
    assert_eq!(screen.matches("Llanf").count(), screen.matches('…').count(), "{screen}");
    assert!(!screen.contains("gyll"), "{screen}");
}

#[test]
fn a_token_beside_a_name_leaves_whole_words() {
    let app = start_from("Ada,Ben", |position| position.players[1].square = SquareId(16));
    assert_shows(&app, &[" Copper…     (B) $180"]);
}
