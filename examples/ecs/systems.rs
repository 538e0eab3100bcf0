//! One frame of the fight.

use bevy_ecs::prelude::*;
use game_patterns::stance::{Condition, Payload, Sheet, SheetEvent, Step};
use game_patterns::strategy::Map;
use game_patterns::turns::{Span, clamp_speed};

use crate::parts::{Arena, Blueprint, Boss, Character, Fight, Position, Role, Stat};

pub const SECOND: u16 = 60;

pub fn frame() -> Schedule {
    let mut schedule = Schedule::default();
    schedule.add_systems((pass_time, find_paths, act, change_phase, follow_sheets).chain());
    schedule
}

impl Fight {
    fn tell(&mut self, line: String) {
        let seconds = f64::from(self.frame) / f64::from(SECOND);
        self.story.push(format!("{seconds:5.2} s  {line}"));
    }
}

fn pass_time(
    mut fight: ResMut<Fight>,
    mut fighters: Query<(&Name, &mut Character)>,
    names: Query<&Name>,
) {
    let resist = |sheet: &Sheet<Stat>, _: &Condition<Stat>, payload: &Payload<Stat>| {
        let resistance = if payload.amount < 0 { sheet.value(&Stat::Resistance) } else { 0 };
        payload.amount * (100 - resistance) / 100
    };
    fight.frame += 1;
    for (name, mut character) in &mut fighters {
        character.0.advance_with(1, resist, |event| {
            if let SheetEvent::Paid { source, change: change @ ..0, cause: Some(cause), .. } = event
                && let Ok(attacker) = names.get(Entity::from_bits(cause))
            {
                fight.tell(format!("The {attacker}'s {source} hurts the {name} for {}", -change));
            }
        });
    }
}

/// One search serves every monster, and is kept until the hero's position changes.
fn find_paths(mut arena: ResMut<Arena>, moved: Query<(&Blueprint, &Position), Changed<Position>>) {
    let Arena { terrain, to_hero } = &mut *arena;
    for (_, hero) in moved.iter().filter(|(blueprint, _)| blueprint.role == Role::Hero) {
        to_hero.update(terrain, [hero.0]);
    }
}

/// The timeline gives the order, so the fight does not depend on how Bevy stores entities.
fn act(
    mut fight: ResMut<Fight>,
    arena: Res<Arena>,
    mut fighters: Query<(&Name, &Blueprint, &mut Position, &mut Character)>,
) -> Result {
    let now = Span::new(fight.frame, SECOND)?;
    while let Some(actor) = fight.timeline.advance_to(now) {
        let (_, blueprint, &Position(here), Character(sheet)) = fighters.get(actor)?;
        let is_hero = blueprint.role == Role::Hero;
        let enemies = fight.timeline.iter().filter_map(|&other| {
            let (_, blueprint, position, _) = fighters.get(other).ok()?;
            (is_hero != (blueprint.role == Role::Hero)).then(|| (here.distance(position.0), other))
        });
        let can_act = sheet.held_by().is_none() && sheet.pool(&Stat::Health) > 0;
        let Some((distance, enemy)) = enemies.min().filter(|_| can_act) else { continue };

        let [(name, blueprint, mut position, mut me), (enemy_name, _, there, mut target)] =
            fighters.get_many_mut([actor, enemy])?;
        let in_sight = arena.terrain.sees(here, there.0);
        let mut in_range = blueprint.abilities.iter().filter(|it| in_sight && distance <= it.range);
        if let Some(ability) = in_range.find(|ability| me.0.spend(&ability.cost).is_ok()) {
            let damage = ability.damage.roll(&mut fight.rng) + me.0.value(&Stat::Power);
            target.0.adjust(&Stat::Health, -damage);
            if let Some(condition) = &ability.inflicts {
                target.0.add(condition.clone().with_cause(actor.to_bits()));
            }
            fight.tell(format!("The {name}'s {} hits the {enemy_name} for {damage}", ability.name));
        } else if let Some(step) = arena.to_hero.step(&arena.terrain, here) {
            position.0 = step;
        }
    }
    Ok(())
}

/// The machine is one component, and its context is another component, which is passed to the call.
fn change_phase(
    mut fight: ResMut<Fight>,
    mut bosses: Query<(&Name, &mut Boss, &mut Character)>,
) -> Result {
    for (name, mut boss, mut character) in &mut bosses {
        if boss.0.tick(&mut character.0)? == Step::Moved {
            fight.tell(format!("The {name} is {:?}", boss.0.state()));
        }
    }
    Ok(())
}

/// Gives the timeline each fighter's present speed, and takes the dead off it.
fn follow_sheets(mut fight: ResMut<Fight>, fighters: Query<(Entity, &Name, &Character)>) -> Result {
    for (entity, name, Character(sheet)) in &fighters {
        if sheet.pool(&Stat::Health) > 0 {
            fight.timeline.set_speed(&entity, clamp_speed(sheet.value(&Stat::Speed)))?;
        } else if fight.timeline.remove(&entity).is_ok() {
            fight.tell(format!("The {name} falls"));
        }
    }
    Ok(())
}
