//! A value, explained.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::Change;

/// Why a stat has its value, for a tooltip. It displays as one line for each step:
///
/// ```text
///     10 base
///     +2 rune
///   +50% fury (2 turns left)
///   = 18
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Breakdown<S = String> {
    /// The value with no modifiers.
    pub base: i32,
    /// First the flat modifiers, then the percent modifiers, then the compounding modifiers. Each
    /// group has this order: derivations, a sheet's stance and conditions, states and items, and
    /// then effects, oldest first.
    pub contributions: Vec<Contribution<S>>,
    /// The formula's result before the stat's bounds apply. It saturates, and it saves as a string.
    #[cfg_attr(feature = "serde", serde(with = "super::decimal"))]
    pub unbounded: i64,
    /// The stat's value.
    pub value: i32,
}

/// One modifier's line in a [`Breakdown`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Contribution<S = String> {
    /// Where it came from.
    pub source: S,
    /// What it does.
    pub change: Change,
    /// The ticks until it expires, if it does.
    pub turns: Option<u32>,
}

impl<S: fmt::Display> fmt::Display for Breakdown<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:>6} base", self.base)?;
        for Contribution { source, change, turns } in &self.contributions {
            write!(f, "{change:>6} {source}")?;
            match turns {
                None => writeln!(f)?,
                Some(1) => writeln!(f, " (1 turn left)")?,
                Some(turns) => writeln!(f, " ({turns} turns left)")?,
            }
        }
        write!(f, "{:>6}", alloc::format!("= {}", self.value))?;
        if self.unbounded != self.value.into() {
            write!(f, " (limited from {})", self.unbounded)?;
        }
        Ok(())
    }
}
