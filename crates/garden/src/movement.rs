//! The four move strategies of the game, each a general strategy with flowers as its targets.

use std::fmt;

use crate::chance::RandomSource;
use crate::strategy::{Cell, Grid, Move, MoveStrategy, Sighting, Survey};
use crate::{Creature, Species, presets};

/// How a creature chooses where to go. If targets tie, the first created is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Movement {
    /// Nowhere. Flowers use it.
    Stationary,
    /// To a neighbouring cell.
    Random,
    /// To the flower with the most points.
    Greedy,
    /// To the alphabetically first flower with at least [`presets::ALPHA_MIN_POINTS`].
    Alpha,
}

impl Movement {
    /// Every movement, for a menu.
    pub const ALL: &[Self] = &[Self::Stationary, Self::Random, Self::Greedy, Self::Alpha];
}

impl From<Movement> for Move<Species> {
    #[inline]
    fn from(movement: Movement) -> Self {
        let kind = Species::Flower;
        match movement {
            Movement::Stationary => Self::Stationary,
            Movement::Random => Self::Random,
            Movement::Greedy => Self::Greedy { kind },
            Movement::Alpha => Self::Alpha { kind, min_points: presets::ALPHA_MIN_POINTS },
        }
    }
}

impl MoveStrategy<Grid<Creature>> for Movement {
    #[inline]
    fn plan(
        &mut self,
        me: Sighting<'_, Grid<Creature>>,
        survey: &mut Survey<'_, Grid<Creature>>,
        rng: &mut dyn RandomSource,
    ) -> Option<Cell> {
        Move::from(*self).plan(me, survey, rng)
    }
}

impl fmt::Display for Movement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Stationary => "Stationary",
            Self::Random => "Random",
            Self::Greedy => "Greedy",
            Self::Alpha => "Alpha",
        })
    }
}
