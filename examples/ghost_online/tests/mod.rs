//! The server through real sockets on loopback. Run these with
//! `cargo test --features web --example ghost_online`.

mod guards;
mod lobby;
mod play;
mod secrets;

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::PathBuf;
use std::time::Duration;

use game_patterns::chance::Generator;
use game_patterns::ghost::{Bot, View};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tungstenite::{Message, WebSocket};

use crate::limits::Limits;
use crate::rooms::Rooms;

const NEVER: Duration = Duration::from_secs(3_600);
/// Only a test that is failing waits this long.
const FAILURE: Duration = Duration::from_secs(30);
const NAMES: [&str; 10] = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"];

/// Nothing waits and nothing times out, unless a test asks.
const QUICK: Limits = Limits {
    burst: 10_000,
    heartbeat: NEVER,
    slowness: NEVER,
    grace: NEVER,
    patience: NEVER,
    bot_pace: Duration::ZERO,
    ..Limits::DEFAULT
};

struct Server {
    runtime: Runtime,
    address: SocketAddr,
    limits: Limits,
    folder: TempDir,
}

impl Server {
    fn start(limits: Limits) -> Self {
        Self::start_in(TempDir::new().unwrap(), limits)
    }

    fn start_in(folder: TempDir, limits: Limits) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        let rooms = runtime.block_on(async { Rooms::load(folder.path(), limits) }).unwrap();
        runtime.spawn(crate::web::serve(listener, rooms, None));
        Self { runtime, address, limits, folder }
    }

    /// Stops every task where it stands. The server has no code that runs on the way out.
    fn kill(self) -> TempDir {
        drop(self.runtime);
        self.folder
    }

    fn restart(self) -> Self {
        let limits = self.limits;
        Self::start_in(self.kill(), limits)
    }

    fn file_of(&self, phone: &Phone) -> PathBuf {
        self.folder.path().join(format!("{}.json", phone.code))
    }

    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(FAILURE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// The whole answer to a plain request.
    fn get(&self, path: &str) -> String {
        let (mut stream, mut answer) = (self.stream(), String::new());
        let request = format!("GET {path} HTTP/1.1\r\nhost: x\r\nconnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    /// A phone that has seen its first screen, or why it was turned away.
    fn greet(&self, hello: Value) -> Result<Phone, String> {
        let url = format!("ws://{}/socket", self.address);
        let (socket, _) = tungstenite::client(url, self.stream()).map_err(|it| it.to_string())?;
        let (code, token, screen, bytes) = Default::default();
        let mut phone = Phone { socket, code, token, screen, bytes };
        phone.send(&hello);
        let first = phone.read();
        if let Some(why) = first["closed"].as_str() {
            return Err(why.to_owned());
        }
        [phone.code, phone.token] =
            ["code", "token"].map(|key| first["welcome"][key].as_str().unwrap().to_owned());
        phone.read();
        Ok(phone)
    }

    fn create(&self) -> Phone {
        self.greet(json!("create")).unwrap()
    }

    fn join(&self, code: &str) -> Result<Phone, String> {
        self.greet(json!({"join": {"code": code}}))
    }

    fn rejoin(&self, phone: &Phone) -> Phone {
        self.greet(json!({"join": {"code": phone.code, "token": phone.token}})).unwrap()
    }

    /// People by seat, the host first.
    fn gather(&self, people: usize) -> Vec<Phone> {
        let mut phones = vec![self.create()];
        for _ in 1..people {
            phones.push(self.join(&phones[0].code).unwrap());
        }
        phones.iter_mut().zip(NAMES).for_each(|(phone, name)| phone.does(json!({"sit": name})));
        phones
    }

    fn deal(&self, people: usize, seats: u8) -> Vec<Phone> {
        let mut phones = self.gather(people);
        phones[0].does(json!({"seats": seats}));
        phones[0].does(json!("deal"));
        phones.iter_mut().for_each(Phone::catch_up);
        phones
    }
}

struct Phone {
    socket: WebSocket<TcpStream>,
    code: String,
    token: String,
    screen: Value,
    /// Every message that it has been sent.
    bytes: Vec<Message>,
}

impl Phone {
    fn send(&mut self, message: &Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    #[track_caller]
    fn read(&mut self) -> Value {
        let message = self.socket.read().unwrap();
        let notice: Value =
            serde_json::from_slice(&message.clone().into_data()).unwrap_or_default();
        self.bytes.push(message);
        if let Some(screen) = notice.get("screen") {
            self.screen = screen.clone();
        }
        notice
    }

    #[track_caller]
    fn answer(&mut self) -> Result<(), String> {
        loop {
            match self.read() {
                Value::String(word) if word == "done" => return Ok(()),
                notice => match notice["refused"].as_str().or(notice["closed"].as_str()) {
                    Some(why) => return Err(why.to_owned()),
                    None => continue,
                },
            }
        }
    }

    #[track_caller]
    fn does(&mut self, request: Value) {
        self.send(&request);
        self.answer().unwrap();
    }

    #[track_caller]
    fn is_refused(&mut self, request: Value) -> String {
        self.send(&request);
        self.answer().unwrap_err()
    }

    /// An answer comes after every screen that was due, so any request will do.
    fn catch_up(&mut self) {
        self.is_refused(json!({"seats": 0}));
    }

    #[track_caller]
    fn waits_for(&mut self, is_ready: impl Fn(&Value) -> bool) {
        while !is_ready(&self.screen) {
            self.read();
        }
    }

    fn view(&self) -> View {
        serde_json::from_value(self.screen["view"].clone()).unwrap()
    }

    fn is_awaited(&self) -> bool {
        is_awaited(&self.screen)
    }

    /// Makes the move that a bot would, from nothing but what this phone was sent.
    fn moves(&mut self, rng: &mut Generator) {
        let does = Bot::new().choose(&self.view(), rng).unwrap();
        self.does(json!({"play": does}));
    }

    /// Plays its seat, while bots play the others.
    fn plays_to_the_end(&mut self) {
        let rng = &mut Generator::new(0);
        while !is_over(&self.screen) {
            if self.is_awaited() { self.moves(rng) } else { drop(self.read()) }
        }
    }
}

fn is_awaited(screen: &Value) -> bool {
    screen["view"]["awaited"].as_array().is_some_and(|seats| seats.contains(&screen["you"]))
}

fn is_over(screen: &Value) -> bool {
    !screen["view"]["ending"].is_null()
}

/// One field of every player, by seat.
fn column(screen: &Value, field: &str) -> Vec<String> {
    let players = screen["players"].as_array().unwrap();
    players.iter().map(|player| player[field].as_str().unwrap().to_owned()).collect()
}
