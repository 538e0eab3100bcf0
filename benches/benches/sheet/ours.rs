//! A `Sheet` whose names are `String`s, as they are when they come from a file.

use game_patterns::stance::{Condition, Derivation, Modifier, PoolRule, Sheet, SheetEvent, Stats};

use crate::workload::{CONDITIONS, Character, DERIVATIONS, Stat, TURNS};

pub type Fighter = Sheet<Stat>;

impl Character for Fighter {
    fn new(bases: [(Stat, i32); 8], conditions: usize) -> Self {
        let mut stats = Stats::from_iter(bases);
        for (stat, percent, from) in DERIVATIONS {
            let derivation = Derivation::new(format!("{from:?}"), stat, from);
            stats.derive(derivation.with_percent(percent)).unwrap();
        }
        let mut sheet = Sheet::new(stats).with_pool(Stat::Health, PoolRule::KeepPoints);
        for &(name, percent, stat, amount) in &CONDITIONS[..conditions] {
            let condition = Condition::new(name.to_owned()).with_turns(TURNS);
            let condition = condition.with_modifier(Modifier::percent(stat, percent));
            sheet.add(condition.with_each_turn(Stat::Health, amount));
        }
        sheet
    }

    fn tick(&mut self) -> i32 {
        let mut moved = 0;
        Sheet::tick(self, |event| {
            if let SheetEvent::Paid { change, .. } = event {
                moved += change.abs();
            }
        });
        moved
    }

    fn value(&self, stat: Stat) -> i32 {
        Sheet::value(self, &stat)
    }

    fn health(&self) -> i32 {
        self.pool(&Stat::Health)
    }
}
