//! The machine on `stance`.

use game_patterns::stance::{Machine, Reaction, State};

use super::{Event, Name, World};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Guard {
    Alive,
    Calm,
    Idle,
    Patrol { steps: u8 },
    Combat,
    Attack,
    Defend,
    Dead,
}

struct TooTired;

impl Guard {
    fn name(self) -> Name {
        match self {
            Self::Alive => Name::Alive,
            Self::Calm => Name::Calm,
            Self::Idle => Name::Idle,
            Self::Patrol { .. } => Name::Patrol,
            Self::Combat => Name::Combat,
            Self::Attack => Name::Attack,
            Self::Defend => Name::Defend,
            Self::Dead => Name::Dead,
        }
    }
}

impl State for Guard {
    type Event = Event;
    type Context<'a> = World;
    type Refusal = TooTired;

    fn parent(&self) -> Option<Self> {
        match self {
            Self::Alive | Self::Dead => None,
            Self::Calm | Self::Combat => Some(Self::Alive),
            Self::Idle | Self::Patrol { .. } => Some(Self::Calm),
            Self::Attack | Self::Defend => Some(Self::Combat),
        }
    }

    fn initial(&self) -> Option<Self> {
        match self {
            Self::Alive => Some(Self::Calm),
            Self::Calm => Some(Self::Idle),
            Self::Combat => Some(Self::Attack),
            _ => None,
        }
    }

    fn react(&self, event: &Event, world: &World) -> Result<Reaction<Self>, TooTired> {
        Ok(match (self, *event) {
            (Self::Calm, Event::Wander(steps)) => Reaction::Go(Self::Patrol { steps }),
            (Self::Patrol { .. }, Event::Rest) => Reaction::Go(Self::Idle),
            (Self::Calm, Event::Spot) => Reaction::Go(Self::Combat),
            (Self::Attack, Event::Switch) => Reaction::Go(Self::Defend),
            (Self::Defend, Event::Switch) if world.may_attack() => Reaction::Go(Self::Attack),
            (Self::Defend, Event::Switch) => return Err(TooTired),
            (Self::Combat, Event::Lose) => Reaction::Go(Self::Calm),
            (Self::Alive, Event::Hit) => Reaction::Stay,
            (Self::Alive, Event::Kill) => Reaction::Go(Self::Dead),
            (Self::Dead, Event::Revive) => Reaction::Go(Self::Alive),
            _ => Reaction::Pass,
        })
    }

    fn act(&self, event: &Event, world: &mut World) {
        if let Event::Hit = event {
            world.hit();
        }
    }

    fn enter(&self, world: &mut World) {
        match *self {
            Self::Patrol { steps } => world.enter_patrol(steps),
            _ => world.enter(self.name()),
        }
    }

    fn exit(&self, world: &mut World) {
        world.exit(self.name());
    }
}

pub fn run(events: &[Event]) -> World {
    let mut world = World::default();
    let mut machine = Machine::new(Guard::Alive, &mut world).unwrap();
    for event in events {
        // statig has no way to report a refusal, so none of the three reads one.
        let _ = machine.apply(event, &mut world);
    }
    world
}
