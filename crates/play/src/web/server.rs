//! Setting a server up, and the three ways to start it.

use std::convert::Infallible;
use std::fmt;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::Router;
use game_patterns_files::inert;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use super::files::{self, Files};
use super::room::Rules;
use super::rooms::Rooms;
use super::shown::Shown;
use super::{Fallible, Hosted, Limits, http, origin};
use crate::Show;
use crate::bots::Bot;

pub(super) type Warn = Arc<dyn Fn(&str) + Send + Sync>;
/// Loads the rooms from a folder, and gives their routes and their number. It hides the game's type.
type Open = Box<dyn FnOnce(Options, &Path) -> io::Result<(Router, usize)> + Send>;

#[derive(Clone)]
pub(super) struct Options {
    pub(super) title: String,
    seats: RangeInclusive<usize>,
    default_seats: usize,
    pub(super) limits: Limits,
    saves: Option<PathBuf>,
    pub(super) origins: Vec<String>,
    pub(super) files: Files,
    pub(super) warn: Warn,
    /// What to share instead of an address that means "this computer".
    pub(super) link_for_phones: Option<String>,
}

impl Options {
    /// Also rewrites each origin as a browser writes it.
    fn validate(&mut self) -> Result<(), String> {
        let Self { seats, default_seats, .. } = self;
        if *seats.start() == 0 || !seats.contains(default_seats) {
            return Err(format!(
                "the seats, {seats:?}, must start above 0 and include {default_seats}"
            ));
        }
        for typed in &mut self.origins {
            *typed = origin::normalize(typed).ok_or_else(|| {
                format!("{typed:?} is not an origin; write one like http://games.example:8080")
            })?;
        }
        self.files.keys().try_for_each(|name| files::check_name(name))
    }

    /// The title as part of a file's name: `oh-hell`.
    pub(super) fn slug(&self) -> String {
        let words = self.title.split(|letter: char| !letter.is_alphanumeric());
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase()
    }
}

/// Online rooms for one game. Set it up, and then call [`run`](Self::run).
#[must_use]
pub struct Server {
    options: Options,
    open: Open,
}

impl Server {
    /// Serves a game on the default page. `deal` makes a game from a number of seats and a seed.
    /// A fresh copy of `bot` makes each move for an empty seat, or for a person who is gone.
    ///
    /// Everyone in a room is shown the game's [`deciders`](crate::bots::Contest::deciders).
    pub fn new<G>(
        seats: RangeInclusive<usize>,
        deal: impl Fn(usize, u64) -> Fallible<G> + Send + Sync + 'static,
        bot: impl Bot<G> + Clone + Send + Sync + 'static,
    ) -> Self
    where
        G: Show<Action: Send> + Serialize + DeserializeOwned + Send + Sync + 'static,
    {
        Self::new_with_settings(seats, move |seats, seed, (): &()| deal(seats, seed), bot)
    }

    /// Like [`new`](Self::new), with settings that the host of each room chooses.
    ///
    /// `S` is a struct. The default page has an input for each field that is a number, a `bool` or
    /// a string. Everyone in the room sees the settings. They come from a stranger, so `deal` must
    /// check them; the host is shown its error.
    pub fn new_with_settings<G, S>(
        seats: RangeInclusive<usize>,
        deal: impl Fn(usize, u64, &S) -> Fallible<G> + Send + Sync + 'static,
        bot: impl Bot<G> + Clone + Send + Sync + 'static,
    ) -> Self
    where
        G: Show<Action: Send> + Serialize + DeserializeOwned + Send + Sync + 'static,
        S: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static,
    {
        Self::custom(G::TITLE, seats, Shown { deal: Box::new(deal), bot })
    }

