//! The Prototype pattern: new things are copies of named originals.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::OnceLock;

use crate::names::{self, NameError};

/// Named blueprints of your own type, ready to copy.
///
/// Inheritance is resolved when a blueprint enters the catalog, so spawning is a look-up and a
/// clone.
///
/// ```
/// use game_patterns_factory::Catalog;
///
/// #[derive(Clone)]
/// struct Ship { hull: u32, guns: u32 }
///
/// let mut ships = Catalog::new();
/// ships.insert("sloop", Ship { hull: 40, guns: 8 })?;
/// ships.inherit("raider", "sloop", |ship| ship.guns = 14)?;
///
/// let damaged = ships.spawn_with("raider", |ship| ship.hull /= 2)?;
/// assert_eq!((damaged.hull, damaged.guns), (20, 14));
/// assert_eq!(ships.get("raider")?.hull, 40);
/// # Ok::<(), game_patterns_factory::NameError>(())
/// ```
///
/// With the `serde` feature it saves as a map from names to resolved blueprints.
#[derive(Clone)]
#[doc(alias = "Prototype", alias = "Prefab")]
pub struct Catalog<T> {
    /// Where the blueprint of each name is in `blueprints`.
    positions: BTreeMap<String, usize>,
    blueprints: Vec<T>,
    /// A cache of `positions` as a list, which an id indexes. It is built when first needed.
    by_id: OnceLock<Vec<(String, usize)>>,
}

/// A small `Copy` id for a blueprint, so that a game's state stays cheap to clone and hash.
///
/// Ids number a [`Catalog`]'s names in sorted order. So an id, saved or not, stays valid **for as
/// long as the catalog has the same names**. Changing a blueprint's values, reordering the files,
/// and saving and loading the catalog all keep the ids. Adding, removing or renaming a blueprint
/// renumbers the names after it. If a save must outlive such a change, save the catalog in it too,
/// or save each id as its [name](Catalog::name_of).
///
/// ```
/// use game_patterns_factory::Catalog;
///
/// let mut costs = Catalog::new();
/// costs.insert("pearl", 6)?;
/// costs.insert("amber", 3)?;
///
/// let pearl = costs.id("pearl")?;
/// assert_eq!((costs.by_id(pearl), costs.name_of(pearl)), (Some(&6), Some("pearl")));
/// # Ok::<(), game_patterns_factory::NameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct BlueprintId(u32);

impl BlueprintId {
    /// The id as a number below the catalog's [`len`](Catalog::len), to index a table of your own.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl<T> Catalog<T> {
    /// An empty catalog.
    pub const fn new() -> Self {
        Self { positions: BTreeMap::new(), blueprints: Vec::new(), by_id: OnceLock::new() }
    }

    #[cfg(any(feature = "json", feature = "toml"))]
    pub(crate) fn from_distinct(blueprints: Vec<(String, T)>) -> Self {
        let (names, blueprints): (Vec<_>, _) = blueprints.into_iter().unzip();
        Self { positions: names.into_iter().zip(0..).collect(), blueprints, by_id: OnceLock::new() }
    }

    /// Adds a blueprint. Take [ids](BlueprintId) only after the last blueprint is added.
    ///
    /// # Errors
    /// [`NameError::Duplicate`] if the name is taken. The earlier blueprint stays.
    pub fn insert(&mut self, name: impl Into<String>, blueprint: T) -> Result<(), NameError> {
        names::insert_new(&mut self.positions, name.into(), self.blueprints.len())?;
        self.blueprints.push(blueprint);
        self.by_id.take();
        Ok(())
    }

    /// The blueprint itself, to read or to roll its dice.
    ///
    /// # Errors
    /// [`NameError::Unknown`], with the nearest name. Finding the nearest name reads every name, so
    /// use [`contains`](Self::contains) if names are often missing.
    pub fn get(&self, name: &str) -> Result<&T, NameError> {
        Ok(&self.blueprints[*names::find(&self.positions, name)?])
    }

    /// The id of the blueprint with this name.
    ///
    /// # Errors
    /// [`NameError::Unknown`], with the nearest name.
    pub fn id(&self, name: &str) -> Result<BlueprintId, NameError> {
        names::find(&self.positions, name)?;
        let index = self.id_table().partition_point(|(other, _)| other.as_str() < name);
        Ok(BlueprintId(index as u32))
    }

