#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod ballot;
mod floor;
mod list;
mod phases;
mod refusal;
mod table;
mod timeline;
mod transcript;

pub use ballot::{
    Ballot, BallotError, BallotRefusal, BallotView, Choice, Outcome, Rule, Secrecy, Tally, Total,
    Vote,
};
pub use floor::{Floor, FloorRefusal};
pub use phases::{Group, Phase, PhaseChange, Phases, PhasesView, Stage, Starter};
pub use refusal::{PhaseError, PhaseRefusal, TableError, TurnRefusal};
pub use table::{Direction, Event, Order, Place, Table};
pub use timeline::{Span, SpanError, Time, Timeline, TimelineRefusal, Turn, clamp_speed};
pub use transcript::{Audience, Line, Transcript};

/// The most players at a table, and the most voters or candidates in a ballot.
pub const MAX_PLAYERS: usize = 4096;

/// The most skips, and the most extra turns, that can wait for one player.
pub const MAX_OWED: u8 = u8::MAX;

/// The most phases in a round.
pub const MAX_PHASES: usize = 256;

/// The most interruptions in progress at once.
pub const MAX_INTERRUPTIONS: usize = 256;

/// The most actors and events on a timeline.
pub const MAX_QUEUED: usize = 1 << 24;

/// The longest wait for a turn on a timeline, in units of time.
pub const MAX_WAIT: u32 = 1 << 30;
