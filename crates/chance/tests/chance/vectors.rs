//! Seeded results, which may never change. A separate model of the published algorithms
//! (SplitMix64, xoshiro256++, Lemire's method and Fisher–Yates) gave these numbers.

use std::array;

use game_patterns_chance::{Generator, RandomSource, between, pick, shuffle};

fn draws<const N: usize>(mut rng: Generator, max: u32) -> [u32; N] {
    array::from_fn(|_| rng.up_to(max))
}

#[test]
fn ranges() {
    assert_eq!(draws(Generator::new(42), 99), [81, 31, 98, 70, 79, 58, 12, 60]);
    let mut rng = Generator::new(42);
    assert_eq!(array::from_fn(|_| between(-5, 5, &mut rng)), [3, -2, 5, 2, 3, 1, -4, 1]);
}

#[test]
fn a_range_that_rejects_a_quarter_of_all_words() {
    let expected = [1026994455, 2258515848, 2556056874, 1894397760];
    assert_eq!(draws(Generator::new(42), 3 << 30), expected);
}

#[test]
fn the_widest_range() {
    let expected = [3497413967, 1369325940, 4225793275, 3011354464];
    assert_eq!(draws(Generator::new(42), u32::MAX), expected);
}

#[test]
fn streams_and_forks() {
    assert_eq!(draws(Generator::stream(42, 1), 99), [60, 47, 72, 53, 81, 65, 67, 27]);
    assert_eq!(draws(Generator::new(42).fork(), 99), [1, 9, 48, 42, 12, 54, 53, 67]);
}

#[test]
fn shuffles_and_picks() {
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    assert_eq!(pick(&digits, &mut Generator::new(42)), Some(&8));
    shuffle(&mut digits, &mut Generator::new(42));
    assert_eq!(digits, [5, 3, 1, 0, 9, 6, 4, 7, 2, 8]);
}
