//! What one seat may know.

use game_patterns::turns::{Choice, Line};
use serde::{Deserialize, Serialize};

use super::{Ending, Game, Message, Seat, Secret, Step};

/// All that a server would send to one seat, and all that a bot or a person gets to decide by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub seat: Seat,
    /// By seat.
    pub names: Vec<Option<String>>,
    pub living: Vec<Seat>,
    pub round: u32,
    pub step: Step,
    /// Nothing until the deal.
    pub secret: Option<Secret>,
    pub heard: Vec<Line<Seat, Message>>,
    pub may_speak: bool,
    /// Whom this seat may vote for now.
    pub candidates: Vec<Seat>,
    /// Its own vote, while the ballot is sealed.
    pub voted_for: Option<Seat>,
    /// The guesses that it must use now, unless it passes.
    pub guesses: u8,
    pub may_pass: bool,
    pub ending: Option<Ending>,
}

impl Game {
    /// The view from `seat`, if there is such a seat.
    pub fn view(&self, seat: Seat) -> Option<View> {
        let role = self.setup.roles[self.setup.seats().position(|real| real == seat)?];
        let ballot = self.ballot.as_ref().and_then(|ballot| ballot.view(&seat));
        Some(View {
            seat,
            names: self.names.clone(),
            living: self.living(),
            round: self.phases.round(),
            step: self.step(),
            secret: (self.step() != Step::Seating).then(|| self.secret_of(role)),
            heard: self.transcript().view(&seat),
            may_speak: self.floor.check(&seat).is_ok(),
            candidates: self.candidates_for(seat),
            voted_for: ballot.and_then(|ballot| ballot.own_choice?.candidate()),
            guesses: self.guesser_at(seat).map_or(0, |_| self.guesses),
            may_pass: self.check_pass(seat).is_ok(),
            ending: self.ending,
        })
    }

    pub(super) fn candidates_for(&self, seat: Seat) -> Vec<Seat> {
        let choices = self.ballot.iter().flat_map(|ballot| ballot.legal_choices(&seat));
        choices.filter_map(Choice::candidate).collect()
    }
}

impl View {
    pub fn name(&self, seat: Seat) -> &str {
        self.names[seat.index()].as_deref().unwrap_or("nobody")
    }

    /// Who said what, among the ghosts or else to everyone.
    pub fn speeches(&self, private: bool) -> impl DoubleEndedIterator<Item = (Seat, &str)> {
        self.heard.iter().filter_map(move |line| match &line.message {
            Message::Speech(text) if line.private == private => Some((line.speaker?, &text[..])),
            _ => None,
        })
    }
}
