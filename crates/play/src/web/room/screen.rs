//! All that a browser is told about a room.

use serde::Serialize;

use super::{Attendance, RoomOf, Rules, Token};
use crate::web::Hosted;

#[derive(Serialize)]
struct Screen<Own> {
    phase: Phase,
    you: Option<usize>,
    may_lead: bool,
    may_hurry: bool,
    was_removed: bool,
    is_paused: bool,
    /// By seat.
    players: Vec<Player>,
    /// The connected people who have no seat, not counting the host.
    onlookers: usize,
    min_seats: usize,
    max_seats: usize,
    warning_seconds: u64,
    deals: u32,
    #[serde(flatten)]
    own: Own,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Lobby,
    Playing,
    Over,
}

#[derive(Serialize)]
struct Player {
    name: String,
    is_host: bool,
    presence: Presence,
    /// Whether the reader of this screen may stop waiting for this player.
    may_hurry: bool,
    /// Whether someone has stopped waiting, so that a bot will soon move for this player.
    is_hurried: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Presence {
    Here,
    Away,
    /// Away for so long that a bot stands in.
    Gone,
    Bot,
}

impl<H: Hosted> Rules<H> {
    pub(crate) fn screen(
        &self,
        room: &RoomOf<H>,
        who: &Token,
        attendance: &Attendance,
    ) -> impl Serialize {
        let you = room.seat_of(who);
        let overdue: Vec<_> = room.overdue(who, attendance).map(|member| &member.token).collect();
        let player = |(seat, name): (usize, String)| {
            let token = room.members.get(seat).map(|member| &member.token);
            let presence = match token {
                None => Presence::Bot,
                Some(token) if attendance.is_here(token) => Presence::Here,
                Some(token) if attendance.is_gone(token) => Presence::Gone,
                Some(_) => Presence::Away,
            };
            let is_overdue = token.is_some_and(|token| token != who && overdue.contains(&token));
            Player {
                name,
                is_host: token == Some(&room.host),
                presence,
                may_hurry: is_overdue && !attendance.is_wait_secret(),
                is_hurried: token.is_some_and(|token| attendance.is_hurried(token)),
            }
        };
        Screen {
            phase: match (&room.game, self.game_in_play(room)) {
                (None, _) => Phase::Lobby,
                (Some(_), Some(_)) => Phase::Playing,
                (Some(_), None) => Phase::Over,
            },
            you: you.map(|seat| seat + H::FIRST_SEAT),
            may_lead: room.may_lead(who, attendance),
            may_hurry: !overdue.is_empty(),
            was_removed: room.has_removed(who),
            is_paused: attendance.is_paused(),
            players: room.names().into_iter().enumerate().map(player).collect(),
            onlookers: attendance.onlookers(),
            min_seats: *self.seats.start(),
            max_seats: *self.seats.end(),
            warning_seconds: attendance.warning_seconds(),
            deals: room.deals,
            own: self.hosted.screen(&room.settings, room.size(), room.game.as_ref(), you),
        }
    }
}
