//! The task that owns one room. It takes one command at a time, saves the room, and only then tells
//! anyone. It never waits for a client: each has a slot that holds its latest screen.

use std::path::PathBuf;
use std::time::Instant;

use game_patterns::chance::RandomSource;
use game_patterns::replay::{Json, SaveFormat};
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::task::spawn_blocking;
use tokio::time::timeout_at;

use crate::limits::Limits;
use crate::room::{Attendance, Refusal, Request, Room, Screen, Token};

pub enum Command {
    /// Connects someone, who is a newcomer unless the room knows their token.
    Enter(Option<Token>, oneshot::Sender<Result<(Token, Screens), Denial>>),
    Ask(Token, Request, oneshot::Sender<Result<(), Denial>>),
    /// Someone has dropped their [`Screens`].
    Depart,
}

/// The latest screen, or why there will be no more.
type Latest = Result<Screen, Farewell>;
pub type Screens = watch::Receiver<Latest>;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Farewell {
    #[error("this room has closed, because nobody had moved for a long time")]
    Expired,
    #[error("your seat is open on too many other pages")]
    Replaced,
}

#[derive(Debug, thiserror::Error)]
pub enum Denial {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{0} people are watching this room already, and no more can")]
    Crowded(usize),
    #[error("the server could not save that, so it did not happen; please try again")]
    Unsaved,
}

pub fn room_format() -> SaveFormat<Room, Json> {
    SaveFormat::new(Json, "ghost-online-room", 1)
}

/// The operating system's randomness. Nobody could work out a seed from the deals, as there is none.
pub fn system_rng() -> impl RandomSource {
    UnwrapErr(SysRng)
}

/// Writes the room, whole or not at all, and returns once it is on the disk.
pub async fn save(room: Room, file: PathBuf) -> Result<Room, Denial> {
    let write = move || match room_format().write(&file, &room) {
        Ok(()) => Some(room),
        Err(error) => {
            crate::warn(&format!("cannot save a room: {error}"));
            None
        }
    };
    spawn_blocking(write).await.ok().flatten().ok_or(Denial::Unsaved)
}

struct Guest {
    token: Token,
    screens: watch::Sender<Latest>,
}

pub struct Keeper {
    room: Room,
    file: PathBuf,
    limits: Limits,
    attendance: Attendance,
    /// One for each connection, the oldest first.
    guests: Vec<Guest>,
    bot_due: Option<Instant>,
    expiry: Instant,
}

impl Keeper {
    pub fn new(room: Room, file: PathBuf, limits: Limits) -> Self {
        let now = Instant::now();
        let (attendance, expiry) = (Attendance::new(limits, now), now + limits.idle);
        Self { room, file, limits, attendance, guests: Vec::new(), bot_due: None, expiry }
    }

    /// Returns when the room has expired.
    pub async fn run(mut self, mut commands: mpsc::Receiver<Command>) {
        while Instant::now() < self.expiry {
            let alarms = [self.bot_due, self.attendance.next_change()].into_iter().flatten();
            match timeout_at(alarms.fold(self.expiry, Instant::min).into(), commands.recv()).await {
                Ok(Some(Command::Enter(token, reply))) => {
                    let _ = reply.send(self.enter(token));
                }
                Ok(Some(Command::Ask(who, request, reply))) => {
                    let _ = reply.send(self.ask(&who, request).await);
                }
                Ok(Some(Command::Depart)) | Err(_) => self.publish(),
                Ok(None) => break,
            }
            if self.bot_due.take_if(|due| *due <= Instant::now()).is_some() {
                self.move_bot().await;
            }
        }
        self.guests.iter().for_each(|guest| drop(guest.screens.send(Err(Farewell::Expired))));
    }

    fn enter(&mut self, token: Option<Token>) -> Result<(Token, Screens), Denial> {
        let known = token.filter(|token| self.room.knows(token));
        let onlookers = self.guests.iter().filter(|guest| !self.room.knows(&guest.token)).count();
        if known.is_none() && onlookers >= self.limits.onlookers {
            return Err(Denial::Crowded(self.limits.onlookers));
        }
        let token = known.unwrap_or_else(|| Token::new(&mut system_rng()));
        let mut pages = self.guests.iter().enumerate().filter(|(_, guest)| guest.token == token);
        if let Some((oldest, _)) = pages.nth_back(self.limits.pages - 1) {
            let _ = self.guests.remove(oldest).screens.send(Err(Farewell::Replaced));
        }
        let (screens, receiver) = watch::channel(Ok(self.room.screen(&token, &self.attendance)));
        self.guests.push(Guest { token: token.clone(), screens });
        self.publish();
        Ok((token, receiver))
    }

    async fn ask(&mut self, who: &Token, request: Request) -> Result<(), Denial> {
        let mut next = self.room.clone();
        next.apply(who, request, &mut self.attendance, &mut system_rng())?;
        self.commit(next).await
    }

    async fn move_bot(&mut self) {
        let mut next = self.room.clone();
        let has_moved = next.move_bot(&self.attendance, &mut system_rng()).is_some();
        if !has_moved || self.commit(next).await.is_err() {
            self.bot_due = Some(Instant::now() + self.limits.slowness);
        }
    }

    /// The change counts only once it is saved, so nobody sees what a restart could take back.
    async fn commit(&mut self, next: Room) -> Result<(), Denial> {
        if next != self.room {
            self.room = save(next, self.file.clone()).await?;
            self.expiry = Instant::now() + self.limits.idle;
        }
        self.publish();
        Ok(())
    }

    /// A screen that has not changed is not sent, or its arrival would betray the ghosts' talk.
    fn publish(&mut self) {
        let now = Instant::now();
        self.guests.retain(|guest| !guest.screens.is_closed());
        self.attendance.update(&self.room, self.guests.iter().map(|guest| &guest.token), now);
        for Guest { token, screens } in &self.guests {
            let screen = Ok(self.room.screen(token, &self.attendance));
            if *screens.borrow() != screen {
                let _ = screens.send(screen);
            }
        }
        let pause = self.room.bot_pause(&self.attendance, self.limits.bot_pace, &mut system_rng());
        self.bot_due = pause.map(|pause| self.bot_due.unwrap_or(now + pause));
    }
}
