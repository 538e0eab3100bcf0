//! The crate's rules, tested through its public API.

mod ballot;
mod floor;
mod phases;
mod table;
