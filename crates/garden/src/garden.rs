//! A whole game.

use std::cmp::Reverse;

use crate::chance::{Generator, RandomSource};
use crate::strategy::{self, Field, Grid, Piece, Sighting, Tagging};
use crate::tagging::TagAnyone;
use crate::{
    Cell, Creature, Event, Id, Movement, Regrowth, Rules, Settings, SettingsError, Size, Species,
    Tagged,
};

pub(crate) type Meadow = Field<Creature, Movement, TagAnyone>;

/// A game of Angry Bees, its generator included.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "UncheckedGarden"))]
pub struct Garden {
    ticks: u32,
    regrowth: Regrowth,
    generator: Generator,
    field: Meadow,
}

/// A bee or a flower as it stands in a [`Garden`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Resident<'g> {
    /// Who it is.
    pub id: Id,
    /// Its name.
    pub name: &'g str,
    /// Bee or flower.
    pub species: Species,
    /// Its points.
    pub points: u32,
    /// Where it is.
    pub cell: Cell,
    /// Its move strategy at this moment.
    pub movement: Movement,
}

/// Why a [`Garden`] refused a call, which then changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Every tick has been played.
    #[error("the game is over, after {ticks} ticks")]
    GameOver {
        /// The length of the game.
        ticks: u32,
    },
    /// A piece's layer or reach is not one that its species can have.
    #[error("this {species} is a misfit: bees fly, and flowers are on the ground and tag nobody")]
    Misfit {
        /// The piece's species.
        species: Species,
    },
    /// The field refused the change.
    #[error(transparent)]
    Field(#[from] strategy::FieldRefusal),
}

impl Garden {
    /// A game at tick 0, with everyone in a random cell.
    ///
    /// # Errors
    /// If there are too many characters for the limit or the field, or the seedlings are not valid.
    pub fn new(settings: &Settings, seed: u64) -> Result<Self, SettingsError> {
        let mut generator = Generator::new(seed);
        let field = settings.plant(&mut generator)?;
        Ok(Self { ticks: settings.ticks, regrowth: settings.regrowth, generator, field })
    }

    /// Plays one tick: everyone plans, each bee in turn moves and tags, and flowers may regrow.
    ///
    /// # Errors
    /// If the game is over.
    pub fn tick(&mut self, on_event: impl FnMut(Event)) -> Result<(), Refusal> {
        let mut generator = self.generator.clone();
        self.tick_with(&mut generator, on_event)?;
        self.generator = generator;
        Ok(())
    }

    /// Plays one tick with draws from `rng`, such as scripted ones, in place of the game's own.
    ///
    /// # Errors
    /// If the game is over.
    pub fn tick_with(
        &mut self,
        rng: &mut (impl RandomSource + ?Sized),
        mut on_event: impl FnMut(Event),
    ) -> Result<(), Refusal> {
        self.check_playing()?;
        let (tick, rules) = (self.now(), self.rules());
        if tick > 0 && self.field.tagging().0.next_switch(tick - 1) == Some(tick) {
            on_event(Event::Switched { tick, rules });
        }
        self.field.tick(rng, |field, tag| {
            if let (Some(target), Some(&was)) = (field.get(tag.target), field.strategy(tag.tagger))
            {
                on_event(Event::Tagged(Tagged {
                    tick,
                    rules,
                    bee: tag.tagger,
                    target: tag.target,
                    species: target.character.species,
                    had: tag.outcome.had,
                    lost: tag.outcome.lost,
                    gained: tag.outcome.gained,
                    was,
                    becomes: tag.outcome.tagger_becomes,
                }));
            }
            field.apply_tag(tag);
        });
        if self.now().is_multiple_of(self.regrowth.every) {
            on_event(Event::Regrew { tick, points: self.regrow() });
        }
        Ok(())
    }

    /// Plays every tick that is left.
    pub fn play(&mut self, mut on_event: impl FnMut(Event)) {
        while self.tick(&mut on_event).is_ok() {}
    }

    /// Swaps a creature's move strategy, and returns the old one.
    ///
    /// # Errors
    /// If the game is over, or the creature is not in the garden.
    pub fn set_movement(&mut self, id: Id, movement: Movement) -> Result<Movement, Refusal> {
        self.check_playing()?;
        Ok(self.field.set_strategy(id, movement)?)
    }

    /// Adds what [`create_bee`](crate::create_bee) or [`create_flower`](crate::create_flower) made.
    ///
    /// # Errors
    /// If the game is over, or the cell is off the field or has one of the same species. Also if
    /// the piece was moved to another layer, or is a flower that was given a reach.
    pub fn add(&mut self, piece: Piece<Creature, Movement>, cell: Cell) -> Result<Id, Refusal> {
        self.check_playing()?;
        let species = piece.character.species;
        if !species.allows(piece.layer, piece.reach) {
            return Err(Refusal::Misfit { species });
        }
        Ok(self.field.add(piece, cell)?)
    }

