//! A room: who sits in it, what each person may ask, and the game in play. It is a plain value, with
//! no network, file or clock, so the server saves all of it and a refusal changes nothing.

mod attendance;
mod names;
mod request;
mod screen;

use std::ops::RangeInclusive;

pub(super) use attendance::Attendance;
pub(super) use request::{Refusal, Request, Token};
use serde::{Deserialize, Serialize};

use super::{Hosted, Waiting, fresh_rng};

/// How many removed people a room remembers, to tell them when they return.
const MAX_REMOVED: usize = 20;

/// What all the rooms of one server have in common.
pub(super) struct Rules<H> {
    pub(super) hosted: H,
    pub(super) seats: RangeInclusive<usize>,
    pub(super) default_seats: usize,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Room<Settings, Game> {
    /// Made the room, and does not need a seat.
    host: Token,
    /// The people, by seat. Bots take the seats after theirs.
    members: Vec<Member>,
    /// The size of the table, unless more people sit than that.
    seats: usize,
    /// The alias opens the rooms that Ghost online saved before it used this server.
    #[serde(alias = "pairs")]
    settings: Settings,
    /// How many games have been dealt.
    deals: u32,
    /// `None` while people gather.
    pub(super) game: Option<Game>,
    #[serde(default)]
    removed: Vec<Token>,
}

pub(super) type RoomOf<H> = Room<<H as Hosted>::Settings, <H as Hosted>::Game>;

#[derive(Clone, Serialize, Deserialize)]
struct Member {
    token: Token,
    name: String,
}

impl<Settings, Game> Room<Settings, Game> {
    /// Whether this is the host, or someone who has a seat.
    pub(super) fn knows(&self, token: &Token) -> bool {
        self.people().any(|known| known == token)
    }

    pub(super) fn has_removed(&self, token: &Token) -> bool {
        self.removed.contains(token)
    }

    pub(super) fn size(&self) -> usize {
        self.seats.max(self.members.len())
    }

    pub(super) fn is_person(&self, seat: usize) -> bool {
        seat < self.members.len()
    }

    fn people(&self) -> impl Iterator<Item = &Token> {
        self.members.iter().map(|member| &member.token).chain([&self.host])
    }

    fn seat_of(&self, who: &Token) -> Option<usize> {
        self.members.iter().position(|member| member.token == *who)
    }

    /// By seat, bots included.
    fn names(&self) -> Vec<String> {
        names::with_bots(
            self.members.iter().map(|member| member.name.clone()).collect(),
            self.size(),
        )
    }

    /// When the host is gone or idle, anyone with a seat may do the host's job.
    fn may_lead(&self, who: &Token, attendance: &Attendance) -> bool {
        let has_no_host = attendance.is_gone(&self.host) || attendance.is_host_idle();
        *who == self.host || self.knows(who) && has_no_host
    }

    /// The people whom `who` may stop waiting for.
    fn overdue<'a>(
        &'a self,
        who: &Token,
        attendance: &'a Attendance,
    ) -> impl Iterator<Item = &'a Member> {
        let may_ask = self.knows(who);
        self.members.iter().filter(move |member| may_ask && attendance.is_overdue(&member.token))
    }

    fn sit(&mut self, who: &Token, typed: &str, max_seats: usize) -> Result<(), Refusal> {
        if self.seat_of(who).is_some() {
            return Err(Refusal::Seated);
        }
        if self.members.len() >= max_seats {
            return Err(Refusal::TableFull(max_seats));
        }
        let name = names::check(typed, self.members.iter().map(|member| &member.name[..]))?;
        self.members.push(Member { token: who.clone(), name });
        self.removed.retain(|token| token != who);
        Ok(())
    }

    fn remove(&mut self, who: &Token, name: &str, attendance: &Attendance) -> Result<(), Refusal> {
        let Some(seat) = self.members.iter().position(|member| member.name == name) else {
            return Ok(());
        };
        if self.members[seat].token == self.host
            && *who != self.host
            && attendance.is_here(&self.host)
        {
            return Err(Refusal::HostIsHere);
        }
        self.removed.insert(0, self.members.remove(seat).token);
        self.removed.truncate(MAX_REMOVED);
        Ok(())
    }

    /// Stops waiting for one person: the person with this name, or else the first who is overdue.
    fn hurry(
        &self,
        who: &Token,
        name: Option<&str>,
        attendance: &mut Attendance,
    ) -> Result<(), Refusal> {
        let named =
            self.overdue(who, attendance).filter(|it| name.is_none_or(|name| it.name == name));
        let member = named.min_by_key(|member| member.token == *who).ok_or(Refusal::TooSoon)?;
        attendance.hurry(member.token.clone());
        Ok(())
    }
}

