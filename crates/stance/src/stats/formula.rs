//! The arithmetic of a stat. Nothing is rounded until the end, so order cannot matter.

use alloc::vec::Vec;

use super::Change;

/// The value before bounds, rounded toward zero. A value that is too large for `i64` saturates.
pub(super) fn evaluate<C: Iterator<Item = Change>>(base: i32, changes: impl Fn() -> C) -> i64 {
    let (mut sum, mut percent, mut has_compounds) = (i64::from(base), 0_i64, false);
    changes().for_each(|change| match change {
        Change::Flat(amount) => sum = sum.saturating_add(amount.into()),
        Change::Percent(amount) => percent = percent.saturating_add(amount.into()),
        Change::Compound(_) => has_compounds = true,
    });
    // The usual case needs no second look at the changes.
    if let (false, Some(hundredths)) = (has_compounds, sum.checked_mul(factor(percent) as i64)) {
        return hundredths / 100;
    }
    let factors = || {
        let compounds = changes().filter_map(|change| match change {
            Change::Compound(percent) => Some(percent.into()),
            Change::Flat(_) | Change::Percent(_) => None,
        });
        compounds.chain([percent]).map(factor)
    };
    let size = sum.unsigned_abs();
    let scaled = short_product(size, factors()).unwrap_or_else(|| long_product(size, factors()));
    sum.signum() * i64::try_from(scaled).unwrap_or(i64::MAX)
}

/// A percentage as a multiplier in hundredths. It stops at 0, so it never flips a sign.
#[inline]
pub(super) fn factor(percent: i64) -> u64 {
    percent.saturating_add(100).try_into().unwrap_or(0)
}

/// `size` times each factor in hundredths, if the fraction fits, which it does for about six
/// factors.
fn short_product(size: u64, factors: impl Iterator<Item = u64>) -> Option<u64> {
    let (mut over, mut under) = (size, 1_u64);
    for factor in factors {
        (over, under) = (over.checked_mul(factor)?, under.checked_mul(100)?);
    }
    Some(over / under)
}

/// Keeps the time proportional to the number of factors. It is 512 decimal digits.
const MAX_DIGITS: usize = 256;

/// The same by long multiplication in base 100, where dividing by 100 only moves the point.
fn long_product(size: u64, factors: impl Iterator<Item = u64>) -> u64 {
    // Sorted, so that order does not matter even when digits are dropped.
    let mut factors: Vec<u64> = factors.collect();
    factors.sort_unstable();
    let mut digits = alloc::vec![1]; // Least significant first.
    multiply(&mut digits, size);
    let mut dropped = 0;
    for &factor in &factors {
        multiply(&mut digits, factor);
        dropped += digits.drain(..digits.len().saturating_sub(MAX_DIGITS)).len();
    }
    // If the point falls among the dropped digits, those that are left saturate anyway.
    let whole = digits.iter().skip(factors.len().saturating_sub(dropped));
    whole.rev().fold(0, |value, &digit| value.saturating_mul(100).saturating_add(digit.into()))
}

fn multiply(digits: &mut Vec<u8>, factor: u64) {
    let mut carry = 0_u128;
    for digit in digits.iter_mut() {
        carry += u128::from(*digit) * u128::from(factor);
        *digit = (carry % 100) as u8;
        carry /= 100;
    }
    while carry > 0 {
        digits.push((carry % 100) as u8);
        carry /= 100;
    }
}
