//! What a strategy may read. Nothing here assumes a grid.

use core::fmt;

use crate::{Layer, Map};

/// A place with characters in it: a grid, a graph of rooms, a ring road.
///
/// [`Grid`](crate::Grid) is one. Implement this to run strategies in a world of your own.
pub trait World: Sized {
    /// Identifies a character.
    type Id: Copy + PartialEq;
    /// Where a character can be.
    type Position: Copy + PartialEq;
    /// Your own character type.
    type Character: Profile;

    /// The current tick, which a [`Schedule`](crate::Schedule) and a [`Memory`](crate::Memory) read.
    fn now(&self) -> u32;

    /// One character, or `None` if it is not in the world.
    fn get(&self, id: Self::Id) -> Option<Sighting<'_, Self>>;

    /// Every character. If several targets are equally good, the one that comes first here is
    /// chosen.
    fn iter(&self) -> impl Iterator<Item = Sighting<'_, Self>>;

    /// How far it is from one position to another.
    fn distance(&self, from: Self::Position, to: Self::Position) -> u32;

    /// The positions one step away, always in the same order.
    fn neighbours(&self, of: Self::Position) -> impl Iterator<Item = Self::Position>;

    /// Where a position lies on a flat map, so that [`Survey::nearest`](crate::Survey::nearest)
    /// can skip whole regions. No [`distance`](Self::distance) may be less than the gap between
    /// its two ends along either axis.
    ///
    /// The default puts everything in one spot. That is right for any world, but makes each
    /// search look at every character of the kind.
    fn coordinates(&self, of: Self::Position) -> [i32; 2] {
        let _ = of;
        [0, 0]
    }
}

/// A [`World`] in which [`ByPath`](crate::ByPath) can find its way.
pub trait Walkable: World {
    /// What is walked on: a [`Terrain`](crate::Terrain) that the world keeps, or the world itself
    /// if it is a [`Map`].
    fn map(&self) -> &impl Map<Position = Self::Position>;

    /// Characters of one layer walk around each other. By default a character has no layer, so any
    /// number of characters can be in one position.
    fn layer(&self, id: Self::Id) -> Option<Layer> {
        let _ = id;
        None
    }
}

/// What the built-in strategies read of a character.
pub trait Profile {
    /// What strategies pick their targets by, usually a small enum.
    type Kind: Clone + PartialEq;

    /// Its kind at this moment, which may change during play.
    fn kind(&self) -> Self::Kind;

    /// Its name, which need not be unique. By default it is empty.
    fn name(&self) -> &str {
        ""
    }

    /// What it is worth: its score, health or gold. By default it is 0.
    fn points(&self) -> u32 {
        0
    }
}

/// A character whose points [`Field::apply_tag`](crate::Field::apply_tag) can change.
pub trait SetPoints: Profile {
    /// Makes [`Profile::points`] return `points`.
    fn set_points(&mut self, points: u32);
}

/// The [`Profile::Kind`] of a world's characters.
pub type KindOf<W> = <<W as World>::Character as Profile>::Kind;

/// A character and its position in a [`World`].
pub struct Sighting<'w, W: World> {
    /// Who it is.
    pub id: W::Id,
    /// Where it is.
    pub position: W::Position,
    /// The character itself.
    pub character: &'w W::Character,
}

// Deriving these traits would require them of the whole world.
impl<W: World> Clone for Sighting<'_, W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<W: World> Copy for Sighting<'_, W> {}

impl<W> fmt::Debug for Sighting<'_, W>
where
    W: World<Id: fmt::Debug, Position: fmt::Debug, Character: fmt::Debug>,
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sighting")
            .field("id", &self.id)
            .field("position", &self.position)
            .field("character", self.character)
            .finish()
    }
}
