//! Periods, many ticks at once, resistances, costs and cooldowns.

use game_patterns_stance::Stacking::{
    Longest, Refresh, Strongest, StrongestCounts, Unlimited, UpTo,
};
use game_patterns_stance::{
    Condition, Cost, CostRefusal, Effect, Modifier, Payload, PoolRule, Sheet, SheetEvent, Stacked,
    Stance, Stats,
};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// A condition or a tag is named by a letter.
type Mage = Sheet<char, char>;

fn mage() -> Mage {
    let sheet = Sheet::new(Stats::from_iter([('h', 100), ('m', 50)]));
    sheet.with_pool('h', PoolRule::KeepPoints).with_pool('m', PoolRule::KeepProportion)
}

fn poison(amount: i32, period: u32) -> Condition<char, char> {
    Condition::new('p').with_each_turn('h', -amount).with_period(period).with_turns(240)
}

#[test]
fn a_payload_is_paid_at_the_end_of_each_period_and_names_its_cause() {
    let (mut mage, mut paid) = (mage(), Vec::new());
    mage.add(poison(1, 60).with_cause(u64::MAX));
    for tick in 1..=300 {
        mage = if tick % 50 == 0 { crate::reloaded(&mage) } else { mage };
        mage.tick(|event| {
            if let SheetEvent::Paid { cause, .. } = event {
                paid.push((tick, cause));
            }
        });
    }
    assert_eq!(paid, [60, 120, 180, 240].map(|tick| (tick, Some(u64::MAX))));
    assert_eq!(mage.pool(&'h'), 96);
}

#[test]
fn a_poison_that_is_renewed_within_its_period_still_pays() {
    for stacking in [Refresh, Strongest, Longest, UpTo(1)] {
        let mut mage = mage();
        for _ in 0..12 {
            mage.add(poison(1, 60).with_stacking(stacking));
            mage.advance(25, drop);
        }
        assert_eq!(mage.pool(&'h'), 100 - 300 / 60, "{stacking:?}");
    }
}

#[test]
fn the_strongest_payload_is_the_one_that_pays_most_for_each_tick() {
    for stacking in [Strongest, StrongestCounts] {
        let mut mage = mage();
        mage.add(poison(1, 4).with_stacking(stacking));
        mage.add(poison(10, 60).with_stacking(stacking));
        mage.advance(240, drop);
        assert_eq!(mage.pool(&'h'), 40);
    }
}

#[test]
fn the_game_can_change_a_payload() {
    let (mut mage, mut amounts) = (mage(), Vec::new());
    mage.add(poison(40, 60));
    let never_kills =
        |mage: &Mage, _: &_, it: &Payload<char>| it.amount.max(1 - mage.pool(&it.pool));
    mage.advance_with(240, never_kills, |event| {
        if let SheetEvent::Paid { amount, .. } = event {
            amounts.push(amount);
        }
    });
    assert_eq!((amounts, mage.pool(&'h')), (vec![-40, -40, -19, 0], 1));
}

#[test]
fn regeneration_that_requires_health_fills_empty_mana_but_does_not_revive() {
    let mut mage = mage();
    mage.adjust(&'m', -50);
    mage.add(poison(100, 3));
    mage.add(
        Condition::new('r').with_each_turn('h', 1).with_each_turn('m', 1).with_required_pool('h'),
    );
    mage.advance(100, drop);
    assert_eq!((mage.pool(&'h'), mage.pool(&'m')), (0, 2));
}

#[test]
fn a_payment_that_empties_its_required_pool_is_still_paid_whole() {
    let mut mage = mage();
    let burn = Condition::new('b').with_each_turn('m', -25).with_each_turn('h', -1);
    mage.add(burn.with_required_pool('m'));
    mage.advance(9, drop);
    assert_eq!((mage.pool(&'m'), mage.pool(&'h')), (0, 98));
}

#[test]
fn a_short_stun_does_not_shorten_a_longer_one() {
    let stun = |turns| Condition::new('s').with_hold().with_turns(turns).with_stacking(Longest);
    let mut mage = mage();
    let results =
        [120, 30, 150].map(|turns| (mage.add(stun(turns)), mage.held_by().unwrap().turns));
    use Stacked::{Added, Ignored, Replaced};
    assert_eq!(results, [(Added, Some(120)), (Ignored, Some(120)), (Replaced, Some(150))]);
}

