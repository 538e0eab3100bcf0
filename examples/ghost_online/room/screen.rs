//! All that a browser is told of a room. Of the game it holds a `View`, and nothing more.

use game_patterns::ghost::{Role, Seat, View};
use serde::Serialize;

use super::{Attendance, Room, Token};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Screen {
    you: Option<Seat>,
    may_lead: bool,
    may_hurry: bool,
    /// By seat.
    players: Vec<Player>,
    ghosts: usize,
    fools: usize,
    /// Only their number: not even their writer is sent them back.
    own_pairs: usize,
    deals: u32,
    view: Option<View>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Player {
    name: String,
    is_host: bool,
    presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Presence {
    Here,
    Away,
    /// Away for so long that a bot stands in.
    Gone,
    Bot,
}

impl Room {
    pub fn screen(&self, who: &Token, attendance: &Attendance) -> Screen {
        let you = self.seat_of(who);
        let player = |(index, name): (usize, &str)| {
            let token = self.members.get(index).map(|member| &member.token);
            let presence = match token {
                None => Presence::Bot,
                Some(token) if attendance.is_here(token) => Presence::Here,
                Some(token) if attendance.has_gone(token) => Presence::Gone,
                Some(_) => Presence::Away,
            };
            Player { name: name.to_owned(), is_host: token == Some(&self.host), presence }
        };
        Screen {
            you,
            may_lead: self.may_lead(who, attendance),
            may_hurry: self.may_hurry(who, attendance),
            players: self.names().enumerate().map(player).collect(),
            ghosts: Role::Ghost.count_among(self.size()),
            fools: Role::Fool.count_among(self.size()),
            own_pairs: self.pairs.own_count(),
            deals: self.deals,
            view: self.game.as_ref().map(|game| {
                you.and_then(|seat| game.view(seat)).unwrap_or_else(|| game.public_view())
            }),
        }
    }
}
