//! Ghost for nine friends and nine phones. The server keeps each game as a plain value, saves it
//! after every move, and sends each browser only its seat's view.
//!
//! Start reading at `room/mod.rs`, which knows nothing of networks or files, and then `keeper.rs`.
//! Run it with `cargo run --features web --example ghost_online`.

mod keeper;
mod limits;
mod room;
mod rooms;
mod socket;
#[cfg(test)]
mod tests;
mod web;

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, value_parser};
use limits::Limits;
use rooms::Rooms;
use samples::Fallible;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

/// Serves Ghost, a word game of hidden roles, to the browsers of 1 to 10 people a room.
#[derive(Parser)]
#[command(name = "ghost_online")]
struct Flags {
    /// Where to listen. 0.0.0.0 lets the phones on your network join
    #[arg(long, value_name = "ADDR", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// 0 takes any free port
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// The folder that keeps the rooms across a restart [default: ghost-rooms/PORT]
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
    /// How long a bot takes over a clue
    #[arg(long, value_name = "MS", default_value_t = Limits::DEFAULT.bot_pace.as_millis() as u64)]
    #[arg(value_parser = value_parser!(u64).range(..=60_000))]
    bot_pace: u64,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| Runtime::new()?.block_on(run(flags, out)))
}

async fn run(flags: Flags, out: &mut dyn Write) -> Fallible {
    let wanted = SocketAddr::new(flags.host, flags.port);
    let listener = TcpListener::bind(wanted).await;
    let listener = listener.map_err(|error| format!("cannot listen on {wanted}: {error}"))?;
    let address = listener.local_addr()?;
    let saves = flags.saves.unwrap_or(Path::new("ghost-rooms").join(address.port().to_string()));
    let limits = Limits { bot_pace: Duration::from_millis(flags.bot_pace), ..Limits::DEFAULT };
    let rooms = Rooms::load(&saves, limits)
        .map_err(|error| format!("cannot keep rooms in {}: {error}", saves.display()))?;

    let mut links = Vec::new();
    if address.ip().is_unspecified() {
        let own = if_addrs::get_if_addrs()?.iter().map(|interface| interface.ip()).collect();
        links = links_for_phones(own, address.port());
        writeln!(out, "Ghost is at http://localhost:{}", address.port())?;
    } else {
        writeln!(out, "Ghost is at http://{address}")?;
    }
    for link in &links {
        writeln!(out, "Phones on your network can open {link}")?;
    }
    if address.ip().is_loopback() {
        writeln!(
            out,
            "Only this computer can open it. To let phones join, add: -- --host 0.0.0.0"
        )?;
    }
    writeln!(out, "Rooms are kept in {} ({} open). Ctrl-C stops.", saves.display(), rooms.count())?;
    web::serve(listener, rooms, links.into_iter().next()).await;
    Ok(())
}

/// Reports trouble that the server can carry on through.
fn warn(trouble: &str) {
    let _ = writeln!(io::stderr(), "warning: {}", samples::plain(trouble));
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
