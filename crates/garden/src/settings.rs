//! How a game is set up.

use crate::chance::{Dice, Generator};
use crate::factory::Catalog;
use crate::garden::Meadow;
use crate::strategy::{Schedule, Tagging};
use crate::tagging::TagAnyone;
use crate::{Movement, Size, Species, create_bee, create_flower, presets};

/// What [`Garden::new`](crate::Garden::new) makes. The default is Angry Bees: see [`presets`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub(crate) ticks: u32,
    pub(crate) regrowth: Regrowth,
    bees: u32,
    flowers: u32,
    reach: u8,
    size: Option<Size>,
    tagging: Option<Schedule<Tagging<Species, Movement>>>,
    seedlings: Catalog<Seedling>,
}

/// The prototype of a flower, whose name is its name in a [`Catalog`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Seedling {
    /// Rolled for each flower as it is planted.
    pub points: Dice,
}

impl Seedling {
    /// A flower that starts with a roll of `points`.
    pub fn new(points: Dice) -> Self {
        Self { points }
    }
}

/// How flowers get their points back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Regrowth {
    /// They regrow each time that this many ticks have been played, or never if it is 0.
    pub every: u32,
    /// What each gains.
    pub points: u32,
    /// The most points that a flower regrows to. A flower that has more keeps it.
    pub up_to: u32,
}

/// Why a garden cannot be made from these [`Settings`].
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// There are more than [`Settings::MAX_CHARACTERS`].
    #[error(
        "{bees} bees and {flowers} flowers are more than the {} characters that a garden can start with",
        Settings::MAX_CHARACTERS
    )]
    TooMany {
        /// The bees asked for.
        bees: u32,
        /// The flowers asked for.
        flowers: u32,
    },
    /// The field has fewer cells than there are bees, or than there are flowers.
    #[error("{count} {species}s do not fit on a {size} field")]
    NoRoom {
        /// Who does not fit.
        species: Species,
        /// How many of them were asked for.
        count: u32,
        /// The field's size.
        size: Size,
    },
    /// Flowers are wanted, but the catalog of seedlings is empty.
    #[error("there are no seedlings to grow flowers from")]
    NoSeedlings,
    /// A seedling's dice can roll less than 0.
    #[error("seedling {name:?} could start with fewer than 0 points, from {points}")]
    NegativePoints {
        /// The seedling's name.
        name: String,
        /// Its dice.
        points: Dice,
    },
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl std::fmt::Debug for SettingsError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            ticks: presets::TICKS,
            regrowth: presets::REGROWTH,
            bees: presets::BEES,
            flowers: presets::FLOWERS,
            reach: presets::REACH,
            size: None,
            tagging: None,
            seedlings: presets::seedlings(),
        }
    }
}

impl Settings {
    /// The most bees and flowers, together, that a garden can start with.
    pub const MAX_CHARACTERS: u32 = 1_000_000;

    /// Sets the length of the game.
    #[must_use]
    pub fn with_ticks(self, ticks: u32) -> Self {
        Self { ticks, ..self }
    }

    /// Sets the number of bees, which are named `Bee 1` onward.
    #[must_use]
    pub fn with_bees(self, bees: u32) -> Self {
        Self { bees, ..self }
    }

    /// Sets the number of flowers.
    #[must_use]
    pub fn with_flowers(self, flowers: u32) -> Self {
        Self { flowers, ..self }
    }

    /// Sets how far away the starting bees can tag.
    #[must_use]
    pub fn with_reach(self, reach: u8) -> Self {
        Self { reach, ..self }
    }

    /// Fixes the field's size. Otherwise it is 28×14, and beyond 18 characters its area grows in
    /// proportion to them.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Sets how flowers regrow.
    #[must_use]
    pub fn with_regrowth(self, regrowth: Regrowth) -> Self {
        Self { regrowth, ..self }
    }

    /// Sets the tag rules and when they switch, in place of [`presets::schedule`]. Tagging a
    /// target that they have no rule for changes nothing, but is still an [`Event`](crate::Event).
    #[must_use]
    pub fn with_tagging(self, tagging: Schedule<Tagging<Species, Movement>>) -> Self {
        Self { tagging: Some(tagging), ..self }
    }

    /// Sets the prototypes that the flowers grow from, each in turn in the catalog's order.
    #[must_use]
    pub fn with_seedlings(self, seedlings: Catalog<Seedling>) -> Self {
        Self { seedlings, ..self }
    }

    /// The field as play begins: first the bees, and then the flowers.
    pub(crate) fn plant(&self, rng: &mut Generator) -> Result<Meadow, SettingsError> {
        let size = self.check()?;
        let tagging = self.tagging.clone().unwrap_or_else(|| presets::schedule(self.ticks));
        let mut field = Meadow::new(size, TagAnyone(tagging));
        for (number, &kind) in (1..=self.bees).zip(presets::BEE_MOVEMENTS.iter().cycle()) {
            let mut bee = create_bee(kind).with_reach(self.reach);
            bee.character.name = format!("Bee {number}");
            field.scatter(bee, rng).expect("the room was checked");
        }
        for (name, seedling) in self.seedlings.iter().cycle().take(self.flowers as usize) {
            let flower = create_flower(name, seedling.points.roll(rng).unsigned_abs());
            field.scatter(flower, rng).expect("the room was checked");
        }
        Ok(field)
    }

    fn check(&self) -> Result<Size, SettingsError> {
        let &Self { bees, flowers, .. } = self;
        let characters = bees.saturating_add(flowers);
        if characters > Self::MAX_CHARACTERS {
            return Err(SettingsError::TooMany { bees, flowers });
        }
        let size = self.size.unwrap_or_else(|| size_for(characters));
        for (species, count) in [(Species::Bee, bees), (Species::Flower, flowers)] {
            if count > size.area() {
                return Err(SettingsError::NoRoom { species, count, size });
            }
        }
        if flowers > 0 && self.seedlings.is_empty() {
            return Err(SettingsError::NoSeedlings);
        }
        match self.seedlings.iter().find(|(_, seedling)| seedling.points.min() < 0) {
            Some((name, Seedling { points })) => {
                Err(SettingsError::NegativePoints { name: name.into(), points: points.clone() })
            }
            None => Ok(size),
        }
    }
}

/// A field about twice as wide as high, with as many cells for each character as the preset has.
fn size_for(characters: u32) -> Size {
    let usual = presets::BEES + presets::FLOWERS;
    let area = (presets::AREA * characters.max(usual)).div_ceil(usual);
    let height = (area / 2).isqrt();
    Size::new(area.div_ceil(height) as u16, height as u16).expect("the most characters fit")
}