impl<H: Hosted> Rules<H> {
    pub(super) fn new_room(&self, host: Token) -> RoomOf<H> {
        let (members, settings, removed) = Default::default();
        Room { host, members, seats: self.default_seats, settings, deals: 0, game: None, removed }
    }

    /// The room after a request, or `None` if there is nothing to save.
    pub(super) fn apply(
        &self,
        room: &RoomOf<H>,
        who: &Token,
        request: Request<H::Move, H::Change>,
        attendance: &mut Attendance,
    ) -> Result<Option<RoomOf<H>>, Refusal> {
        if request.is_for_the_host() && !room.may_lead(who, attendance) {
            return Err(Refusal::NotHost);
        }
        let mut next = room.clone();
        match request {
            // The seat comes from the token, so nobody can play for another person.
            Request::Play(chosen) => {
                let seat = room.seat_of(who).ok_or(Refusal::NoSeat)?;
                let game = next.game.as_mut().ok_or(Refusal::NotDealt)?;
                self.hosted.play(game, seat, chosen, false)?;
            }
            Request::Hurry => return room.hurry(who, None, attendance).map(|()| None),
            Request::HurryPlayer(name) => {
                return room.hurry(who, Some(&name), attendance).map(|()| None);
            }
            Request::Again if self.game_in_play(room).is_some() => return Err(Refusal::InPlay),
            Request::Again | Request::Cancel => next.game = None,
            _ if room.game.is_some() => return Err(Refusal::Dealt),
            Request::Sit(name) => next.sit(who, &name, *self.seats.end())?,
            Request::Leave if room.seat_of(who).is_none() => return Ok(None),
            Request::Leave => next.members.retain(|member| member.token != *who),
            Request::Remove(name) => next.remove(who, &name, attendance)?,
            Request::Seats(seats) if self.seats.contains(&seats) => next.seats = seats,
            Request::Seats(_) => return Err(Refusal::Seats(self.seats.clone())),
            Request::Change(change) => self.hosted.configure(&mut next.settings, change)?,
            Request::Deal => {
                next.game =
                    Some(self.hosted.deal(&mut next.settings, &room.names(), &mut fresh_rng())?);
                next.deals = room.deals.wrapping_add(1);
            }
        }
        if room.game.is_none() || next.game.is_none() {
            attendance.note_lobby_activity(*who == room.host);
        }
        Ok(Some(next))
    }

    /// The seat whose bot moves next, if any.
    pub(super) fn next_bot(&self, room: &RoomOf<H>, attendance: &Attendance) -> Option<usize> {
        let game = self.game_in_play(room).filter(|_| !attendance.is_paused())?;
        let is_bot = |seat| {
            room.members.get(seat).is_none_or(|it: &Member| attendance.may_bot_move_for(&it.token))
        };
        self.hosted.next_bot(game, &(0..room.size()).map(is_bot).collect::<Vec<_>>())
    }

    fn game_in_play<'a>(&self, room: &'a RoomOf<H>) -> Option<&'a H::Game> {
        room.game.as_ref().filter(|game| self.hosted.waiting(game) != Waiting::Over)
    }
}
