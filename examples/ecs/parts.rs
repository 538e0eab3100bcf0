//! Blueprints, components and resources. Each part is plain data, so a newtype makes it a component.

use std::convert::Infallible;

use bevy_ecs::prelude::*;
use game_patterns::chance::{Dice, Generator};
use game_patterns::stance::{
    BaseStats, Condition, Cost, Grant, Machine, Modifier, Reaction, Sheet, State,
};
use game_patterns::strategy::{Cell, DistanceField, Terrain};
use game_patterns::turns::Timeline;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Health,
    Mana,
    Power,
    Speed,
    Resistance,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Hero,
    Monster,
    Boss,
}

/// It never changes during a fight, so a rollback does not need to restore it.
#[derive(Component, Clone, Deserialize)]
pub struct Blueprint {
    pub symbol: char,
    pub role: Role,
    pub stats: BaseStats<Stat>,
    #[serde(default)]
    pub conditions: Vec<Condition<Stat>>,
    pub abilities: Vec<Ability>,
}

#[derive(Clone, Deserialize)]
pub struct Ability {
    pub name: String,
    pub range: u32,
    pub damage: Dice,
    #[serde(default)]
    pub cost: Cost<Stat>,
    pub inflicts: Option<Condition<Stat>>,
}

#[derive(Component, Clone, PartialEq)]
pub struct Position(pub Cell);

#[derive(Component, Clone, PartialEq)]
pub struct Character(pub Sheet<Stat>);

#[derive(Component, Clone, PartialEq)]
pub struct Boss(pub Machine<Phase>);

#[derive(Resource, Clone, PartialEq)]
pub struct Fight {
    pub frame: u32,
    pub rng: Generator,
    /// The living fighters. One unit of its time is a second.
    pub timeline: Timeline<Entity>,
    pub story: Vec<String>,
}

/// The distances follow from the positions, so a rollback need not keep them.
#[derive(Resource)]
pub struct Arena {
    pub terrain: Terrain,
    pub to_hero: DistanceField,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Calm,
    Enraged,
}

impl State for Phase {
    type Event = ();
    type Context<'a> = Sheet<Stat>;
    type Refusal = Infallible;

    fn react(&self, (): &(), _: &Sheet<Stat>) -> Result<Reaction<Self>, Infallible> {
        Ok(Reaction::Pass)
    }

    fn automatic(&self, sheet: &Sheet<Stat>) -> Reaction<Self> {
        let is_hurt = sheet.pool(&Stat::Health) <= sheet.value(&Stat::Health) / 2;
        if is_hurt && *self == Self::Calm { Reaction::Go(Self::Enraged) } else { Reaction::Pass }
    }

    fn modifiers(&self, grant: Grant, sheet: &mut Sheet<Stat>) {
        if *self == Self::Enraged {
            grant.to(sheet.stats_mut(), "rage".into(), &[Modifier::percent(Stat::Speed, 100)]);
        }
    }
}
