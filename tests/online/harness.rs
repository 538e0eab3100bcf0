//! A server on loopback, and phones that talk to it through real sockets. Ghost online's tests use
//! this file too.

#![allow(dead_code, reason = "each of the two suites uses a part")]

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread::sleep;
use std::time::{Duration, Instant};

use game_patterns::play::web::{self, Limits};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tungstenite::{Message, WebSocket};

pub const NEVER: Duration = Duration::from_secs(3_600);
/// Only a test that is failing waits this long.
pub const FAILURE: Duration = Duration::from_secs(30);
pub const NAMES: [&str; 10] = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"];

/// Limits under which nothing waits and nothing times out, except as `change` says.
pub fn limits(change: impl FnOnce(&mut Limits)) -> Limits {
    let mut limits = Limits::default();
    (limits.message_burst, limits.bot_pace, limits.warning) =
        (10_000, Duration::ZERO, Duration::ZERO);
    [limits.heartbeat, limits.timeout, limits.grace, limits.patience] = [NEVER; 4];
    change(&mut limits);
    limits
}

pub fn quick() -> Limits {
    limits(|_| {})
}

/// Waits for something that the server does in its own time.
#[track_caller]
pub fn eventually(is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < FAILURE);
        sleep(Duration::from_millis(5));
    }
}

pub struct Server {
    pub runtime: Runtime,
    pub address: SocketAddr,
    pub folder: TempDir,
    pub warnings: Arc<Mutex<Vec<String>>>,
    limits: Limits,
    game: fn() -> web::Server,
}

impl Server {
    /// Serves the game that the tests are about.
    pub fn start(limits: Limits) -> Self {
        Self::start_in(TempDir::new().unwrap(), limits)
    }

    pub fn start_in(folder: TempDir, limits: Limits) -> Self {
        Self::start_game_in(crate::server, folder, limits)
    }

    pub fn start_game(game: fn() -> web::Server, limits: Limits) -> Self {
        Self::start_game_in(game, TempDir::new().unwrap(), limits)
    }

    pub fn start_game_in(game: fn() -> web::Server, folder: TempDir, limits: Limits) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        let warnings = Arc::<Mutex<Vec<_>>>::default();
        let log = Arc::clone(&warnings);
        let server = game().with_limits(limits).with_saves(folder.path());
        let server =
            server.with_warnings(move |warning| log.lock().unwrap().push(warning.to_owned()));
        runtime.block_on(async { drop(tokio::spawn(server.serve(listener, io::sink()).unwrap())) });
        Self { runtime, address, folder, warnings, limits, game }
    }

    /// Stops every task where it stands. The server has no code that runs on the way out.
    pub fn kill(self) -> TempDir {
        drop(self.runtime);
        self.folder
    }

    pub fn restart(self) -> Self {
        let (game, limits) = (self.game, self.limits);
        Self::start_game_in(game, self.kill(), limits)
    }

    pub fn file_of(&self, phone: &Phone) -> PathBuf {
        self.folder.path().join(format!("{}.json", phone.code))
    }

    pub fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(FAILURE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// The whole answer to a plain request.
    pub fn get(&self, path: &str) -> String {
        self.request(&format!("GET {path} HTTP/1.1\r\nhost: x"))
    }

    pub fn request(&self, head: &str) -> String {
        let (mut stream, mut answer) = (self.stream(), String::new());
        let request = format!("{head}\r\nconnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    /// A phone that has seen its first screen, or why it was turned away.
    pub fn greet(&self, hello: Value) -> Result<Phone, String> {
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

    pub fn create(&self) -> Phone {
        self.greet(json!("create")).unwrap()
    }

    pub fn join(&self, code: &str) -> Result<Phone, String> {
        self.greet(json!({"join": {"code": code}}))
    }

    pub fn rejoin(&self, phone: &Phone) -> Phone {
        self.greet(json!({"join": {"code": phone.code, "token": phone.token}})).unwrap()
    }

    /// People by seat, the host first.
    pub fn gather(&self, people: usize) -> Vec<Phone> {
        let mut phones = vec![self.create()];
        for _ in 1..people {
            phones.push(self.join(&phones[0].code).unwrap());
        }
        phones.iter_mut().zip(NAMES).for_each(|(phone, name)| phone.does(json!({"sit": name})));
        phones
    }

    pub fn deal(&self, people: usize, seats: u8) -> Vec<Phone> {
        let mut phones = self.gather(people);
        phones[0].does(json!({"seats": seats}));
        phones[0].does(json!("deal"));
        phones.iter_mut().for_each(Phone::catch_up);
        phones
    }
}

pub struct Phone {
    pub socket: WebSocket<TcpStream>,
    pub code: String,
    pub token: String,
    pub screen: Value,
    /// Every message that it has been sent.
    pub bytes: Vec<Message>,
}

impl Phone {
    pub fn send(&mut self, message: &Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    #[track_caller]
    pub fn read(&mut self) -> Value {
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
    pub fn answer(&mut self) -> Result<(), String> {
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
    pub fn does(&mut self, request: Value) {
        self.send(&request);
        self.answer().unwrap();
    }

    #[track_caller]
    pub fn is_refused(&mut self, request: Value) -> String {
        self.send(&request);
        self.answer().unwrap_err()
    }

    /// An answer comes after every screen that was due, so any request will do.
    pub fn catch_up(&mut self) {
        self.is_refused(json!({"seats": 0}));
    }

    #[track_caller]
    pub fn waits_for(&mut self, is_ready: impl Fn(&Value) -> bool) {
        while !is_ready(&self.screen) {
            self.read();
        }
    }
}

/// One field of every player, by seat.
pub fn column(screen: &Value, field: &str) -> Vec<String> {
    let players = screen["players"].as_array().unwrap();
    players.iter().map(|player| player[field].as_str().unwrap().to_owned()).collect()
}
