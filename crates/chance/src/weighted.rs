use alloc::vec::Vec;
use core::fmt;

use crate::RandomSource;
use crate::uniform::draw;

/// A table that picks each item in proportion to its weight, in O(log n).
///
/// It saves as a list of rows. A designer's file may also hold `{ gold = 3, ruby = 1 }`, whose rows
/// come in the order in which the format gives its keys. Seeded picks depend on that order.
///
/// ```
/// use game_patterns_chance::{Scripted, Weighted};
///
/// let loot = Weighted::new([("copper", 9), ("ruby", 1)])?;
/// assert_eq!(*loot.pick(&mut Scripted::new([8])), "copper");
/// assert_eq!(*loot.pick(&mut Scripted::new([9])), "ruby");
/// # Ok::<(), game_patterns_chance::WeightedError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Weighted<T> {
    rows: Vec<Row<T>>,
    /// For each row, the sum of the weights up to and including its own.
    running_totals: Vec<u32>,
}

/// One row of a [`Weighted`] table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Row<T> {
    /// What may be picked.
    pub item: T,
    /// Its share of the picks. An item of weight 0 is never picked.
    pub weight: u32,
}

impl<T> From<(T, u32)> for Row<T> {
    fn from((item, weight): (T, u32)) -> Self {
        Self { item, weight }
    }
}

/// Why some rows are not a [`Weighted`] table.
#[derive(Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightedError {
    /// There are no rows, or every weight is 0.
    #[error("a weighted table needs a weight above 0")]
    NothingToPick,
    /// The weights add up to more than `u32::MAX`.
    #[error("the weights add up to more than {} at index {index}", u32::MAX)]
    TooHeavy {
        /// The row that exceeded the limit, from 0.
        index: usize,
    },
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl fmt::Debug for WeightedError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<T> Weighted<T> {
    /// A table of [`Row`]s, or of `(item, weight)` pairs.
    ///
    /// # Errors
    /// If the weights add up to 0, or to more than `u32::MAX`.
    pub fn new(rows: impl IntoIterator<Item = impl Into<Row<T>>>) -> Result<Self, WeightedError> {
        let mut table = Self { rows: Vec::new(), running_totals: Vec::new() };
        for (index, row) in rows.into_iter().map(Into::into).enumerate() {
            let total = table.total().checked_add(row.weight);
            table.running_totals.push(total.ok_or(WeightedError::TooHeavy { index })?);
            table.rows.push(row);
        }
        if table.total() == 0 { Err(WeightedError::NothingToPick) } else { Ok(table) }
    }

    /// Picks an item.
    pub fn pick(&self, rng: &mut (impl RandomSource + ?Sized)) -> &T {
        &self.rows[self.pick_index(rng)].item
    }

    /// Picks an item and returns a mutable reference to it, for items that have state of their own.
    pub fn pick_mut(&mut self, rng: &mut (impl RandomSource + ?Sized)) -> &mut T {
        let index = self.pick_index(rng);
        &mut self.rows[index].item
    }

    /// The rows, in the order given.
    pub fn rows(&self) -> &[Row<T>] {
        &self.rows
    }

    /// The sum of the weights.
    pub fn total(&self) -> u32 {
        self.running_totals.last().copied().unwrap_or(0)
    }

    fn pick_index(&self, rng: &mut (impl RandomSource + ?Sized)) -> usize {
        let first = self.running_totals.partition_point(|&total| total == 0);
        if self.rows[first].weight == self.total() {
            return first; // The only outcome, so there is nothing to draw.
        }
        let ticket = draw(self.total() - 1, rng);
        self.running_totals.partition_point(|&total| total <= ticket)
    }
}

#[cfg(feature = "serde")]
mod save {
    use alloc::vec::Vec;
    use core::fmt;
    use core::marker::PhantomData;

    use serde::de::value::SeqAccessDeserializer;
    use serde::de::{Error, MapAccess, SeqAccess, Visitor};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Row, Weighted};

    impl<T: Serialize> Serialize for Weighted<T> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.rows.serialize(serializer)
        }
    }

    impl<'de, T: Deserialize<'de>> Deserialize<'de> for Weighted<T> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let rows = if deserializer.is_human_readable() {
                deserializer.deserialize_any(ListOrTable(PhantomData))?
            } else {
                Vec::deserialize(deserializer)?
            };
            Self::new(rows).map_err(D::Error::custom)
        }
    }

    struct ListOrTable<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for ListOrTable<T> {
        type Value = Vec<Row<T>>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a table of weights such as { gold = 3, ruby = 1 }, or a list of rows")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, rows: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(rows))
        }

        fn visit_map<A: MapAccess<'de>>(self, mut weights: A) -> Result<Self::Value, A::Error> {
            let mut rows = Vec::new();
            while let Some((item, weight)) = weights.next_entry()? {
                rows.push(Row { item, weight });
            }
            Ok(rows)
        }
    }
}
