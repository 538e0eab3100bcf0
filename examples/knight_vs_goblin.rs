//! The State pattern: a knight changes stance between attacks, and the damage rule never learns
//! that stances exist. A stance, like a sword or a rune, is only a source of modifiers.
//!
//!     cargo run --example knight_vs_goblin

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use game_patterns::stance::{DamageRule, Equipment, Item, Modifier, Sheet, Stance, Stats};
use samples::Fallible;

/// A knight duels a goblin in three stances. There are no dice.
#[derive(Parser)]
#[command(name = "knight_vs_goblin")]
struct Flags {
    /// Accepted as in the other examples; every seed gives the same duel
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stat {
    Damage,
    Protection,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slot {
    Hand,
    Rune(u8),
    Head,
    Chest,
    Arms,
    Legs,
    Feet,
}

type Name = &'static str;
type Gear = (Slot, Name, Modifier<Stat>);

const RULE: DamageRule<Stat, Slot> = DamageRule::new(Stat::Damage, Stat::Protection, Slot::Hand);

const KNIGHT_GEAR: [Gear; 9] = [
    (Slot::Hand, "sword", Modifier::flat(Stat::Damage, 10)),
    (Slot::Rune(0), "rune", Modifier::flat(Stat::Damage, 2)),
    (Slot::Rune(1), "rune", Modifier::flat(Stat::Damage, 2)),
    (Slot::Rune(2), "rune", Modifier::flat(Stat::Damage, 2)),
    (Slot::Head, "helmet", Modifier::flat(Stat::Protection, 1)),
    (Slot::Chest, "breastplate", Modifier::flat(Stat::Protection, 1)),
    (Slot::Arms, "gauntlets", Modifier::flat(Stat::Protection, 1)),
    (Slot::Legs, "greaves", Modifier::flat(Stat::Protection, 1)),
    (Slot::Feet, "boots", Modifier::flat(Stat::Protection, 1)),
];

const GOBLIN_GEAR: [Gear; 1] = [(Slot::Hand, "club", Modifier::flat(Stat::Damage, 8))];

struct Fighter {
    name: Name,
    health: i32,
    sheet: Sheet<Stat, Name>,
    equipment: Equipment<Slot, Stat, Name>,
}

impl Fighter {
    fn new(name: Name, health: i32, gear: &[Gear]) -> Fallible<Self> {
        let mut stats = Stats::new();
        let mut equipment = Equipment::new(gear.iter().map(|&(slot, ..)| slot))?;
        for &(slot, name, modifier) in gear {
            equipment.equip(&slot, &Item::new(name, [slot]).with_modifier(modifier), &mut stats)?;
        }
        Ok(Self { name, health, sheet: Sheet::new(stats), equipment })
    }

    fn hit(&self, target: &mut Self, out: &mut dyn Write) -> Fallible {
        if let Some(damage) = RULE.hit(&self.equipment, self.sheet.stats(), target.sheet.stats()) {
            target.health -= damage;
            let Self { name, health, .. } = target;
            writeln!(out, "{name} received {damage} damage and {health} health left")?;
        }
        Ok(())
    }
}

fn main() -> ExitCode {
    Flags::parse();
    samples::run(|out| {
        let mut knight = Fighter::new("Knight", 113, &KNIGHT_GEAR)?;
        let mut goblin = Fighter::new("Goblin", 60, &GOBLIN_GEAR)?;
        goblin.hit(&mut knight, out)?;
        knight.hit(&mut goblin, out)?;

        // Add a stance of your own to this list: nothing else has to change.
        let stances = [
            Stance::normal(),
            Stance::attack(Stat::Damage, Stat::Protection),
            Stance::defence(Stat::Damage, Stat::Protection),
        ];
        for stance in &stances {
            knight.sheet.apply(stance)?;
            writeln!(out, "Stance changed to: {}", stance.name)?;
            goblin.hit(&mut knight, out)?;
            knight.hit(&mut goblin, out)?;
        }
        Ok(())
    })
}
