//! A garden, and what the person watching it has chosen.

use std::collections::VecDeque;

use game_patterns::garden::{Cell, Event, Garden, Movement, Resident, Species, Tagged};

const TICKS_PER_SECOND: [u32; 6] = [1, 2, 4, 8, 16, 32];
const TRAIL_TICKS: usize = 5;
const LOG_LINES: usize = 200;

pub struct App {
    pub garden: Garden,
    /// The picked bee's place among the bees.
    pub picked: usize,
    pub paused: bool,
    pub helping: bool,
    pub quit: bool,
    /// Where the bees were in the last few ticks, and how they moved then.
    pub trails: VecDeque<Vec<(Cell, Movement)>>,
    pub log: VecDeque<Entry>,
    speed: usize,
    start: Garden,
}

/// A line of the log.
pub struct Entry {
    pub tick: u32,
    pub text: String,
    /// The strategy that a bee switched to, if this line reports a switch.
    pub becomes: Option<Movement>,
}

impl App {
    pub fn new(garden: Garden, paused: bool) -> Self {
        Self {
            start: garden.clone(),
            garden,
            picked: 0,
            paused,
            helping: false,
            quit: false,
            trails: VecDeque::new(),
            log: VecDeque::new(),
            speed: 2,
        }
    }

    /// Goes back to the first tick. A garden holds its generator, so the same game follows.
    pub fn restart(&mut self) {
        let Self { picked, speed, paused, .. } = *self;
        *self = Self { picked, speed, ..Self::new(self.start.clone(), paused) };
    }

    pub fn is_running(&self) -> bool {
        !(self.paused || self.helping || self.garden.is_over())
    }

    pub fn ticks_per_second(&self) -> u32 {
        TICKS_PER_SECOND[self.speed]
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(TICKS_PER_SECOND.len() - 1);
    }

    pub fn picked_bee(&self) -> Option<Resident<'_>> {
        self.garden.bees().nth(self.picked)
    }

    /// Picks the bee `by` places down the list, and wraps around.
    pub fn pick_next(&mut self, by: isize) {
        let bees = self.garden.bees().count().max(1);
        self.picked = (self.picked as isize + by).rem_euclid(bees as isize) as usize;
    }

    /// The whole of the Strategy pattern, as its user sees it: one call, and no other change.
    pub fn set_movement(&mut self, movement: Movement) {
        let Some((id, name)) = self.picked_bee().map(|bee| (bee.id, bee.name.to_owned())) else {
            return;
        };
        let tick = self.garden.now();
        let (text, becomes) = match self.garden.set_movement(id, movement) {
            Ok(was) if was == movement => (format!("{name} is already {movement}"), None),
            Ok(_) => (format!("You make {name}"), Some(movement)),
            Err(refusal) => (format!("No: {refusal}"), None),
        };
        self.note(Entry { tick, text, becomes });
    }

    pub fn tick(&mut self) {
        let trail = self.garden.bees().map(|bee| (bee.cell, bee.movement)).collect();
        let mut events = Vec::new();
        if self.garden.tick(|event| events.push(event)).is_err() {
            return;
        }
        self.trails.push_back(trail);
        if self.trails.len() > TRAIL_TICKS {
            self.trails.pop_front();
        }
        for event in events {
            let entry = match event {
                Event::Switched { tick, rules, .. } => {
                    Some(Entry { tick, text: format!("{rules} tag rules begin"), becomes: None })
                }
                Event::Tagged(tag) => self.describe(&tag),
                _ => None,
            };
            entry.into_iter().for_each(|entry| self.note(entry));
        }
    }

    /// Leaves out the many tags that change nothing, or only take a point that has just regrown.
    fn describe(&self, tag: &Tagged) -> Option<Entry> {
        let (bee, target) = (self.garden.get(tag.bee)?.name, self.garden.get(tag.target)?.name);
        let becomes = tag.new_movement();
        let text = match (tag.species, tag.gained) {
            _ if becomes.is_some() => format!("{target} makes {bee}"),
            (Species::Bee, gained @ 1..) => format!("{bee} steals {gained} from {target}"),
            (Species::Flower, gained @ 2..) => format!("{bee} takes {gained} from {target}"),
            (Species::Flower, 0) if tag.lost > 1 => format!("{bee} gets nothing: {target}"),
            _ => return None,
        };
        Some(Entry { tick: tag.tick, text, becomes })
    }

    fn note(&mut self, entry: Entry) {
        if self.log.len() == LOG_LINES {
            self.log.pop_front();
        }
        self.log.push_back(entry);
    }
}

/// The letter that marks a strategy on the field. In lower case it is the key that chooses it.
pub fn initial(movement: Movement) -> char {
    movement.to_string().chars().next().unwrap_or('?')
}
