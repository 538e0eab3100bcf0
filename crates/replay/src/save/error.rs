use std::path::PathBuf;
use std::{fmt, io};

use super::MAX_SAVE_BYTES;

/// Why a game could not be saved or loaded.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The file could not be read.
    #[error("cannot read {}: {cause}", path.display())]
    Read {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file could not be written. An earlier save there is still whole.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The save is over [`MAX_SAVE_BYTES`].
    #[error("a save may be at most {} MiB", MAX_SAVE_BYTES >> 20)]
    TooLarge,
    /// The codec cannot write this state.
    #[error("the game cannot be saved in this format: {reason}")]
    Unsavable {
        /// The codec's error, in words.
        reason: String,
    },
    /// No game's name and version could be read.
    #[error("this is not a save, or it is cut short: {reason}")]
    NotASave {
        /// The codec's error, in words.
        reason: String,
    },
    /// Another game wrote it.
    #[error("this is a save of {found:?}, not of {expected:?}")]
    Foreign {
        /// The name in the save.
        found: String,
        /// This game's name.
        expected: String,
    },
    /// A later version of the game wrote it.
    #[error("the save is version {found}, newer than this program, which reads up to {current}")]
    Newer {
        /// The version in the save.
        found: u32,
        /// The version that this program writes.
        current: u32,
    },
    /// An earlier version wrote it, and there is no migration from that version.
    #[error("the save is version {found}, and nothing migrates that to version {current}")]
    NoMigration {
        /// The version in the save.
        found: u32,
        /// The version that this program writes.
        current: u32,
    },
    /// The header is right, but the state is incomplete or breaks the game's rules.
    #[error("the save is cut short or inconsistent: {reason}")]
    Damaged {
        /// The codec's or the migration's error, in words.
        reason: String,
    },
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl fmt::Debug for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
