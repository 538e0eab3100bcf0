//! The crate's rules, tested through its public API.

mod table;
