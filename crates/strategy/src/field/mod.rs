//! A ready-made owner of strategies: characters on a grid, who move and tag once a tick.

mod blocks;
mod cell;
mod grid;
mod occupancy;
mod piece;
mod reach;
mod roster;
#[cfg(feature = "serde")]
mod save;
mod tick;
mod turn;

pub(crate) use self::cell::Offset;
pub use self::cell::{Cell, Size, SizeError};
use self::grid::Body;
pub use self::grid::Grid;
pub use self::piece::{Layer, Piece};
pub use self::roster::Id;
use self::roster::Roster;
pub use self::tick::{Blocked, Tag};
use crate::chance::{RandomSource, between};
use crate::{Move, Profile, Sighting, Tagging, Terrain, Tile, World};

/// Your characters `C` on a grid, each with a move strategy `M`, under one tag strategy `T`.
///
/// [`Field::tick`] has the rules of play, and [`Field::take_turn`] plays one character at a time.
///
/// ```
/// use game_patterns_strategy::chance::Generator;
/// use game_patterns_strategy::{Cell, Field, Move, Piece, Profile, Size, Touch};
///
/// struct Animal(&'static str);
///
/// impl Profile for Animal {
///     type Kind = &'static str;
///     fn kind(&self) -> &'static str { self.0 }
/// }
///
/// let mut yard = Field::new(Size::new(8, 8)?, Touch);
/// let hen = yard.add(Piece::new(Animal("hen"), Move::Stationary), Cell::new(4, 2))?;
/// let fox = yard.add(Piece::new(Animal("fox"), Move::Chase(hen)).with_reach(1), Cell::new(0, 0))?;
///
/// let mut rng = Generator::new(1);
/// while yard.contains(hen) {
///     yard.tick(&mut rng, |yard, tag| drop(yard.remove(tag.target)));
/// }
/// assert_eq!((yard.now(), yard.get(fox).unwrap().position), (3, Cell::new(3, 2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field<C, M = Move<<C as Profile>::Kind>, T = Tagging<<C as Profile>::Kind, M>> {
    grid: Grid<C>,
    /// Has the same ids as the grid.
    minds: Roster<Mind<M>>,
    tagging: T,
    blocked: Blocked,
    next_id: Id,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Mind<M> {
    strategy: M,
    /// Set only within a tick, from the plan until the step.
    target: Option<Cell>,
}

/// Why a [`Field`] refused a call, which then changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FieldRefusal {
    /// The character has been removed, or was never added.
    #[error("character {0} is not on the field")]
    Unknown(Id),
    /// The cell is beyond the edge.
    #[error("cell {cell} is off the {size} field")]
    OffField {
        /// The cell asked for.
        cell: Cell,
        /// The field's size.
        size: Size,
    },
    /// Someone else is in the cell, on the same layer.
    #[error("cell {cell} is taken on the {layer} layer by character {by}")]
    Taken {
        /// The cell asked for.
        cell: Cell,
        /// The layer asked for.
        layer: Layer,
        /// Who is there.
        by: Id,
    },
    /// Every cell is taken on this layer.
    #[error("the {0} layer is full")]
    Full(Layer),
    /// The field has had `u32::MAX` characters added in total.
    #[error("the field has given out all of its ids")]
    OutOfIds,
    /// The cell is a wall.
    #[error("cell {0} is a wall")]
    Wall(Cell),
    /// The cell is not next to the character, or the step is a diagonal that the terrain forbids.
    #[error("no step leads from {from} to {to}")]
    #[non_exhaustive]
    NotAStep {
        /// Where the character is.
        from: Cell,
        /// The cell asked for.
        to: Cell,
    },
}

impl<C: Profile, M, T> Field<C, M, T> {
    /// An empty field of open ground, at tick 0.
    pub fn new(size: Size, tagging: T) -> Self {
        Self::from_terrain(Terrain::open(size), tagging)
    }

    /// An empty field with walls and costs, at tick 0.
    pub fn from_terrain(terrain: Terrain, tagging: T) -> Self {
        let (grid, minds) = (Grid::new(terrain), Roster::new());
        Self { grid, minds, tagging, blocked: Blocked::default(), next_id: Id(0) }
    }

    /// Sets what characters do when someone is in their way.
    #[must_use]
    pub fn with_blocked(self, blocked: Blocked) -> Self {
        Self { blocked, ..self }
    }

    /// Whether [`add`](Self::add) would accept a piece of this layer in this cell.
    ///
    /// # Errors
    /// As for [`add`](Self::add).
    pub fn check(&self, cell: Cell, layer: Layer) -> Result<(), FieldRefusal> {
        self.check_ids()?;
        self.grid.check(cell, layer)
    }

    /// Puts a piece in a cell.
    ///
    /// # Errors
    /// If the cell is off the field, a wall or taken, or the ids have run out.
    pub fn add(&mut self, piece: Piece<C, M>, cell: Cell) -> Result<Id, FieldRefusal> {
        self.check_ids()?;
        let id = self.next_id;
        let Piece { character, strategy, layer, reach } = piece;
        self.grid.insert(id, Body { character, cell, layer, reach })?;
        self.minds.push(id, Mind { strategy, target: None });
        self.next_id.0 += 1;
        Ok(id)
    }

