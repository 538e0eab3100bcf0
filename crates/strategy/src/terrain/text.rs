//! Terrain drawn as text, a symbol for each cell and a line for each row.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::{Cell, Size, Terrain, Tile};

/// Why a text is not a [`Terrain`]. Lines and columns count from 1.
#[derive(Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TerrainError {
    /// There are no rows.
    #[error("line 1: the map is empty")]
    Empty,
    /// A row is too long, or there are too many.
    #[error("line {line}: a map's sides are at most {} cells long", Size::MAX_SIDE)]
    #[non_exhaustive]
    TooLarge {
        /// The first line past the limit.
        line: usize,
    },
    /// A row is not as long as the first.
    #[error("line {line}: this row is {width} cells wide, but the first is {expected}")]
    #[non_exhaustive]
    Ragged {
        /// The row's line.
        line: usize,
        /// Its length.
        width: usize,
        /// The first row's length.
        expected: usize,
    },
    /// The legend has no such symbol.
    #[error("line {line}, column {column}: {symbol:?} is not a symbol of the map")]
    #[non_exhaustive]
    UnknownSymbol {
        /// The symbol's line.
        line: usize,
        /// Its column.
        column: usize,
        /// The symbol.
        symbol: char,
    },
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl fmt::Debug for TerrainError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Terrain {
    /// Reads a text by your own legend, which returns `None` for a symbol that it does not know.
    /// Empty lines before and after the rows are skipped, and so is a byte order mark.
    ///
    /// The legend is called for every cell in reading order, so it can also note where things
    /// start:
    ///
    /// ```
    /// use game_patterns_strategy::{Cell, Terrain, Tile};
    ///
    /// let mut hero = None;
    /// let marsh = Terrain::from_text("#~~\n#.@", |cell, symbol| match symbol {
    ///     '~' => Some(Tile::costing(3)),
    ///     '@' => { hero = Some(cell); Some(Tile::FLOOR) }
    ///     _ => Tile::from_symbol(symbol),
    /// })?;
    /// assert_eq!((marsh.to_string().as_str(), hero), ("#33\n#..\n", Some(Cell::new(2, 1))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At the first unknown symbol or row of another length, or if the size is out of bounds.
    pub fn from_text(
        text: &str,
        mut legend: impl FnMut(Cell, char) -> Option<Tile>,
    ) -> Result<Self, TerrainError> {
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
        let rows = text.lines().zip(1..).skip_while(|(row, _)| row.is_empty());
        let (mut tiles, mut size) = (Vec::new(), None::<Size>);
        for ((row, line), y) in rows.zip(0..) {
            let width = row.chars().count();
            if width > Size::MAX_SIDE.into() || y == Size::MAX_SIDE {
                return Err(TerrainError::TooLarge { line });
            }
            for (symbol, x) in row.chars().zip(0..) {
                let column = usize::from(x) + 1;
                let unknown = TerrainError::UnknownSymbol { line, column, symbol };
                tiles.push(legend(Cell::new(x, y), symbol).ok_or(unknown)?);
            }
            let expected = size.map_or(width, |size| size.width().into());
            if width != expected {
                return Err(TerrainError::Ragged { line, width, expected });
            }
            size = Size::new(width as u16, y + 1).ok();
        }
        let size = size.ok_or(TerrainError::Empty)?;
        Ok(Self::from_tiles(size, &tiles))
    }
}

/// Reads the symbols of [`Tile::from_symbol`].
impl FromStr for Terrain {
    type Err = TerrainError;

    fn from_str(text: &str) -> Result<Self, TerrainError> {
        Self::from_text(text, |_, symbol| Tile::from_symbol(symbol))
    }
}

/// Writes each tile's [`Tile::symbol`], and ends every row with a line break.
impl fmt::Display for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows.iter() {
            row.iter().try_for_each(|spot| f.write_char(spot.tile.symbol()))?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}
