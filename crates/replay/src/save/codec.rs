//! The serde formats that a save can be written in.

use std::error::Error;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A serde format. Implement it to save in RON, MessagePack or any other.
pub trait Codec {
    /// Turns a value into bytes.
    ///
    /// # Errors
    /// The format's own error.
    fn encode<T: Serialize>(&self, value: &T) -> Result<Vec<u8>, impl Error>;

    /// Reads a value back from the whole of `bytes`.
    ///
    /// # Errors
    /// The format's own error, or if bytes are left over.
    fn decode<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, impl Error>;

    /// Reads a value from the front of `bytes`, because a save's header is read before its state.
    /// Only a format that cannot skip an unknown value, such as postcard, needs to implement it.
    ///
    /// # Errors
    /// The format's own error.
    fn decode_front<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, impl Error> {
        self.decode(bytes)
    }
}

/// Compact binary saves. Postcard's errors say that a value is invalid, but not why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Postcard;

impl Codec for Postcard {
    fn encode<T: Serialize>(&self, value: &T) -> Result<Vec<u8>, impl Error> {
        postcard::to_allocvec(value)
    }

    fn decode<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, impl Error> {
        match postcard::take_from_bytes(bytes) {
            Ok((value, [])) => Ok(value),
            Ok((_, rest)) => Err(PostcardError::LeftOver(rest.len())),
            Err(postcard::Error::SerdeDeCustom) => Err(PostcardError::Invalid),
            Err(error) => Err(PostcardError::Malformed(error)),
        }
    }

    fn decode_front<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, impl Error> {
        postcard::from_bytes(bytes)
    }
}

#[derive(Debug, thiserror::Error)]
enum PostcardError {
    #[error("{0} bytes are left over")]
    LeftOver(usize),
    #[error("a value breaks the rules of its type")]
    Invalid,
    #[error(transparent)]
    Malformed(postcard::Error),
}

/// Readable saves. One that an editor gave a byte order mark, or turned into UTF-16, still loads.
#[cfg(feature = "json")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Json;

#[cfg(feature = "json")]
impl Codec for Json {
    fn encode<T: Serialize>(&self, value: &T) -> Result<Vec<u8>, impl Error> {
        serde_json::to_vec(value)
    }

    fn decode<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, impl Error> {
        let text = game_patterns_files::decode(bytes).map_err(serde::de::Error::custom)?;
        serde_json::from_str(&text)
    }
}
