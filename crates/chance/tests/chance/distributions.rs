//! Frequencies against the exact probabilities.

use std::collections::BTreeMap;
use std::fmt::Debug;

use game_patterns_chance::{
    Deck, Dice, Generator, Odds, RandomSource, Weighted, between, pick, shuffle,
};
use rand::SeedableRng;
use rand::rngs::SmallRng;

const SAMPLES: u32 = 60_000;

/// Pearson's test: `outcomes` lists every equally likely case, with repeats.
#[track_caller]
fn assert_follows<T: Ord + Debug>(
    outcomes: impl IntoIterator<Item = T>,
    mut sample: impl FnMut(&mut Generator) -> T,
) {
    let ways = count(outcomes);
    let mut rng = Generator::new(1);
    let seen = count((0..SAMPLES).map(|_| sample(&mut rng)));
    assert!(seen.keys().eq(ways.keys()), "saw {seen:?}");
    let samples_per_way = f64::from(SAMPLES) / ways.values().sum::<f64>();
    let expected = ways.values().map(|ways| ways * samples_per_way);
    let chi_squared: f64 = expected.zip(seen.values()).map(|(e, s)| (s - e).powi(2) / e).sum();
    // Wilson and Hilferty's approximation of the 99.9th percentile.
    let freedom = (ways.len() - 1) as f64;
    let variance = 2.0 / (9.0 * freedom);
    let limit = freedom * (1.0 - variance + 3.09 * variance.sqrt()).powi(3);
    assert!(chi_squared < limit, "chi-squared is {chi_squared}, over {limit}: {seen:?}");
}

fn count<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeMap<T, f64> {
    let mut counts = BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_default() += 1.0);
    counts
}

/// Every way that `N` dice can fall.
fn throws<const N: usize>(sides: i32) -> impl Iterator<Item = [i32; N]> {
    (0..sides.pow(N as u32))
        .map(move |case| std::array::from_fn(|die| case / sides.pow(die as u32) % sides + 1))
}

fn orders_of_four() -> impl Iterator<Item = [i32; 4]> {
    throws(4).filter(|order| (1..=4).all(|item| order.contains(&item)))
}

#[test]
fn ranges_are_uniform_from_either_end() {
    assert_follows(-3..=9, |rng| between(-3, 9, rng));
    assert_follows(-3..=9, |rng| between(9, -3, rng));
    assert_follows(-8..8, |rng| between(i32::MIN, i32::MAX, rng) >> 28);
    assert_follows(&['a', 'b', 'c'], |rng| pick(&['a', 'b', 'c'], rng).unwrap());
}

/// Without rejection, scaling would double every third outcome, and `%` the lowest third.
#[test]
fn a_huge_range_has_no_bias() {
    let outcomes = 3 << 30;
    assert_follows(0..3, |rng| rng.up_to(outcomes - 1) % 3);
    assert_follows(0..3, |rng| rng.up_to(outcomes - 1) >> 30);
}

#[test]
fn every_order_is_equally_likely() {
    assert_follows(orders_of_four(), |rng| {
        let mut items = [1, 2, 3, 4];
        shuffle(&mut items, rng);
        items
    });
}

#[test]
fn a_reshuffle_mixes_the_discards_with_the_pile() {
    assert_follows(orders_of_four(), |rng| {
        let mut deck = Deck::new([1, 2]);
        deck.discard(3);
        deck.discard(4);
        deck.reshuffle(rng);
        std::array::from_fn(|_| deck.draw().unwrap())
    });
}

#[test]
fn odds_hit_as_often_as_they_say() {
    let odds = Odds::percent(35).unwrap();
    assert_follows((0..100).map(|case| case < 35), |rng| odds.roll(rng));
}

#[test]
fn tables_follow_their_weights() {
    let table =
        Weighted::new([('w', 0), ('a', 1), ('x', 0), ('b', 2), ('c', 5), ('y', 0)]).unwrap();
    assert_follows("abbccccc".chars(), |rng| *table.pick(rng));
}

#[test]
fn dice_match_a_count_of_every_throw() {
    let roller = |text: &str| {
        let dice: Dice = text.parse().unwrap();
        move |rng: &mut Generator| dice.roll(rng)
    };
    assert_follows(1..=20, roller("d20"));
    assert_follows(throws(6).map(|[a, b]| a + b + 3), roller("2d6+3"));
    assert_follows(throws(6).map(|[a, b]| a - b), roller("d6-d6"));
    assert_follows(throws(20).map(|[a, b]| a.min(b)), roller("2d20kl1"));
    let best_three = |[a, b, c, d]: [i32; 4]| a + b + c + d - a.min(b).min(c).min(d);
    assert_follows(throws(6).map(best_three), roller("4d6kh3"));
}

#[test]
fn neighbouring_streams_seeds_and_forks_are_independent() {
    let die = |mut rng: Generator| between(1, 6, &mut rng);
    let pairs: [fn(u64) -> [Generator; 2]; 4] = [
        |n| [Generator::stream(0, 2 * n), Generator::stream(0, 2 * n + 1)],
        |n| [Generator::stream(n, 0), Generator::new(n)],
        |n| [Generator::stream(n, n + 1), Generator::stream(n + 1, n)],
        |n| {
            let mut parent = Generator::new(n);
            [parent.fork(), parent]
        },
    ];
    for pair in pairs {
        let mut numbers = 0..;
        assert_follows(throws(6), |_| pair(numbers.next().unwrap()).map(die));
    }
}

#[test]
fn any_rand_generator_will_do() {
    let mut theirs = SmallRng::seed_from_u64(3);
    assert_follows(1..=6, |_| between(1, 6, &mut theirs));
    let behind_dyn: &mut dyn RandomSource = &mut theirs;
    assert_follows(1..=6, |_| between(1, 6, behind_dyn));
}

#[test]
fn ours_is_a_rand_generator() {
    assert_follows(0..6, |rng| rand::RngExt::random_range(rng, 0..6));
}
