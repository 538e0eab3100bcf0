//! The flags that `online` and `ghost_online` share.

use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, value_parser};
use game_patterns::play::web::{Limits, Server};

#[derive(Args)]
pub struct ServerFlags {
    /// Where to listen. 0.0.0.0 lets the phones on your network join
    #[arg(long, value_name = "ADDR", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// 0 takes any free port
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// The folder that keeps the rooms across a restart [default: GAME-rooms/PORT]
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
    /// How long a bot waits before it moves
    #[arg(long, value_name = "MS", default_value_t = Limits::default().bot_pace.as_millis() as u64)]
    #[arg(value_parser = value_parser!(u64).range(..=60_000))]
    bot_pace: u64,
    /// Accept pages from this origin too, such as http://games.example:8080. May be repeated
    #[arg(long, value_name = "ORIGIN")]
    allow_origin: Vec<String>,
    /// How long a room waits for a connected person, before the others may stop waiting
    #[arg(long, value_name = "SECONDS", default_value_t = Limits::default().patience.as_secs())]
    patience: u64,
}

impl ServerFlags {
    pub fn run(self, mut server: Server) -> ExitCode {
        let mut limits = Limits::default();
        limits.bot_pace = Duration::from_millis(self.bot_pace);
        limits.patience = Duration::from_secs(self.patience);
        limits.warning = limits.warning.min(limits.patience);
        server = server.with_limits(limits);
        if let Some(folder) = self.saves {
            server = server.with_saves(folder);
        }
        for origin in &self.allow_origin {
            server = server.with_allowed_origin(origin);
        }
        samples::run(|out| Ok(server.run((self.host, self.port), out)?))
    }
}
