//! The trait that shows a game to people.

use std::borrow::Cow;

use crate::bots::Contest;
use crate::{Label, Scene};

/// What each person sees of a game, and what they are told. A terminal and a web page both use it.
///
/// All text is plain text. [`ShowTest`](crate::ShowTest) checks that none of it leaks a secret.
#[doc(alias("View", "Presenter", "render"))]
pub trait Show: Contest {
    /// The game's name.
    const TITLE: &str;
    /// The goal and the rules, in a few lines.
    const RULES: &str = "";
    /// What [`parse`](Self::parse) reads, such as "a column from 1 to 7". With `None`, a terminal
    /// shows a numbered menu.
    const MOVE_TEXT: Option<&str> = None;

    /// What `audience` sees now.
    fn scene(&self, audience: Audience<'_>) -> Scene;

    /// The button or menu line for a legal action. Only the seat that may play it sees it.
    fn label(&self, action: &Self::Action) -> Label;

    /// What `audience` is told of `event`, if anything. `self` is the game after the whole action.
    fn tell(&self, event: &Self::Event, audience: Audience<'_>) -> Option<String>;

    /// What `audience` is told of the action that `seat` has just played, before its events.
    /// The default is nothing, because an action may be secret.
    fn announce(&self, seat: usize, action: &Self::Action, audience: Audience) -> Option<String> {
        let _ = (seat, action, audience);
        None
    }

    /// How the game ended. The default names the seats with the highest score.
    fn ending(&self, audience: Audience<'_>) -> String {
        let seats = 0..self.seats();
        let highest = seats.clone().map(|seat| self.score(seat)).fold(f64::MIN, f64::max);
        let winners = seats.filter(|&seat| self.score(seat) == highest);
        match Vec::from_iter(winners.map(|seat| audience.name(seat))).as_slice() {
            _ if self.seats() == 1 => format!("The game is over, with a score of {highest}."),
            [winner] => format!("{winner} wins."),
            [others @ .., last] if others.len() + 1 < self.seats() => {
                format!("{} and {last} share the win.", others.join(", "))
            }
            _ => "It is a draw.".to_owned(),
        }
    }

    /// Reads the game's own move text, which arrives trimmed and in lower case. The action may be
    /// illegal: the game's refusal then explains why. A label's text can always be typed too.
    fn parse(&self, seat: usize, typed: &str) -> Option<Self::Action> {
        let _ = (seat, typed);
        None
    }
}

/// Who is looking at a game, and what its players are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Audience<'a> {
    seat: Option<usize>,
    names: &'a [String],
}

impl<'a> Audience<'a> {
    /// The person in `seat`, or an onlooker if it is `None`. `names` are in order of seat.
    pub fn new(seat: Option<usize>, names: &'a [String]) -> Self {
        Self { seat, names }
    }

    /// The audience's seat, or `None` for an onlooker.
    pub fn seat(self) -> Option<usize> {
        self.seat
    }

    /// Whether the audience is the person in `seat`.
    pub fn is(self, seat: usize) -> bool {
        self.seat == Some(seat)
    }

    /// The name of the player in `seat`. Without a name, seat 0 is "Player 1".
    pub fn name(self, seat: usize) -> Cow<'a, str> {
        let numbered = || format!("Player {}", seat.saturating_add(1)).into();
        self.names.get(seat).map_or_else(numbered, Cow::from)
    }

    /// Every line that the audience is told of one action by `seat`. `game` is the game after it.
    pub fn news<G: Show>(
        self,
        game: &G,
        seat: usize,
        action: &G::Action,
        events: &[G::Event],
    ) -> Vec<String> {
        let told = events.iter().filter_map(|event| game.tell(event, self));
        game.announce(seat, action, self).into_iter().chain(told).collect()
    }
}
