//! The parts inside an ECS: each is plain data, so a newtype makes it a Bevy component or resource.
//! No library here depends on Bevy. An `Entity` serves as the timeline's actor id.
//!
//! Run it with `cargo run --example ecs --features ecs`.

use std::process::ExitCode;

use bevy_ecs::prelude::*;
use clap::Parser;
use game_patterns::chance::{Dice, Generator};
use game_patterns::factory::{Catalog, Source};
use game_patterns::stance::{Machine, Stance, Stats};
use game_patterns::turns::Timeline;
use samples::Fallible;
use serde::Deserialize;

const FIGHTERS: &str = r#"
    fighter = { abstract = true, health = "2d6+16", damage = "d6", speed = 2 }
    knight = { extends = "fighter", damage = "d6+2" }
    rogue = { extends = "fighter", speed = 3 }
    troll = { extends = "fighter", health = "3d6+24", damage = "2d6", speed = 1 }
"#;

#[derive(Clone, Deserialize)]
struct Blueprint {
    health: Dice,
    damage: Dice,
    speed: u16,
}

#[derive(Clone, Debug, PartialEq)]
enum Stat {
    Damage,
    Protection,
}

#[derive(Resource)]
struct Luck(Generator);

#[derive(Resource, Default)]
struct Initiative(Timeline<Entity>);

#[derive(Resource, Default)]
struct Story(Vec<String>);

#[derive(Component)]
struct Fighter {
    name: String,
    health: i32,
}

#[derive(Component)]
struct Weapon(Dice);

#[derive(Component)]
struct Sheet(Stats<Stat>);

#[derive(Component)]
struct Posture(Machine<Stance<Stat>>);

/// A brawl run by bevy_ecs systems.
#[derive(Parser)]
#[command(name = "ecs")]
struct Flags {
    /// The same seed gives the same brawl
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> ExitCode {
    let Flags { seed } = Flags::parse();
    samples::run(|out| Ok(writeln!(out, "{}", brawl(seed)?.join("\n"))?))
}

fn brawl(seed: u64) -> Fallible<Vec<String>> {
    let mut world = arena(Generator::new(seed))?;
    let mut turn = Schedule::default();
    turn.add_systems((strike, bury, lose_temper).chain());
    while world.resource::<Initiative>().0.len() > 1 {
        turn.run(&mut world);
    }
    let winner = world.query::<&Fighter>().single(&world)?.name.clone();
    let mut story = std::mem::take(&mut world.resource_mut::<Story>().0);
    story.push(format!("The {winner} wins"));
    Ok(story)
}

fn arena(mut rng: Generator) -> Fallible<World> {
    let blueprints: Catalog<Blueprint> = Catalog::load(&[Source::toml("fighters", FIGHTERS)])?;
    let (mut world, mut timeline) = (World::new(), Timeline::new());
    for (name, blueprint) in blueprints.iter() {
        let mut stats = Stats::new();
        let stance = Machine::new(Stance::normal(), &mut stats)?;
        let fighter = Fighter { name: name.to_owned(), health: blueprint.health.roll(&mut rng) };
        let parts = (fighter, Weapon(blueprint.damage.clone()), Sheet(stats), Posture(stance));
        timeline.join(world.spawn(parts).id(), blueprint.speed)?;
    }
    world.insert_resource(Luck(rng));
    world.insert_resource(Initiative(timeline));
    world.init_resource::<Story>();
    Ok(world)
}

/// Whoever is due hits the rival who would act next. Asking the timeline, and not a query, keeps the
/// fight independent of the order in which Bevy stores entities.
fn strike(
    mut initiative: ResMut<Initiative>,
    mut luck: ResMut<Luck>,
    mut story: ResMut<Story>,
    mut fighters: Query<(&mut Fighter, &Weapon, &Sheet)>,
) -> Result {
    let attacker = initiative.0.advance().ok_or("nobody is left")?;
    let rival = initiative.0.preview(usize::MAX).map(|turn| *turn.id).find(|&id| id != attacker);
    let [(attacker, weapon, attack), (mut target, _, defence)] =
        fighters.get_many_mut([attacker, rival.ok_or("no rival is left")?])?;

    let bonus = attack.0.value(&Stat::Damage) - defence.0.value(&Stat::Protection);
    let damage = (weapon.0.roll(&mut luck.0) + bonus).max(0);
    target.health -= damage;
    let Fighter { name, health } = &*target;
    story.0.push(format!("The {} hits the {name} for {damage}, leaving {health}", attacker.name));
    Ok(())
}

fn bury(
    mut commands: Commands,
    mut initiative: ResMut<Initiative>,
    mut story: ResMut<Story>,
    fighters: Query<(Entity, &Fighter)>,
) -> Result {
    for (entity, fighter) in fighters.iter().filter(|(_, fighter)| fighter.health <= 0) {
        initiative.0.remove(&entity)?;
        commands.entity(entity).despawn();
        story.0.push(format!("The {} falls", fighter.name));
    }
    Ok(())
}

/// The machine is one component and its context another, lent to it for the call.
fn lose_temper(
    mut story: ResMut<Story>,
    mut fighters: Query<(&Fighter, &mut Posture, &mut Sheet), Changed<Fighter>>,
) -> Result {
    let fury = Stance::attack(Stat::Damage, Stat::Protection);
    for (fighter, mut posture, mut sheet) in &mut fighters {
        if fighter.health < 10 && !posture.0.is_in(&fury) {
            posture.0.apply(&fury, &mut sheet.0)?;
            story.0.push(format!("The {} takes the attack stance", fighter.name));
        }
    }
    Ok(())
}

#[test]
fn a_brawl_follows_the_speeds_and_its_seed_until_one_is_left() {
    let story = brawl(1).unwrap();
    // Speeds of 3 and 2 act at 1/3, 1/2 and 2/3.
    let first_three = story.iter().filter(|line| line.contains(" hits ")).take(3);
    assert!(
        first_three.map(|line| line.split(' ').nth(1).unwrap()).eq(["rogue", "knight", "rogue"])
    );
    assert_eq!(story.iter().filter(|line| line.ends_with(" falls")).count(), 2);
    assert!(story.iter().any(|line| line.ends_with("attack stance")));
    assert_eq!(brawl(1).unwrap(), story);
    assert_ne!(brawl(2).unwrap(), story);
}
