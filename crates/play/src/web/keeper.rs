//! The task that owns one room. It takes one command at a time, saves the room, and only then tells
//! anyone. It never waits for a client: each client has a slot that holds its latest screen.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::ws::Utf8Bytes;
use serde::Serialize;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::sleep_until;

use super::room::{Attendance, Refusal, Request, RoomOf, Token};
use super::rooms::{Code, Rooms};
use super::{Hosted, fresh_rng};

pub(super) enum Command<H: Hosted> {
    /// Connects a person, who is a newcomer unless the room knows their token.
    Enter(Option<Token>, oneshot::Sender<Result<(Token, Screens), Refusal>>),
    Ask(Token, Request<H::Move, H::Change>, oneshot::Sender<Result<(), Refusal>>),
    /// Someone has dropped their [`Screens`].
    Depart,
}

/// The message with the latest screen, or why there will be no more.
type Latest = Result<Utf8Bytes, Farewell>;
pub(super) type Screens = watch::Receiver<Latest>;

#[derive(Serialize)]
struct ScreenMessage<Screen> {
    screen: Screen,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(super) enum Farewell {
    #[error("this room has closed, because nobody had moved for a long time")]
    Expired,
    #[error("your seat is open on too many other pages")]
    Replaced,
    #[error("a bug in the game has stopped this room; it opens again when the server restarts")]
    Broken,
}

struct Guest {
    token: Token,
    screens: watch::Sender<Latest>,
}

/// What a bot chose, and for which position.
struct Choice<Move> {
    version: u64,
    seat: usize,
    chosen: Option<Move>,
}

pub(super) struct Keeper<H: Hosted> {
    rooms: Arc<Rooms<H>>,
    code: Code,
    room: Arc<RoomOf<H>>,
    /// Counts the changes to `room`.
    version: u64,
    attendance: Attendance,
    /// One for each connection, the oldest first.
    guests: Vec<Guest>,
    bot_due: Option<Instant>,
    /// Holds at most one task, so that one room cannot use every thread for bots.
    thinking: JoinSet<Choice<H::Move>>,
    expiry: Instant,
}

impl<H: Hosted> Keeper<H> {
    pub(super) fn new(rooms: Arc<Rooms<H>>, code: Code, room: Arc<RoomOf<H>>) -> Self {
        let now = Instant::now();
        let (attendance, expiry) = (Attendance::new(rooms.limits, now), now + rooms.limits.idle);
        let (guests, thinking) = Default::default();
        Self { rooms, code, room, version: 0, attendance, guests, bot_due: None, thinking, expiry }
    }

    /// Returns when the room has expired. A panic in the rules or in a bot ends this task alone.
    pub(super) async fn run(mut self, commands: &mut mpsc::Receiver<Command<H>>) {
        while Instant::now() < self.expiry {
            let bot_due = self.bot_due.filter(|_| self.thinking.is_empty());
            let alarms = [bot_due, self.attendance.next_change()].into_iter().flatten();
            let alarm = alarms.fold(self.expiry, Instant::min);
            tokio::select! {
                Some(command) = commands.recv() => match command {
                    Command::Enter(token, reply) => drop(reply.send(self.enter(token))),
                    Command::Ask(who, request, reply) => drop(reply.send(self.ask(&who, request).await)),
                    Command::Depart => self.publish(),
                },
                Some(choice) = self.thinking.join_next() => match choice {
                    Ok(choice) => self.move_bot(choice).await,
                    Err(error) => error.try_into_panic().map_or((), |panic| resume_unwind(panic)),
                },
                () = sleep_until(alarm.into()) => self.publish(),
            }
            if self.thinking.is_empty() && self.bot_due.is_some_and(|due| due <= Instant::now()) {
                self.start_bot();
            }
        }
        self.guests.iter().for_each(|guest| drop(guest.screens.send(Err(Farewell::Expired))));
    }