    /// Puts a piece in a random cell, drawing a column and a row until they give a free one.
    ///
    /// # Errors
    /// If the piece's layer is full, or the ids have run out. Nothing is drawn then.
    pub fn scatter(
        &mut self,
        piece: Piece<C, M>,
        rng: &mut (impl RandomSource + ?Sized),
    ) -> Result<Id, FieldRefusal> {
        self.check_ids()?;
        let size = self.size();
        if self.grid.occupancy(piece.layer).len() == self.terrain().room() as usize {
            return Err(FieldRefusal::Full(piece.layer));
        }
        let mut below = |side: u16| between(0, i32::from(side) - 1, rng) as u16;
        // A fair generator almost certainly finds the last free cell in this many tries. The limit
        // stops a generator that is stuck.
        let drawn =
            (0..32 * size.area()).map(|_| Cell::new(below(size.width()), below(size.height())));
        let cell = drawn.chain(size.cells()).find(|&cell| self.grid.is_free(cell, piece.layer));
        let cell = cell.ok_or(FieldRefusal::Full(piece.layer))?;
        self.add(piece, cell)
    }

    /// Takes a character off the field. Every other id stays valid.
    ///
    /// # Errors
    /// If the character is not on the field.
    pub fn remove(&mut self, id: Id) -> Result<Piece<C, M>, FieldRefusal> {
        let removed = self.grid.remove(id).zip(self.minds.remove(id));
        let (Body { character, layer, reach, .. }, Mind { strategy, .. }) =
            removed.ok_or(FieldRefusal::Unknown(id))?;
        Ok(Piece { character, strategy, layer, reach })
    }

    /// Moves a character straight to a cell, however far.
    ///
    /// # Errors
    /// If the character is not on the field, or the cell is off it, a wall or taken by another.
    pub fn place(&mut self, id: Id, cell: Cell) -> Result<(), FieldRefusal> {
        let body = self.grid.bodies.get(id).ok_or(FieldRefusal::Unknown(id))?;
        if body.cell != cell {
            self.grid.check(cell, body.layer)?;
            self.grid.relocate(id, cell);
        }
        Ok(())
    }

    /// Swaps a character's move strategy, and returns the old one. Within a tick, this cancels a
    /// step that the old strategy planned, so that a character which is frozen stops at once.
    ///
    /// # Errors
    /// If the character is not on the field.
    pub fn set_strategy(&mut self, id: Id, strategy: M) -> Result<M, FieldRefusal> {
        let mind = self.minds.get_mut(id).ok_or(FieldRefusal::Unknown(id))?;
        Ok(core::mem::replace(mind, Mind { strategy, target: None }).strategy)
    }

    /// Changes how far a character can tag, from its next turn on.
    ///
    /// # Errors
    /// If the character is not on the field.
    pub fn set_reach(&mut self, id: Id, reach: Option<u8>) -> Result<(), FieldRefusal> {
        self.grid.bodies.get_mut(id).ok_or(FieldRefusal::Unknown(id))?.reach = reach;
        Ok(())
    }

    /// Changes a tile, as when a door opens or shuts, and returns the old one.
    ///
    /// # Errors
    /// If the cell is off the field, or the tile is a wall and someone is there.
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) -> Result<Tile, FieldRefusal> {
        if tile.is_wall() && !self.terrain().get(cell).is_wall() {
            Layer::ALL.into_iter().try_for_each(|layer| self.grid.check(cell, layer))?;
        }
        self.grid.terrain.set(cell, tile)
    }

    /// Swaps the tag strategy from the next tag on, and returns the old one.
    pub fn set_tagging(&mut self, tagging: T) -> T {
        core::mem::replace(&mut self.tagging, tagging)
    }

    /// A character's move strategy, or `None` if it is not on the field.
    pub fn strategy(&self, id: Id) -> Option<&M> {
        self.minds.get(id).map(|mind| &mind.strategy)
    }

    /// The tag strategy.
    pub fn tagging(&self) -> &T {
        &self.tagging
    }

    /// A character and its cell, or `None` if it is not on the field.
    pub fn get(&self, id: Id) -> Option<Sighting<'_, Grid<C>>> {
        self.grid.get(id)
    }

    /// A character to change in any way, or `None` if it is not on the field.
    pub fn get_mut(&mut self, id: Id) -> Option<&mut C> {
        self.grid.bodies.get_mut(id).map(|body| &mut body.character)
    }

    /// Every character and its cell, in the order added.
    pub fn iter(&self) -> impl Iterator<Item = Sighting<'_, Grid<C>>> {
        self.grid.iter()
    }

    /// Every character to change, in the order added.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut C> {
        self.grid.bodies.iter_mut().map(|(_, body)| &mut body.character)
    }

    /// Whether a character is on the field.
    pub fn contains(&self, id: Id) -> bool {
        self.minds.get(id).is_some()
    }

    /// The number of characters.
    pub fn len(&self) -> usize {
        self.minds.len()
    }

    /// Whether there are no characters.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The tick being played, or else the next one, from 0. The clock stops at `u32::MAX`.
    pub fn now(&self) -> u32 {
        self.grid.now
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// Its walls and costs, which find paths and lines of sight.
    pub fn terrain(&self) -> &Terrain {
        self.grid.terrain()
    }

    /// The field as its strategies see it, which can also say who is in a cell.
    pub fn grid(&self) -> &Grid<C> {
        &self.grid
    }

    fn check_ids(&self) -> Result<(), FieldRefusal> {
        if self.next_id.0 == u32::MAX { Err(FieldRefusal::OutOfIds) } else { Ok(()) }
    }
}
