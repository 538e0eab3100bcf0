//! Online rooms for any game, played in the browser. Needs the `web` feature.
//!
//! [`Server::new`] serves a game that implements [`Show`](crate::Show), on a default page that
//! works on a phone. The server has rooms with links and QR codes, onlookers, and bots for empty
//! seats. It saves each move before it confirms the move, so every room survives a restart.
//!
//! A game whose players type text, or whose page needs more than a [`Scene`](crate::Scene),
//! implements [`Hosted`] and uses [`Server::custom`].
//!
//! The manual is `docs/online.md` in the repository.

// Start reading at `room/mod.rs`, which knows nothing of networks or files, and then `keeper.rs`.
mod files;
mod hosted;
mod http;
mod keeper;
mod limits;
mod origin;
mod room;
mod rooms;
mod server;
mod shown;
mod socket;

pub use hosted::{Hosted, Waiting};
pub use limits::Limits;
pub use server::{Server, ServerError};

use crate::bots::chance::Generator;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

/// Random bits from the operating system, which no player can predict.
fn system_random() -> u64 {
    getrandom::u64().expect("the operating system gives random numbers")
}

/// A new generator for one deal or one decision.
fn fresh_rng() -> Generator {
    Generator::new(system_random())
}
