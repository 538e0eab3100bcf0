#![doc = include_str!("../README.md")]

#[cfg(feature = "write")]
mod draft;
#[cfg(feature = "nearest")]
mod nearest;
mod read;
mod terminal;

#[cfg(feature = "write")]
pub use draft::Draft;
#[cfg(feature = "nearest")]
pub use nearest::{MAX_NAME_BYTES, nearest};
pub use read::{EncodingError, Lines, decode, read};
pub use terminal::{excerpt, inert, is_inert};
