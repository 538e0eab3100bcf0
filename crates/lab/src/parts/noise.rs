//! How much of a difference luck would explain.

use std::f64::consts::TAU;

/// How many standard deviations are still noise, if luck alone may mark any of `tests` differences
/// in only 5% of runs. Each test gets an equal part of that 5% (Bonferroni's rule).
///
/// ```
/// use game_patterns_lab::parts::noise_limit;
///
/// assert_eq!([1, 10, 1_000].map(noise_limit), [1.96, 2.807, 4.0556]);
/// ```
pub fn noise_limit(tests: usize) -> f64 {
    let allowed = 0.05 / tests.max(1) as f64;
    let (mut low, mut high) = (0.0, 8.0);
    while high - low > 1e-9 {
        let middle = (low + high) / 2.0;
        if both_tails(middle) > allowed { low = middle } else { high = middle }
    }
    (low * 1e4).round() / 1e4
}

/// The largest mean difference that luck would explain over some `pairs` of games, given the sum
/// of their squared differences and a [`noise_limit`].
///
/// If a change did nothing, a pair's difference is as likely to have one sign as the other. Their
/// sum then has mean 0, and its variance is the sum of their squares. For a yes-or-no measure that
/// is McNemar's test.
pub fn paired_noise(squares: f64, pairs: u64, limit: f64) -> f64 {
    limit * squares.sqrt() / pairs as f64
}

/// The chance that a normal deviate is further than `z` from 0. It is summed from two series,
/// because `exp` rounds differently from one platform to the next.
fn both_tails(z: f64) -> f64 {
    let series = |first: f64, divisor: fn(f64) -> f64| -> f64 {
        let terms = (1..150).scan(first, |term, k| {
            *term *= z * z / divisor(f64::from(k));
            Some(*term)
        });
        first + terms.sum::<f64>()
    };
    let density = 1.0 / (TAU.sqrt() * series(1.0, |k| 2.0 * k));
    1.0 - 2.0 * density * series(z, |k| 2.0 * k + 1.0)
}
