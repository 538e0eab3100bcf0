//! A sheet keeps its values between reads. After any change they must equal freshly computed ones.

use std::hash::{DefaultHasher, Hash, Hasher};

use game_patterns_stance::{
    BaseStats, Condition, Derivation, Effect, Equipment, Item, Machine, Modifier, Sheet, Stance,
    Stats,
};
use proptest::prelude::*;

fn hash(sheet: &Sheet<u8, u8>) -> u64 {
    let mut hasher = DefaultHasher::new();
    sheet.hash(&mut hasher);
    hasher.finish()
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn no_change_leaves_a_stale_value(
        moves in prop::collection::vec((0..14, 0..5_u8, 0..5_u8, -9..30), 0..30),
    ) {
        let mut sheet = Sheet::new(Stats::from_iter([(0, 10), (1, 20)]));
        let mut worn = Equipment::new([()])?;
        let mut machine = Machine::new(Stance::new(0), sheet.stats_mut())?;
        for (action, stat, other, amount) in moves {
            let modifier = Modifier::percent(stat, amount * 10);
            let stance = Stance::new(other).with_modifier(modifier);
            let turns = u32::from(other) * 2;
            // A copy has the sheet's cache, so changing it shows whether `Stats` clears its own.
            let mut stats = sheet.stats().clone();
            match action {
                0 => stats.set_base(stat, amount),
                1 => stats.set_bounds(stat, amount..=30)?,
                2 => stats.set_bases(BaseStats::from_iter([(stat, amount)])),
                3 | 4 => drop(stats.derive(Derivation::new(0, stat, other).with_percent(amount * 9))),
                5 => drop(stats.add(Effect::new(other, modifier).with_turns(turns))),
                6 => drop(stats.remove(&other)),
                7 => stats.tick(drop),
                8 => drop(worn.replace(&(), &Item::new(0, [()]).with_modifier(modifier), &mut stats)?),
                9 => drop(worn.unequip(&(), &mut stats)),
                10 => drop(machine.apply(&stance, &mut stats)?),
                11 => drop(sheet.add(Condition::new(other).with_modifier(modifier).with_turns(turns))),
                12 => drop(sheet.dispel(&other)),
                _ => sheet.apply(&stance.with_turns(turns))?,
            }
            let values = |stats: &Stats<u8, u8>| [0, 1, 2, 3, 4].map(|stat| stats.value(&stat));
            // A save holds no cache.
            let fresh = |stats: &Stats<u8, u8>| postcard::from_bytes(&postcard::to_allocvec(stats)?);
            prop_assert_eq!(values(&stats), values(&fresh(&stats)?));
            if action <= 10 {
                *sheet.stats_mut() = stats;
            }
            for _ in 0..2 {
                let loaded: Sheet<u8, u8> = postcard::from_bytes(&postcard::to_allocvec(&sheet)?)?;
                prop_assert_eq!((sheet.stats(), hash(&sheet)), (loaded.stats(), hash(&loaded)));
                prop_assert_eq!(values(sheet.stats()), values(loaded.stats()));
                sheet.tick(drop);
            }
        }
    }
}
