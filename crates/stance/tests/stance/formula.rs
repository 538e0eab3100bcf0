//! Order, rounding, bounds and overflow.

use game_patterns_stance::Change::{self, Compound, Flat, Percent};
use game_patterns_stance::{Effect, Modifier, Stats, StatsError};
use num_bigint::BigInt;
use proptest::prelude::*;

fn stats(base: i32, changes: &[Change]) -> Stats<(), &'static str> {
    let mut stats = Stats::new().with_base((), base);
    for &change in changes {
        stats.add(Effect::new("test", Modifier::new((), change)));
    }
    stats
}

fn value(base: i32, changes: &[Change]) -> i32 {
    stats(base, changes).value(&())
}

#[test]
fn percentages_add_and_compounding_multiplies() {
    assert_eq!(value(100, &[Percent(50), Percent(50)]), 200);
    assert_eq!(value(100, &[Compound(50), Compound(50)]), 225);
    assert_eq!(value(10, &[Compound(100), Percent(50), Flat(2)]), 36);
}

#[test]
fn rounding_happens_once_and_toward_zero() {
    assert_eq!(value(5, &[Compound(10), Compound(10)]), 6);
    assert_eq!(value(7, &[Percent(-50)]), 3);
    assert_eq!(value(-7, &[Percent(-50)]), -3);
}

#[test]
fn a_percentage_never_flips_a_sign() {
    assert_eq!(value(10, &[Percent(-150)]), 0);
    assert_eq!(value(10, &[Compound(-150), Compound(-150)]), 0);
}

#[test]
fn only_the_result_saturates() {
    assert_eq!(value(i32::MAX, &[Flat(i32::MAX), Flat(i32::MIN)]), i32::MAX - 1);
    assert_eq!(value(i32::MIN, &[Flat(i32::MIN), Percent(i32::MAX)]), i32::MIN);
    assert_eq!(value(1, &[Compound(i32::MAX); 2000]), i32::MAX);
    assert_eq!(value(i32::MAX, &[Compound(-1); 2200]), 0);
    assert_eq!(value(7, &[Compound(100), Compound(-50)].repeat(80)), 7);
}

#[test]
fn bounds_clamp_the_value_and_leave_the_base() {
    let mut stats = stats(50, &[Flat(70)]).with_bounds((), 0..=100).unwrap();
    assert_eq!((stats.base(&()), stats.value(&())), (50, 100));
    stats.set_base((), -80);
    assert_eq!(stats.value(&()), 0);
    let (min, max) = (2, 1);
    assert_eq!(stats.set_bounds((), min..=max), Err(StatsError::EmptyBounds { min, max }));
    assert_eq!(stats.bounds(&()), 0..=100);
}

#[test]
fn a_breakdown_follows_the_formula() {
    let mut stats = stats(10, &[Compound(900), Compound(-95), Percent(50)]);
    stats.add(Effect::new("rune", Modifier::flat((), 2)).with_turns(2));
    stats.set_bounds((), 0..=8).unwrap();
    let lines = [
        "    10 base",
        "    +2 rune (2 turns left)",
        "  +50% test",
        "   ×10 test",
        " ×0.05 test",
        "   = 8 (limited from 9)",
    ];
    assert_eq!(stats.breakdown(&()).to_string(), lines.join("\n"));
}

fn amount() -> impl Strategy<Value = i32> {
    prop_oneof![40 => -60..80, 1 => -150..900, 1 => any::<i32>()]
}

fn changes() -> impl Strategy<Value = Vec<Change>> {
    let kinds = prop::sample::select(&[Flat as fn(i32) -> Change, Percent, Compound][..]);
    prop::collection::vec((kinds, amount()).prop_map(|(kind, amount)| kind(amount)), 0..50)
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn the_value_is_the_exact_fraction_rounded(base in amount(), changes in changes()) {
        let (mut sum, mut percent) = (i64::from(base), 100_i64);
        let (mut over, mut under) = (BigInt::from(1), BigInt::from(100));
        for &change in &changes {
            match change {
                Flat(amount) => sum += i64::from(amount),
                Percent(amount) => percent += i64::from(amount),
                Compound(amount) => {
                    over *= (100 + i64::from(amount)).max(0);
                    under *= 100;
                }
                _ => unreachable!(),
            }
        }
        let exact = (over * sum * percent.max(0) / under).clamp(i32::MIN.into(), i32::MAX.into());
        prop_assert_eq!(BigInt::from(value(base, &changes)), exact);
    }

    #[test]
    fn modifier_order_does_not_matter(
        base in amount(),
        (first, second) in changes().prop_flat_map(|it| (Just(it.clone()), Just(it).prop_shuffle())),
    ) {
        prop_assert_eq!(value(base, &first), value(base, &second));
    }
}