    /// Serves a game that has its own messages. Add its page with [`with_file`](Self::with_file).
    pub fn custom(title: &str, seats: RangeInclusive<usize>, hosted: impl Hosted) -> Self {
        let open = move |options: Options, folder: &Path| {
            let rules = Rules {
                hosted,
                seats: options.seats.clone(),
                default_seats: options.default_seats,
            };
            let rooms = Rooms::load(rules, &options, folder)?;
            let count = rooms.count();
            Ok((http::router(rooms, options), count))
        };
        let options = Options {
            title: title.to_owned(),
            default_seats: *seats.start(),
            seats,
            limits: Limits::default(),
            saves: None,
            origins: Vec::new(),
            files: files::default_files(),
            warn: Arc::new(|trouble| drop(writeln!(io::stderr(), "warning: {}", inert(trouble)))),
            link_for_phones: None,
        };
        Self { options, open: Box::new(open) }
    }

    /// Sets the size of a new room's table. The default is the smallest size.
    pub fn with_default_seats(mut self, seats: usize) -> Self {
        self.options.default_seats = seats;
        self
    }

    /// Sets the limits and waiting times.
    pub fn with_limits(mut self, limits: Limits) -> Self {
        self.options.limits = limits.clamped();
        self
    }

    /// Sets the folder that keeps the rooms. One server uses a folder at a time.
    ///
    /// For a game called "Oh Hell" the default is `oh-hell-rooms/PORT`, or `oh-hell-rooms` with
    /// [`into_router`](Self::into_router).
    pub fn with_saves(mut self, folder: impl Into<PathBuf>) -> Self {
        self.options.saves = Some(folder.into());
        self
    }

    /// Lets pages from `origin`, such as `http://games.example:8080`, connect.
    ///
    /// You need this for a public name over plain HTTP, and behind a proxy that changes the `Host`
    /// header. An IP address, a local name, and HTTPS with the original `Host` need no setting.
    pub fn with_allowed_origin(mut self, origin: &str) -> Self {
        self.options.origins.push(origin.to_owned());
        self
    }

    /// Serves a file of your own at `/NAME`, or replaces a default file.
    ///
    /// `index.html` is the page of every room. In it, `{{base}}` becomes the path where the server
    /// is mounted, and `{{title}}` becomes the game's title. Its scripts can import `client.js`.
    pub fn with_file(mut self, name: &str, content: impl Into<Vec<u8>>) -> Self {
        self.options.files.insert(name.trim_start_matches('/').to_owned(), content.into().into());
        self
    }

    /// Receives each problem that does not stop the server, such as a damaged room or a full disk.
    /// By default they are written to standard error.
    pub fn with_warnings(mut self, warn: impl Fn(&str) + Send + Sync + 'static) -> Self {
        self.options.warn = Arc::new(warn);
        self
    }

    /// Listens on `address`, writes the links to open to `out`, and serves until the program ends.
    /// It starts a Tokio runtime, so async code calls [`serve`](Self::serve) instead.
    ///
    /// # Errors
    /// If a setting is not valid, or the address or the saves folder cannot be used.
    pub fn run(self, address: impl Into<SocketAddr>, out: impl Write) -> Result<(), ServerError> {
        let address = address.into();
        let failed = |cause| ServerError::Listen { address, cause };
        Runtime::new().map_err(failed)?.block_on(async {
            let listener = TcpListener::bind(address).await.map_err(failed)?;
            match self.serve(listener, out)?.await {}
        })
    }

