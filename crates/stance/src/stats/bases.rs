//! Base values as a designer writes them.

use alloc::vec::Vec;

use super::Stats;

/// Base values that load from a plain map such as `{ hp = 3 }`, and turn into [`Stats`] or a
/// [`Sheet`](crate::Sheet). Make it a field of your blueprint. Loading refuses a stat given
/// twice, and more than 1,024 stats. When the file is reloaded, call [`Stats::set_bases`].
///
/// ```
/// # #[cfg(feature = "serde")] {
/// use game_patterns_stance::{BaseStats, Stats};
///
/// let rat: BaseStats<String> = serde_json::from_str(r#"{ "hp": 3 }"#)?;
/// let stats: Stats<String> = rat.into();
/// assert_eq!(stats.value(&"hp".into()), 3);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BaseStats<K>(pub(super) Vec<(K, i32)>);

impl<K> BaseStats<K> {
    /// Each stat with its base, in the order that they were given.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&K, i32)> {
        self.0.iter().map(|(stat, base)| (stat, *base))
    }
}

impl<K> Default for BaseStats<K> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// If a stat is given twice, the later value is kept.
impl<K: PartialEq> FromIterator<(K, i32)> for BaseStats<K> {
    fn from_iter<I: IntoIterator<Item = (K, i32)>>(bases: I) -> Self {
        let stats: Stats<K> = bases.into_iter().collect();
        Self(stats.bases.into_iter().map(|entry| (entry.stat, entry.base)).collect())
    }
}

impl<K: PartialEq, S> From<BaseStats<K>> for Stats<K, S> {
    fn from(bases: BaseStats<K>) -> Self {
        bases.0.into_iter().collect()
    }
}

#[cfg(feature = "serde")]
mod map {
    use core::fmt;

    use serde::de::{Error as _, MapAccess, Visitor};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::BaseStats;

    /// Stats are found by comparing keys, so a huge map would take minutes to load.
    const MAX_STATS: usize = 1024;

    impl<K: Serialize> Serialize for BaseStats<K> {
        fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
            serializer.collect_map(self.iter())
        }
    }

    impl<'de, K: PartialEq + Deserialize<'de>> Deserialize<'de> for BaseStats<K> {
        fn deserialize<R: Deserializer<'de>>(deserializer: R) -> Result<Self, R::Error> {
            deserializer.deserialize_map(Filling(Self::default()))
        }
    }

    struct Filling<K>(BaseStats<K>);

    impl<'de, K: PartialEq + Deserialize<'de>> Visitor<'de> for Filling<K> {
        type Value = BaseStats<K>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a map of stats to whole numbers")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let BaseStats(mut bases) = self.0;
            while let Some((stat, base)) = map.next_entry()? {
                if bases.iter().any(|(earlier, _)| *earlier == stat) {
                    return Err(A::Error::custom("a stat is given twice"));
                }
                if bases.len() == MAX_STATS {
                    return Err(A::Error::custom(format_args!("there are over {MAX_STATS} stats")));
                }
                bases.push((stat, base));
            }
            Ok(BaseStats(bases))
        }
    }
}