    /// Takes a creature out of the game.
    ///
    /// # Errors
    /// If the game is over, or the creature is not in the garden.
    pub fn remove(&mut self, id: Id) -> Result<Piece<Creature, Movement>, Refusal> {
        self.check_playing()?;
        Ok(self.field.remove(id)?)
    }

    /// One creature, or `None` if it is not in the garden.
    pub fn get(&self, id: Id) -> Option<Resident<'_>> {
        self.resident(self.field.get(id)?)
    }

    /// Every creature, in the order created.
    pub fn iter(&self) -> impl Iterator<Item = Resident<'_>> {
        self.field.iter().filter_map(|seen| self.resident(seen))
    }

    /// The bees, in the order created.
    pub fn bees(&self) -> impl Iterator<Item = Resident<'_>> {
        self.iter().filter(|resident| resident.species == Species::Bee)
    }

    /// The flowers, in the order created.
    pub fn flowers(&self) -> impl Iterator<Item = Resident<'_>> {
        self.iter().filter(|resident| resident.species == Species::Flower)
    }

    /// The bees from the most points down; in a tie, the first created comes first.
    pub fn standings(&self) -> Vec<Resident<'_>> {
        let mut bees: Vec<_> = self.bees().collect();
        bees.sort_by_key(|bee| Reverse(bee.points));
        bees
    }

    /// Once the game is over, the winners: every bee that has the most points.
    #[doc(alias = "winners")]
    pub fn outcome(&self) -> Option<Vec<Resident<'_>>> {
        self.is_over().then(|| {
            let most = self.bees().map(|bee| bee.points).max();
            self.bees().filter(|bee| Some(bee.points) == most).collect()
        })
    }

    /// Whether every tick has been played.
    pub fn is_over(&self) -> bool {
        self.now() == self.ticks
    }

    /// The number of ticks played, which is also the number of the next.
    pub fn now(&self) -> u32 {
        self.field.now()
    }

    /// The length of the game.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The tag rules of the next tick, or of the last once the game is over.
    pub fn rules(&self) -> Rules {
        match self.field.tagging().0.at(self.now().min(self.ticks.saturating_sub(1))) {
            Tagging::Standard { .. } => Rules::Standard,
            _ => Rules::Advanced,
        }
    }

    /// The tick at which the tag rules next switch, if they do before the end.
    pub fn next_switch(&self) -> Option<u32> {
        self.field.tagging().0.next_switch(self.now()).filter(|&tick| tick < self.ticks)
    }

    /// The field's width and height.
    pub fn size(&self) -> Size {
        self.field.size()
    }

    fn resident<'g>(&self, seen: Sighting<'g, Grid<Creature>>) -> Option<Resident<'g>> {
        let Sighting { id, position: cell, character } = seen;
        let &Creature { ref name, species, points } = character;
        Some(Resident { id, name, species, points, cell, movement: *self.field.strategy(id)? })
    }

    /// Returns the points that all the flowers gained.
    fn regrow(&mut self) -> u64 {
        let Regrowth { points, up_to, .. } = self.regrowth;
        let mut total = 0;
        for flower in self.field.iter_mut().filter(|creature| creature.species == Species::Flower) {
            let growth = points.min(up_to.saturating_sub(flower.points));
            flower.points += growth;
            total += u64::from(growth);
        }
        total
    }

    fn check_playing(&self) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::GameOver { ticks: self.ticks }) } else { Ok(()) }
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Garden")]
struct UncheckedGarden {
    ticks: u32,
    regrowth: Regrowth,
    generator: Generator,
    field: Meadow,
}

#[cfg(feature = "serde")]
#[derive(Debug, thiserror::Error)]
enum LoadError {
    #[error("{played} ticks have been played in a game of {ticks}")]
    Overrun { played: u32, ticks: u32 },
    #[error("character {0} cannot be in a garden: {1}")]
    Refused(Id, Refusal),
}

#[cfg(feature = "serde")]
impl TryFrom<UncheckedGarden> for Garden {
    type Error = LoadError;

    fn try_from(unchecked: UncheckedGarden) -> Result<Self, LoadError> {
        let UncheckedGarden { ticks, regrowth, generator, field } = unchecked;
        if field.now() > ticks {
            return Err(LoadError::Overrun { played: field.now(), ticks });
        }
        for Sighting { id, character: &Creature { species, .. }, .. } in field.iter() {
            let grid = field.grid();
            if !grid.layer(id).is_some_and(|layer| species.allows(layer, grid.reach(id))) {
                return Err(LoadError::Refused(id, Refusal::Misfit { species }));
            }
        }
        Ok(Self { ticks, regrowth, generator, field })
    }
}
