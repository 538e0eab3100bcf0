use core::convert::Infallible;
use core::hash::{Hash, Hasher};

use rand_xoshiro::rand_core::{Rng, SeedableRng, TryRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// A seeded generator (xoshiro256++) whose draws are the same on every platform.
///
/// A clone, or a loaded save, makes the same draws as the original. It saves as 64 hex digits,
/// which JavaScript cannot round. It is also a `rand` generator. It is not for secrets: someone who
/// sees enough draws can predict the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of the independent streams of `seed`, which all differ from `Generator::new(seed)`.
    ///
    /// If the dice have one stream and the bots have another, a bot that thinks longer never
    /// changes a throw. Any stream is reached in constant time, so a batch can give one to each
    /// game.
    ///
    /// ```
    /// use game_patterns_chance::Generator;
    ///
    /// let (dice, bots) = (Generator::stream(7, 0), Generator::stream(7, 1));
    /// assert_ne!(dice, bots);
    /// ```
    pub fn stream(seed: u64, number: u64) -> Self {
        // The four keys differ and mixing is one-to-one, so no two streams of a seed start alike.
        let mut keys = SplitMix64::seed_from_u64(seed);
        Self::from_words(|| mix(keys.next_u64() ^ number))
    }

    /// Splits off an independent generator, advancing this one.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self::from_words(|| mix(self.0.next_u64()))
    }

    fn from_words(mut word: impl FnMut() -> u64) -> Self {
        let mut state = [0; 32];
        for bytes in state.chunks_exact_mut(8) {
            bytes.copy_from_slice(&word().to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(state))
    }
}

fn mix(word: u64) -> u64 {
    SplitMix64::seed_from_u64(word).next_u64()
}

impl Hash for Generator {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.state().hash(hasher);
    }
}

impl TryRng for Generator {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    #[inline]
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}

#[cfg(feature = "serde")]
mod save {
    use alloc::format;
    use alloc::string::String;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Generator, SeedableRng, Xoshiro256PlusPlus};

    impl Serialize for Generator {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let hex: String = self.0.state().iter().map(|byte| format!("{byte:02x}")).collect();
            serializer.serialize_str(&hex)
        }
    }

    impl<'de> Deserialize<'de> for Generator {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            match from_hex(&String::deserialize(deserializer)?) {
                None => Err(D::Error::custom("a generator's state must be 64 hex digits")),
                // No seed leads here, and `from_seed` would quietly substitute another state.
                Some(state) if state == [0; 32] => {
                    Err(D::Error::custom("a generator's state cannot be all zeros"))
                }
                Some(state) => Ok(Self(Xoshiro256PlusPlus::from_seed(state))),
            }
        }
    }

    fn from_hex(hex: &str) -> Option<[u8; 32]> {
        let mut digits = hex.chars().map(|digit| digit.to_digit(16));
        let mut state = [0; 32];
        for byte in &mut state {
            *byte = (digits.next()?? * 16 + digits.next()??) as u8;
        }
        digits.next().is_none().then_some(state)
    }
}
