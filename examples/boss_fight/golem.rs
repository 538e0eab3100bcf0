//! The boss's rules, as one `State` type.
//!
//! ```text
//! Alive
//! ├─ Granite    until two thirds health: Brooding, then Smashing
//! ├─ Molten     until one third: Heating up, then Erupting
//! ├─ Crumbling  to the end, and cannot be stunned
//! └─ Stunned    interrupts any of the above
//! Rubble
//! ```

use game_patterns::stance::{
    Effect, Grant, Modifier, Reaction, Stacked, Stacking, State, Stats, Timeout,
};

pub const FULL_HEALTH: i32 = 180;
const HOTTEST: i32 = 2;

const POISON: Effect<Stat, &str> = Effect::new("poison", Modifier::flat(Stat::Decay, 2))
    .with_turns(5)
    .with_stacking(Stacking::UpTo(3));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Golem {
    Alive,
    Granite,
    Brooding,
    Smashing,
    Molten,
    Heating { heat: i32 },
    Erupting,
    Crumbling,
    Stunned,
    Rubble,
}

#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// The hero's sword lands with this force.
    Slash(i32),
    Dart,
    Bash,
    /// The golem's own move.
    Move,
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the golem is stunned already")]
    AlreadyStunned,
    #[error("a crumbling golem feels nothing")]
    Unstoppable,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stat {
    Might,
    Armour,
    /// Health lost at the end of each turn.
    Decay,
}

/// All that the states read and change.
#[derive(Clone)]
pub struct Arena {
    pub hero_health: i32,
    pub golem_health: i32,
    pub stats: Stats<Stat, &'static str>,
    /// Actions write here, and the caller decides what to do with it.
    pub story: Vec<String>,
}

impl Arena {
    pub fn tell(&mut self, line: impl Into<String>) {
        self.story.push(line.into());
    }

    fn hit_hero(&mut self, verb: &str) {
        let damage = self.stats.value(&Stat::Might);
        self.hero_health -= damage;
        self.tell(format!("The golem {verb} for {damage}."));
    }
}

impl State for Golem {
    type Event = Event;
    type Context<'a> = Arena;
    type Refusal = Refusal;

    fn parent(&self) -> Option<Self> {
        match self {
            Self::Alive | Self::Rubble => None,
            Self::Granite | Self::Molten | Self::Crumbling | Self::Stunned => Some(Self::Alive),
            Self::Brooding | Self::Smashing => Some(Self::Granite),
            Self::Heating { .. } | Self::Erupting => Some(Self::Molten),
        }
    }

    fn initial(&self) -> Option<Self> {
        match self {
            Self::Alive => Some(Self::Granite),
            Self::Granite => Some(Self::Brooding),
            Self::Molten => Some(Self::Heating { heat: 1 }),
            _ => None,
        }
    }

    fn react(&self, event: &Event, _: &Arena) -> Result<Reaction<Self>, Refusal> {
        Ok(match (*self, event) {
            (Self::Brooding, Event::Move) => Reaction::Go(Self::Smashing),
            (Self::Smashing, Event::Move) => Reaction::Go(Self::Brooding),
            (Self::Heating { heat: HOTTEST }, Event::Move) => Reaction::Go(Self::Erupting),
            (Self::Heating { heat }, Event::Move) => {
                Reaction::Update(Self::Heating { heat: heat + 1 })
            }
            (Self::Erupting | Self::Crumbling | Self::Stunned, Event::Move) => Reaction::Stay,
            (Self::Crumbling, Event::Bash) => return Err(Refusal::Unstoppable),
            (Self::Stunned, Event::Bash) => return Err(Refusal::AlreadyStunned),
            // Written once here, these hold in every phase, because events bubble up.
            (Self::Alive, Event::Bash) => Reaction::Interrupt(Self::Stunned),
            (Self::Alive, Event::Slash(_) | Event::Dart) => Reaction::Stay,
            _ => Reaction::Pass,
        })
    }

    fn automatic(&self, arena: &Arena) -> Reaction<Self> {
        let down_to_thirds = |thirds| arena.golem_health <= FULL_HEALTH * thirds / 3;
        match self {
            Self::Granite if down_to_thirds(2) => Reaction::Go(Self::Molten),
            Self::Molten if down_to_thirds(1) => Reaction::Go(Self::Crumbling),
            Self::Alive if down_to_thirds(0) => Reaction::Go(Self::Rubble),
            _ => Reaction::Pass,
        }
    }

    fn timeout(&self) -> Option<Timeout<Self>> {
        match self {
            Self::Erupting => Some(Timeout::go(3, Self::Heating { heat: 1 })),
            Self::Stunned => Some(Timeout::resume(2)),
            _ => None,
        }
    }

    fn modifiers(&self, grant: Grant, arena: &mut Arena) {
        use Stat::{Armour, Decay, Might};
        let (source, modifiers): (_, &[_]) = match *self {
            Self::Granite => ("granite", &[Modifier::flat(Armour, 4)]),
            Self::Molten => ("molten", &[Modifier::flat(Might, 2), Modifier::percent(Might, 25)]),
            Self::Heating { heat } => ("heat", &[Modifier::flat(Armour, -heat)]),
            Self::Erupting => ("eruption", &[Modifier::compound(Might, 50)]),
            Self::Crumbling => {
                ("crumbling", &[Modifier::percent(Might, 50), Modifier::flat(Decay, 3)])
            }
            Self::Stunned => ("stun", &[Modifier::flat(Armour, -5)]),
            _ => return,
        };
        grant.to(&mut arena.stats, source, modifiers);
    }

    fn act(&self, event: &Event, arena: &mut Arena) {
        match (self, event) {
            (_, Event::Slash(force)) => {
                let damage = (force - arena.stats.value(&Stat::Armour)).max(0);
                arena.golem_health -= damage;
                arena.tell(format!("The hero slashes for {damage}."));
            }
            (_, Event::Dart) => {
                let at_cap = arena.stats.add(POISON) == Stacked::Replaced;
                let stacks = arena.stats.effects().len();
                let note = if at_cap { ", the most it can hold" } else { "" };
                arena.tell(format!("The hero's dart hits: poison ×{stacks}{note}."));
            }
            (_, Event::Bash) => arena.tell("The hero bashes with her shield."),
            (Self::Brooding, Event::Move) => arena.tell("The golem raises its fists."),
            (Self::Smashing, Event::Move) => arena.hit_hero("smashes"),
            (Self::Heating { .. }, Event::Move) => arena.tell("The golem grows hotter."),
            (Self::Erupting, Event::Move) => arena.hit_hero("erupts"),
            (Self::Stunned, Event::Move) => arena.tell("The golem sways."),
            (_, Event::Move) => arena.hit_hero("flails"),
        }
    }

    fn enter(&self, arena: &mut Arena) {
        match self {
            Self::Granite => arena.tell("** The golem's skin sets to granite."),
            Self::Molten => arena.tell("** The golem glows molten."),
            Self::Crumbling => arena.tell("** The golem starts to crumble."),
            Self::Stunned => arena.tell("** The golem is stunned."),
            Self::Rubble => arena.tell("** The golem falls to rubble."),
            _ => {}
        }
    }
}