    /// Opens the saved rooms and writes the links to `out`. The future then serves `listener`.
    ///
    /// # Errors
    /// If a setting is not valid, or the saves folder cannot be used.
    ///
    /// # Panics
    /// Outside a Tokio runtime, where the rooms' tasks run.
    pub fn serve<W: Write>(
        mut self,
        listener: TcpListener,
        mut out: W,
    ) -> Result<impl Future<Output = Infallible> + Send + use<W>, ServerError> {
        let address = listener
            .local_addr()
            .map_err(|cause| ServerError::Listen { address: ([0; 4], 0).into(), cause })?;
        let (mut links, mut text) = (Vec::new(), format!("{} is at http://", self.options.title));
        if address.ip().is_unspecified() {
            let own =
                if_addrs::get_if_addrs().into_iter().flatten().map(|interface| interface.ip());
            links = links_for_phones(own.collect(), address.port());
            text += &format!("localhost:{}\n", address.port());
        } else {
            text += &format!("{address}\n");
        }
        text.extend(links.iter().map(|link| format!("Phones on your network can open {link}\n")));
        if address.ip().is_loopback() {
            text += "Only this computer can open it. To let phones join, listen on 0.0.0.0.\n";
        }
        self.options.link_for_phones = links.into_iter().next();
        let folder = self.folder(Some(address.port()));
        let options = self.options.clone();
        let (router, count) = self.open(&folder)?;
        // Nobody may be reading `out`, and that is no reason to stop a server.
        let _ = writeln!(
            out,
            "{text}Rooms are kept in {} ({count} open). Ctrl-C stops.",
            folder.display()
        );
        let _ = out.flush();
        Ok(http::accept(listener, router, options))
    }

    /// Opens the saved rooms, and gives routes to `nest` or `merge` in your own axum 0.8 router.
    ///
    /// Your server then sets the time limits for HTTP, and only sockets count as connections. The
    /// limits for one address apply if you serve with `ConnectInfo<SocketAddr>`.
    ///
    /// # Errors
    /// If a setting is not valid, or the saves folder cannot be used.
    ///
    /// # Panics
    /// Outside a Tokio runtime, where the rooms' tasks run.
    pub fn into_router(self) -> Result<Router, ServerError> {
        let folder = self.folder(None);
        Ok(self.open(&folder)?.0)
    }

    fn folder(&self, port: Option<u16>) -> PathBuf {
        let mut default = PathBuf::from(format!("{}-rooms", self.options.slug()));
        default.extend(port.map(|port| port.to_string()));
        self.options.saves.clone().unwrap_or(default)
    }

    fn open(self, folder: &Path) -> Result<(Router, usize), ServerError> {
        let Self { mut options, open } = self;
        options.validate().map_err(ServerError::Setting)?;
        open(options, folder)
            .map_err(|cause| ServerError::Saves { folder: folder.to_owned(), cause })
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("title", &self.options.title).finish_non_exhaustive()
    }
}

/// Why a [`Server`] could not start.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum ServerError {
    /// The address is in use, or is not this machine's.
    #[error("cannot listen on {address}: {cause}")]
    #[non_exhaustive]
    Listen {
        /// The address that was asked for.
        address: SocketAddr,
        /// The system's error.
        cause: io::Error,
    },
    /// The saves folder cannot be made or read, or another server is using it.
    #[error("cannot keep rooms in {}: {cause}", folder.display())]
    #[non_exhaustive]
    Saves {
        /// The folder.
        folder: PathBuf,
        /// The system's error.
        cause: io::Error,
    },
    /// The range of seats, an origin or a file's name is not valid. The text says which, and why.
    #[error("{0}")]
    Setting(String),
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl fmt::Debug for ServerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A link for each address that another device could reach, a home network's first.
fn links_for_phones(mut own: Vec<IpAddr>, port: u16) -> Vec<String> {
    own.retain(|ip| matches!(ip, IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local()));
    own.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => 0,
        IpAddr::V4(ip) if ip.octets().starts_with(&[10]) => 1,
        _ => 2,
    });
    own.iter().map(|ip| format!("http://{ip}:{port}")).collect()
}

#[test]
fn phones_are_sent_to_the_home_network_first() {
    let own = ["127.0.0.1", "172.17.0.1", "fe80::1", "192.168.1.5"].map(|ip| ip.parse().unwrap());
    assert_eq!(links_for_phones(own.into(), 80), ["http://192.168.1.5:80", "http://172.17.0.1:80"]);
}
