//! Questions that many characters ask in one tick, answered once.

mod knowledge;
mod tree;
mod ways;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use self::knowledge::Knowledge;
use self::tree::Tree;
use self::ways::Ways;
pub(crate) use self::ways::{Bounds, Goal};
use crate::{KindOf, Profile, Sighting, World, names};

/// A world during one round of planning, with a cache of the targets that characters share.
///
/// The first question about a kind reads the whole world, and later questions read the cache. So
/// make one survey for each tick and pass it to every plan, as [`Field::tick`](crate::Field::tick)
/// does. It borrows the world, so its answers stay true.
#[doc(alias = "QueryCache")]
pub struct Survey<'w, W: World> {
    world: &'w W,
    richest: ByKind<W, Option<Sighting<'w, W>>>,
    alphabets: ByKind<W, Vec<Rung<'w, W>>>,
    trees: ByKind<W, Tree<'w, W>>,
    members: ByKind<W, Vec<Sighting<'w, W>>>,
    ways: Ways<W>,
    knowledge: Knowledge<'w, W>,
}

/// Which characters [`Survey::nearest`] considers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Search<K> {
    kind: K,
    #[cfg_attr(feature = "serde", serde(default))]
    min_points: u32,
    range: Option<u32>,
}

impl<K> Search<K> {
    /// Every character of a kind, with any points and at any distance.
    pub const fn new(kind: K) -> Self {
        Self { kind, min_points: 0, range: None }
    }

    /// Only those with at least this many points.
    #[must_use]
    pub const fn with_min_points(mut self, min_points: u32) -> Self {
        self.min_points = min_points;
        self
    }

    /// Only those at most this far away.
    #[must_use]
    pub const fn with_range(mut self, range: u32) -> Self {
        self.range = Some(range);
        self
    }

    /// Whether it would find a character, ignoring the range.
    fn fits<W: World<Character: Profile<Kind = K>>>(&self, seen: Sighting<'_, W>) -> bool
    where
        K: PartialEq,
    {
        seen.character.kind() == self.kind && seen.character.points() >= self.min_points
    }
}

impl<'w, W: World> Survey<'w, W> {
    /// An empty survey. Making it costs nothing.
    pub fn new(world: &'w W) -> Self {
        Self {
            world,
            richest: ByKind(Vec::new()),
            alphabets: ByKind(Vec::new()),
            trees: ByKind(Vec::new()),
            members: ByKind(Vec::new()),
            ways: Ways::new(),
            knowledge: Knowledge { eyes: None, beliefs: Vec::new() },
        }
    }

    /// A survey in which the characters of `kind` are exactly `believed`.
    pub(crate) fn believing(world: &'w W, kind: KindOf<W>, believed: Vec<Sighting<'w, W>>) -> Self {
        let mut survey = Self::new(world);
        survey.knowledge.beliefs.push((kind, believed));
        survey
    }

    /// Makes the characters of `kind` exactly `believed` while `ask` runs. Answers about that kind
    /// are set aside, and everything else, such as the searches for a way, is still shared.
    pub(crate) fn with_beliefs<T>(
        &mut self,
        kind: &KindOf<W>,
        believed: Vec<Sighting<'w, W>>,
        ask: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (richest, alphabet) = (self.richest.take(kind), self.alphabets.take(kind));
        let (tree, members) = (self.trees.take(kind), self.members.take(kind));
        self.knowledge.beliefs.push((kind.clone(), believed));
        let answer = ask(self);
        self.knowledge.beliefs.pop();
        self.richest.restore(kind, richest);
        self.alphabets.restore(kind, alphabet);
        self.trees.restore(kind, tree);
        self.members.restore(kind, members);
        answer
    }

    /// The world itself.
    pub fn world(&self) -> &'w W {
        self.world
    }

