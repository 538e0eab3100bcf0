//! A run of sheets and statecharts.

use game_patterns::chance::{Generator, RandomSource, between};
use game_patterns::stance::{
    Chart, Condition, Derivation, Grant, History, Modifier, PoolRule, Reaction, Sheet, SheetEvent,
    Stacking, Stance, State, Statechart, Stats,
};

use crate::Fallible;

const HEALTH: u8 = 0;
const MANA: u8 = 1;

/// A state is its path in decimal digits. 1 has the regions 11 and 12, and deep history.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
struct Path(i32);

impl State for Path {
    type Event = Reaction<Self>;
    type Context<'a> = Sheet<u8>;
    type Refusal = ();

    fn react(&self, order: &Reaction<Self>, _: &Sheet<u8>) -> Result<Reaction<Self>, ()> {
        Ok(if self.parent().is_none() { *order } else { Reaction::Pass })
    }

    fn parent(&self) -> Option<Self> {
        (self.0 > 9).then_some(Self(self.0 / 10))
    }

    fn modifiers(&self, grant: Grant, sheet: &mut Sheet<u8>) {
        grant.to(sheet.stats_mut(), "state".into(), &[Modifier::flat(HEALTH, self.0)]);
    }
}

impl Chart for Path {
    fn regions(&self) -> Vec<Self> {
        if self.0 == 1 { vec![Self(11), Self(12)] } else { vec![] }
    }

    fn history(&self) -> Option<History> {
        (self.0 == 1).then_some(History::Deep)
    }
}

pub fn run(out: &mut Vec<String>) -> Fallible {
    let rng = &mut Generator::new(5);
    let mut stats = Stats::new().with_base(HEALTH, 1_000_003);
    stats.derive(Derivation::new("vigour".into(), MANA, HEALTH).with_percent(70_001))?;
    let sheet = Sheet::new(stats).with_pool(HEALTH, PoolRule::KeepPoints);
    let mut sheet = sheet.with_pool(MANA, PoolRule::KeepProportion);
    sheet.adjust(&MANA, -123_456_789);
    let mut chart = Statechart::new(Path(1), &mut sheet)?;
    for _ in 0..50 {
        let target = Path([1, 2, 111, 112, 121, 1213][rng.up_to(5) as usize]);
        let orders = [Reaction::Go(target), Reaction::Interrupt(target), Reaction::Resume];
        note!(out, chart.apply(&orders[rng.up_to(2) as usize], &mut sheet).is_ok());

        let mut spell = Condition::new("spell".into())
            .with_modifier(Modifier::compound(HEALTH, between(-30, 40, rng)))
            .with_each_turn(HEALTH, between(-9999, 9999, rng))
            .with_stacking(Stacking::StrongestCounts);
        spell.holds = rng.up_to(7) == 0;
        note!(out, sheet.add(spell.with_turns(rng.up_to(5))));
        note!(out, sheet.apply(&Stance::attack(HEALTH, MANA).with_turns(rng.up_to(3))).is_ok());
        sheet.tick(|event| match event {
            SheetEvent::Paid { pool, amount, change, .. } => note!(out, (pool, amount, change)),
            SheetEvent::Expired(condition) => note!(out, condition.name),
            SheetEvent::StanceEnded(stance) => note!(out, stance.name),
            _ => {}
        });
        note!(out, (sheet.value(&HEALTH), sheet.value(&MANA)));
        note!(out, (sheet.pool(&HEALTH), sheet.pool(&MANA), Vec::from_iter(chart.innermost())));
        resume!(out, sheet);
        resume!(out, chart);
    }
    Ok(())
}
