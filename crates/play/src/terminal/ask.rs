//! One decision of one person: the menu, and the commands.

use std::io;
use std::path::PathBuf;

use super::{PlayError, Terminal};
use crate::bots::replay::SeekRefusal;
use crate::bots::{Bot, Viewpoint};
use crate::{Label, Session, Show};

const COMMANDS: [&str; 8] = ["hint", "undo", "moves", "auto", "quit", "help", "save", "resume"];

impl<G: Show, B: Bot<G> + Clone> Terminal<'_, G, B> {
    pub(super) fn introduce(&mut self, session: &Session<G, B>) -> io::Result<()> {
        self.screen.say(&format!("{}\n{}", G::TITLE, G::RULES))?;
        if let Some(seat) = self.reader.filter(|_| session.game().seats() > 1) {
            self.screen.say(&format!("You play {}.", session.audience(None).name(seat)))?;
        }
        if session.people().is_empty() {
            return Ok(());
        }
        let saves = if self.store.is_some() { "\nSaves: save [FILE], resume [FILE]." } else { "" };
        self.screen.say(&format!(
            "Type {}.\nCommands: hint, undo, moves, auto (a bot plays for you), help, quit.{saves}",
            G::MOVE_TEXT.unwrap_or("a choice from the menu")
        ))
    }

    /// Asks until the session has changed. Returns false if the person leaves instead.
    pub(super) fn ask(
        &mut self,
        session: &mut Session<G, B>,
        seat: usize,
    ) -> Result<bool, PlayError> {
        let (menu, audience) = (Menu::new(session.game(), seat), session.audience(Some(seat)));
        let scene = session.game().scene(audience);
        let mut question = scene.question.clone().unwrap_or_else(|| "Your move?".to_owned());
        if session.people().len() > 1 {
            question = format!("{}: {question}", audience.name(seat));
        }
        writeln!(self.screen.out)?;
        self.screen.draw(&scene)?;
        if G::MOVE_TEXT.is_none() {
            self.screen.menu(&menu.labels, menu.is_numbered)?;
        }
        loop {
            self.screen.say(&question)?;
            let Some(line) = self.read_line()? else {
                session.set_person(seat, !self.autoplays)?;
                return Ok(self.autoplays);
            };
            let (word, file) = line.split_once(' ').unwrap_or((&line, ""));
            let (word, typed) = (word.to_lowercase(), line.to_lowercase());
            let takes_file = self.store.is_some() && matches!(&*word, "save" | "resume");
            let path = if file.is_empty() { self.path.clone() } else { PathBuf::from(file.trim()) };

            // A command's full name wins over a move, and a move wins over a first letter.
            let is_command = COMMANDS.contains(&&*typed);
            let action = menu.find(session.game(), seat, &typed).filter(|_| !is_command);
            let reply = match (action, if takes_file { &*word } else { &*typed }) {
                (Some(action), _) => {
                    let mut events = Vec::new();
                    match session.apply(seat, action.clone(), |event| events.push(event)) {
                        Ok(_) => break self.tell(session, seat, &action, &events)?,
                        Err(refusal) => format!("No: {refusal}."),
                    }
                }
                (_, "quit" | "q") => return Ok(false),
                (_, "auto" | "a") => break session.set_person(seat, false)?,
                (_, "hint" | "h") => self.hint(session, seat)?,
                (_, "help" | "?") => self.introduce(session).map(|()| String::new())?,
                (_, "moves" | "m") => {
                    self.screen.menu(&menu.labels, menu.is_numbered).map(|()| String::new())?
                }
                (_, "undo" | "u") => match session.undo() {
                    Ok(()) => {
                        self.unread.retain(|it| it.position <= session.recording().position());
                        break self.screen.say("The last decision is taken back.")?;
                    }
                    Err(SeekRefusal::Revealed { .. }) => {
                        "No: a secret has been revealed, so undo would be unfair.".to_owned()
                    }
                    Err(refusal) => format!("No: {refusal}."),
                },
                (_, "save") => match self.save(&path, session) {
                    Ok(()) => format!("Saved to {}.", path.display()),
                    Err(error) => format!("Not saved: {error}."),
                },
                (_, "resume") => match self.resume(&path) {
                    Ok(saved) => {
                        (*session, self.unread) = (saved, Vec::new());
                        break self.screen.say(&format!("Resumed {}.", path.display()))?;
                    }
                    Err(error) => format!("Not resumed: {error}."),
                },
                _ => format!("Type {}, or help.", menu.expected(G::MOVE_TEXT)),
            };
            self.screen.say(&reply)?;
        }
        Ok(true)
    }

    fn hint(&mut self, session: &Session<G, B>, seat: usize) -> Result<String, PlayError> {
        let game = session.game();
        Ok(match &mut self.hints {
            Some(hints) => hints(&Viewpoint::new(game, seat), &mut session.rng())?,
            None => session.hint(seat).map_or("The bot has no hint.".to_owned(), |action| {
                format!("Hint: {}", game.label(&action).text)
            }),
        })
    }
}

/// A seat's actions and their labels, with each group together.
struct Menu<Action> {
    actions: Vec<Action>,
    labels: Vec<Label>,
    is_numbered: bool,
}

impl<Action: Clone> Menu<Action> {
    fn new<G: Show<Action = Action>>(game: &G, seat: usize) -> Self {
        let labelled = game.actions(seat).into_iter().map(|action| (game.label(&action), action));
        let mut choices = Vec::from_iter(labelled);
        let groups = Vec::from_iter(choices.iter().map(|(label, _)| label.group.clone()));
        // Labels with no group go first, so that they never appear under a heading.
        choices.sort_by_cached_key(|(Label { group, .. }, _)| {
            groups.iter().position(|other| other == group).filter(|_| group.is_some())
        });
        let (labels, actions): (Vec<_>, _) = choices.into_iter().unzip();
        // A number must not mean both a label and a place in the menu.
        let has_numbers = labels.iter().any(|label| label.text.parse::<usize>().is_ok());
        Self { actions, labels, is_numbered: G::MOVE_TEXT.is_none() && !has_numbers }
    }

    fn find(&self, game: &impl Show<Action = Action>, seat: usize, typed: &str) -> Option<Action> {
        let number = typed.parse::<usize>().ok().filter(|_| self.is_numbered);
        let place = number.and_then(|number| number.checked_sub(1));
        let place =
            place.or_else(|| self.labels.iter().position(|it| it.text.to_lowercase() == typed));
        place.and_then(|place| self.actions.get(place).cloned()).or_else(|| game.parse(seat, typed))
    }

    fn expected(&self, move_text: Option<&str>) -> String {
        match move_text {
            None if self.is_numbered => format!("a number from 1 to {}", self.labels.len()),
            _ => move_text.unwrap_or("a choice from the menu").to_owned(),
        }
    }
}
