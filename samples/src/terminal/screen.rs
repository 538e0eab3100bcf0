//! Taking over the terminal, and giving it back.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::Once;

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute};
use ratatui::layout::Rect;
use ratatui::{Frame, Terminal};

/// The terminal in full-screen mode, until this is dropped or the program panics.
///
/// A [`Terminal`]'s own `drop` is skipped, since it panics if the window has been closed.
pub struct Screen(ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>);

impl Screen {
    pub fn open() -> io::Result<Self> {
        let screen = Self(ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?));
        // Restore first, or the panic's message would vanish with the alternate screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        Ok(screen)
    }

    /// Draws a frame, and returns the area that it had.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<Rect> {
        Ok(self.0.draw(draw)?.area)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    static RESTORED: Once = Once::new();
    // These fail only if the terminal is gone, and then there is nothing to restore.
    RESTORED.call_once(|| {
        let _ = terminal::disable_raw_mode();
        // Unless it is cleared, tmux copies a resized screen into the shell's screen.
        let _ = execute!(io::stdout(), Clear(ClearType::All), LeaveAlternateScreen, cursor::Show);
    });
}
