//! Walls and movement costs on a grid.

#[cfg(feature = "serde")]
mod save;
mod shared;
mod sight;
mod text;
mod tile;

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::{fmt, iter};

use self::shared::*;
pub use self::text::TerrainError;
pub use self::tile::{Directions, Tile};
use crate::field::Offset;
use crate::{Cell, FieldRefusal, Map, Size};

/// The steps out of a cell, in the order that breaks ties: the straight ones come first.
static STEPS: [Offset; 8] = [[0, -1], [-1, 0], [1, 0], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];

/// A grid of walls and floors. It finds paths, as a [`Map`], and lines of sight, alone or as part
/// of a [`Field`](crate::Field).
///
/// A step costs what the tile that it enters costs, whether it is straight or diagonal. A diagonal
/// step never cuts a corner: both cells beside it must be free of walls.
///
/// ```
/// use game_patterns_strategy::{Cell, Map, NoPath, Terrain, Tile};
///
/// let mut cellar: Terrain = "..#..\n\
///                            ..#..\n\
///                            ..#3.".parse()?;
/// let (rat, cheese, door) = (Cell::new(0, 2), Cell::new(4, 2), Cell::new(2, 0));
/// assert_eq!(cellar.path(rat, cheese), Err(NoPath::Unreachable));
///
/// cellar.set(door, Tile::FLOOR)?;
/// assert_eq!(cellar.path(rat, cheese)?.cost, 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Terrain {
    size: Size,
    directions: Directions,
    /// Clones share their rows, and a change copies only those that it touches.
    rows: Shared<[Shared<[Spot]>]>,
    /// How many tiles are walls, and how many are plain floor.
    walls: u32,
    floors: u32,
    /// The sum of [`tile_hash`] over all cells, kept up to date so that hashing reads no tiles.
    tiles_hash: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Spot {
    tile: Tile,
    /// A bit for each of `STEPS` that no wall or edge forbids, kept so that searches need not look.
    exits: u8,
}

impl Terrain {
    /// Plain floor everywhere, in eight directions.
    pub fn open(size: Size) -> Self {
        // All rows but the first and the last are alike, so three of them serve any height.
        let few = Self::from_fn(size.at_most_rows(3), |_| Tile::FLOOR).rows;
        let last = size.height() - 1;
        let like = |y: u16| if y == last { few.len() - 1 } else { y.min(1).into() };
        let rows = (0..=last).map(|y| few[like(y)].clone()).collect();
        Self {
            size,
            directions: Directions::Eight,
            rows,
            walls: 0,
            floors: size.area(),
            tiles_hash: 0,
        }
    }

    /// The tiles that a function gives, in eight directions. It is asked in reading order.
    pub fn from_fn(size: Size, tile_at: impl FnMut(Cell) -> Tile) -> Self {
        Self::from_tiles(size, &size.cells().map(tile_at).collect::<Vec<_>>())
    }

    /// There must be a tile for each cell, in reading order.
    fn from_tiles(size: Size, tiles: &[Tile]) -> Self {
        let at = |cell: Cell| tiles[size.index(cell) as usize];
        let spot = |cell| Spot { tile: at(cell), exits: exits_of(cell, size, at) };
        let row = |y| (0..size.width()).map(|x| spot(Cell::new(x, y))).collect();
        let count = |wanted| tiles.iter().filter(|&&tile| tile == wanted).count() as u32;
        let hashes = (0..).zip(tiles).map(|(index, &tile)| tile_hash(index, tile));
        Self {
            size,
            directions: Directions::Eight,
            rows: (0..size.height()).map(row).collect(),
            walls: count(Tile::WALL),
            floors: count(Tile::FLOOR),
            tiles_hash: hashes.fold(0, u64::wrapping_add),
        }
    }

