//! The geometry of a field.

use core::fmt;

/// A square of a field. `x` counts columns from the left and `y` rows from the top, both from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// The steps from here to `other`, diagonals included: the larger of the differences in `x` and
    /// in `y`.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y)).into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// The width and height of a field, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "UncheckedSize"))]
pub struct Size {
    width: u16,
    height: u16,
}

/// A width or height of 0, or over [`Size::MAX_SIDE`].
#[derive(Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a field's sides must be 1 to {} cells long, not {width} and {height}", Size::MAX_SIDE)]
#[non_exhaustive]
pub struct SizeError {
    /// The width given.
    pub width: u16,
    /// The height given.
    pub height: u16,
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl fmt::Debug for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Size {
    /// The longest side.
    pub const MAX_SIDE: u16 = 8192;

    /// `width` columns by `height` rows.
    ///
    /// # Errors
    /// If either is 0 or over [`Size::MAX_SIDE`].
    pub const fn new(width: u16, height: u16) -> Result<Self, SizeError> {
        match (width, height) {
            (1..=Self::MAX_SIDE, 1..=Self::MAX_SIDE) => Ok(Self { width, height }),
            _ => Err(SizeError { width, height }),
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u16 {
        self.height
    }

    /// The number of cells.
    pub const fn area(self) -> u32 {
        self.width as u32 * self.height as u32
    }

    /// Whether a field of this size has that cell.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// A cell's place in reading order.
    #[inline]
    pub(crate) fn index(self, cell: Cell) -> u32 {
        u32::from(cell.y) * u32::from(self.width) + u32::from(cell.x)
    }

    pub(crate) fn at_most_rows(self, rows: u16) -> Self {
        Self { height: self.height.min(rows), ..self }
    }

    /// The cell that is `offset` away, if that is on the field.
    #[inline]
    pub(crate) fn shift(self, cell: Cell, [dx, dy]: Offset) -> Option<Cell> {
        let shifted = Cell::new(cell.x.checked_add_signed(dx)?, cell.y.checked_add_signed(dy)?);
        self.contains(shifted).then_some(shifted)
    }

    /// The one step from `from` that moves towards `target` on each axis, without leaving the
    /// field.
    #[inline]
    pub(super) fn heading(self, from: Cell, target: Cell) -> Offset {
        let target = Cell::new(target.x.min(self.width - 1), target.y.min(self.height - 1));
        [target.x.cmp(&from.x) as i16, target.y.cmp(&from.y) as i16]
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

pub(crate) type Offset = [i16; 2];

/// The eight steps, in reading order.
pub(super) static STEPS: [Offset; 8] =
    [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];

/// The steps 45° to each side of `step`, clockwise first.
pub(super) fn beside([dx, dy]: Offset) -> [Offset; 2] {
    [[dx - dy, dx + dy], [dx + dy, dy - dx]].map(|turned| turned.map(i16::signum))
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Size")]
struct UncheckedSize {
    width: u16,
    height: u16,
}

#[cfg(feature = "serde")]
impl TryFrom<UncheckedSize> for Size {
    type Error = SizeError;

    fn try_from(size: UncheckedSize) -> Result<Self, SizeError> {
        Self::new(size.width, size.height)
    }
}
