//! Durations, stacking and removal.

use game_patterns_stance::Stacked::{Added, Ignored, Replaced};
use game_patterns_stance::{Effect, Modifier, Stacking, Stats};
use proptest::prelude::*;

type Sheet = Stats<char, &'static str>;

fn venom(amount: i32, turns: u32, stacking: Stacking) -> Effect<char, &'static str> {
    Effect::new("venom", Modifier::flat('a', amount)).with_turns(turns).with_stacking(stacking)
}

fn turns(stats: &Sheet) -> Vec<u32> {
    stats.effects().filter_map(|effect| effect.turns).collect()
}

#[test]
fn each_expiry_is_reported_once_on_its_turn() {
    let mut stats = Sheet::new();
    stats.add(Effect::new("gift", Modifier::flat('a', 100)));
    for (amount, turns) in [(1, 2), (2, 1), (4, 2)] {
        stats.add(venom(amount, turns, Stacking::Unlimited));
    }
    let flat = |amount| Modifier::flat('a', amount);
    for (gone, left) in [(vec![flat(2)], 105), (vec![flat(1), flat(4)], 100), (vec![], 100)] {
        let mut expired = Vec::new();
        stats.tick(|effect| expired.push(effect.modifier));
        assert_eq!((expired, stats.value(&'a')), (gone, left));
    }
}

#[test]
fn at_the_cap_the_soonest_to_expire_is_replaced() {
    let mut stats = Sheet::new();
    let results = [5, 2, 4, 3].map(|turns| stats.add(venom(1, turns, Stacking::UpTo(3))));
    assert_eq!(results, [Added, Added, Added, Replaced]);
    assert_eq!(turns(&stats), [5, 4, 3]);
    stats.add(venom(1, 9, Stacking::UpTo(2)));
    assert_eq!(turns(&stats), [5, 9]);
}

#[test]
fn refreshing_starts_the_duration_again() {
    let mut stats = Sheet::new();
    assert_eq!(stats.add(venom(1, 3, Stacking::Refresh)), Added);
    stats.tick(|_| {});
    assert_eq!(stats.add(venom(1, 3, Stacking::Refresh)), Replaced);
    assert_eq!((turns(&stats), stats.value(&'a')), (vec![3], 1));
}

#[test]
fn the_strongest_is_furthest_from_zero_then_longest() {
    let mut stats = Sheet::new();
    let results = [(-3, 2), (2, 9), (-3, 1), (-3, 4), (i32::MIN, 1)]
        .map(|(amount, turns)| stats.add(venom(amount, turns, Stacking::Strongest)));
    assert_eq!(results, [Added, Ignored, Ignored, Replaced, Replaced]);
    assert_eq!(stats.value(&'a'), i32::MIN);
}

#[test]
fn another_source_stat_or_kind_stacks_apart() {
    let mut stats = Sheet::new();
    for (source, modifier) in [
        ("venom", Modifier::flat('a', 1)),
        ("curse", Modifier::flat('a', 1)),
        ("venom", Modifier::flat('b', 1)),
        ("venom", Modifier::percent('a', 1)),
    ] {
        assert_eq!(
            stats.add(Effect::new(source, modifier).with_stacking(Stacking::Refresh)),
            Added
        );
    }
    assert_eq!((stats.remove("venom"), stats.remove("venom")), (3, 0));
    assert_eq!(stats.value(&'a'), 1);
}

#[test]
fn no_turns_or_no_room_is_no_effect() {
    let mut stats = Sheet::new();
    assert_eq!(stats.add(venom(1, 0, Stacking::Refresh)), Ignored);
    assert_eq!(stats.add(venom(1, 1, Stacking::UpTo(0))), Ignored);
    assert_eq!(stats, Sheet::new());
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn the_strongest_does_not_depend_on_order(doses in prop::collection::vec((-3..4, 1..4_u32), 0..8)) {
        let (mut forward, mut backward) = (Sheet::new(), Sheet::new());
        for (first, last) in doses.iter().zip(doses.iter().rev()) {
            forward.add(venom(first.0, first.1, Stacking::Strongest));
            backward.add(venom(last.0, last.1, Stacking::Strongest));
        }
        prop_assert_eq!(forward, backward);
    }
}
