//! What each key does.

use game_patterns::garden::Movement;
use ratatui::crossterm::event::KeyCode::{self, BackTab, Char, Down, Right, Tab, Up};

use crate::app::{App, initial};

pub fn press(app: &mut App, key: KeyCode) {
    match key {
        _ if app.helping => app.helping = false,
        Char('q') => app.quit = true,
        Char('?' | 'h') => app.helping = true,
        Char(' ' | 'p') => app.paused = !app.paused,
        Char('.') | Right => {
            app.paused = true;
            app.tick();
        }
        Char('+' | '=') => app.change_speed(1),
        Char('-') => app.change_speed(-1),
        Char('n') => app.restart(),
        Down | Tab => app.pick_next(1),
        Up | BackTab => app.pick_next(-1),
        Char(digit @ '1'..='9') => {
            let place = digit as usize - '1' as usize;
            if place < app.garden.bees().count() {
                app.picked = place;
            }
        }
        Char(letter) => {
            let named = |&&movement: &&Movement| initial(movement).eq_ignore_ascii_case(&letter);
            if let Some(&movement) = Movement::ALL.iter().find(named) {
                app.set_movement(movement);
            }
        }
        _ => {}
    }
}
