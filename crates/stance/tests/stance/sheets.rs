//! Stances, stuns, pools and conditions on a sheet.

use game_patterns_stance::PoolRule::{KeepPoints, KeepProportion};
use game_patterns_stance::{
    BaseStats, Condition, Effect, Modifier, PoolRule, Sheet, SheetEvent, Stacking, Stance,
    StanceRefusal, Stats,
};

type Fighter = Sheet<char, &'static str>;

fn fighter(rule: PoolRule) -> Fighter {
    Sheet::new(Stats::from_iter([('h', 1500), ('d', 10)])).with_pool('h', rule)
}

fn tick(sheet: &mut Fighter) -> Vec<SheetEvent<char, &'static str>> {
    let mut events = Vec::new();
    sheet.tick(|event| events.push(event));
    events
}

#[test]
fn timed_stances_replace_each_other() {
    let mut sheet = fighter(KeepPoints);
    sheet.apply(&Stance::normal()).unwrap();
    for name in ["lunge", "parry"].repeat(50) {
        sheet.apply(&Stance::new(name).with_turns(3)).unwrap();
        tick(&mut sheet);
    }
    assert_eq!(tick(&mut sheet), []);
    assert!(matches!(&tick(&mut sheet)[..], [SheetEvent::StanceEnded(it)] if it.name == "parry"));
    assert_eq!(sheet.stance(), Some(&Stance::normal()));
}

