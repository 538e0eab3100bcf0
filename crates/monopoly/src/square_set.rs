//! A set of squares that fits in four machine words.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::SquareId;

/// A set of squares, such as a player's deeds. It never allocates.
///
/// `&`, `|` and `-` give the intersection, union and difference. It saves as a list of ids.
///
/// ```
/// use game_patterns_monopoly::{CLASSIC_BOARD, SquareId, SquareSet};
///
/// let mine = SquareSet::from_iter([SquareId(5), SquareId(16), SquareId(19)]);
/// let orange = CLASSIC_BOARD.group_of(SquareId(16));
///
/// assert_eq!((orange & mine).len(), 2);
/// assert_eq!((orange - mine).first(), Some(SquareId(18)));
/// let names: Vec<_> = (mine - orange).iter().map(|id| &CLASSIC_BOARD[id].name).collect();
/// assert_eq!(names, ["South Station"]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "Vec<SquareId>", into = "Vec<SquareId>")
)]
pub struct SquareSet([u64; 4]);

/// Each square's set of one. Adding one of these to a set writes all its words at once, which the
/// processor reads back much sooner than a write to one word of four.
static SINGLES: [SquareSet; 256] = {
    let mut singles = [SquareSet::EMPTY; 256];
    let mut square = 0;
    while square < 256 {
        singles[square].0[square / 64] = 1 << (square % 64);
        square += 1;
    }
    singles
};

impl SquareSet {
    /// The set with no squares.
    pub const EMPTY: Self = Self([0; 4]);

    /// Whether `square` is in the set.
    #[inline]
    pub fn contains(&self, square: SquareId) -> bool {
        self.0[square.index() / 64] >> (square.0 % 64) & 1 == 1
    }

    /// Adds `square`.
    #[inline]
    pub fn insert(&mut self, square: SquareId) {
        *self = *self | SINGLES[square.index()];
    }

    /// Takes `square` out.
    #[inline]
    pub fn remove(&mut self, square: SquareId) {
        *self = *self - SINGLES[square.index()];
    }

    /// How many squares the set has.
    #[inline]
    pub fn len(&self) -> usize {
        let [a, b, c, d] = self.0;
        // Most boards fit in the first word, and counting bits is slow on some processors.
        let rest =
            if b | c | d == 0 { 0 } else { b.count_ones() + c.count_ones() + d.count_ones() };
        (a.count_ones() + rest) as usize
    }

    /// Whether the set has no squares.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// The square nearest after Go.
    #[inline]
    pub fn first(&self) -> Option<SquareId> {
        self.iter().next()
    }

    /// The square furthest from Go.
    #[inline]
    pub fn last(&self) -> Option<SquareId> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(SquareId(word as u8 * 64 + self.0[word].ilog2() as u8))
    }

    /// Whether `other` has every square of this set.
    ///
    /// ```
    /// use game_patterns_monopoly::{CLASSIC_BOARD, SquareId, SquareSet};
    ///
    /// let brown = CLASSIC_BOARD.group_of(SquareId(1));
    /// let mut mine = SquareSet::from_iter([SquareId(1), SquareId(5)]);
    /// assert!(!brown.is_subset(mine));
    /// mine.insert(SquareId(3));
    /// assert!(brown.is_subset(mine));
    /// ```
    #[inline]
    pub fn is_subset(&self, other: Self) -> bool {
        (*self - other).is_empty()
    }

    /// Whether `other` has no square of this set.
    #[inline]
    pub fn is_disjoint(&self, other: Self) -> bool {
        (*self & other).is_empty()
    }

    /// Puts `square` in, or takes it out.
    #[inline]
    pub(crate) fn set(&mut self, square: SquareId, included: bool) {
        self.set_all(SINGLES[square.index()], included);
    }

    /// Puts all of `squares` in, or takes them out.
    #[inline]
    pub(crate) fn set_all(&mut self, squares: Self, included: bool) {
        *self = if included { *self | squares } else { *self - squares };
    }

    /// The squares, in board order.
    #[inline]
    pub fn iter(&self) -> SquareSetIter {
        SquareSetIter { words: self.0, offset: 0 }
    }

    #[inline]
    fn combine(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([op(a, e), op(b, f), op(c, g), op(d, h)])
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for SquareSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl FromIterator<SquareId> for SquareSet {
    fn from_iter<I: IntoIterator<Item = SquareId>>(squares: I) -> Self {
        let mut set = Self::EMPTY;
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

impl From<Vec<SquareId>> for SquareSet {
    fn from(squares: Vec<SquareId>) -> Self {
        squares.into_iter().collect()
    }
}

impl From<SquareSet> for Vec<SquareId> {
    fn from(set: SquareSet) -> Self {
        set.iter().collect()
    }
}

impl IntoIterator for SquareSet {
    type Item = SquareId;
    type IntoIter = SquareSetIter;

    #[inline]
    fn into_iter(self) -> SquareSetIter {
        self.iter()
    }
}

impl IntoIterator for &SquareSet {
    type Item = SquareId;
    type IntoIter = SquareSetIter;

    #[inline]
    fn into_iter(self) -> SquareSetIter {
        self.iter()
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|square| square.0)).finish()
    }
}

/// The squares of a [`SquareSet`], in board order.
#[derive(Clone, Debug)]
pub struct SquareSetIter {
    words: [u64; 4],
    /// The square that the first word's lowest bit stands for.
    offset: u8,
}

impl Iterator for SquareSetIter {
    type Item = SquareId;

    #[inline]
    fn next(&mut self) -> Option<SquareId> {
        // Shifting the words down, where an index would do, lets them stay in registers.
        while let [0, b, c, d] = self.words {
            if b | c | d == 0 {
                return None;
            }
            self.words = [b, c, d, 0];
            self.offset += 64;
        }
        let bit = self.words[0].trailing_zeros() as u8;
        self.words[0] &= self.words[0] - 1;
        Some(SquareId(self.offset + bit))
    }
}
