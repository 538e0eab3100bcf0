//! How much a file may hold.

/// The size of the largest file: 4 MiB.
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// The most tables and lists that may lie one inside another.
pub const MAX_NESTING: usize = 64;

/// The most tables and lists in a file, counted as its opening brackets and the dots outside its
/// quotes. Each takes about a kilobyte to parse, however briefly it is written.
pub const MAX_TABLES: usize = 250_000;

/// The most faults that a [`LoadError`](super::LoadError) lists. Any more are only counted.
pub const MAX_FAULTS: usize = 100;
