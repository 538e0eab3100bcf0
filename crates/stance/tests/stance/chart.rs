//! A machine that tests steer. A state is its path, so `"ab"` is a child of `"a"`, and an event
//! says which state answers it, and how.

use game_patterns_stance::{
    Chart, Machine, MachineRefusal, Reaction, State, Step, Timeout, Transition, Trigger,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct At(pub(crate) String);

pub(crate) fn at(path: &str) -> At {
    At(path.into())
}

pub(crate) fn go(path: &str) -> Reaction<At> {
    Reaction::Go(at(path))
}

pub(crate) fn interrupt(path: &str) -> Reaction<At> {
    Reaction::Interrupt(at(path))
}

#[derive(Clone, Debug)]
pub(crate) struct Order {
    /// The depth of the state that answers.
    pub(crate) depth: usize,
    pub(crate) answer: Result<Reaction<At>, u8>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct World {
    /// `+a` for an entry, `-a` for an exit and `!a` for an action.
    pub(crate) log: Vec<String>,
    /// Each transition, with the length of the log when it was seen.
    pub(crate) seen: Vec<String>,
    pub(crate) automatic: Vec<(At, Reaction<At>)>,
}

/// A path's last letter gives the state its features.
impl State for At {
    type Event = Order;
    type Context<'a> = World;
    type Refusal = u8;

    fn react(&self, order: &Order, _: &World) -> Result<Reaction<Self>, u8> {
        if self.0.len() == order.depth { order.answer.clone() } else { Ok(Reaction::Pass) }
    }

    fn parent(&self) -> Option<Self> {
        (self.0.len() > 1).then(|| at(&self.0[..self.0.len() - 1]))
    }

    fn initial(&self) -> Option<Self> {
        self.0.ends_with('p').then(|| At(format!("{}a", self.0)))
    }

    fn timeout(&self) -> Option<Timeout<Self>> {
        match self.0.chars().last()? {
            's' => Some(Timeout::resume(2)),
            't' => Some(Timeout::go(3, at("b"))),
            'u' => Some(Timeout::interrupt(3, at("s"))),
            'z' => Some(Timeout::go(0, at("b"))),
            _ => None,
        }
    }

    fn automatic(&self, world: &World) -> Reaction<Self> {
        let rule = world.automatic.iter().find(|(state, _)| state == self);
        rule.map_or(Reaction::Pass, |(_, reaction)| reaction.clone())
    }

    fn enter(&self, world: &mut World) {
        world.log.push(format!("+{}", self.0));
    }

    fn exit(&self, world: &mut World) {
        world.log.push(format!("-{}", self.0));
    }

    fn act(&self, _: &Order, world: &mut World) {
        world.log.push(format!("!{}", self.0));
    }

    fn on_transition(&self, transition: Transition<'_, Self, Order>, world: &mut World) {
        let Transition { from: At(from), to: At(to), trigger, .. } = transition;
        let why = if let Trigger::Event(_) = trigger { "Event" } else { &format!("{trigger:?}") };
        world.seen.push(format!("{} {why} in {}: {from} to {to}", world.log.len(), self.0));
    }
}

impl Chart for At {}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Run {
    pub(crate) machine: Machine<At>,
    pub(crate) world: World,
}

impl Run {
    /// Already started, with an empty log.
    pub(crate) fn new(path: &str) -> Self {
        let machine = Machine::new(at(path), &mut World::default()).unwrap();
        Self { machine, world: World::default() }
    }

    pub(crate) fn order(&mut self, order: &Order) -> Result<Step, MachineRefusal<At, u8>> {
        self.machine.apply(order, &mut self.world)
    }

    /// Has the top state give this answer, and returns the log.
    pub(crate) fn answer(&mut self, reaction: Reaction<At>) -> String {
        self.order(&Order { depth: 1, answer: Ok(reaction) }).unwrap();
        self.log()
    }

    pub(crate) fn tick(&mut self) -> String {
        self.machine.tick(&mut self.world).unwrap();
        self.log()
    }

    pub(crate) fn log(&mut self) -> String {
        self.world.seen.clear();
        std::mem::take(&mut self.world.log).join(" ")
    }

    pub(crate) fn interrupted(&self) -> Vec<&str> {
        self.machine.interrupted().map(|state| state.0.as_str()).collect()
    }
}
