//! What a terrain is made of.

/// What is in one cell of a [`Terrain`](crate::Terrain): a wall, or a floor with a cost to enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct Tile {
    cost: u8,
}

impl Tile {
    /// Stops every layer, and blocks sight.
    pub const WALL: Self = Self::costing(0);
    /// Costs 1 to enter.
    pub const FLOOR: Self = Self::costing(1);

    /// A floor that takes this many movement points to enter, or for 0 a wall.
    pub const fn costing(cost: u8) -> Self {
        Self { cost }
    }

    /// The usual meaning of a symbol: `#` is a wall, `.` is a floor, and `1` to `9` are costs.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '#' => Some(Self::WALL),
            '.' => Some(Self::FLOOR),
            '1'..='9' => Some(Self::costing(symbol as u8 - b'0')),
            _ => None,
        }
    }

    /// The symbol that [`from_symbol`](Self::from_symbol) reads, or `+` for a cost over 9.
    pub fn symbol(self) -> char {
        match self {
            Self::WALL => '#',
            Self::FLOOR => '.',
            Self { cost } => char::from_digit(cost.into(), 10).unwrap_or('+'),
        }
    }

    /// The movement points that it takes to enter, or 0 for a wall.
    pub const fn cost(self) -> u8 {
        self.cost
    }

    /// Whether it is [`Tile::WALL`].
    pub const fn is_wall(self) -> bool {
        self.cost == 0
    }
}

/// The directions in which a character can step on a [`Terrain`](crate::Terrain).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Directions {
    /// Up, down, left and right.
    Four,
    /// Those four, and the diagonals.
    Eight,
}
