//! Drives a [`Program`] by keys on ratatui's test back end.

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::KeyCode;
use unicode_width::UnicodeWidthStr;

use super::{Program, show};

/// Presses each key. Arrows are `←↑→↓`, Enter is `⏎`, Escape `⎋`, Backspace `⌫` and Tab `⇥`.
pub fn press(program: &mut impl Program, keys: &str) {
    for key in keys.chars() {
        program.press(match key {
            '←' => KeyCode::Left,
            '↑' => KeyCode::Up,
            '→' => KeyCode::Right,
            '↓' => KeyCode::Down,
            '⏎' => KeyCode::Enter,
            '⎋' => KeyCode::Esc,
            '⌫' => KeyCode::Backspace,
            '⇥' => KeyCode::Tab,
            letter => KeyCode::Char(letter),
        });
    }
}

/// Lets time pass until nothing moves by itself.
pub fn wait(program: &mut impl Program) {
    while program.pace().is_some() {
        program.step();
    }
}

/// The screen as text, and so without its colours.
pub fn screen_at(program: &impl Program, width: u16, height: u16) -> String {
    let Ok(mut terminal) = Terminal::new(TestBackend::new(width, height));
    let Ok(frame) = terminal.draw(|frame| show(program, frame));
    let mut text = String::new();
    for y in 0..height {
        let mut x = 0;
        while x < width {
            let symbol = frame.buffer[(x, y)].symbol();
            text.push_str(symbol);
            x += symbol.width().max(1) as u16;
        }
        text.push('\n');
    }
    text
}

/// Checks that the screen at 80×24 has each of these texts.
#[track_caller]
pub fn assert_shows(program: &impl Program, texts: &[&str]) {
    let screen = screen_at(program, 80, 24);
    for text in texts {
        assert!(screen.contains(text), "{text:?} is not on the screen:\n{screen}");
    }
}
