//! The boss's rules, as one type of state.
//!
//! ```text
//! Alive
//! ├─ Awake       two regions at once, and it remembers where both were
//! │  ├─ Skin     Granite; Molten from two thirds health; Crumbling from one third
//! │  └─ Fists    Brooding and Smashing; then Heating and Erupting; then Flailing
//! └─ Stunned
//! Rubble
//! ```

use game_patterns::stance::{
    Chart, Condition, Grant, History, Modifier, Reaction, Sheet, Stacked, Stacking, State, Timeout,
};

use {Golem::*, Stat::*};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Golem {
    Alive,
    Awake,
    Skin,
    Granite,
    Molten,
    Crumbling,
    Fists,
    Brooding,
    Smashing,
    Heating { heat: i32 },
    Erupting { turn: u8 },
    Flailing,
    Stunned,
    Rubble,
}

#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// The hero's sword hits with this force.
    Slash(i32),
    Dart,
    Bash,
    /// The golem's own move.
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stat {
    Health,
    Might,
    Armour,
}

/// All that the states read and change.
#[derive(Clone)]
pub struct Arena {
    pub hero_health: i32,
    pub golem: Sheet<Stat, &'static str>,
    /// Actions write here, and the caller decides what to do with it.
    pub story: Vec<String>,
}

impl Arena {
    pub fn tell(&mut self, line: impl Into<String>) {
        self.story.push(line.into());
    }

    fn hit_hero(&mut self, verb: &str) {
        let damage = self.golem.value(&Might);
        self.hero_health -= damage;
        self.tell(format!("The golem {verb} for {damage}."));
    }
}

impl State for Golem {
    type Event = Event;
    type Context<'a> = Arena;
    type Refusal = &'static str;

    fn parent(&self) -> Option<Self> {
        match self {
            Alive | Rubble => None,
            Awake | Stunned => Some(Alive),
            Skin | Fists => Some(Awake),
            Granite | Molten | Crumbling => Some(Skin),
            Brooding | Smashing | Heating { .. } | Erupting { .. } | Flailing => Some(Fists),
        }
    }

    fn initial(&self) -> Option<Self> {
        match self {
            Alive => Some(Awake),
            Skin => Some(Granite),
            Fists => Some(Brooding),
            _ => None,
        }
    }

    fn react(&self, event: &Event, _: &Arena) -> Result<Reaction<Self>, &'static str> {
        Ok(match (self, event) {
            (Brooding, Event::Move) => Reaction::Go(Smashing),
            (Smashing, Event::Move) => Reaction::Go(Brooding),
            (Heating { heat: 1 }, Event::Move) => Reaction::Update(Heating { heat: 2 }),
            (Heating { .. }, Event::Move) => Reaction::Go(Erupting { turn: 1 }),
            (Erupting { .. } | Flailing | Stunned, Event::Move) => Reaction::Stay,
            // A refusal in one region stops the event in all regions.
            (Crumbling, Event::Bash) => return Err("a crumbling golem feels nothing"),
            // Events go up to the parent state, so these rules are written once and apply in every
            // phase.
            (Awake, Event::Bash) => Reaction::Go(Stunned),
            (Alive, Event::Slash(_) | Event::Dart) => Reaction::Stay,
            _ => Reaction::Pass,
        })
    }

    fn automatic(&self, Arena { golem, .. }: &Arena) -> Reaction<Self> {
        let down_to_thirds = |thirds| golem.pool(&Health) <= golem.value(&Health) * thirds / 3;
        match self {
            Granite if down_to_thirds(2) => Reaction::Go(Molten),
            Brooding | Smashing if down_to_thirds(2) => Reaction::Go(Heating { heat: 1 }),
            Molten if down_to_thirds(1) => Reaction::Go(Crumbling),
            Heating { .. } | Erupting { .. } if down_to_thirds(1) => Reaction::Go(Flailing),
            Alive if down_to_thirds(0) => Reaction::Go(Rubble),
            _ => Reaction::Pass,
        }
    }

    fn timeout(&self) -> Option<Timeout<Self>> {
        match self {
            Erupting { turn: 3 } => Some(Timeout::go(1, Heating { heat: 1 })),
            Erupting { turn } => Some(Timeout::go(1, Erupting { turn: turn + 1 })),
            Stunned => Some(Timeout::go(2, Awake)),
            _ => None,
        }
    }

    fn modifiers(&self, grant: Grant, arena: &mut Arena) {
        let (source, modifiers): (_, &[_]) = match *self {
            Granite => ("granite", &[Modifier::flat(Armour, 4)]),
            Molten => ("molten", &[Modifier::flat(Might, 2), Modifier::percent(Might, 25)]),
            Heating { heat } => ("heat", &[Modifier::flat(Armour, -heat)]),
            Erupting { .. } => ("eruption", &[Modifier::compound(Might, 50)]),
            Crumbling => ("crumbling", &[Modifier::percent(Might, 50)]),
            Stunned => ("stun", &[Modifier::flat(Armour, -5)]),
            _ => return,
        };
        grant.to(arena.golem.stats_mut(), source, modifiers);
    }

    fn act(&self, event: &Event, arena: &mut Arena) {
        match (self, event) {
            (_, Event::Slash(force)) => {
                let damage = (force - arena.golem.value(&Armour)).max(0);
                arena.golem.adjust(&Health, -damage);
                arena.tell(format!("The hero slashes for {damage}."));
            }
            (_, Event::Dart) => {
                let poison = Condition::new("poison").with_each_turn(Health, -2).with_turns(5);
                let stacked = arena.golem.add(poison.with_stacking(Stacking::UpTo(3)));
                let stacks = arena.golem.conditions().filter(|it| it.name == "poison").count();
                let note = if stacked == Stacked::Replaced { ", the most it can hold" } else { "" };
                arena.tell(format!("The hero's dart hits: poison ×{stacks}{note}."));
            }
            (_, Event::Bash) => arena.tell("The hero bashes with her shield."),
            (Brooding, Event::Move) => arena.tell("The golem raises its fists."),
            (Smashing, Event::Move) => arena.hit_hero("smashes"),
            (Heating { .. }, Event::Move) => arena.tell("The golem grows hotter."),
            (Erupting { .. }, Event::Move) => arena.hit_hero("erupts"),
            (Stunned, Event::Move) => arena.tell("The golem sways."),
            (_, Event::Move) => arena.hit_hero("flails"),
        }
    }

    fn enter(&self, arena: &mut Arena) {
        match self {
            Granite => arena.tell("** The golem's skin sets to granite."),
            Molten => arena.tell("** The golem glows molten."),
            Crumbling => {
                arena.golem.add(Condition::new("decay").with_each_turn(Health, -3));
                arena.tell("** The golem starts to crumble.");
            }
            Stunned => arena.tell("** The golem is stunned."),
            Rubble => arena.tell("** The golem falls to rubble."),
            _ => {}
        }
    }
}

impl Chart for Golem {
    fn regions(&self) -> Vec<Self> {
        if *self == Awake { vec![Skin, Fists] } else { vec![] }
    }

    fn history(&self) -> Option<History> {
        (*self == Awake).then_some(History::Deep)
    }
}
