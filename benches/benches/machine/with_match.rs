//! The machine as a bare `match`.

use super::Name::{self, Alive, Attack, Calm, Combat, Dead, Defend, Idle, Patrol};
use super::{Event, World};

/// Each transition's exits and entries are worked out by hand.
fn step(state: Name, event: Event, world: &mut World) -> Name {
    let mut go = |exits: &[Name], entries: &[Name]| {
        exits.iter().for_each(|&name| world.exit(name));
        entries.iter().for_each(|&name| world.enter(name));
        entries[entries.len() - 1]
    };
    match (state, event) {
        (Patrol, Event::Rest) => go(&[Patrol], &[Idle]),
        (Idle | Patrol, Event::Spot) => go(&[state, Calm], &[Combat, Attack]),
        (Idle | Patrol, Event::Kill) => go(&[state, Calm, Alive], &[Dead]),
        (Attack, Event::Switch) => go(&[Attack], &[Defend]),
        (Attack | Defend, Event::Lose) => go(&[state, Combat], &[Calm, Idle]),
        (Attack | Defend, Event::Kill) => go(&[state, Combat, Alive], &[Dead]),
        (Dead, Event::Revive) => go(&[Dead], &[Alive, Calm, Idle]),
        (Defend, Event::Switch) if world.may_attack() => {
            world.exit(Defend);
            world.enter(Attack);
            Attack
        }
        (Idle | Patrol, Event::Wander(steps)) => {
            world.exit(state);
            world.enter_patrol(steps);
            Patrol
        }
        (Idle | Patrol | Attack | Defend, Event::Hit) => {
            world.hit();
            state
        }
        _ => state,
    }
}

pub fn run(events: &[Event]) -> World {
    let mut world = World::default();
    [Alive, Calm, Idle].into_iter().for_each(|name| world.enter(name));
    events.iter().fold(Idle, |state, &event| step(state, event, &mut world));
    world
}
