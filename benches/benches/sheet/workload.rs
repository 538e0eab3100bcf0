//! The characters and the frame, which both versions share.

use Stat::*;

pub const CHARACTERS: i32 = 2_000;

/// Long enough that no condition expires while it is timed.
pub const TURNS: u32 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stat {
    Strength,
    Agility,
    Vitality,
    Luck,
    Armour,
    Attack,
    Speed,
    Health,
}

/// A stat gains this percentage of another.
pub const DERIVATIONS: [(Stat, i32, Stat); 3] =
    [(Attack, 200, Strength), (Speed, 50, Agility), (Health, 1000, Vitality)];

/// A name, a percentage that it adds to a stat, and what it adds to health in each tick.
pub const CONDITIONS: [(&str, i32, Stat, i32); 5] = [
    ("poison", -10, Strength, -3),
    ("burning", -25, Armour, -2),
    ("chill", -30, Speed, -1),
    ("blessing", 20, Attack, 2),
    ("regeneration", 10, Vitality, 4),
];

pub trait Character: Clone {
    /// A character with full health, and then the first `conditions` of [`CONDITIONS`].
    fn new(bases: [(Stat, i32); 8], conditions: usize) -> Self;

    /// Passes a tick, and returns the health that payloads moved in either direction.
    fn tick(&mut self) -> i32;

    fn value(&self, stat: Stat) -> i32;

    fn health(&self) -> i32;
}

pub fn crowd<C: Character>(conditions: usize) -> Vec<C> {
    let stats = [Strength, Agility, Vitality, Luck, Armour, Attack, Speed, Health];
    let bases = |number: i32| stats.map(|stat| (stat, 10 + (number + stat as i32) % 17));
    (0..CHARACTERS).map(|number| C::new(bases(number), conditions)).collect()
}

pub fn frame(crowd: &mut [impl Character]) -> i32 {
    crowd.iter_mut().map(|it| it.tick() + it.value(Attack) + it.value(Speed) + it.health()).sum()
}
