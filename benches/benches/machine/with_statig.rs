//! The machine on statig, by its macro.

use statig::prelude::*;

use super::{Event, Name, World};

struct Guard;

#[state_machine(initial = "State::idle()")]
impl Guard {
    #[superstate(entry_action = "enter_alive", exit_action = "exit_alive")]
    fn alive(context: &mut World, event: &Event) -> Outcome<State> {
        match event {
            Event::Hit => {
                context.hit();
                Handled
            }
            Event::Kill => Transition(State::dead()),
            _ => Super,
        }
    }

    #[superstate(superstate = "alive", entry_action = "enter_calm", exit_action = "exit_calm")]
    fn calm(event: &Event) -> Outcome<State> {
        match *event {
            Event::Wander(steps) => Transition(State::patrol(steps)),
            Event::Spot => Transition(State::attack()),
            _ => Super,
        }
    }

    #[state(superstate = "calm", entry_action = "enter_idle", exit_action = "exit_idle")]
    fn idle() -> Outcome<State> {
        Super
    }

    #[state(
        superstate = "calm",
        entry_action = "enter_patrol",
        exit_action = "exit_patrol",
        local_storage("steps: u8")
    )]
    fn patrol(event: &Event) -> Outcome<State> {
        match event {
            Event::Rest => Transition(State::idle()),
            _ => Super,
        }
    }

    #[superstate(superstate = "alive", entry_action = "enter_combat", exit_action = "exit_combat")]
    fn combat(event: &Event) -> Outcome<State> {
        match event {
            Event::Lose => Transition(State::idle()),
            _ => Super,
        }
    }

    #[state(superstate = "combat", entry_action = "enter_attack", exit_action = "exit_attack")]
    fn attack(event: &Event) -> Outcome<State> {
        match event {
            Event::Switch => Transition(State::defend()),
            _ => Super,
        }
    }

    #[state(superstate = "combat", entry_action = "enter_defend", exit_action = "exit_defend")]
    fn defend(context: &mut World, event: &Event) -> Outcome<State> {
        match event {
            Event::Switch if context.may_attack() => Transition(State::attack()),
            Event::Switch => Handled,
            _ => Super,
        }
    }

    #[state(entry_action = "enter_dead", exit_action = "exit_dead")]
    fn dead(event: &Event) -> Outcome<State> {
        match event {
            Event::Revive => Transition(State::idle()),
            _ => Super,
        }
    }

    #[action]
    fn enter_alive(context: &mut World) {
        context.enter(Name::Alive);
    }

    #[action]
    fn exit_alive(context: &mut World) {
        context.exit(Name::Alive);
    }

    #[action]
    fn enter_calm(context: &mut World) {
        context.enter(Name::Calm);
    }

    #[action]
    fn exit_calm(context: &mut World) {
        context.exit(Name::Calm);
    }

    #[action]
    fn enter_idle(context: &mut World) {
        context.enter(Name::Idle);
    }

    #[action]
    fn exit_idle(context: &mut World) {
        context.exit(Name::Idle);
    }

    #[action]
    fn enter_patrol(steps: &mut u8, context: &mut World) {
        context.enter_patrol(*steps);
    }

    #[action]
    fn exit_patrol(context: &mut World) {
        context.exit(Name::Patrol);
    }

    #[action]
    fn enter_combat(context: &mut World) {
        context.enter(Name::Combat);
    }

    #[action]
    fn exit_combat(context: &mut World) {
        context.exit(Name::Combat);
    }

    #[action]
    fn enter_attack(context: &mut World) {
        context.enter(Name::Attack);
    }

    #[action]
    fn exit_attack(context: &mut World) {
        context.exit(Name::Attack);
    }

    #[action]
    fn enter_defend(context: &mut World) {
        context.enter(Name::Defend);
    }

    #[action]
    fn exit_defend(context: &mut World) {
        context.exit(Name::Defend);
    }

    #[action]
    fn enter_dead(context: &mut World) {
        context.enter(Name::Dead);
    }

    #[action]
    fn exit_dead(context: &mut World) {
        context.exit(Name::Dead);
    }
}

pub fn run(events: &[Event]) -> World {
    let mut world = World::default();
    // Initialised first: the lazy form would test for that on every event.
    let mut machine = Guard.uninitialized_state_machine().init_with_context(&mut world);
    for event in events {
        machine.handle_with_context(event, &mut world);
    }
    world
}