    /// Every id, in the order of [`iter`](Self::iter).
    pub fn ids(
        &self,
    ) -> impl DoubleEndedIterator<Item = BlueprintId> + ExactSizeIterator + Clone + use<T> {
        (0..self.len() as u32).map(BlueprintId)
    }

    /// The blueprint with this id, in constant time. It is `None` for an id that is too high.
    pub fn by_id(&self, id: BlueprintId) -> Option<&T> {
        self.id_table().get(id.index()).map(|&(_, position)| &self.blueprints[position])
    }

    /// The name of the blueprint with this id.
    pub fn name_of(&self, id: BlueprintId) -> Option<&str> {
        self.id_table().get(id.index()).map(|(name, _)| name.as_str())
    }

    /// Whether a blueprint has this name.
    pub fn contains(&self, name: &str) -> bool {
        self.positions.contains_key(name)
    }

    /// The number of blueprints.
    pub fn len(&self) -> usize {
        self.blueprints.len()
    }

    /// Whether there are no blueprints.
    pub fn is_empty(&self) -> bool {
        self.blueprints.is_empty()
    }

    /// Each name and its blueprint, sorted by name.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, &T)> + ExactSizeIterator + Clone {
        self.positions.iter().map(|(name, &position)| (name.as_str(), &self.blueprints[position]))
    }

    fn id_table(&self) -> &[(String, usize)] {
        self.by_id.get_or_init(|| self.positions.clone().into_iter().collect())
    }
}

impl<T: Clone> Catalog<T> {
    /// Adds a blueprint that is `parent` with some changes: `extends`, for a catalog built in code.
    ///
    /// # Errors
    /// A [`NameError`] if `name` is taken or `parent` is unknown. `change` is then not called.
    pub fn inherit(
        &mut self,
        name: impl Into<String>,
        parent: &str,
        change: impl FnOnce(&mut T),
    ) -> Result<(), NameError> {
        let name = name.into();
        if self.contains(&name) {
            return Err(NameError::Duplicate { name });
        }
        self.insert(name, self.spawn_with(parent, change)?)
    }

    /// A fresh copy of a blueprint.
    ///
    /// # Errors
    /// [`NameError::Unknown`], with the nearest name.
    pub fn spawn(&self, name: &str) -> Result<T, NameError> {
        self.get(name).cloned()
    }

    /// A fresh copy with some fields overridden. The blueprint is untouched.
    ///
    /// # Errors
    /// [`NameError::Unknown`], with the nearest name. `change` is then not called.
    pub fn spawn_with(&self, name: &str, change: impl FnOnce(&mut T)) -> Result<T, NameError> {
        let mut copy = self.spawn(name)?;
        change(&mut copy);
        Ok(copy)
    }
}

impl<T> Default for Catalog<T> {
    fn default() -> Self {
        Self::new()
    }
}

// Not derived, because the order of insertion and the cache must not show.
impl<T: PartialEq> PartialEq for Catalog<T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<T: Eq> Eq for Catalog<T> {}

impl<T: fmt::Debug> fmt::Debug for Catalog<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let blueprints: BTreeMap<_, _> = self.iter().collect();
        f.debug_struct("Catalog").field("blueprints", &blueprints).finish()
    }
}

#[cfg(feature = "serde")]
mod saving {
    use std::fmt;

    use serde::de::{Error, MapAccess, Visitor};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Catalog;

    impl<T: Serialize> Serialize for Catalog<T> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_map(self.iter())
        }
    }

    // A derived map would let a repeated name silently replace the first.
    impl<'de, T: Deserialize<'de>> Deserialize<'de> for Catalog<T> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserializer.deserialize_map(Filling(Self::new()))
        }
    }

    struct Filling<T>(Catalog<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Filling<T> {
        type Value = Catalog<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a map from names to blueprints")
        }

        fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Catalog<T>, A::Error> {
            while let Some((name, blueprint)) = map.next_entry::<String, T>()? {
                self.0.insert(name, blueprint).map_err(Error::custom)?;
            }
            Ok(self.0)
        }
    }
}
