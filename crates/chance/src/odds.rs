use alloc::format;
use core::cmp::Ordering;
use core::fmt;
use core::str::FromStr;

use crate::RandomSource;
use crate::uniform::draw;

/// The most decimal places of a percentage whose denominator fits a `u32`.
const MAX_PLACES: usize = 7;

/// An exact probability, such as 1 in 5. Equal fractions are equal odds, and roll alike.
///
/// It parses from `1 in 5`, `1/5`, `20%` or `2.5%`, and a designer's file may hold any of those.
///
/// ```
/// use game_patterns_chance::Odds;
///
/// assert_eq!("20%".parse::<Odds>()?, Odds::new(1, 5)?);
/// assert_eq!(Odds::percent(20)?.to_string(), "1 in 5");
/// # Ok::<(), game_patterns_chance::OddsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Odds {
    hits: u32,
    out_of: u32,
}

/// Why something is not [`Odds`].
#[derive(Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OddsError {
    /// The fraction is over 1, or divides by 0.
    #[error("{hits} in {out_of} is not a probability from 0 to 1")]
    NotAProbability {
        /// The numerator given.
        hits: u32,
        /// The denominator given.
        out_of: u32,
    },
    /// The text is in none of the known forms.
    #[error("odds are written like 1 in 5, 1/5, 20% or 2.5%")]
    Unreadable,
    /// A percentage has more decimal places than odds can hold exactly.
    #[error("a percentage has at most {MAX_PLACES} decimal places; write a fraction, like 1 in 3")]
    TooPrecise,
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl fmt::Debug for OddsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Odds {
    /// Odds that always fail.
    pub const NEVER: Self = Self { hits: 0, out_of: 1 };
    /// Odds that always succeed.
    pub const ALWAYS: Self = Self { hits: 1, out_of: 1 };

    /// `hits` in `out_of`.
    ///
    /// # Errors
    /// If `out_of` is 0 or less than `hits`.
    pub const fn new(hits: u32, out_of: u32) -> Result<Self, OddsError> {
        if out_of == 0 || hits > out_of {
            return Err(OddsError::NotAProbability { hits, out_of });
        }
        let divisor = greatest_common_divisor(hits, out_of);
        Ok(Self { hits: hits / divisor, out_of: out_of / divisor })
    }

    /// `percent` in 100.
    ///
    /// # Errors
    /// If `percent` is over 100.
    pub const fn percent(percent: u32) -> Result<Self, OddsError> {
        Self::new(percent, 100)
    }

    /// The numerator, in lowest terms.
    pub const fn hits(self) -> u32 {
        self.hits
    }

    /// The denominator, in lowest terms.
    pub const fn out_of(self) -> u32 {
        self.out_of
    }

    /// Whether it happens this time.
    #[inline]
    pub fn roll(self, rng: &mut (impl RandomSource + ?Sized)) -> bool {
        draw(self.out_of - 1, rng) < self.hits
    }
}

const fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

impl Ord for Odds {
    fn cmp(&self, other: &Self) -> Ordering {
        let scaled = |a: &Self, b: &Self| u64::from(a.hits) * u64::from(b.out_of);
        scaled(self, other).cmp(&scaled(other, self))
    }
}

impl PartialOrd for Odds {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.hits, self.out_of)
    }
}

impl FromStr for Odds {
    type Err = OddsError;

    fn from_str(text: &str) -> Result<Self, OddsError> {
        let text = text.trim().to_ascii_lowercase();
        if let Some(percent) = text.strip_suffix('%') {
            return from_percentage(percent.trim_end());
        }
        let (hits, out_of) =
            text.split_once("in").or(text.split_once('/')).ok_or(OddsError::Unreadable)?;
        Self::new(whole(hits)?, whole(out_of)?)
    }
}

/// Reads `2.5` as 25 in 1000, so that nothing is rounded.
fn from_percentage(number: &str) -> Result<Odds, OddsError> {
    let Some((units, decimals)) = number.split_once('.') else {
        return Odds::percent(whole(number)?);
    };
    if decimals.is_empty() || !decimals.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(OddsError::Unreadable);
    }
    let places = decimals.trim_end_matches('0').len().max(1);
    if places > MAX_PLACES {
        return Err(OddsError::TooPrecise);
    }
    let hits = whole(&format!("{units}{}", &decimals[..places]))?;
    Odds::new(hits, 100 * 10_u32.pow(places as u32))
}

fn whole(number: &str) -> Result<u32, OddsError> {
    number.trim().parse().map_err(|_| OddsError::Unreadable)
}

#[cfg(feature = "serde")]
mod load {
    use core::fmt;

    use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
    use serde::de::{Error, MapAccess, SeqAccess, Visitor};
    use serde::{Deserialize, Deserializer};

    use super::Odds;

    #[derive(Deserialize)]
    #[serde(rename = "Odds", deny_unknown_fields)]
    struct Fraction {
        hits: u32,
        out_of: u32,
    }

    fn from_fraction<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Odds, D::Error> {
        let Fraction { hits, out_of } = Fraction::deserialize(deserializer)?;
        Odds::new(hits, out_of).map_err(D::Error::custom)
    }

    impl<'de> Deserialize<'de> for Odds {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            if deserializer.is_human_readable() {
                deserializer.deserialize_any(TextOrFraction)
            } else {
                from_fraction(deserializer)
            }
        }
    }

    struct TextOrFraction;

    impl<'de> Visitor<'de> for TextOrFraction {
        type Value = Odds;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("odds such as \"20%\" or \"1 in 5\", or a table of hits and out_of")
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<Odds, E> {
            text.parse().map_err(E::custom)
        }

        fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Odds, A::Error> {
            from_fraction(MapAccessDeserializer::new(fields))
        }

        // MessagePack writes a struct as a list, and inside a tagged enum or a flattened field
        // serde calls every format readable.
        fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<Odds, A::Error> {
            from_fraction(SeqAccessDeserializer::new(fields))
        }
    }
}
