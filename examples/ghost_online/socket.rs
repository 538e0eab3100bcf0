//! One browser's WebSocket: a hello, and then requests one way and screens the other.

use std::fmt::Display;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::ws::{Message, WebSocket};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;
use tokio::time::{interval_at, sleep, timeout};

use crate::keeper::{Command, Farewell, Screens};
use crate::limits::{Limits, Rate};
use crate::room::{Screen, Token};
use crate::rooms::{Code, Door, Rooms};

/// The first thing that a browser says. Everything after it is a `Request`.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Hello {
    Create,
    Join { code: String, token: Option<Token> },
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Notice<'a> {
    Welcome {
        code: &'a Code,
        token: &'a Token,
        link_for_phones: Option<&'a str>,
    },
    Screen(&'a Screen),
    /// The request was carried out and saved. Its screen, if it changed one, came first.
    Done,
    Refused(String),
    /// The last notice, after which it is no use to connect again.
    Closed(String),
    /// A page cannot see pings, and needs to know that the line is alive.
    Beat,
}

/// Why a conversation ended.
enum End {
    Lost,
    Told(String),
}

impl<Reason: Display> From<Reason> for End {
    fn from(reason: Reason) -> Self {
        Self::Told(reason.to_string())
    }
}

pub struct Client {
    socket: WebSocket,
    limits: Limits,
    rate: Rate,
}

impl Client {
    pub fn new(socket: WebSocket, limits: Limits) -> Self {
        Self { socket, limits, rate: Rate::new() }
    }

    pub async fn serve(mut self, rooms: &Arc<Rooms>, from: IpAddr, link: Option<&str>) {
        if let Err(End::Told(why)) = self.visit(rooms, from, link).await {
            let _ = self.send(Notice::Closed(why)).await;
            let _ = self.write(Message::Close(None)).await;
        }
    }

    async fn visit(
        &mut self,
        rooms: &Arc<Rooms>,
        from: IpAddr,
        link: Option<&str>,
    ) -> Result<(), End> {
        let hello = timeout(self.limits.slowness, self.read()).await.map_err(|_| End::Lost)??;
        let (door, token) = match self.parse(&hello)? {
            Hello::Create => rooms.create(from).await.map(|(door, host)| (door, Some(host)))?,
            Hello::Join { code, token } => (rooms.find(&code)?, token),
        };
        let (token, screens) = call(&door, |reply| Command::Enter(token, reply)).await??;
        let end = self.converse(&door, &token, screens, link).await;
        let _ = door.commands.send(Command::Depart).await;
        end
    }

    async fn converse(
        &mut self,
        door: &Door,
        token: &Token,
        mut screens: Screens,
        link_for_phones: Option<&str>,
    ) -> Result<(), End> {
        self.send(Notice::Welcome { code: &door.code, token, link_for_phones }).await?;
        self.show(&mut screens).await?;
        let heartbeat = self.limits.heartbeat;
        let mut last_heard = Instant::now();
        let mut beats = interval_at((last_heard + heartbeat).into(), heartbeat);
        loop {
            tokio::select! {
                _ = screens.changed() => self.show(&mut screens).await?,
                message = self.read() => {
                    last_heard = Instant::now();
                    self.answer(message?, door, token, &mut screens).await?;
                }
                _ = beats.tick() => {
                    if last_heard.elapsed() > heartbeat * 5 / 2 {
                        return Err(End::Lost);
                    }
                    self.write(Message::Ping(Default::default())).await?;
                    self.send(Notice::Beat).await?;
                }
            }
        }
    }

    async fn answer(
        &mut self,
        message: Message,
        door: &Door,
        token: &Token,
        screens: &mut Screens,
    ) -> Result<(), End> {
        let is_in_time = self.rate.allows_another(&self.limits);
        if !is_in_time {
            // Reading nothing meanwhile makes a flood wait in its sender's own buffers.
            sleep(self.limits.message_gap).await;
        }
        let request = match message {
            Message::Ping(_) | Message::Pong(_) => return Ok(()),
            _ if !is_in_time => Err("that is too many messages at once; wait a moment".into()),
            message => self.parse(&message),
        };
        let outcome = match request {
            Ok(request) => {
                let outcome =
                    call(door, |reply| Command::Ask(token.clone(), request, reply)).await?;
                outcome.map_err(|denial| denial.to_string())
            }
            Err(why) => Err(why),
        };
        if screens.has_changed().unwrap_or(true) {
            self.show(screens).await?;
        }
        self.send(outcome.map_or_else(Notice::Refused, |()| Notice::Done)).await
    }

    async fn show(&mut self, screens: &mut Screens) -> Result<(), End> {
        let screen = screens.borrow_and_update().clone()?;
        // The keeper says farewell before it lets go, so only a fault could leave a screen behind.
        screens.has_changed().map_err(|_| End::Lost)?;
        self.send(Notice::Screen(&screen)).await
    }

    fn parse<T: DeserializeOwned>(&self, message: &Message) -> Result<T, String> {
        let (bytes, max) = (message.clone().into_data(), self.limits.message_bytes);
        if bytes.len() > max {
            return Err(format!("a message may hold at most {max} bytes"));
        }
        serde_json::from_slice(&bytes).map_err(|error| format!("that is not a request: {error}"))
    }

    async fn read(&mut self) -> Result<Message, End> {
        match self.socket.recv().await {
            None | Some(Err(_) | Ok(Message::Close(_))) => Err(End::Lost),
            Some(Ok(message)) => Ok(message),
        }
    }

    async fn send(&mut self, notice: Notice<'_>) -> Result<(), End> {
        self.write(Message::text(serde_json::to_string(&notice)?)).await
    }

    async fn write(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout(self.limits.slowness, self.socket.send(message)).await;
        sent.ok().and_then(Result::ok).ok_or(End::Lost)
    }
}

/// Sends the keeper a command, and waits for its reply.
async fn call<T>(
    door: &Door,
    command: impl FnOnce(oneshot::Sender<T>) -> Command,
) -> Result<T, Farewell> {
    let (reply, answer) = oneshot::channel();
    door.commands.send(command(reply)).await.map_err(|_| Farewell::Expired)?;
    answer.await.map_err(|_| Farewell::Expired)
}
