//! What one seat may know.

use game_patterns_turns::{Choice, Line};

use super::Game;
use crate::{Ending, Message, Seat, Secret, Setup, Step};

/// The most lines of the ghosts' talk in a [`View`]. Nothing else in a game can go on for ever.
pub const MAX_GHOST_TALK_LINES: usize = 100;

/// All that a server may send to one seat, and all that a bot or a person gets to decide by.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct View {
    /// Whose view it is, or `None` for an onlooker's.
    pub seat: Option<Seat>,
    /// By seat.
    pub names: Vec<Option<String>>,
    /// The seats that are not out.
    pub living: Vec<Seat>,
    /// Counted from 1.
    pub round: u32,
    /// The phase of the round.
    pub step: Step,
    /// How far the speaking has got, while it lasts.
    pub lap: Option<Lap>,
    /// Who has yet to speak, vote or guess. During the conference only the ghosts are told.
    pub awaited: Vec<Seat>,
    /// Nothing until the deal.
    pub secret: Option<Secret>,
    /// For a ghost, the conference's last [`MAX_GHOST_TALK_LINES`] lines.
    pub ghost_talk: Vec<Line<Seat, Message>>,
    /// For a ghost, how many of the conference's votes have failed.
    pub disagreements: u8,
    /// All that everyone has heard since the conference.
    pub heard: Vec<Line<Seat, Message>>,
    /// Whether this seat has the floor.
    pub may_speak: bool,
    /// Whom this seat may vote for now.
    pub candidates: Vec<Seat>,
    /// Its own vote, while the ballot is sealed.
    pub voted_for: Option<Seat>,
    /// The guesses that it must use now, unless it passes.
    pub guesses: u8,
    /// Whether it may hand those guesses on.
    pub may_pass: bool,
    /// Why the game ended, once it has.
    pub ending: Option<Ending>,
    /// Every role and both words, once the game has ended.
    pub revealed: Option<Setup>,
}

/// One trip round the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Lap {
    /// Counted from 1 in each round.
    pub number: u32,
    /// The laps in this round.
    pub of: u32,
}

impl Game {
    /// What everyone knows: the view for someone who has no seat.
    pub fn public_view(&self) -> View {
        let is_conferring = self.step() == Step::Conference;
        View {
            seat: None,
            names: self.names.clone(),
            living: self.living(),
            round: self.phases.round(),
            step: self.step(),
            lap: self.lap(),
            awaited: if is_conferring { Vec::new() } else { self.awaited() },
            secret: None,
            ghost_talk: Vec::new(),
            disagreements: 0,
            heard: self.conference_end.map_or_else(Vec::new, |end| self.lines_since(end)),
            may_speak: false,
            candidates: Vec::new(),
            voted_for: None,
            guesses: 0,
            may_pass: false,
            ending: self.ending,
            revealed: self.ending.map(|_| self.setup.clone()),
        }
    }

    /// The view from `seat`, if there is such a seat. It costs the same however long the ghosts
    /// have talked.
    pub fn view(&self, seat: Seat) -> Option<View> {
        let role = *self.setup.roles.get(seat.index())?;
        let ballot = self.ballot.as_ref().and_then(|ballot| ballot.view(&seat));
        let mut view = View {
            seat: Some(seat),
            secret: (self.step() != Step::Seating).then(|| self.secret_of(role)),
            may_speak: self.floor.check(&seat).is_ok(),
            candidates: self.candidates_for(seat),
            voted_for: ballot.and_then(|ballot| ballot.own_choice?.candidate()),
            guesses: self.guesser_at(seat).map_or(0, |_| self.guesses),
            may_pass: self.check_pass(seat).is_ok(),
            ..self.public_view()
        };
        if let Some(Secret::Ghost { .. }) = view.secret {
            view.awaited = self.awaited();
            view.ghost_talk = self.ghost_talk();
            view.disagreements = self.failed_conferences;
        }
        Some(view)
    }

    pub(super) fn candidates_for(&self, seat: Seat) -> Vec<Seat> {
        let choices = self.ballot.iter().flat_map(|ballot| ballot.legal_choices(&seat));
        choices.filter_map(Choice::candidate).collect()
    }

    fn lap(&self) -> Option<Lap> {
        let left = self.phases.table().laps_left().filter(|_| self.step() == Step::Speaking)?;
        let of = self.laps_this_round();
        Some(Lap { number: of + 1 - left, of })
    }

    fn ghost_talk(&self) -> Vec<Line<Seat, Message>> {
        let end = self.conference_end.unwrap_or(self.transcript().len());
        self.lines(self.conference_start.max(end.saturating_sub(MAX_GHOST_TALK_LINES))..end)
    }
}

impl View {
    /// The name of the player in `seat`, or "nobody".
    pub fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).and_then(Option::as_deref).unwrap_or("nobody")
    }

    /// Each clue that has been given, with its speaker.
    pub fn clues(&self) -> impl DoubleEndedIterator<Item = (Seat, &str)> + Clone {
        self.heard.iter().filter_map(|line| match &line.message {
            Message::Speech(text) => Some((line.speaker?, &text[..])),
            _ => None,
        })
    }
}
