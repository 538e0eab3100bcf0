//! How much a load accepts.

/// The size of the largest blueprint file: 16 MiB.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// The most ancestors that a blueprint may have in one line: parent, grandparent and so on.
pub const MAX_INHERITANCE: usize = 64;

/// The most tables and lists that may lie one inside another within a blueprint.
pub const MAX_NESTING: usize = 64;

/// How much all blueprints together may copy from their parents: 256 MiB.
///
/// A table counts as 128 bytes, a key as 64 and any other value as 32, plus the length of all text.
/// Without this limit, a small file could give one long list to thousands of children.
pub const MAX_INHERITED_BYTES: usize = 256 << 20;

/// How much memory the values of your own type may take in one load, by an estimate: 512 MiB.
///
/// A value can be far larger than its text, as dice are, or a large struct that is written `{}`.
/// A struct, a list's item and a map's entry count as their size in Rust. An edit counts as a copy
/// of its blueprint. Text may be dice, so it counts as 64 bytes, plus its length, plus 128 bytes
/// for each `+`, `-` and `*` and each comma after a `(`.
pub const MAX_CATALOG_BYTES: usize = 512 << 20;

/// The most faults that a [`LoadError`](crate::LoadError) lists. Any more are only counted.
pub const MAX_FAULTS: usize = 100_000;