    /// Sets whether steps may be diagonal.
    #[must_use]
    pub fn with_directions(self, directions: Directions) -> Self {
        Self { directions, ..self }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether steps may be diagonal.
    pub fn directions(&self) -> Directions {
        self.directions
    }

    /// The tile in a cell. Beyond the edge it is a wall.
    #[inline]
    pub fn get(&self, cell: Cell) -> Tile {
        self.spot(cell).map_or(Tile::WALL, |spot| spot.tile)
    }

    /// Changes a tile, as when a door opens, and returns the old one.
    ///
    /// # Errors
    /// If the cell is beyond the edge.
    pub fn set(&mut self, cell: Cell, tile: Tile) -> Result<Tile, FieldRefusal> {
        let size = self.size;
        let old = self.spot(cell).ok_or(FieldRefusal::OffField { cell, size })?.tile;
        self.spot_mut(cell).tile = tile;
        self.walls = self.walls + u32::from(tile.is_wall()) - u32::from(old.is_wall());
        self.floors = self.floors + u32::from(tile == Tile::FLOOR) - u32::from(old == Tile::FLOOR);
        let [added, removed] = [tile, old].map(|tile| tile_hash(size.index(cell), tile));
        self.tiles_hash = self.tiles_hash.wrapping_add(added).wrapping_sub(removed);
        for near in STEPS.iter().filter_map(|&step| size.shift(cell, step)).chain([cell]) {
            self.spot_mut(near).exits = exits_of(near, size, |cell| self.get(cell));
        }
        Ok(old)
    }

    /// Whether it is as [`Terrain::open`] made it.
    #[inline]
    pub(crate) fn is_open(&self) -> bool {
        self.floors == self.size.area() && self.directions == Directions::Eight
    }

    /// The number of cells that can be stood in.
    pub(crate) fn room(&self) -> u32 {
        self.size.area() - self.walls
    }

    /// Where one step leads, if it can be taken.
    #[inline]
    pub(crate) fn shift(&self, from: Cell, step: Offset) -> Option<Cell> {
        let to = self.size.shift(from, step)?;
        (self.is_open() || self.exits(from).any(|exit| exit == to)).then_some(to)
    }

    #[inline]
    fn spot(&self, cell: Cell) -> Option<&Spot> {
        self.rows.get(usize::from(cell.y))?.get(usize::from(cell.x))
    }

    fn spot_mut(&mut self, cell: Cell) -> &mut Spot {
        let row = &mut Shared::make_mut(&mut self.rows)[usize::from(cell.y)];
        &mut Shared::make_mut(row)[usize::from(cell.x)]
    }
}

/// Zobrist hashing: a well-mixed number for each tile in each cell, and 0 for plain floor.
fn tile_hash(index: u32, tile: Tile) -> u64 {
    if tile == Tile::FLOOR {
        return 0;
    }
    // The mixing steps of SplitMix64.
    let mut bits =
        (u64::from(index) << 8 | u64::from(tile.cost())).wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

fn exits_of(cell: Cell, size: Size, tile_at: impl Fn(Cell) -> Tile) -> u8 {
    if tile_at(cell).is_wall() {
        return 0;
    }
    let is_floor = |step| size.shift(cell, step).is_some_and(|near| !tile_at(near).is_wall());
    let is_clear = |[dx, dy]: Offset| is_floor([dx, dy]) && is_floor([dx, 0]) && is_floor([0, dy]);
    (0..8).filter(|&bit| is_clear(STEPS[bit])).map(|bit| 1 << bit).sum()
}

/// Exits come in the order up, left, right, down, up-left, up-right, down-left, down-right. So of
/// equally cheap paths, the one that goes straight for longest is taken.
impl Map for Terrain {
    type Position = Cell;

    #[inline]
    fn exits(&self, of: Cell) -> impl Iterator<Item = Cell> {
        let allowed = if self.directions == Directions::Four { 0b1111 } else { u8::MAX };
        let mut left = self.spot(of).map_or(0, |spot| spot.exits & allowed);
        iter::from_fn(move || {
            let &[dx, dy] = STEPS.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(Cell::new(of.x.wrapping_add_signed(dx), of.y.wrapping_add_signed(dy)))
        })
    }

    #[inline]
    fn index(&self, of: Cell) -> u32 {
        self.size.index(of)
    }

    #[inline]
    fn cost(&self, of: Cell) -> u8 {
        self.get(of).cost()
    }

    #[inline]
    fn fewest_steps(&self, from: Cell, to: Cell) -> u32 {
        let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        match self.directions {
            Directions::Four => u32::from(across) + u32::from(down),
            Directions::Eight => across.max(down).into(),
        }
    }

    /// Whether no wall stands on the line between the centres of two cells. The answer is the same
    /// both ways. A wall is seen, and hides what is behind it; a line that only touches the edge of
    /// a wall is not blocked.
    #[inline]
    fn sees(&self, from: Cell, to: Cell) -> bool {
        let are_inside = self.size.contains(from) && self.size.contains(to);
        are_inside && (self.walls == 0 || self.is_line_clear(from, to))
    }
}

impl PartialEq for Terrain {
    fn eq(&self, other: &Self) -> bool {
        // The largest terrains are usually open or clones, and then no tile needs to be read.
        let are_alike = |(a, b)| Shared::ptr_eq(a, b) || a == b;
        (self.size, self.directions, self.floors) == (other.size, other.directions, other.floors)
            && (self.is_open() || self.rows.iter().zip(other.rows.iter()).all(are_alike))
    }
}

impl Eq for Terrain {}

/// Every tile counts, but the time does not depend on the size, so a search can hash at every step.
impl Hash for Terrain {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, self.directions, self.tiles_hash).hash(state);
    }
}

impl fmt::Debug for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut terrain = f.debug_struct("Terrain");
        terrain.field("size", &self.size).field("directions", &self.directions);
        terrain.field("walls", &self.walls).finish_non_exhaustive()
    }
}
