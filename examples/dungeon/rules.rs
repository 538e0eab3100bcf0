//! The game: a `Field` says where everyone is, and a `Timeline` whose turn it is. It is plain data
//! and `Playable`, which is all that undo, saves and a playtest need.

use game_patterns::chance::Generator;
use game_patterns::replay::{Playable, Reveal};
use game_patterns::stance::{Condition, Stance};
use game_patterns::strategy::{Cell, Field, FieldRefusal, Grid, Id, Layer, Map, Sighting, Touch};
use game_patterns::turns::{Timeline, TimelineRefusal, clamp_speed};
use samples::Fallible;
use serde::{Deserialize, Serialize};

use crate::level::Level;
use crate::things::{Blueprints, Kind, Mind, SIGHT, Stat, Thing, spawn};

/// What an action costs on the timeline. A change of stance costs half as much.
pub const ACTION_COST: u16 = 2;

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Dungeon {
    pub field: Field<Thing, Mind, Touch>,
    pub timeline: Timeline<Id>,
    pub hero: Id,
    pub stairs: Cell,
    /// The hero's actions until the light fails.
    pub torch: u32,
    pub dice: Generator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Action {
    /// A step into an enemy is an attack.
    Step(Cell),
    Wait,
    Adopt(Style),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Style {
    Normal,
    Attack,
    Defence,
}

#[derive(Debug, PartialEq)]
pub enum Event {
    Hit { attacker: String, target: String, damage: i32 },
    Gained { name: String, condition: String },
    Adopted(Style),
    Died { name: String },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Escaped,
    Slain,
    Benighted,
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("a wall or the edge of the map is in the way")]
    Blocked,
    #[error("a diagonal step cannot pass the corner of a wall, so go around in two steps")]
    Corner,
    #[error(transparent)]
    Field(#[from] FieldRefusal),
    #[error(transparent)]
    Timeline(#[from] TimelineRefusal<Id>),
}

impl Dungeon {
    pub fn new(level: &Level, blueprints: &Blueprints, seed: u64) -> Fallible<Self> {
        let Level { terrain, start, stairs } = level;
        let torch =
            60 + 3 * terrain.path(*start, *stairs).map_err(|_| "no route from @ to >")?.cost;
        let floors = terrain.size().cells().filter(|&cell| !terrain.get(cell).is_wall()).count();

        let mut field = Field::from_terrain(terrain.clone(), Touch);
        let hero = field.add(spawn(&blueprints.hero), *start)?;
        let (timeline, dice) = (Timeline::new(), Generator::new(seed));
        let mut game = Self { field, timeline, hero, stairs: *stairs, torch, dice };

        for (table, floors_each) in [(&blueprints.monsters, 12), (&blueprints.items, 25)] {
            for _ in 0..(floors / floors_each).min(100) {
                let id = game.field.scatter(spawn(table.pick(&mut game.dice)), &mut game.dice)?;
                // The hero starts with nothing in sight.
                if game.field.get(id).is_some_and(|thing| game.is_in_sight(thing.position)) {
                    game.field.remove(id)?;
                }
            }
        }
        for creature in game.field.iter().filter(|thing| thing.character.kind != Kind::Item) {
            game.timeline.join(creature.id, speed(creature.character))?;
        }
        game.timeline.put_next(&hero)?;
        Ok(game)
    }

    pub fn hero(&self) -> Option<Sighting<'_, Grid<Thing>>> {
        self.field.get(self.hero)
    }

    pub fn is_in_sight(&self, cell: Cell) -> bool {
        let sees = |eye: Cell| eye.distance(cell) <= SIGHT && self.field.terrain().sees(eye, cell);
        self.hero().is_some_and(|hero| sees(hero.position))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.hero() {
            _ if !self.timeline.contains(&self.hero) => Some(Outcome::Slain),
            Some(hero) if hero.position == self.stairs => Some(Outcome::Escaped),
            _ => (self.torch == 0).then_some(Outcome::Benighted),
        }
    }

    /// The hero and the monsters take their turns in the same way.
    fn take_turn(
        &mut self,
        id: Id,
        action: Action,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        self.timeline
            .act(&id, if let Action::Adopt(_) = action { ACTION_COST / 2 } else { ACTION_COST })?;
        self.thing(id)?.sheet.tick(|_| {});
        match action {
            Action::Wait => {}
            Action::Step(cell) => match self.field.step(id, cell) {
                Ok(_) if id == self.hero => self.pick_up(cell, tell)?,
                Err(FieldRefusal::Taken { by, .. }) if [id, by].contains(&self.hero) => {
                    self.strike(id, by, tell)?;
                }
                _ => {}
            },
            Action::Adopt(style) => {
                if self.thing(id)?.sheet.apply(&style.stance()).is_ok() {
                    tell(Event::Adopted(style));
                }
            }
        }
        self.settle(id, tell)
    }

    fn strike(&mut self, id: Id, target: Id, tell: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        let attacker = self.field.get(id).ok_or(FieldRefusal::Unknown(id))?.character;
        let roll = attacker.damage.as_ref().map_or(0, |damage| damage.roll(&mut self.dice));
        let attack = roll.saturating_add(attacker.sheet.value(&Stat::Power));
        let (attacker, condition) = (attacker.name.clone(), attacker.condition.clone());

        let victim = self.thing(target)?;
        let damage = attack.saturating_sub(victim.sheet.value(&Stat::Armour)).max(0);
        victim.sheet.adjust(&Stat::Health, -damage);
        tell(Event::Hit { attacker, target: victim.name.clone(), damage });
        victim.gain(condition.filter(|_| damage > 0), tell);
        self.settle(target, tell)
    }

    fn pick_up(&mut self, cell: Cell, tell: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        if let Some(item) = self.field.grid().at(cell, Layer::Ground) {
            let condition = self.field.remove(item)?.character.condition;
            self.thing(self.hero)?.gain(condition, tell);
        }
        Ok(())
    }

    /// Updates the timeline and the field from a creature's sheet.
    fn settle(&mut self, id: Id, tell: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        let creature = self.thing(id)?;
        if creature.health() > 0 {
            let speed = speed(creature);
            return Ok(self.timeline.set_speed(&id, speed)?);
        }
        tell(Event::Died { name: self.field.remove(id)?.character.name });
        Ok(self.timeline.remove(&id)?)
    }

    fn thing(&mut self, id: Id) -> Result<&mut Thing, FieldRefusal> {
        self.field.get_mut(id).ok_or(FieldRefusal::Unknown(id))
    }
}

impl Playable for Dungeon {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn legal_actions(&self) -> Vec<Action> {
        let Some(hero) = self.hero().filter(|_| !self.is_over()) else { return Vec::new() };
        let steps = self.field.terrain().exits(hero.position).map(Action::Step);
        let is_new = |style: &Style| hero.character.sheet.stance() != Some(&style.stance());
        let styles = [Style::Normal, Style::Attack, Style::Defence].into_iter().filter(is_new);
        steps.chain([Action::Wait]).chain(styles.map(Action::Adopt)).collect()
    }

    /// The hero acts, and then the monsters act until the hero is next.
    fn apply(&mut self, &action: &Action, mut tell: impl FnMut(Event)) -> Result<Reveal, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        if let Action::Step(cell) = action {
            match self.field.check_step(self.hero, cell) {
                Ok(()) | Err(FieldRefusal::Taken { .. }) => {}
                Err(FieldRefusal::Wall(_) | FieldRefusal::OffField { .. }) => {
                    return Err(Refusal::Blocked);
                }
                Err(FieldRefusal::NotAStep { from, to, .. })
                    if from.x.abs_diff(to.x) == 1 && from.y.abs_diff(to.y) == 1 =>
                {
                    return Err(Refusal::Corner);
                }
                Err(refusal) => return Err(refusal.into()),
            }
        }
        self.take_turn(self.hero, action, &mut tell)?;
        self.torch -= 1;
        while let Some(&monster) =
            self.timeline.peek().filter(|&&id| id != self.hero && !self.is_over())
        {
            let step = self.field.plan(monster, &mut self.dice)?;
            self.take_turn(monster, step.map_or(Action::Wait, Action::Step), &mut tell)?;
        }
        // Even with no dice thrown, the hero learns what is now in sight.
        Ok(Reveal::Secret)
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}

impl Style {
    fn stance(self) -> Stance<Stat> {
        match self {
            Self::Normal => Stance::normal(),
            Self::Attack => Stance::attack(Stat::Power, Stat::Armour),
            Self::Defence => Stance::defence(Stat::Power, Stat::Armour),
        }
    }
}

impl Thing {
    fn gain(&mut self, condition: Option<Condition<Stat>>, tell: &mut impl FnMut(Event)) {
        if let Some(condition) = condition {
            tell(Event::Gained { name: self.name.clone(), condition: condition.name.clone() });
            self.sheet.add(condition);
        }
    }
}

fn speed(creature: &Thing) -> u16 {
    clamp_speed(creature.sheet.value(&Stat::Speed))
}
