//! The program, driven by keys and read from its screen.

mod advice;
mod moves;
mod saves;
mod screens;

use clap::Parser;
use game_patterns::chance::Generator;
use game_patterns::monopoly::position::Position;
use game_patterns::monopoly::{Board, CLASSIC_BOARD, Game, Rules};
use game_patterns::replay::Recording;
use samples::terminal::testing::{press, screen_at, wait};

use crate::Flags;
use crate::app::App;
use crate::save_file::SaveFile;
use crate::table::Table;

fn start(flags: &[&str]) -> App {
    Flags::parse_from(["monopoly_table"].iter().chain(flags)).app().unwrap()
}

/// A game of classic rules on `board`, from a position, with the first seat to throw.
fn start_on(board: &Board, players: &str, arrange: impl FnOnce(&mut Position)) -> App {
    let mut position = Position::new(&Rules::CLASSIC, players.split(',').count() as u8);
    arrange(&mut position);
    let game = Game::from_position(board, Rules::CLASSIC, &position, Generator::new(0)).unwrap();
    App::new(Table::new(Recording::new(game), players.parse().unwrap(), 0), SaveFile::spare())
}

fn start_from(players: &str, arrange: impl FnOnce(&mut Position)) -> App {
    start_on(&CLASSIC_BOARD, players, arrange)
}

/// Plays as someone who reads only the foot of the screen, and takes the first key offered there.
fn play_by_sight(app: &mut App, most_moves: usize) {
    const HABITS: [(&str, &str); 10] = [
        (" x go bankrupt", "x"),
        (" y take the marked reply", "y"),
        (" y buy", "y"),
        (" n auction it", "n"),
        (" n leave it", "n"),
        (" n drop out", "n"),
        (" y accept", "y"),
        ("you owe", "a"),
        (" enter throw", "⏎"),
        (" enter ", " "),
    ];
    for _ in 0..most_moves {
        wait(app);
        let screen = screen_at(app, 80, 24);
        let foot: String = screen.lines().skip(20).collect();
        if foot.contains("Game over") {
            return;
        }
        let habit = HABITS.iter().find(|(offer, _)| foot.contains(offer));
        press(app, habit.unwrap_or_else(|| panic!("no way on:\n{screen}")).1);
    }
}
