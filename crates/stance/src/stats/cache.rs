//! Values kept between reads. A sheet's tick fills the cache, and any change to the stats clears it.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::Stats;

/// A field that only saves time, so it is not compared, hashed or shown.
#[derive(Clone, Copy, Default, Eq)]
pub(crate) struct Cache<T>(pub(crate) T);

impl<T> PartialEq for Cache<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Hash for Cache<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<T> fmt::Debug for Cache<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("_")
    }
}

impl<K, S> Stats<K, S> {
    pub(crate) fn is_cached(&self) -> bool {
        self.is_cached.0
    }

    pub(crate) fn clear_cache(&mut self) {
        if core::mem::take(&mut self.is_cached.0) {
            self.derivations.iter_mut().for_each(|it| it.value.0 = None);
        }
    }
}

impl<K: PartialEq, S> Stats<K, S> {
    /// The cache has a place for each stat that has a base or a derivation.
    #[inline]
    pub(super) fn cached(&self, stat: &K) -> Option<i32> {
        match self.is_cached().then(|| self.find(stat)).flatten() {
            Some(entry) => Some(entry.value.0),
            None => self.derivations.iter().find(|it| it.rule.stat == *stat)?.value.0,
        }
    }

    pub(crate) fn fill_cache(&mut self) {
        (0..self.derivations.len()).for_each(|index| self.cache_derived(index));
        for index in 0..self.bases.len() {
            let entry = &self.bases[index];
            let value = self.cached(&entry.stat).unwrap_or_else(|| self.value_of_entry(entry));
            self.bases[index].value.0 = value;
        }
        self.is_cached.0 = true;
    }

    /// Caches the stat that a derivation adds to. Its inputs come first, so that no read allocates.
    fn cache_derived(&mut self, index: usize) {
        while let Some(input) = self.uncached_input(&self.derivations[index].rule.stat) {
            self.cache_derived(input);
        }
        self.derivations[index].value.0 = Some(self.value(&self.derivations[index].rule.stat));
    }

    /// The first derivation of a stat that `stat` is derived from, and that is not cached yet.
    fn uncached_input(&self, stat: &K) -> Option<usize> {
        let first = |stat: &K| self.derivations.iter().position(|it| it.rule.stat == *stat);
        let mut inputs = self.derivations_of(stat).filter_map(|derivation| first(&derivation.from));
        inputs.find(|&input| self.derivations[input].value.0.is_none())
    }
}