#[test]
fn a_cost_is_paid_whole_or_refused() {
    let blood_magic = Cost::new().with_points('m', 20).with_points('h', 60).with_cooldown('c', 9);
    let mut mage = mage();
    mage.spend(&blood_magic).unwrap();
    mage.advance(8, drop);
    assert_eq!((mage.pool(&'m'), mage.pool(&'h')), (30, 40));
    assert_eq!(mage.spend(&blood_magic), Err(CostRefusal::Cooldown { by: 'c', turns: Some(1) }));
    mage.tick(drop);

    mage.add(Condition::new('s').with_tag('d'));
    let before = mage.clone();
    let free = Cost::new;
    for (cost, message) in [
        (blood_magic, "this needs 60 of 'h', and there is only 40"),
        (free().with_points('m', 20).with_points('m', 11), "needs 31 of 'm', and there is only 30"),
        (free().with_points('m', u32::MAX).with_points('m', 2), "needs 4294967295 of 'm'"),
        (free().with_points('x', 1), "needs 1 of 'x', and there is only 0"),
        (free().with_cooldown('d', 5), "blocked by 's' until it is dispelled"),
    ] {
        assert_eq!(mage.check_cost(&cost), mage.spend(&cost));
        let refusal = mage.spend(&cost).unwrap_err().to_string();
        assert!(refusal.contains(message), "{refusal}");
        assert_eq!(mage, before);
    }
    mage.spend(&free().with_points('m', 30)).unwrap();
    assert_eq!(mage.pool(&'m'), 0);
}

#[test]
fn a_designer_writes_periods_and_costs() {
    let written = json!({
        "name": "p", "each_turn": [{"pool": "h", "amount": -3}], "turns": 240,
        "period": 60, "required_pool": "h", "stacking": "longest",
    });
    let expected = poison(3, 60).with_required_pool('h').with_stacking(Longest);
    assert_eq!(Condition::deserialize(&written).unwrap(), expected);

    let cost =
        json!({"points": [{"pool": "m", "amount": 5}], "cooldown": {"name": "c", "turns": 9}});
    let expected = Cost::new().with_points('m', 5).with_cooldown('c', 9);
    assert_eq!(Cost::deserialize(&cost).unwrap(), expected);

    let never = Condition::<char>::deserialize(&json!({"name": "p", "period": 0}));
    assert!(never.unwrap_err().to_string().contains("nonzero"));
}

#[test]
fn both_layouts_of_a_condition_load_when_flattened() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Spell {
        #[serde(flatten)]
        condition: Condition<char, char>,
        range: u8,
    }
    let load = |json| serde_json::from_value::<Spell>(json).unwrap();
    for condition in [poison(1, 1), poison(1, 60).with_cause(7).with_required_pool('h')] {
        let spell = Spell { condition, range: 3 };
        assert_eq!(load(serde_json::to_value(&spell).unwrap()), spell);
    }
    assert_eq!(load(json!({"range": 3, "name": "p", "period": 5})).condition.period.get(), 5);
}

#[test]
fn a_long_quiet_time_passes_at_once() {
    let (mut mage, mut events) = (mage(), 0);
    mage.add(poison(1, 1 << 30).with_turns(u32::MAX));
    mage.advance(u32::MAX, |_| events += 1);
    assert_eq!((mage.pool(&'h'), events), (97, 4));
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn many_ticks_at_once_equal_as_many_single_ticks(
        moves in prop::collection::vec((0..8_usize, -9..9, 0..9_u32, 1..40_u32, 0..25_u32), 0..12),
    ) {
        let mut at_once = mage();
        for (kind, amount, period, turns, ticks) in moves {
            let pool = ['h', 'm'][kind % 2];
            let modifier = Modifier::percent(pool, amount * 7);
            let mut spell = Condition::new('p').with_period(period).with_turns(turns);
            match kind {
                0 => drop(at_once.stats_mut().add(Effect::new('e', modifier).with_turns(turns))),
                1 => drop(at_once.apply(&Stance::new('s').with_modifier(modifier).with_turns(turns))),
                2 => drop(at_once.add(spell.with_hold())),
                _ => {
                    spell.stacking = [Unlimited, Refresh, StrongestCounts][kind % 3];
                    at_once.add(spell.with_modifier(modifier).with_each_turn(pool, amount));
                }
            }
            // It reads the timers, which must also be the same when a payload is paid.
            let growing = |_: &Mage, condition: &Condition<_, _>, payload: &Payload<_>| {
                payload.amount * condition.turns.unwrap() as i32 / 9
            };
            let (mut singly, mut events, mut expected) = (at_once.clone(), Vec::new(), Vec::new());
            at_once.advance_with(ticks, growing, |event| events.push(event));
            (0..ticks).for_each(|_| singly.advance_with(1, growing, |event| expected.push(event)));
            prop_assert_eq!(events, expected);
            prop_assert_eq!(postcard::to_allocvec(&at_once)?, postcard::to_allocvec(&singly)?);
        }
    }
}
