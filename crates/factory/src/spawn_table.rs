//! Spawning at random, by weight.

use crate::chance::{RandomSource, Row, Weighted, WeightedError};
use crate::{Catalog, NameError};

/// Some of a catalog's blueprints, each with its share of the spawns.
///
/// The table keeps its own copies, so a wrong name is refused here and a spawn cannot fail.
/// Make it again after reloading the catalog.
///
/// ```
/// use game_patterns_factory::chance::Scripted;
/// use game_patterns_factory::{Catalog, SpawnTable};
///
/// let mut coins = Catalog::new();
/// coins.insert("copper", 1)?;
/// coins.insert("gold", 100)?;
///
/// let chest = SpawnTable::new(&coins, [("copper", 9), ("gold", 1)])?;
/// assert_eq!(chest.spawn(&mut Scripted::new([8])), 1);
/// assert_eq!(chest.pick(&mut Scripted::new([9])).name, "gold");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct SpawnTable<T> {
    rows: Weighted<Named<T>>,
}

/// A blueprint in a [`SpawnTable`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Named<T> {
    /// Its name in the catalog.
    pub name: String,
    /// The blueprint, as it was when the table was made.
    pub blueprint: T,
}

/// Why some rows are not a [`SpawnTable`].
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpawnTableError {
    /// A row names no blueprint.
    #[error(transparent)]
    Name(#[from] NameError),
    /// The weights add up to 0, or to more than `u32::MAX`.
    #[error(transparent)]
    Weights(#[from] WeightedError),
}

debug_as_display!(SpawnTableError);

impl<T: Clone> SpawnTable<T> {
    /// A table of `(name, weight)` rows. A row of weight 0 is checked but never picked.
    ///
    /// The order of the rows decides what a seed gives, so do not take them from a `HashMap`.
    ///
    /// # Errors
    /// If a name is not in the catalog, or the weights add up to 0 or to more than `u32::MAX`.
    pub fn new(
        catalog: &Catalog<T>,
        rows: impl IntoIterator<Item = (impl AsRef<str>, u32)>,
    ) -> Result<Self, SpawnTableError> {
        let mut copies = Vec::new();
        for (name, weight) in rows {
            let name = name.as_ref();
            copies.push((Named { name: name.to_owned(), blueprint: catalog.spawn(name)? }, weight));
        }
        Ok(Self { rows: Weighted::new(copies)? })
    }

    /// A fresh copy of the blueprint that [`pick`](Self::pick) would give.
    pub fn spawn(&self, rng: &mut (impl RandomSource + ?Sized)) -> T {
        self.pick(rng).blueprint.clone()
    }
}

impl<T> SpawnTable<T> {
    /// Picks a blueprint, in O(log n).
    pub fn pick(&self, rng: &mut (impl RandomSource + ?Sized)) -> &Named<T> {
        self.rows.pick(rng)
    }

    /// The rows, in the order given.
    pub fn rows(&self) -> &[Row<Named<T>>] {
        self.rows.rows()
    }
}
