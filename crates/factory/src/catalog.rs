//! The Prototype pattern: new things are copies of named originals.

use std::collections::BTreeMap;

use crate::names::{self, NameError};

/// Named blueprints of your own type, ready to copy.
///
/// Inheritance is settled as a blueprint enters the catalog, so spawning is a look-up and a clone.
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
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "Prototype", alias = "Prefab")]
pub struct Catalog<T> {
    blueprints: BTreeMap<String, T>,
}

impl<T> Catalog<T> {
    /// An empty catalog.
    pub const fn new() -> Self {
        Self { blueprints: BTreeMap::new() }
    }

    #[cfg(any(feature = "json", feature = "toml"))]
    pub(crate) fn from_distinct(blueprints: Vec<(String, T)>) -> Self {
        Self { blueprints: blueprints.into_iter().collect() }
    }

    /// Adds a blueprint.
    ///
    /// # Errors
    /// [`NameError::Duplicate`] if the name is taken. The earlier blueprint stays.
    pub fn insert(&mut self, name: impl Into<String>, blueprint: T) -> Result<(), NameError> {
        names::insert_new(&mut self.blueprints, name.into(), blueprint)
    }

    /// The blueprint itself, to read or to roll its dice.
    ///
    /// # Errors
    /// [`NameError::Unknown`], with the nearest name. Finding that reads every name, so use
    /// [`contains`](Self::contains) where a miss is ordinary.
    pub fn get(&self, name: &str) -> Result<&T, NameError> {
        names::find(&self.blueprints, name)
    }

    /// Whether a blueprint has this name.
    pub fn contains(&self, name: &str) -> bool {
        self.blueprints.contains_key(name)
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
        self.blueprints.iter().map(|(name, blueprint)| (name.as_str(), blueprint))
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

#[cfg(feature = "serde")]
mod saving {
    use std::fmt;

    use serde::de::{Error, MapAccess, Visitor};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Catalog;

    impl<T: Serialize> Serialize for Catalog<T> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.blueprints.serialize(serializer)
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
