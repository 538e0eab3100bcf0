//! Stats derived from others.

use std::collections::{BTreeMap, HashSet};

use game_patterns_stance::{Derivation, DerivationError, Effect, MAX_DERIVATIONS, Modifier, Stats};
use proptest::prelude::*;

#[test]
fn the_breakdown_shows_each_input_and_saves() {
    let mut stats: Stats<char> = Stats::from_iter([('s', 7), ('l', 3)]);
    stats.derive(Derivation::new("strength".into(), 'a', 's').with_percent(200)).unwrap();
    stats
        .derive(serde_json::from_str(r#"{"source":"level","stat":"a","from":"l"}"#).unwrap())
        .unwrap();
    stats.add(Effect::new("belt".into(), Modifier::flat('s', 1)));
    stats.add(Effect::new("fury".into(), Modifier::percent('a', 100)));
    let breakdown = crate::reloaded(&stats.breakdown(&'a'));
    let text = "     0 base\n   +16 strength\n    +3 level\n +100% fury\n  = 38";
    assert_eq!(breakdown.to_string(), text);
    assert_eq!(serde_json::to_value(&breakdown).unwrap()["unbounded"], "38");
    assert_eq!(HashSet::from([stats.clone(), stats]).len(), 1);
}

#[test]
fn the_most_derivations_are_read_quickly_however_they_branch() {
    // Each stat follows the two before it, so there are about 10²⁶ paths to the first.
    let mut stats = Stats::from_iter([(0, 8), (1, 8)]);
    let last = MAX_DERIVATIONS / 2 + 1;
    for stat in 2..=last {
        for from in [stat - 1, stat - 2] {
            stats.derive(Derivation::new((), stat, from).with_percent(50)).unwrap();
        }
    }
    assert_eq!(stats.value(&last), 8);
    assert_eq!(stats.derive(Derivation::new((), 1, 0)), Err(DerivationError::TooMany));
}

/// The percentage by the stat that gains and the stat that is read.
type Model = BTreeMap<(u8, u8), i32>;

fn inputs(model: &Model, stat: u8) -> impl Iterator<Item = (u8, i32)> {
    model.range((stat, 0)..(stat + 1, 0)).map(|(&(_, from), &percent)| (from, percent))
}

fn value(model: &Model, stat: u8) -> i32 {
    let shares = inputs(model, stat).map(|(from, percent)| value(model, from) * percent / 100);
    i32::from(stat) + shares.sum::<i32>()
}

fn depends(model: &Model, stat: u8, on: u8) -> bool {
    stat == on || inputs(model, stat).any(|(from, _)| depends(model, from, on))
}

proptest! {
    #![proptest_config(crate::seeded(30))]

    #[test]
    fn values_and_cycles_are_those_of_plain_recursion(
        links in prop::collection::vec((0..6_u8, 0..6_u8, -200..300), 0..20),
    ) {
        let mut stats: Stats<u8, ()> = (0..6).map(|stat| (stat, stat.into())).collect();
        let mut model = Model::new();
        for (stat, from, percent) in links {
            let result = stats.derive(Derivation::new((), stat, from).with_percent(percent));
            prop_assert_eq!(result.is_err(), depends(&model, from, stat));
            if let Err(DerivationError::Cycle { stats: cycle }) = result {
                prop_assert_eq!((&cycle[..2], cycle.last()), (&[stat, from][..], Some(&stat)));
                prop_assert!(cycle[1..].windows(2).all(|it| model.contains_key(&(it[0], it[1]))));
            } else {
                model.insert((stat, from), percent);
            }
            stats = crate::reloaded(&stats);
            prop_assert!((0..6).all(|stat| stats.value(&stat) == value(&model, stat)));
        }
    }
}
