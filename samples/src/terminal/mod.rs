//! The loop that the full-screen examples share. It owns the terminal and the clock, so a
//! [`Program`] has neither, and a test can drive one key by key.

mod screen;
pub mod testing;
pub mod text;

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, iter, thread};

use ratatui::Frame;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::widgets::{Paragraph, Wrap};
use screen::Screen;

use crate::Fallible;

const SMALLEST: Size = Size::new(80, 24);
/// How long a signal can go unnoticed.
const SIGNAL_CHECK: Duration = Duration::from_millis(100);

/// Something to watch or play.
pub trait Program {
    /// Draws a frame of at least 80×24.
    fn draw(&self, frame: &mut Frame);
    /// Handles a key. Letters arrive in lower case.
    fn press(&mut self, key: KeyCode);
    /// The time between two steps, or `None` while nothing moves by itself.
    fn pace(&self) -> Option<Duration>;
    /// Advances without a key press.
    fn step(&mut self);
    /// Whether the user has chosen to leave.
    fn has_quit(&self) -> bool;
}

/// Refuses to go on without a terminal, and suggests the example that prints `instead`.
pub fn require(instead: &str) -> Fallible {
    let problem = if !io::stdin().is_terminal() {
        "standard input is not one"
    } else if !io::stdout().is_terminal() {
        "standard output is not one"
    } else if env::var_os("TERM").is_some_and(|kind| kind == "dumb") {
        "TERM=dumb cannot move the cursor"
    } else {
        return Ok(());
    };
    let advice = format!("for plain text, try `cargo run --example {instead}`");
    Err(format!("this program needs a terminal, and {problem}\n{advice}").into())
}

/// Runs `program` until it quits, or until Ctrl-C, a signal or a failure cuts it short. Whichever
/// it is, this restores the terminal and returns, so that the caller can still save.
pub fn run(program: &mut impl Program) -> Fallible {
    let stop = watch_signals()?;
    let mut screen = Screen::open()?;
    let events = read_events();
    let played = panic::catch_unwind(AssertUnwindSafe(|| -> io::Result<()> {
        let (mut last_step, mut fits, mut stale) = (Instant::now(), true, true);
        while !program.has_quit() && !stop.load(Ordering::Relaxed) {
            if stale {
                fits = is_large_enough(screen.draw(|frame| show(program, frame))?);
            }
            let pace = program.pace().filter(|_| fits);
            let wait = pace.map_or(SIGNAL_CHECK, |pace| pace.saturating_sub(last_step.elapsed()));
            let event = match events.recv_timeout(wait.min(SIGNAL_CHECK)) {
                Ok(event) => Some(event?),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => break,
            };
            stale = event.is_some();
            match event {
                Some(Event::Key(key)) if interrupts(key, fits) => break,
                Some(Event::Key(key)) if fits => {
                    plain_key(key).into_iter().for_each(|key| program.press(key));
                }
                _ => {}
            }
            if pace.is_none() {
                last_step = Instant::now();
            } else if program.pace().is_some_and(|pace| last_step.elapsed() >= pace) {
                program.step();
                (last_step, stale) = (Instant::now(), true);
            }
        }
        Ok(())
    }));
    Ok(played.map_err(|_| "the program stopped on a bug")??)
}

/// Whether the user has not set `NO_COLOR`.
pub fn has_colour() -> bool {
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

fn show(program: &impl Program, frame: &mut Frame) {
    let area = frame.area();
    if is_large_enough(area) {
        program.draw(frame);
    } else {
        let (Size { width, height }, now) = (SMALLEST, area.as_size());
        let plea = format!(
            "Paused: the window is {}×{}. Make it at least {width}×{height}, or press q to leave.",
            now.width, now.height
        );
        frame.render_widget(Paragraph::new(plea).wrap(Wrap { trim: true }), area);
    }
    if !has_colour() {
        for cell in &mut frame.buffer_mut().content {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
}

fn is_large_enough(area: Rect) -> bool {
    area.width >= SMALLEST.width && area.height >= SMALLEST.height
}

fn interrupts(key: KeyEvent, fits: bool) -> bool {
    let control_c = key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL;
    control_c || (!fits && plain_key(key) == Some(KeyCode::Char('q')))
}

fn plain_key(key: KeyEvent) -> Option<KeyCode> {
    let chord = key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
    match key.code {
        _ if chord || key.kind == KeyEventKind::Release => None,
        KeyCode::Char(letter) => Some(KeyCode::Char(letter.to_ascii_lowercase())),
        code => Some(code),
    }
}

fn watch_signals() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&stop))?;
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    Ok(stop)
}

/// Reads on a thread of its own, because a read never returns once the terminal has hung up.
fn read_events() -> Receiver<io::Result<Event>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || iter::repeat_with(event::read).try_for_each(|event| sender.send(event)));
    receiver
}
