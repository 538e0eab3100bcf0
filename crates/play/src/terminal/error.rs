//! Why a terminal game could not go on.

use std::path::PathBuf;
use std::{fmt, io};

use crate::bots::ContestError;

/// Why a [`Terminal`](crate::Terminal) could not play, save or resume.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The reader or the writer failed.
    #[error("the terminal failed: {0}")]
    Io(#[from] io::Error),
    /// The game broke a promise of [`Contest`](crate::bots::Contest).
    #[error(transparent)]
    Contest(#[from] ContestError),
    /// A save could not be read or written.
    #[cfg(feature = "serde")]
    #[error(transparent)]
    Save(#[from] crate::bots::replay::SaveError),
    /// Saving would destroy a file that this terminal did not load or write, or that has changed.
    #[error("{} holds something else: resume it, or choose another file", path.display())]
    #[non_exhaustive]
    WouldReplace {
        /// The file.
        path: PathBuf,
    },
    /// The terminal was not given a save format.
    #[error("this game has no saves")]
    NoSaves,
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl fmt::Debug for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
