//! The transcript in words.

use std::io::Write;

use game_patterns::ghost::{Ending, Game, Message, Role, Seat, Secret, View};
use game_patterns::turns::{Line, Vote};
use samples::{Fallible, plain};

const RULES: &str = "\
The goal: if you are dealt a word, vote out every ghost. If you are a ghost, survive or guess the word.
The civilians share a word and the fools a similar one. They are one team, unsure who is which.
The ghosts know each other and the word's length. They confer in private, and choose who speaks first.
In turn, each gives a clue: clear enough to show that you know the word, too vague to give it away.
Then all vote, and the most votes is out. After a tie the tied speak again, and all vote among them.
A ghost who is voted out may guess the civilians' word, or pass the guess to the next ghost out.
To win, the ghosts need a right guess, to equal the others in number, or three rounds with nobody out.
The bots understand plain one-word clues best. Type \"help\" at any prompt to read this again.";

/// Prints what one seat hears, or else everything.
pub struct Narrator<'a> {
    out: &'a mut dyn Write,
    viewer: Option<Seat>,
    /// Lines of the transcript, printed or not.
    read: usize,
}

impl<'a> Narrator<'a> {
    pub fn new(out: &'a mut dyn Write, viewer: Option<Seat>) -> Self {
        Self { out, viewer, read: 0 }
    }

    /// Prints the lines that are new since the last call.
    pub fn catch_up(&mut self, game: &Game) -> Fallible {
        let view = self.viewer.and_then(|seat| game.view(seat));
        let view = view.unwrap_or_else(|| game.public_view());
        // From the back, so that the old lines cost nothing.
        let newest_first = game.transcript().iter().skip(self.read).rev().map(Line::cloned);
        for line in newest_first.collect::<Vec<_>>().iter().rev() {
            match (&line.message, line.speaker) {
                _ if self.viewer.is_some() && !is_heard(line, &view) => {}
                (Message::Told(Secret::Word(_)), _) if self.viewer.is_none() => {}
                (_, Some(speaker)) => {
                    let channel = if line.private { "(ghosts) " } else { "" };
                    let text = describe(line, &view);
                    self.print(&format!("{channel}{}: {text}", view.name(speaker)))?;
                }
                (_, None) => self.note(&describe(line, &view))?,
            }
            if line.message == Message::Dealt && self.viewer.is_none() {
                self.reveal(game, &view)?;
            }
        }
        self.read = game.transcript().len();
        Ok(())
    }

    /// Prints the goal and the rules.
    pub fn explain(&mut self) -> Fallible {
        RULES.lines().try_for_each(|line| self.note(line))
    }

    /// Prints who has which word, which only the host knows.
    pub fn reveal(&mut self, game: &Game, view: &View) -> Fallible {
        let setup = game.setup();
        let teams = [
            ("Civilians", Role::Civilian, &setup.civilians_word),
            ("Fools", Role::Fool, &setup.fools_word),
        ];
        for (team, role, word) in teams {
            let seats = setup.seats_of(role);
            if !seats.is_empty() {
                self.note(&format!("{team}, with the word {word}: {}", list(&seats, view)))?;
            }
        }
        Ok(())
    }

    /// Prints a line that is nobody's speech.
    pub fn note(&mut self, text: &str) -> Fallible {
        self.print(&format!("* {text}"))
    }

    /// Every line passes through here, so no typed text can start another or steer the terminal.
    fn print(&mut self, line: &str) -> Fallible {
        Ok(writeln!(self.out, "{}", plain(line))?)
    }
}

fn is_heard(line: &Line<Seat, Message>, view: &View) -> bool {
    match &line.message {
        Message::Told(secret) => view.secret.as_ref() == Some(secret),
        _ => !line.private || matches!(view.secret, Some(Secret::Ghost { .. })),
    }
}

fn describe(line: &Line<Seat, Message>, view: &View) -> String {
    let name = |seat: &Seat| view.name(*seat);
    match &line.message {
        Message::Sat { seat, name } => format!("{name} takes {seat:?}"),
        Message::Left { seat, name } => format!("{name} leaves {seat:?}"),
        Message::Dealt => "The seats are full, so words are dealt and the ghosts confer".into(),
        Message::Told(Secret::Word(word)) => format!("Your word is {word}"),
        Message::Told(Secret::Ghost { ghosts, letters }) => {
            format!("Ghosts, who know that the word has {letters} letters: {}", list(ghosts, view))
        }
        Message::Speech(text) | Message::Announcement(text) => text.clone(),
        Message::Votes(votes) if line.private => format!("Ghosts' votes: {}", tally(votes, view)),
        Message::Votes(votes) => format!("Votes: {}", tally(votes, view)),
        Message::Disagreed { decider: None } => "The ghosts must agree, and vote again".into(),
        Message::Disagreed { decider: Some(seat) } => {
            format!("The ghosts cannot agree, so {} decides", name(seat))
        }
        Message::FirstSpeaker(seat) => format!("The ghosts choose {} to speak first", name(seat)),
        Message::Round(round) => format!("Round {round}"),
        Message::Tie(tied) => format!("A tie, so these speak once more: {}", list(tied, view)),
        Message::NobodyOut => "A second tie, so nobody is out".into(),
        Message::Out { seat, was_ghost: true } => format!("{} is out, and was a ghost", name(seat)),
        Message::Out { seat, .. } => format!("{} is out, and was not a ghost", name(seat)),
        Message::Guessed { seat, word, is_right } => {
            let verdict = if *is_right { "right" } else { "wrong" };
            format!("{} guesses \"{word}\", which is {verdict}", name(seat))
        }
        Message::Passed { seat, guesses } => {
            format!("{} passes {} to the next ghost out", name(seat), count_guesses(*guesses))
        }
        Message::Ended(ending) => match ending {
            Ending::WordGuessed => "The ghosts win: they guessed the word",
            Ending::GhostsEqualOthers => "The ghosts win: they equal the others in number",
            Ending::Stalemate => "The ghosts win: three rounds have passed with nobody out",
            Ending::GhostsOut => "The civilians and fools win: every ghost is out",
            _ => "The ghosts win",
        }
        .into(),
        other => format!("{other:?}"),
    }
}

/// Each candidate with their voters, the most votes first.
fn tally(votes: &[Vote<Seat>], view: &View) -> String {
    let mut rows: Vec<(Seat, Vec<Seat>)> = Vec::new();
    for &Vote { voter, choice, .. } in votes {
        let Some(candidate) = choice.candidate() else { continue };
        match rows.iter_mut().find(|row| row.0 == candidate) {
            Some((_, voters)) => voters.push(voter),
            None => rows.push((candidate, vec![voter])),
        }
    }
    rows.sort_by_key(|(_, voters)| std::cmp::Reverse(voters.len()));
    let show = |(candidate, voters): &(Seat, Vec<Seat>)| {
        format!("{} {} ({})", view.name(*candidate), voters.len(), list(voters, view))
    };
    rows.iter().map(show).collect::<Vec<_>>().join("; ")
}

fn list(seats: &[Seat], view: &View) -> String {
    seats.iter().map(|&seat| view.name(seat)).collect::<Vec<_>>().join(", ")
}

pub fn count_guesses(guesses: u8) -> String {
    format!("{guesses} {}", if guesses == 1 { "guess" } else { "guesses" })
}
