//! A struct for this game alone. Its values are an array, computed again when a condition changes.

use crate::workload::{CONDITIONS, Character, DERIVATIONS, Stat, TURNS};

#[derive(Clone)]
pub struct Fighter {
    bases: [i32; 8],
    values: [i32; 8],
    health: i32,
    conditions: Vec<Condition>,
}

#[derive(Clone)]
struct Condition {
    _name: &'static str,
    stat: Stat,
    percent: i32,
    health: i32,
    turns: u32,
}

impl Fighter {
    /// `Stat` lists each derived stat after the stat that it is derived from.
    fn recompute(&mut self) {
        for index in 0..self.values.len() {
            let derivations = DERIVATIONS.iter().filter(|(stat, ..)| *stat as usize == index);
            let derived = derivations.map(|&(_, percent, from)| self.value(from) * percent / 100);
            let conditions = self.conditions.iter().filter(|it| it.stat as usize == index);
            let percent = 100 + conditions.map(|it| it.percent).sum::<i32>();
            self.values[index] = (self.bases[index] + derived.sum::<i32>()) * percent / 100;
        }
        self.health = self.health.min(self.value(Stat::Health));
    }
}

impl Character for Fighter {
    fn new(bases: [(Stat, i32); 8], conditions: usize) -> Self {
        let bases = bases.map(|(_, base)| base);
        let mut fighter = Self { bases, values: bases, health: i32::MAX, conditions: Vec::new() };
        fighter.recompute();
        for &(_name, percent, stat, health) in &CONDITIONS[..conditions] {
            fighter.conditions.push(Condition { _name, stat, percent, health, turns: TURNS });
        }
        fighter.recompute();
        fighter
    }

    fn tick(&mut self) -> i32 {
        let (max, mut moved, mut any_expired) = (self.value(Stat::Health), 0, false);
        for condition in &mut self.conditions {
            let health = (self.health + condition.health).min(max).max(0);
            moved += (health - self.health).abs();
            self.health = health;
            condition.turns -= 1;
            any_expired |= condition.turns == 0;
        }
        if any_expired {
            self.conditions.retain(|condition| condition.turns > 0);
            self.recompute();
        }
        moved
    }

    fn value(&self, stat: Stat) -> i32 {
        self.values[stat as usize]
    }

    fn health(&self) -> i32 {
        self.health
    }
}
