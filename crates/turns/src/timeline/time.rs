//! Moments and lengths of time.

use core::fmt;
use core::num::NonZeroU16;

/// A unit of time is 2³² ticks. Two different fractions whose denominators fit in 16 bits are more
/// than a tick apart, so whole ticks put them in their true order.
pub(super) const TICK_BITS: u32 = 32;

/// A moment on a [`Timeline`](crate::Timeline), which starts at 0.
///
/// It displays in units, cut to three decimals, and saves as a string of ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(pub(super) u128);

impl Time {
    /// How many ticks make one unit, the time that an action of cost 1 takes at speed 1.
    pub const TICKS_PER_UNIT: u128 = 1 << TICK_BITS;

    /// The whole ticks since the start.
    pub fn ticks(self) -> u128 {
        self.0
    }

    /// The whole units since the start.
    pub fn units(self) -> u128 {
        self.0 >> TICK_BITS
    }

    pub(super) fn plus(self, ticks: u64) -> Self {
        Self(self.0.saturating_add(ticks.into()))
    }
}

/// The moment that long after the start, rounded down to a tick.
impl From<Span> for Time {
    fn from(span: Span) -> Self {
        Self(span.steps(NonZeroU16::MIN))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The true moment lies anywhere in its tick. Taking the tick's end keeps 1/5 from being 0.199.
        let thousandths = ((self.0 % Self::TICKS_PER_UNIT + 1) * 1000 - 1) >> TICK_BITS;
        formatter.pad_integral(true, "", &alloc::format!("{}.{thousandths:03}", self.units()))
    }
}

/// A length of time, as a fraction of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Fraction"))]
pub struct Span {
    numerator: u32,
    pub(super) denominator: NonZeroU16,
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Span")]
struct Fraction {
    numerator: u32,
    denominator: NonZeroU16,
}

#[cfg(feature = "serde")]
impl From<Fraction> for Span {
    fn from(saved: Fraction) -> Self {
        Self::in_lowest_terms(saved.numerator, saved.denominator)
    }
}

/// Why a [`Span`] could not be made.
#[derive(Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum SpanError {
    /// The fraction with this numerator has a denominator of 0.
    #[error("{0}/0 is not a length of time")]
    ZeroDenominator(u32),
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl fmt::Debug for SpanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Span {
    /// `numerator / denominator` units: the time that an action of that cost takes at that speed.
    ///
    /// # Errors
    /// If the denominator is 0.
    pub const fn new(numerator: u32, denominator: u16) -> Result<Self, SpanError> {
        match NonZeroU16::new(denominator) {
            Some(denominator) => Ok(Self::in_lowest_terms(numerator, denominator)),
            None => Err(SpanError::ZeroDenominator(numerator)),
        }
    }

    /// A whole number of units.
    pub const fn units(units: u32) -> Self {
        Self { numerator: units, denominator: NonZeroU16::MIN }
    }

    /// The length in steps of 1/`grid` of a tick, rounded down.
    pub(super) fn steps(self, grid: NonZeroU16) -> u128 {
        let ticks = u128::from(self.numerator) << TICK_BITS;
        ticks * u128::from(grid.get()) / u128::from(self.denominator.get())
    }

    const fn in_lowest_terms(numerator: u32, denominator: NonZeroU16) -> Self {
        let (mut factor, mut rest) = (denominator.get() as u32, numerator);
        while rest != 0 {
            (factor, rest) = (rest, factor % rest);
        }
        let denominator = NonZeroU16::new(denominator.get() / factor as u16);
        Self { numerator: numerator / factor, denominator: denominator.expect("a factor divides") }
    }
}

/// An exact moment: `tick`, and `rest / grid` of a tick more. An actor's grid is its speed.
///
/// `tick` wraps around. Everything queued is less than half of its range ahead, so differences
/// between ticks are always right.
#[derive(Clone, Copy, Debug)]
pub(super) struct Moment {
    pub(super) tick: u64,
    pub(super) rest: u16,
    pub(super) grid: NonZeroU16,
}

impl Moment {
    pub(super) const START: Self = Self { tick: 0, rest: 0, grid: NonZeroU16::MIN };

    /// `cost / grid` units later. The remainder is carried, so nothing is ever lost.
    #[inline]
    pub(super) fn after(self, cost: u16) -> Self {
        let steps = (u64::from(cost) << TICK_BITS) + u64::from(self.rest);
        let grid = u64::from(self.grid.get());
        Self { tick: self.tick.wrapping_add(steps / grid), rest: (steps % grid) as u16, ..self }
    }

    /// How many steps of its own grid this lies after `now`.
    pub(super) fn steps_after(self, now: Self) -> u128 {
        let whole = u128::from(self.ticks_after(now)) * u128::from(self.grid.get());
        (whole + u128::from(self.rest)).saturating_sub(now.rest_on(self.grid))
    }

    #[inline]
    pub(super) fn ticks_after(self, now: Self) -> u64 {
        self.tick.wrapping_sub(now.tick)
    }

    /// The moment that many steps of `grid` later, unless that is too far ahead.
    pub(super) fn plus_steps(self, steps: u128, grid: NonZeroU16) -> Option<Self> {
        let (steps, per_tick) = (steps + self.rest_on(grid), u128::from(grid.get()));
        self.plus_ticks(steps / per_tick, (steps % per_tick) as u16, grid)
    }

    pub(super) fn plus_ticks(self, ticks: u128, rest: u16, grid: NonZeroU16) -> Option<Self> {
        let is_in_reach = ticks <= u128::from(crate::MAX_WAIT) << TICK_BITS;
        is_in_reach.then(|| Self { tick: self.tick.wrapping_add(ticks as u64), rest, grid })
    }

    /// The same moment, rounded down to another grid.
    pub(super) fn on(self, grid: NonZeroU16) -> Self {
        Self { tick: self.tick, rest: self.rest_on(grid) as u16, grid }
    }

    /// The part of a tick, rounded down to another grid.
    fn rest_on(self, grid: NonZeroU16) -> u128 {
        (u32::from(self.rest) * u32::from(grid.get()) / u32::from(self.grid.get())).into()
    }
}
