//! State: the knight is in exactly one stance, and the damage rule does not know which.

use game_patterns::stance::{
    DamageRule, Equipment, Item, Modifier, PoolRule, Sheet, Stance, Stats,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Fallible, Figure};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
enum Stat {
    Health,
    Damage,
    Protection,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slot {
    Hand,
    Body,
}

type Name = &'static str;

const RULE: DamageRule<Stat, Slot> = DamageRule::new(Stat::Damage, Stat::Protection, Slot::Hand);

fn stances() -> [Stance<Stat, Name>; 4] {
    let stance = |name: Name, damage, protection| {
        Stance::new(name)
            .with_modifier(damage)
            .with_modifier(Modifier::flat(Stat::Protection, protection))
    };
    [
        Stance::new("Normal"),
        stance("Attack", Modifier::flat(Stat::Damage, 4), -4),
        stance("Defence", Modifier::flat(Stat::Damage, -4), 4),
        stance("Berserk", Modifier::percent(Stat::Damage, 50), -5),
    ]
}

struct Fighter {
    name: Name,
    sheet: Sheet<Stat, Name>,
    equipment: Equipment<Slot, Stat, Name>,
}

impl Fighter {
    fn new(name: Name, health: i32, weapon: (Name, i32), armour: (Name, i32)) -> Fallible<Self> {
        let mut stats = Stats::new().with_base(Stat::Health, health).with_base(Stat::Damage, 6);
        let mut equipment = Equipment::new([Slot::Hand, Slot::Body])?;
        let gear = [(Slot::Hand, Stat::Damage, weapon), (Slot::Body, Stat::Protection, armour)];
        for (slot, stat, (name, bonus)) in gear {
            let item = Item::new(name, [slot]).with_modifier(Modifier::flat(stat, bonus));
            equipment.equip(&slot, &item, &mut stats)?;
        }
        let sheet = Sheet::new(stats).with_pool(Stat::Health, PoolRule::KeepPoints);
        Ok(Self { name, sheet, equipment })
    }

    fn health(&self) -> i32 {
        self.sheet.pool(&Stat::Health)
    }

    fn hit(&self, target: &mut Self) -> String {
        let damage = RULE.hit(&self.equipment, self.sheet.stats(), target.sheet.stats());
        let damage = damage.unwrap_or(0);
        target.sheet.adjust(&Stat::Health, -damage);
        let ending = if target.health() == 0 { " and wins" } else { "" };
        let attack = self.sheet.stats().value(&Stat::Damage);
        let protection = target.sheet.stats().value(&Stat::Protection);
        format!("The {} does {attack} − {protection} = {damage} damage{ending}.", self.name)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Stance(String),
    Strike,
}

pub(crate) struct Duel {
    knight: Fighter,
    goblin: Fighter,
    news: String,
}

impl Duel {
    pub(crate) fn new() -> Fallible<Self> {
        let mut knight = Fighter::new("knight", 50, ("sword", 10), ("armour", 5))?;
        knight.sheet.apply(&stances()[0])?;
        let goblin = Fighter::new("goblin", 80, ("club", 6), ("coat", 2))?;
        Ok(Self { knight, goblin, news: "Choose a stance, and strike.".into() })
    }
}

impl Figure for Duel {
    fn apply(&mut self, command: Value) -> Fallible {
        match serde_json::from_value(command)? {
            Command::Stance(name) => {
                let stance = stances().into_iter().find(|stance| stance.name == name);
                self.knight.sheet.apply(&stance.ok_or("there is no such stance")?)?;
                self.news = format!("The knight's state is now {name}.");
            }
            Command::Strike if self.knight.health() == 0 || self.goblin.health() == 0 => {
                return Err("the fight is over".into());
            }
            Command::Strike => {
                self.news = self.knight.hit(&mut self.goblin);
                if self.goblin.health() > 0 {
                    self.news += &format!(" {}", self.goblin.hit(&mut self.knight));
                }
            }
        }
        Ok(())
    }

    fn view(&self) -> Value {
        let stats = [Stat::Damage, Stat::Protection].map(|stat| {
            let breakdown = self.knight.sheet.stats().breakdown(&stat);
            let lines = Vec::from_iter(
                (breakdown.contributions.iter())
                    .map(|line| json!({ "source": line.source, "change": line.change.to_string() })),
            );
            json!({ "name": stat, "base": breakdown.base, "lines": lines, "value": breakdown.value })
        });
        let fighters = [&self.knight, &self.goblin].map(|fighter| {
            let max = fighter.sheet.stats().value(&Stat::Health);
            json!({ "name": fighter.name, "health": fighter.health(), "max": max })
        });
        json!({
            "stances": stances().map(|stance| stance.name),
            "stance": self.knight.sheet.stance().map(|stance| stance.name),
            "stats": stats,
            "fighters": fighters,
            "news": self.news,
        })
    }
}
