//! Choices in which every outcome is equally likely.

use crate::RandomSource;

/// A number from `a` to `b`, both included, in either order.
#[inline]
pub fn between(a: i32, b: i32, rng: &mut (impl RandomSource + ?Sized)) -> i32 {
    a.min(b).saturating_add_unsigned(draw(a.abs_diff(b), rng))
}

/// One of `items`, or `None` if there are none.
#[inline]
pub fn pick<'a, T>(items: &'a [T], rng: &mut (impl RandomSource + ?Sized)) -> Option<&'a T> {
    items.get(index_up_to(items.len().checked_sub(1)?, rng))
}

/// Puts `items` in a random order: Fisher–Yates from the back, one draw for each item but the first.
pub fn shuffle<T>(items: &mut [T], rng: &mut (impl RandomSource + ?Sized)) {
    for last in (1..items.len()).rev() {
        items.swap(last, index_up_to(last, rng));
    }
}

/// One of `0..=max`. A choice with one outcome draws nothing, so scripts list only real choices.
#[inline]
pub(crate) fn draw(max: u32, rng: &mut (impl RandomSource + ?Sized)) -> u32 {
    // The clamp keeps a user's faulty source from causing a panic here.
    if max == 0 { 0 } else { rng.up_to(max).min(max) }
}

/// Draws 32 bits at a time whatever the width of `usize`, so that all platforms agree.
#[inline]
fn index_up_to(max: usize, rng: &mut (impl RandomSource + ?Sized)) -> usize {
    if let Ok(max) = u32::try_from(max) {
        return draw(max, rng) as usize;
    }
    let max = max as u64;
    loop {
        let high = u64::from(draw((max >> 32) as u32, rng));
        let index = high << 32 | u64::from(draw(u32::MAX, rng));
        if index <= max {
            return index as usize;
        }
    }
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::index_up_to;
    use crate::Scripted;

    #[test]
    fn an_index_past_32_bits_takes_two_draws_and_rejects_an_overshoot() {
        let mut script = Scripted::new([1, 6, 1, 5]);
        assert_eq!(index_up_to((1 << 32) + 5, &mut script), (1 << 32) + 5);
        assert!(script.is_exactly_spent());
    }
}