    /// One character, unless it is out of the world or [out of sight](Self::seen_by).
    pub fn get(&self, id: W::Id) -> Option<Sighting<'w, W>> {
        self.knowledge.get(self.world, id)
    }

    /// The character of a kind with the most points. In a tie, the first in [`World::iter`].
    pub fn richest(&mut self, kind: &KindOf<W>) -> Option<Sighting<'w, W>> {
        *self.richest.remember(kind, || {
            self.knowledge
                .of_kind(self.world, kind)
                .min_by_key(|seen| Reverse(seen.character.points()))
        })
    }

    /// The alphabetically first character of a kind with at least `min_points`. In a tie, the first
    /// in [`World::iter`]. Names compare without case, and then by code point.
    pub fn first_by_name(&mut self, kind: &KindOf<W>, min_points: u32) -> Option<Sighting<'w, W>> {
        let all = || self.knowledge.of_kind(self.world, kind);
        let ladder = self.alphabets.remember(kind, || ladder(all()));
        ladder.get(ladder.partition_point(|rung| rung.points < min_points)).map(|rung| rung.seen)
    }

    /// The character nearest to `me`, other than `me`, that fits the search. In a tie, the first in
    /// [`World::iter`].
    pub fn nearest(
        &mut self,
        me: Sighting<'_, W>,
        search: &Search<KindOf<W>>,
    ) -> Option<Sighting<'w, W>> {
        let all = || self.knowledge.of_kind(self.world, &search.kind);
        self.trees.remember(&search.kind, || Tree::new(self.world, all())).nearest(me, search)
    }

    /// Everyone who fits a search, ignoring the range.
    pub(crate) fn found_by(
        &mut self,
        search: &Search<KindOf<W>>,
    ) -> impl Iterator<Item = Sighting<'w, W>> {
        let all = || self.knowledge.of_kind(self.world, &search.kind).collect();
        self.members.remember(&search.kind, all).iter().copied().filter(|&seen| search.fits(seen))
    }
}

impl<W: World> fmt::Debug for Survey<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Survey").field("now", &self.world.now()).finish_non_exhaustive()
    }
}

/// A list, because a game has few kinds.
struct ByKind<W: World, T>(Vec<(KindOf<W>, T)>);

impl<W: World, T> ByKind<W, T> {
    fn remember(&mut self, kind: &KindOf<W>, work_out: impl FnOnce() -> T) -> &T {
        let index = self.0.iter().position(|(known, _)| known == kind).unwrap_or_else(|| {
            self.0.push((kind.clone(), work_out()));
            self.0.len() - 1
        });
        &self.0[index].1
    }

    fn take(&mut self, kind: &KindOf<W>) -> Option<T> {
        let index = self.0.iter().position(|(known, _)| known == kind)?;
        Some(self.0.swap_remove(index).1)
    }

    fn restore(&mut self, kind: &KindOf<W>, taken: Option<T>) {
        self.take(kind);
        self.0.extend(taken.map(|answer| (kind.clone(), answer)));
    }
}

struct Rung<'w, W: World> {
    points: u32,
    rank: usize,
    seen: Sighting<'w, W>,
}

impl<W: World> Rung<'_, W> {
    fn is_before(&self, other: &Self) -> bool {
        let by_name = names::compare(self.seen.character.name(), other.seen.character.name());
        by_name.then(self.rank.cmp(&other.rank)).is_lt()
    }
}

/// The characters that come first by name at some threshold, poorest first. One ladder serves every
/// threshold, so a thousand seekers with a thousand thresholds still cost one pass.
fn ladder<'w, W: World + 'w>(all: impl Iterator<Item = Sighting<'w, W>>) -> Vec<Rung<'w, W>> {
    let mut first_at_points = BTreeMap::<u32, Rung<'w, W>>::new();
    for (rank, seen) in all.enumerate() {
        let rung = Rung { points: seen.character.points(), rank, seen };
        // Most characters are beaten by the next one up that is at least as rich.
        let rival = first_at_points.range(rung.points..).next();
        if rival.is_none_or(|(_, rival)| rung.is_before(rival)) {
            while let Some((&points, poorer)) = first_at_points.range(..rung.points).next_back()
                && rung.is_before(poorer)
            {
                first_at_points.remove(&points);
            }
            first_at_points.insert(rung.points, rung);
        }
    }
    first_at_points.into_values().collect()
}
