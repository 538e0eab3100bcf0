//! The two save formats, with and without the envelope.

use std::fmt::Debug;

use game_patterns::replay::{Codec, Json, Postcard};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub trait Saved: Serialize + DeserializeOwned + PartialEq + Debug {}
impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Saved for T {}

pub trait Format: Codec {
    const CODEC: Self;

    fn save(value: &impl Serialize) -> Vec<u8>;
    fn load<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String>;

    fn assert_round_trip<T: Saved>(value: &T) {
        assert_eq!(Self::load::<T>(&Self::save(value)).as_ref(), Ok(value));
    }
}

impl Format for Json {
    const CODEC: Self = Json;

    fn save(value: &impl Serialize) -> Vec<u8> {
        serde_json::to_vec(value).unwrap()
    }

    fn load<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
        serde_json::from_slice(bytes).map_err(|error| error.to_string())
    }
}

impl Format for Postcard {
    const CODEC: Self = Postcard;

    fn save(value: &impl Serialize) -> Vec<u8> {
        postcard::to_allocvec(value).unwrap()
    }

    fn load<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
        postcard::from_bytes(bytes).map_err(|error| error.to_string())
    }
}

/// Asserts that `value` saves and loads as an equal value in both formats.
pub fn assert_saves(value: &impl Saved) {
    Json::assert_round_trip(value);
    Postcard::assert_round_trip(value);
}
