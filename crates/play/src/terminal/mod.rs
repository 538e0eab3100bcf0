//! Plays any game on a reader and a writer. This file has the settings and the main loop.

mod ask;
mod error;
#[cfg(feature = "serde")]
mod saves;
mod screen;

use std::fmt;
use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};

pub use error::PlayError;
use screen::Screen;

use crate::bots::chance::Generator;
use crate::bots::{Bot, BuiltinBot, ContestError, Status, Viewpoint};
use crate::{Session, Show};

/// No move or file name is this long. A longer line is treated as an empty line.
const MAX_LINE_BYTES: u64 = 4096;

/// Plays a [`Session`] on any reader and writer, with a menu, help, hints, undo and saves.
///
/// Several people can share the keyboard. If the game has secrets, the screen is cleared between
/// them, and each person is then told what happened while they were away.
#[doc(alias("console", "hot seat", "CLI"))]
pub struct Terminal<'a, G: Show, B = BuiltinBot> {
    input: Box<dyn BufRead + 'a>,
    screen: Screen<'a>,
    hints: Option<Box<Hints<'a, G>>>,
    store: Option<Box<dyn Store<Session<G, B>> + 'a>>,
    path: PathBuf,
    autosaves: bool,
    autoplays: bool,
    hides_screen: bool,
    /// The seat whose person has the keyboard.
    reader: Option<usize>,
    unread: Vec<Unread>,
}

type Hints<'a, G> = dyn FnMut(&Viewpoint<G>, &mut Generator) -> Result<String, ContestError> + 'a;

/// Hides the save format, so that only a game that saves needs `serde`.
trait Store<T> {
    fn save(&mut self, path: &Path, session: &T) -> Result<(), PlayError>;
    fn load(&mut self, path: &Path) -> Result<T, PlayError>;
}

/// A line for a person who is away from the keyboard, about the action that led to `position`.
struct Unread {
    seat: usize,
    position: usize,
    line: String,
}

impl<'a, G: Show, B: Bot<G> + Clone> Terminal<'a, G, B> {
    /// A terminal with no color and no saves.
    pub fn new(input: impl BufRead + 'a, output: impl Write + 'a) -> Self {
        Self {
            input: Box::new(input),
            screen: Screen { out: Box::new(output), has_color: false },
            hints: None,
            store: None,
            path: PathBuf::new(),
            autosaves: false,
            autoplays: false,
            hides_screen: G::HAS_SECRETS,
            reader: None,
            unread: Vec::new(),
        }
    }

    /// Whether to use ANSI codes for color and to clear the screen. Pass `stdout().is_terminal()`.
    #[must_use]
    pub fn with_color(mut self, has_color: bool) -> Self {
        self.screen.has_color = has_color;
        self
    }

    /// Lets `hints` write each hint. By default a hint names the action that the bot would play.
    #[must_use]
    pub fn with_hints(
        self,
        hints: impl FnMut(&Viewpoint<G>, &mut Generator) -> Result<String, ContestError> + 'a,
    ) -> Self {
        Self { hints: Some(Box::new(hints)), ..self }
    }

    /// Whether bots finish the game when the input ends. By default play stops.
    #[must_use]
    pub fn with_autoplay(self, autoplays: bool) -> Self {
        Self { autoplays, ..self }
    }

    /// Never clears the screen between people. It suits a game whose only secret is the dice.
    #[must_use]
    pub fn with_shared_screen(self) -> Self {
        Self { hides_screen: false, ..self }
    }

    /// Loads a session to [`play`](Self::play). The terminal may then save over that file.
    ///
    /// # Errors
    /// If the terminal has no save format, or the file is not a valid save of this game.
    pub fn resume(&mut self, path: impl AsRef<Path>) -> Result<Session<G, B>, PlayError> {
        self.store.as_mut().ok_or(PlayError::NoSaves)?.load(path.as_ref())
    }

    /// Plays until the game ends or a person leaves, and returns the session's status then.
    /// With no people, it tells the game to an onlooker.
    ///
    /// # Errors
    /// If the reader, the writer or an autosave fails, or the game breaks a promise of `Contest`.
    /// Bad input is no error: the person is told what is wrong, and is asked again.
    pub fn play(&mut self, session: &mut Session<G, B>) -> Result<Status, PlayError> {
        self.reader = session.people().first().copied().filter(|_| session.people().len() == 1);
        self.unread.clear();
        self.autosave(session)?;
        let played = self.run(session);
        // Even if the output has failed, the last moves are kept.
        self.autosave(session)?;
        played
    }

