//! Bees and flowers, and the Simple Factory idiom that makes them.

use std::fmt;

use crate::strategy::{Layer, Piece, Profile, SetPoints};
use crate::{Movement, presets};

/// Bee or flower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Species {
    /// Tags, and plays to win.
    Bee,
    /// Is tagged, and regrows.
    Flower,
}

impl Species {
    /// Bees fly; flowers are on the ground and tag nobody.
    pub(crate) fn allows(self, layer: Layer, reach: Option<u8>) -> bool {
        match self {
            Self::Bee => layer == Layer::Flying,
            Self::Flower => layer == Layer::Ground && reach.is_none(),
        }
    }
}

impl fmt::Display for Species {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Bee => "bee",
            Self::Flower => "flower",
        })
    }
}

/// A bee or a flower. It holds no behaviour: that is its [`Movement`], which can be swapped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Creature {
    /// A flower's name decides what tagging it does. Names need not be unique.
    pub name: String,
    /// Bee or flower.
    pub species: Species,
    /// A bee's score, or what a flower has to give.
    pub points: u32,
}

impl Profile for Creature {
    type Kind = Species;

    #[inline]
    fn kind(&self) -> Species {
        self.species
    }

    #[inline]
    fn name(&self) -> &str {
        &self.name
    }

    #[inline]
    fn points(&self) -> u32 {
        self.points
    }
}

impl SetPoints for Creature {
    #[inline]
    fn set_points(&mut self, points: u32) {
        self.points = points;
    }
}

/// A bee named `Bee` with no points, ready for [`Garden::add`](crate::Garden::add).
///
/// This is the Simple Factory idiom: the caller names a kind, and one function knows what goes
/// into it.
///
/// ```
/// use game_patterns_garden::{Movement, create_bee};
///
/// let mut maya = create_bee(Movement::Greedy);
/// maya.character.name = "Maya".into();
/// assert_eq!(maya.reach, Some(1));
/// ```
#[doc(alias = "SimpleFactory")]
pub fn create_bee(kind: Movement) -> Piece<Creature, Movement> {
    let bee = Creature { name: "Bee".into(), species: Species::Bee, points: 0 };
    Piece::new(bee, kind).with_layer(Layer::Flying).with_reach(presets::REACH)
}

/// A flower that does not move and tags nobody, ready for [`Garden::add`](crate::Garden::add).
pub fn create_flower(name: impl Into<String>, points: u32) -> Piece<Creature, Movement> {
    let flower = Creature { name: name.into(), species: Species::Flower, points };
    Piece::new(flower, Movement::Stationary).with_layer(Layer::Ground)
}