    fn enter(&mut self, token: Option<Token>) -> Result<(Token, Screens), Refusal> {
        let limits = &self.rooms.limits;
        let token = token.filter(|token| self.room.knows(token) || self.room.has_removed(token));
        let token = token.unwrap_or_else(Token::random);
        let onlookers = self.guests.iter().filter(|guest| !self.room.knows(&guest.token)).count();
        if !self.room.knows(&token) && onlookers >= limits.onlookers {
            return Err(Refusal::Crowded(limits.onlookers));
        }
        let mut pages = self.guests.iter().enumerate().filter(|(_, guest)| guest.token == token);
        if let Some((oldest, _)) = pages.nth_back(limits.pages_per_seat - 1) {
            let _ = self.guests.remove(oldest).screens.send(Err(Farewell::Replaced));
        }
        let (screens, receiver) = watch::channel(Ok(Utf8Bytes::default()));
        self.guests.push(Guest { token: token.clone(), screens });
        self.publish();
        Ok((token, receiver))
    }

    async fn ask(
        &mut self,
        who: &Token,
        request: Request<H::Move, H::Change>,
    ) -> Result<(), Refusal> {
        if let Some(next) =
            self.rooms.rules.apply(&self.room, who, request, &mut self.attendance)?
        {
            self.commit(next).await?;
        }
        self.publish();
        Ok(())
    }

    /// The bot thinks on another thread, while the room goes on answering people.
    fn start_bot(&mut self) {
        let Some(seat) = self.rooms.rules.next_bot(&self.room, &self.attendance) else {
            self.bot_due = None;
            return;
        };
        let (rooms, room, version) =
            (Arc::clone(&self.rooms), Arc::clone(&self.room), self.version);
        self.thinking.spawn(async move {
            let permit = Arc::clone(&rooms.thinking_bots).acquire_owned().await;
            let think = move || {
                let _permit = permit;
                rooms.rules.hosted.choose(room.game.as_ref()?, seat, &mut fresh_rng())
            };
            let chosen = spawn_blocking(think).await;
            let chosen = chosen.unwrap_or_else(|error| {
                error.try_into_panic().map_or(None, |panic| resume_unwind(panic))
            });
            Choice { version, seat, chosen }
        });
    }

    async fn move_bot(&mut self, Choice { version, seat, chosen }: Choice<H::Move>) {
        // Someone may have moved, or returned to their seat, while the bot was thinking.
        if version != self.version
            || self.rooms.rules.next_bot(&self.room, &self.attendance) != Some(seat)
        {
            return;
        }
        let mut next = RoomOf::<H>::clone(&self.room);
        let played = match (&mut next.game, chosen) {
            (Some(game), Some(chosen)) => self
                .rooms
                .rules
                .hosted
                .play(game, seat, chosen, self.room.is_person(seat))
                .map_err(Refusal::from),
            _ => Err(Refusal::Game("it chose nothing".into())),
        };
        if let Err(why) = &played {
            (self.rooms.warn)(&format!("a bot cannot move in room {}: {why}", self.code));
        }
        let has_moved = played.is_ok() && self.commit(next).await.is_ok();
        self.bot_due = (!has_moved).then(|| Instant::now() + self.rooms.limits.timeout);
        self.publish();
    }

    /// A change counts only once it is saved, so nobody sees what a restart could take back.
    async fn commit(&mut self, next: RoomOf<H>) -> Result<(), Refusal> {
        self.room = self.rooms.save(&self.code, next).await.ok_or(Refusal::Unsaved)?;
        self.version += 1;
        self.expiry = Instant::now() + self.rooms.limits.idle;
        Ok(())
    }

    /// A screen that has not changed is not sent, because its arrival would reveal a secret move.
    fn publish(&mut self) {
        let (now, rules) = (Instant::now(), &self.rooms.rules);
        self.guests.retain(|guest| !guest.screens.is_closed());
        self.attendance.update(
            rules,
            &self.room,
            self.guests.iter().map(|guest| &guest.token),
            now,
        );
        for Guest { token, screens } in &self.guests {
            let message =
                ScreenMessage { screen: rules.screen(&self.room, token, &self.attendance) };
            let text = serde_json::to_string(&message)
                .expect("a game's screen is a struct that JSON can hold");
            let latest = Ok(text.into());
            if *screens.borrow() != latest {
                let _ = screens.send(latest);
            }
        }
        let game = rules.next_bot(&self.room, &self.attendance).and(self.room.game.as_ref());
        let pause =
            |game| rules.hosted.bot_pause(game, self.rooms.limits.bot_pace, &mut fresh_rng());
        self.bot_due = game.map(|game| self.bot_due.unwrap_or_else(|| now + pause(game)));
    }
}
