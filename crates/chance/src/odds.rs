use core::cmp::Ordering;
use core::fmt;

use crate::RandomSource;
use crate::uniform::draw;

/// An exact probability, such as 1 in 5. Equal fractions are equal odds, and roll alike.
///
/// ```
/// use game_patterns_chance::Odds;
///
/// assert_eq!(Odds::percent(20)?, Odds::new(1, 5)?);
/// assert_eq!(Odds::percent(20)?.to_string(), "1 in 5");
/// # Ok::<(), game_patterns_chance::OddsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "UncheckedOdds"))]
pub struct Odds {
    hits: u32,
    out_of: u32,
}

/// A fraction that is not a probability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{hits} in {out_of} is not a probability from 0 to 1")]
#[non_exhaustive]
pub struct OddsError {
    /// The numerator given.
    pub hits: u32,
    /// The denominator given.
    pub out_of: u32,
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
            return Err(OddsError { hits, out_of });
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

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Odds")]
struct UncheckedOdds {
    hits: u32,
    out_of: u32,
}

#[cfg(feature = "serde")]
impl TryFrom<UncheckedOdds> for Odds {
    type Error = OddsError;

    fn try_from(odds: UncheckedOdds) -> Result<Self, OddsError> {
        Self::new(odds.hits, odds.out_of)
    }
}
