//! One browser's WebSocket: a greeting, and then requests one way and screens the other way.

use std::fmt::Display;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;
use tokio::time::{interval_at, sleep, sleep_until, timeout};

use super::Hosted;
use super::keeper::{Command, Farewell, Screens};
use super::limits::RateLimit;
use super::room::{Request, Token};
use super::rooms::{Code, Handle, NoRoom, Rooms};

/// How long the closing handshake may take.
const CLOSING: Duration = Duration::from_secs(1);

/// The first message from a browser. Every later message is a `Request`.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Hello {
    Create,
    Join { code: String, token: Option<Token> },
}

/// Every message to a browser, except the screens.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Notice<'a> {
    Welcome {
        code: &'a Code,
        token: &'a Token,
        link_for_phones: Option<&'a str>,
    },
    /// The request was carried out and saved. Its screen, if it changed one, came first.
    Done,
    Refused(String),
    /// The last notice, after which it is no use to connect again.
    Closed(String),
    /// A page cannot see pings, and needs to know that the connection is alive.
    Beat,
}

/// Why a conversation ended.
enum End {
    Lost,
    ClosedByClient,
    Told(String),
}

impl<Reason: Display> From<Reason> for End {
    fn from(reason: Reason) -> Self {
        Self::Told(reason.to_string())
    }
}

pub(super) struct Client<H: Hosted> {
    socket: WebSocket,
    rooms: Arc<Rooms<H>>,
    rate: RateLimit,
}

impl<H: Hosted> Client<H> {
    pub(super) fn new(socket: WebSocket, rooms: Arc<Rooms<H>>) -> Self {
        Self { socket, rooms, rate: RateLimit::new() }
    }

    pub(super) async fn serve(mut self, from: IpAddr, link: Option<&str>) {
        match self.visit(from, link).await {
            Ok(()) | Err(End::Lost) => return,
            Err(End::ClosedByClient) => {}
            Err(End::Told(why)) => {
                let _ = self.send(Notice::Closed(why)).await;
                let _ = self.write(Message::Close(None)).await;
            }
        }
        // Reading to the end sends the answer to the client's Close frame, or receives its answer.
        let _ =
            timeout(CLOSING, async { while let Some(Ok(_)) = self.socket.recv().await {} }).await;
    }

    async fn visit(&mut self, from: IpAddr, link: Option<&str>) -> Result<(), End> {
        let hello = timeout(self.rooms.limits.timeout, self.read_hello()).await;
        let (room, token) = match hello.map_err(|_| End::Lost)?? {
            Hello::Create => {
                self.rooms.create(from).await.map(|(room, host)| (room, Some(host)))?
            }
            Hello::Join { code, token } => (self.rooms.find(&code)?, token),
        };
        let (token, screens) = self.call(&room, |reply| Command::Enter(token, reply)).await??;
        let end = self.converse(&room, &token, screens, link).await;
        let _ = room.commands.send(Command::Depart).await;
        end
    }

    async fn read_hello(&mut self) -> Result<Hello, End> {
        loop {
            match self.read().await? {
                Message::Ping(_) | Message::Pong(_) => drop(self.throttle().await),
                message => return Ok(self.parse(message, |bytes| serde_json::from_slice(bytes))?),
            }
        }
    }

    async fn converse(
        &mut self,
        room: &Handle<H>,
        token: &Token,
        mut screens: Screens,
        link_for_phones: Option<&str>,
    ) -> Result<(), End> {
        self.send(Notice::Welcome { code: &room.code, token, link_for_phones }).await?;
        self.show(&mut screens).await?;
        let heartbeat = self.rooms.limits.heartbeat;
        let mut last_heard = Instant::now();
        let mut beats = interval_at((last_heard + heartbeat).into(), heartbeat);
        loop {
            tokio::select! {
                // After the server has stalled, an answer that is waiting must beat the deadline.
                biased;
                message = self.read() => {
                    self.answer(message?, room, token, &mut screens).await?;
                    last_heard = Instant::now();
                }
                () = sleep_until((last_heard + heartbeat * 5 / 2).into()) => return Err(End::Lost),
                _ = screens.changed() => self.show(&mut screens).await?,
                _ = beats.tick() => {
                    self.write(Message::Ping(Default::default())).await?;
                    self.send(Notice::Beat).await?;
                }
            }
        }
    }

    async fn answer(
        &mut self,
        message: Message,
        room: &Handle<H>,
        token: &Token,
        screens: &mut Screens,
    ) -> Result<(), End> {
        let is_in_time = self.throttle().await;
        let request = match message {
            Message::Ping(_) | Message::Pong(_) => return Ok(()),
            _ if !is_in_time => Err("that is too many messages at once; wait a moment".into()),
            message => self.parse(message, Request::parse),
        };
        let outcome = match request {
            Ok(request) => {
                let outcome = self.call(room, |reply| Command::Ask(token.clone(), request, reply));
                outcome.await?.map_err(|refusal| refusal.to_string())
            }
            Err(why) => Err(why),
        };
        if screens.has_changed().unwrap_or(true) {
            self.show(screens).await?;
        }
        self.send(outcome.map_or_else(Notice::Refused, |()| Notice::Done)).await
    }

    /// Whether the rate limit allows one more message. If not, this reads nothing for a moment, so
    /// that a flood waits in its sender's own buffers.
    async fn throttle(&mut self) -> bool {
        let is_allowed = self.rate.allows_another(&self.rooms.limits);
        if !is_allowed {
            sleep(self.rooms.limits.message_gap).await;
        }
        is_allowed
    }

    /// Sends the keeper a command, and waits for its reply.
    async fn call<T>(
        &mut self,
        room: &Handle<H>,
        command: impl FnOnce(oneshot::Sender<T>) -> Command<H>,
    ) -> Result<T, NoRoom> {
        let (reply, answer) = oneshot::channel();
        let _ = room.commands.send(command(reply)).await;
        // A room that has expired is no longer listed. A room that has panicked still is.
        answer
            .await
            .map_err(|_| self.rooms.find(&room.code.to_string()).err().unwrap_or(NoRoom::Broken))
    }

    async fn show(&mut self, screens: &mut Screens) -> Result<(), End> {
        let screen = screens.borrow_and_update().clone()?;
        // The keeper says farewell before it drops a guest, unless it has panicked.
        screens
            .has_changed()
            .map_err(|_| screens.borrow().clone().err().unwrap_or(Farewell::Broken))?;
        self.write(Message::Text(screen)).await
    }

    fn parse<T>(
        &self,
        message: Message,
        parse: impl Fn(&[u8]) -> serde_json::Result<T>,
    ) -> Result<T, String> {
        let (bytes, max) = (message.into_data(), self.rooms.limits.message_bytes);
        if bytes.len() > max {
            return Err(format!("a message may hold at most {max} bytes"));
        }
        parse(&bytes).map_err(|error| format!("that is not a request: {error}"))
    }

    async fn read(&mut self) -> Result<Message, End> {
        match self.socket.recv().await {
            None | Some(Err(_)) => Err(End::Lost),
            Some(Ok(Message::Close(_))) => Err(End::ClosedByClient),
            Some(Ok(message)) => Ok(message),
        }
    }

    async fn send(&mut self, notice: Notice<'_>) -> Result<(), End> {
        self.write(Message::text(serde_json::to_string(&notice)?)).await
    }

    async fn write(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout(self.rooms.limits.timeout, self.socket.send(message)).await;
        sent.ok().and_then(Result::ok).ok_or(End::Lost)
    }
}