#[test]
fn a_stun_holds_says_why_and_gives_the_stance_back() {
    let mut sheet = fighter(KeepPoints);
    sheet.apply(&Stance::attack('d', 'p').with_turns(1)).unwrap();
    sheet.add(Condition::new("stun").with_hold().with_turns(2));
    let stunned = sheet.clone();
    let refusal = sheet.apply(&Stance::defence('d', 'p')).unwrap_err();
    assert_eq!(refusal, StanceRefusal::Held { by: "stun", turns: Some(2) });
    assert_eq!(refusal.to_string(), r#"held by "stun" for 2 more turns"#);
    assert_eq!(sheet, stunned);
    for damage in [10, 10, 14, 10] {
        assert_eq!(sheet.value(&'d'), damage);
        tick(&mut sheet);
    }
}

#[test]
fn a_maximum_that_falls_and_rises_by_any_means() {
    let curse = Modifier::flat('h', -500);
    let dips: [&dyn Fn(&mut Fighter); 4] = [
        &|sheet| [1000, 1500].into_iter().for_each(|max| sheet.stats_mut().set_base('h', max)),
        &|sheet| {
            sheet.add(Condition::new("curse").with_modifier(curse));
            sheet.dispel("curse");
        },
        &|sheet| {
            sheet.stats_mut().add(Effect::new("curse", curse).with_turns(1));
            tick(sheet);
        },
        &|sheet| {
            sheet.apply(&Stance::new("frail").with_modifier(curse)).unwrap();
            sheet.apply(&Stance::normal()).unwrap();
        },
    ];
    for dip in dips {
        for (rule, points) in [(KeepPoints, 1000), (KeepProportion, 1500)] {
            let mut sheet = fighter(rule);
            dip(&mut sheet);
            assert_eq!((sheet.pool(&'h'), sheet.value(&'h')), (points, 1500));
        }
    }
}

#[test]
fn renewing_a_bonus_to_the_maximum_costs_no_points() {
    let bonus = Modifier::flat('h', 100);
    let vigour = Condition::new("vigour").with_modifier(bonus).with_stacking(Stacking::Refresh);
    let mut sheet = fighter(KeepPoints);
    for healing in [200, 0] {
        sheet.add(vigour.clone());
        sheet.apply(&Stance::new("bear").with_modifier(bonus)).unwrap();
        sheet.adjust(&'h', healing);
        assert_eq!(sheet.pool(&'h'), 1700);
    }
}

#[test]
fn rounding_does_not_move_a_proportion() {
    for (max, points, percent) in [(100, 33, 37), (100, 1, 250), (7, 5, -15), (999_983, 5000, 1)] {
        let mut sheet = Fighter::new(Stats::from_iter([('h', max)])).with_pool('h', KeepProportion);
        sheet.adjust(&'h', points - max);
        let wobble = |sheet: &mut Fighter| [-1, 1].map(|amount| sheet.adjust(&'h', amount));
        for _ in 0..50 {
            let vigour = Condition::new("vigour").with_modifier(Modifier::percent('h', percent));
            sheet.add(vigour.with_turns(1));
            wobble(&mut sheet);
            tick(&mut sheet);
            wobble(&mut sheet);
        }
        assert_eq!(sheet.pool(&'h'), points);
    }
}

#[test]
fn stats_that_replace_a_sheets_own_are_under_its_conditions_and_no_others() {
    let runner = |change| {
        let mut sheet = Sheet::new(Stats::from_iter([('s', 50)])).with_pool('s', KeepProportion);
        sheet.add(Condition::new(0).with_modifier(Modifier::flat('s', change)).with_turns(3));
        sheet.tick(drop);
        sheet.stats_mut().set_base('s', 100);
        sheet.tick(drop);
        sheet
    };
    for stats in [BaseStats::from_iter([('s', 100)]).into(), runner(25).stats().clone()] {
        let mut sheet = runner(-10);
        *sheet.stats_mut() = stats;
        for sheet in [&sheet, &crate::reloaded(&sheet)] {
            assert_eq!((sheet.value(&'s'), sheet.pool(&'s')), (90, 90));
        }
        assert_eq!(sheet.adjust(&'s', -200), -90);
        assert_eq!(sheet.stats().value(&'s'), 90);
    }
}

#[test]
fn reloading_bases_keeps_all_else() {
    let stats = Stats::from_iter([('h', 10), ('d', 3), ('x', 1)]).with_bounds('d', 2..=9).unwrap();
    let mut sheet = Fighter::new(stats).with_pool('h', KeepProportion);
    sheet.add(Condition::new("vigour").with_modifier(Modifier::flat('h', 10)));
    sheet.adjust(&'h', -10);
    tick(&mut sheet);
    let file = BaseStats::from_iter([('n', 4), ('h', 50)]);
    assert!(file.iter().eq([(&'n', 4), (&'h', 50)]));
    sheet.stats_mut().set_bases(file);
    assert!(sheet.stats().bases().eq([(&'d', 0), (&'n', 4), (&'h', 50)]));
    assert_eq!(['h', 'd', 'x', 'n'].map(|stat| sheet.value(&stat)), [60, 2, 0, 4]);
    assert_eq!(sheet.pool(&'h'), 30);
}

#[test]
fn an_error_in_setting_up_prints_as_its_message() {
    let error = Stats::<char>::new().with_bounds('h', std::ops::RangeInclusive::new(2, 1));
    assert_eq!(format!("{:?}", error.unwrap_err()), "a stat cannot be at least 2 and at most 1");
}

#[test]
fn extreme_pools_do_not_wrap() {
    for rule in [KeepPoints, KeepProportion] {
        let mut sheet = fighter(rule);
        sheet.stats_mut().set_base('h', i32::MAX);
        sheet.adjust(&'h', i32::MAX);
        assert_eq!(sheet.adjust(&'h', i32::MIN), -i32::MAX);
        sheet.stats_mut().set_base('h', i32::MIN);
        assert_eq!((sheet.adjust(&'h', 5), sheet.pool(&'h')), (0, 0));
    }
}

#[test]
fn a_weaker_longer_buff_returns() {
    let haste = |source, amount, turns| {
        let effect = Effect::new(source, Modifier::flat('d', amount));
        effect.with_turns(turns).with_stacking(Stacking::StrongestCounts)
    };
    let mut stats = Stats::new();
    for effect in [haste("potion", 2, 3), haste("spell", 5, 1), haste("mud", -1, 2)] {
        stats.add(effect);
    }
    for (value, lines) in [(4, 2), (1, 2), (2, 1), (0, 0)] {
        assert_eq!((stats.value(&'d'), stats.breakdown(&'d').contributions.len()), (value, lines));
        stats.tick(drop);
    }
}

#[test]
fn a_designer_writes_bases_and_conditions() {
    let bases: BaseStats<char> = serde_json::from_str(r#"{"h": 3}"#).unwrap();
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&bases).unwrap()), Ok(bases.clone()));
    let venom = r#"{"name": "毒", "holds": true, "each_turn": [{"pool": "h", "amount": -2}]}"#;
    let mut rat: Sheet<char> = Sheet::new(bases).with_pool('h', KeepPoints);
    rat.add(serde_json::from_str(venom).unwrap());
    rat.tick(drop);
    assert_eq!((rat.pool(&'h'), rat.held_by().unwrap().name.as_str()), (1, "毒"));

    let twice = serde_json::from_str::<BaseStats<char>>(r#"{"h": 3, "h": 4}"#);
    assert!(twice.unwrap_err().to_string().contains("twice"));
    let huge = serde_json::to_value(BaseStats::from_iter((0..1025).map(|stat| (stat, 0)))).unwrap();
    assert!(
        serde_json::from_value::<BaseStats<u32>>(huge).unwrap_err().to_string().contains("1024")
    );
    let slip = serde_json::from_str::<Condition<char>>(r#"{"name": "a", "hold": true}"#);
    assert!(slip.unwrap_err().to_string().contains("`hold`"));
}
