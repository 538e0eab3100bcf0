use rand_xoshiro::rand_core::Rng;

/// Where random draws come from. Every library borrows a source for the call that needs it.
///
/// A [`Generator`](crate::Generator), a generator of `rand` 0.10 that cannot fail and a
/// [`Scripted`](crate::Scripted) list of draws all implement it. [`DrawWith`] wraps any other
/// generator.
pub trait RandomSource {
    /// One of `0..=max`, each equally likely.
    fn up_to(&mut self, max: u32) -> u32;
}

/// Wraps another library's generator, through a closure that gives one of `0..=max`.
///
/// ```
/// use game_patterns_chance::{DrawWith, between};
///
/// let mut theirs = fastrand::Rng::with_seed(7);
/// let face = between(1, 6, &mut DrawWith(|max| theirs.u32(0..=max)));
/// assert!((1..=6).contains(&face));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct DrawWith<F: FnMut(u32) -> u32>(pub F);

impl<F: FnMut(u32) -> u32> RandomSource for DrawWith<F> {
    #[inline]
    fn up_to(&mut self, max: u32) -> u32 {
        self.0(max)
    }
}

// Lemire's multiply-and-reject method. It lives here because `rand` may change its own from one
// version to the next, and every seeded game would change with it.
impl<R: Rng + ?Sized> RandomSource for R {
    #[inline]
    fn up_to(&mut self, max: u32) -> u32 {
        let Some(outcomes) = max.checked_add(1) else { return self.next_u32() };
        loop {
            let scaled = u64::from(self.next_u32()) * u64::from(outcomes);
            let (outcome, fraction) = ((scaled >> 32) as u32, scaled as u32);
            // Dropping 2³² mod `outcomes` words leaves every outcome an equal share. The first test
            // avoids the division for nearly every draw.
            if fraction >= outcomes || fraction >= outcomes.wrapping_neg() % outcomes {
                return outcome;
            }
        }
    }
}
