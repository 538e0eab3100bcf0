//! A real-time arena in Bevy's ECS, at 60 frames a second. A hero fights monsters that walk around
//! the walls. Every second is rolled back and played again, and must give the same result. No
//! library here depends on Bevy.
//!
//!     cargo run --example ecs --features ecs

mod parts;
mod systems;

use std::process::ExitCode;

use bevy_ecs::prelude::*;
use clap::Parser;
use game_patterns::chance::Generator;
use game_patterns::factory::{Catalog, Source};
use game_patterns::stance::{Machine, PoolRule, Sheet};
use game_patterns::strategy::{DistanceField, Terrain, Tile};
use game_patterns::turns::{Timeline, clamp_speed};
use parts::{Arena, Blueprint, Boss, Character, Fight, Phase, Position, Role, Stat};
use samples::Fallible;

const MAP: &str = "\
...#....#..O
.@.#.s..#...
...#....#.#.
..........#s";

/// A real-time fight run by bevy_ecs systems.
#[derive(Parser)]
#[command(name = "ecs")]
struct Flags {
    /// The same seed gives the same fight
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> ExitCode {
    let Flags { seed } = Flags::parse();
    samples::run(|out| Ok(writeln!(out, "{MAP}\n\n{}", play(seed)?.join("\n"))?))
}

fn play(seed: u64) -> Fallible<Vec<String>> {
    let ((mut world, hero), mut frame) = (set_up(seed)?, systems::frame());
    let mut play_a_second = |world: &mut World| {
        (0..systems::SECOND).for_each(|_| frame.run(world));
        Snapshot::of(world)
    };
    loop {
        let before = Snapshot::of(&mut world);
        let after = play_a_second(&mut world);
        before.restore(&mut world);
        if play_a_second(&mut world) != after {
            return Err("the fight went differently after a rollback".into());
        }
        let Fight { timeline, mut story, .. } = after.fight;
        if timeline.len() == 1 || !timeline.contains(&hero) {
            let ending =
                if timeline.contains(&hero) { "The hero wins" } else { "The monsters win" };
            story.push(format!("{ending}. Each second was the same after a rollback."));
            return Ok(story);
        }
    }
}

/// Returns the world and its hero.
fn set_up(seed: u64) -> Fallible<(World, Entity)> {
    let file = Source::toml("fighters.toml", include_str!("fighters.toml"));
    let blueprints: Catalog<Blueprint> = Catalog::load(&[file])?;
    let mut starts = Vec::new();
    let terrain = Terrain::from_text(MAP, |cell, symbol| {
        starts.extend(blueprints.iter().find(|(_, it)| it.symbol == symbol).map(|it| (cell, it)));
        Some(if symbol == '#' { Tile::WALL } else { Tile::FLOOR })
    })?;

    let (mut world, mut timeline, mut hero) = (World::new(), Timeline::new(), None);
    for (cell, (name, blueprint)) in starts {
        let mut sheet = Sheet::new(blueprint.stats.clone())
            .with_pool(Stat::Health, PoolRule::KeepPoints)
            .with_pool(Stat::Mana, PoolRule::KeepPoints);
        for condition in &blueprint.conditions {
            sheet.add(condition.clone());
        }
        let mut fighter = world.spawn((Name::new(name.to_owned()), blueprint.clone()));
        match blueprint.role {
            Role::Hero => hero = Some(fighter.id()),
            Role::Boss => _ = fighter.insert(Boss(Machine::new(Phase::Calm, &mut sheet)?)),
            Role::Monster => {}
        }
        timeline.join(fighter.id(), clamp_speed(sheet.value(&Stat::Speed)))?;
        fighter.insert((Position(cell), Character(sheet)));
    }
    world.insert_resource(Arena { terrain, to_hero: DistanceField::new() });
    world.insert_resource(Fight { frame: 0, rng: Generator::new(seed), timeline, story: vec![] });
    Ok((world, hero.ok_or("the map has no hero")?))
}

/// All that changes in a fight. Every part is `Clone`, so a rollback needs nothing else.
#[derive(PartialEq)]
struct Snapshot {
    fight: Fight,
    fighters: Vec<(Entity, Position, Character, Option<Boss>)>,
}

impl Snapshot {
    fn of(world: &mut World) -> Self {
        let mut query = world.query::<(Entity, &Position, &Character, Option<&Boss>)>();
        let fighters = query.iter(world).map(|(entity, position, character, boss)| {
            (entity, position.clone(), character.clone(), boss.cloned())
        });
        Self { fighters: fighters.collect(), fight: world.resource::<Fight>().clone() }
    }

    fn restore(self, world: &mut World) {
        world.insert_resource(self.fight);
        for (entity, position, character, boss) in self.fighters {
            world.entity_mut(entity).insert((position, character));
            if let Some(boss) = boss {
                world.entity_mut(entity).insert(boss);
            }
        }
    }
}

#[test]
fn a_fight_keeps_its_timings_and_follows_its_seed() {
    let story = play(1).unwrap();
    let frames = |text: &str| -> Vec<i32> {
        let lines = story.iter().filter(|line| line.contains(text));
        lines.map(|line| (line[..5].trim().parse::<f64>().unwrap() * 60.0).round() as i32).collect()
    };
    assert!(frames("lightning").len() > 1);
    assert!(frames("lightning").is_sorted_by(|earlier, later| later - earlier >= 180));
    // A poison of 4, minus 25% resistance, first hurts one second after the first bite.
    assert_eq!(frames("spider's poison hurts the hero for 3")[0], frames("bite")[0] + 60);
    assert_eq!(frames("The ogre is Enraged").len(), 1);
    assert_eq!(play(1).unwrap(), story);
    assert_ne!(play(2).unwrap(), story);
}