    fn run(&mut self, session: &mut Session<G, B>) -> Result<Status, PlayError> {
        self.introduce(session)?;
        let status = loop {
            let mut events = Vec::new();
            if let Some(answer) = session.step(|event| events.push(event))? {
                if let Some(why) = session.last_overrule().filter(|_| answer.overruled) {
                    self.screen.say(&format!("Warning: {why}. Another move was played for it."))?;
                }
                self.tell(session, answer.seat, &answer.action, &events)?;
                continue;
            }
            let status = session.status()?;
            let Status::Person(seat) = status else { break status };
            let saved = self.autosave(session);
            // The person can still save to another file, so the game is not lost.
            saved.or_else(|error| self.screen.say(&format!("Not saved: {error}.")))?;
            if !self.pass_keyboard(session, seat)? || !self.ask(session, seat)? {
                self.screen.out.flush()?;
                return Ok(status);
            }
        };
        let (game, audience) = (session.game(), session.audience(self.reader));
        writeln!(self.screen.out)?;
        self.screen.draw(&game.scene(audience))?;
        let ending = (status == Status::Over).then(|| game.ending(audience));
        self.screen.say(ending.as_deref().unwrap_or("The game was stopped: it is too long."))?;
        self.screen.out.flush()?;
        Ok(status)
    }

    fn tell(
        &mut self,
        session: &Session<G, B>,
        mover: usize,
        action: &G::Action,
        events: &[G::Event],
    ) -> io::Result<()> {
        let news = |seat| session.audience(seat).news(session.game(), mover, action, events);
        let is_away = |&&seat: &&usize| self.hides_screen && self.reader != Some(seat);
        for &seat in session.people().iter().filter(is_away) {
            let position = session.recording().position();
            let lines = news(Some(seat)).into_iter();
            self.unread.extend(lines.map(|line| Unread { seat, position, line }));
        }
        // Until one of several people takes the keyboard, their news is only kept.
        if self.reader.is_some() || !self.hides_screen || session.people().is_empty() {
            news(self.reader).iter().try_for_each(|line| self.screen.say(line))?;
        }
        self.screen.out.flush()
    }

    /// Makes sure that only the person in `seat` is looking. Returns false if they quit.
    fn pass_keyboard(&mut self, session: &Session<G, B>, seat: usize) -> io::Result<bool> {
        let previous = self.reader.replace(seat);
        if !self.hides_screen || previous == Some(seat) {
            return Ok(true);
        }
        let name = |seat| session.audience(None).name(seat);
        if let Some(previous) = previous {
            if !self.wait(&format!("{}, press Enter to hide your screen.", name(previous)))? {
                return Ok(false);
            }
            self.screen.clear()?;
        }
        if !self.wait(&format!("Pass the keyboard to {}, and press Enter.", name(seat)))? {
            return Ok(false);
        }
        let mut unread = self.unread.extract_if(.., |unread| unread.seat == seat);
        unread.try_for_each(|unread| self.screen.say(&unread.line)).map(|()| true)
    }

    /// Waits for an empty line. Returns false if play must stop.
    fn wait(&mut self, request: &str) -> io::Result<bool> {
        self.screen.say(request)?;
        loop {
            match self.read_line()?.map(|line| line.to_lowercase()).as_deref() {
                None => return Ok(self.autoplays),
                Some("") => return Ok(true),
                Some("quit" | "q") => return Ok(false),
                Some(_) => self.screen.say("Press Enter first. Only quit works here.")?,
            }
        }
    }

    /// The next line, trimmed, or `None` at the end of input.
    fn read_line(&mut self) -> io::Result<Option<String>> {
        self.screen.out.flush()?;
        let mut bytes = Vec::new();
        let length = self.input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
        if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
            bytes.clear();
        }
        let line = String::from_utf8_lossy(&bytes);
        Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
    }

    fn save(&mut self, path: &Path, session: &Session<G, B>) -> Result<(), PlayError> {
        self.store.as_mut().ok_or(PlayError::NoSaves)?.save(path, session)
    }

    fn autosave(&mut self, session: &Session<G, B>) -> Result<(), PlayError> {
        if self.autosaves { self.save(&self.path.clone(), session) } else { Ok(()) }
    }
}

impl<G: Show, B> fmt::Debug for Terminal<'_, G, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Terminal").field("path", &self.path).finish_non_exhaustive()
    }
}
