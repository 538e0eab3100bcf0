//! A room: who sits in it, what each may ask, and the game in play. It is a plain value, with no
//! network, file or clock, so the server saves it whole and a refusal changes nothing.

mod attendance;
mod bots;
mod pairs;
mod request;
mod screen;

pub use attendance::Attendance;
use game_patterns::chance::{RandomSource, shuffle};
use game_patterns::ghost::{
    Action, Game, MAX_PLAYERS, MIN_PLAYERS, Move, Playable, Seat, Setup, Step, check_name,
};
use pairs::Pairs;
pub use request::{Refusal, Request, Token};
pub use screen::Screen;
use serde::{Deserialize, Serialize};

/// The most lines that one ghost may say in the conference.
pub const MAX_TALK: usize = 25;
const FIRST_SEATS: u8 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// Made the room, and need not sit in it.
    host: Token,
    /// The people, by seat. Bots take the seats after theirs.
    members: Vec<Member>,
    /// The size of the table, unless more people sit than that.
    seats: u8,
    pairs: Pairs,
    /// How many games have been dealt.
    deals: u32,
    /// Nothing while people gather.
    game: Option<Game>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Member {
    token: Token,
    name: String,
}

impl Room {
    pub fn new(host: Token) -> Self {
        let pairs = Pairs::default();
        Self { host, members: Vec::new(), seats: FIRST_SEATS, pairs, deals: 0, game: None }
    }

    /// The host, and everyone who has a seat.
    pub fn people(&self) -> impl Iterator<Item = &Token> {
        self.members.iter().map(|member| &member.token).chain([&self.host])
    }

    pub fn knows(&self, token: &Token) -> bool {
        self.people().any(|known| known == token)
    }

    pub fn apply(
        &mut self,
        who: &Token,
        request: Request,
        attendance: &mut Attendance,
        rng: &mut impl RandomSource,
    ) -> Result<(), Refusal> {
        if request.is_for_the_host() && !self.may_lead(who, attendance) {
            return Err(Refusal::NotHost);
        }
        match request {
            Request::Play(does) => self.play(who, does)?,
            Request::Hurry if self.may_hurry(who, attendance) => attendance.hurry(),
            Request::Hurry => return Err(Refusal::TooSoon),
            Request::Again if self.game_in_play().is_some() => return Err(Refusal::InPlay),
            Request::Again => self.game = None,
            _ if self.game.is_some() => return Err(Refusal::Dealt),
            Request::Sit(name) => self.sit(who, &name)?,
            Request::Leave => self.members.retain(|member| member.token != *who),
            Request::Remove(name) => self.members.retain(|member| member.name != name),
            Request::Seats(seats @ MIN_PLAYERS..=MAX_PLAYERS) => self.seats = seats,
            Request::Seats(_) => return Err(Refusal::Seats),
            Request::Words(text) => self.pairs = Pairs::parse(&text)?,
            Request::Deal => self.deal(rng)?,
        }
        Ok(())
    }

    fn sit(&mut self, who: &Token, name: &str) -> Result<(), Refusal> {
        if self.seat_of(who).is_some() {
            return Err(Refusal::Seated);
        }
        if self.members.len() >= MAX_PLAYERS.into() {
            return Err(Refusal::TableFull);
        }
        let name = tidy(name);
        check_name(&name, self.members.iter().map(|member| &member.name))?;
        self.members.push(Member { token: who.clone(), name });
        Ok(())
    }

    fn deal(&mut self, rng: &mut impl RandomSource) -> Result<(), Refusal> {
        let mut pairs = self.pairs.clone();
        let mut words = pairs.draw(rng);
        shuffle(&mut words, rng);
        let mut game = Game::new(Setup::shuffled(self.size(), [&words[0], &words[1]], rng)?)?;
        for (seat, name) in game.setup().seats().zip(self.names()) {
            game.apply(&Action { seat, does: Move::Sit(name.to_owned()) }, |_| {})?;
        }
        (self.pairs, self.deals, self.game) = (pairs, self.deals.wrapping_add(1), Some(game));
        Ok(())
    }

    /// The seat comes from the token, so nobody can name another's.
    fn play(&mut self, who: &Token, does: Move) -> Result<(), Refusal> {
        let seat = self.seat_of(who).ok_or(Refusal::NoSeat)?;
        let game = self.game.as_mut().ok_or(Refusal::NotDealt)?;
        let view = game.view(seat).ok_or(Refusal::NoSeat)?;
        let said = view.ghost_talk.iter().filter(|line| line.speaker == Some(seat)).count();
        match (view.step, &does) {
            (Step::Conference, Move::Say(_)) if said >= MAX_TALK => return Err(Refusal::Talk),
            // The ghosts must agree, so each hears the others' votes, and the bots follow them.
            (Step::Conference, &Move::Vote(first)) if view.candidates.contains(&first) => {
                let does = Move::Say(format!("I vote for {}.", view.name(first)));
                game.apply(&Action { seat, does }, |_| {})?;
            }
            _ => {}
        }
        game.apply(&Action { seat, does }, |_| {})?;
        Ok(())
    }

    /// Once the host has gone, anyone with a seat may do the host's job.
    fn may_lead(&self, who: &Token, attendance: &Attendance) -> bool {
        *who == self.host || self.knows(who) && attendance.has_gone(&self.host)
    }

    fn may_hurry(&self, who: &Token, attendance: &Attendance) -> bool {
        self.knows(who) && self.game_in_play().is_some() && attendance.is_patience_over()
    }

    fn game_in_play(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| !game.is_over())
    }

    fn seat_of(&self, who: &Token) -> Option<Seat> {
        let mut seated = (1..=MAX_PLAYERS).zip(&self.members);
        seated.find(|(_, member)| member.token == *who).map(|(number, _)| Seat(number))
    }

    fn size(&self) -> u8 {
        self.seats.max(self.members.len() as u8)
    }

    /// By seat, bots included.
    fn names(&self) -> impl Iterator<Item = &str> {
        let people = self.members.iter().map(|member| &member.name[..]);
        let is_free =
            move |name: &&str| check_name(name, self.members.iter().map(|it| &it.name)).is_ok();
        people.chain(bots::NAMES.into_iter().filter(is_free)).take(self.size().into())
    }
}

/// Typed text without the odd spacing and invisible characters that let one name pass for another.
fn tidy(text: &str) -> String {
    let is_invisible = |letter: char| {
        letter.is_control() && !letter.is_whitespace()
            || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    text.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ")
}
