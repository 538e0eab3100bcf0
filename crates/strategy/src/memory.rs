//! What a character has seen, shared by all of its strategies.

use alloc::vec::Vec;

use crate::chance::RandomSource;
use crate::{Cell, Id, KindOf, Map, MoveStrategy, Search, Sighting, Survey, Walkable, World};

/// Makes a strategy `S` know one kind of character only by sight and memory.
///
/// Before each plan it looks around. The strategy then gets a [`Survey`] in which each character of
/// that kind stands where it was last seen, and the others of that kind are missing. So all the
/// choices and considerations of a [`Utility`](crate::Utility) inside it share one memory.
///
/// It forgets a character when the [duration](Self::with_duration) has passed, when it arrives
/// where it last saw the character, or when the character leaves the world. Only the position is
/// remembered: points and names are read as they are now. For two kinds, nest two memories.
///
/// ```
/// use game_patterns_strategy::{ByPath, Else, Memory, Move, Search};
///
/// type Step = ByPath<&'static str>;
/// let hunt: Step = ByPath::new(Move::Nearest(Search::new("thief")));
/// let guard: Memory<Else<Step>, _> =
///     Memory::new("thief", Else(hunt, ByPath::new(Move::Random))).with_sight(8).with_duration(20);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[doc(alias("Perception", "Blackboard"))]
pub struct Memory<S, K, P = Cell, I = Id> {
    kind: K,
    strategy: S,
    sight: Option<u32>,
    duration: Option<u32>,
    /// In the order of [`World::iter`], which breaks ties.
    #[cfg_attr(feature = "serde", serde(default = "Vec::new"))]
    seen: Vec<LastSeen<P, I>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct LastSeen<P, I> {
    id: I,
    position: P,
    tick: u32,
}

impl<S, K, P, I> Memory<S, K, P, I> {
    /// Notices characters of `kind` at any distance, if it [sees](Map::sees) them, and remembers
    /// them with no time limit.
    pub const fn new(kind: K, strategy: S) -> Self {
        Self { kind, strategy, sight: None, duration: None, seen: Vec::new() }
    }

    /// Notices only characters that are at most this [distance](World::distance) away.
    #[must_use]
    pub fn with_sight(self, range: u32) -> Self {
        Self { sight: Some(range), ..self }
    }

    /// Remembers a character for this many ticks of [`World::now`] after it last saw it.
    #[must_use]
    pub fn with_duration(self, ticks: u32) -> Self {
        Self { duration: Some(ticks), ..self }
    }

    /// The strategy inside.
    pub fn strategy(&self) -> &S {
        &self.strategy
    }

    /// The world as this character remembers it. Use it to ask where a target was last seen, or to
    /// score choices other than moves.
    pub fn recall<'w, W>(&self, world: &'w W) -> Survey<'w, W>
    where
        W: World<Position = P, Id = I, Character: crate::Profile<Kind = K>>,
        K: Clone,
        P: Copy,
        I: Copy,
    {
        Survey::believing(world, self.kind.clone(), self.beliefs(world))
    }

    fn beliefs<'w, W>(&self, world: &'w W) -> Vec<Sighting<'w, W>>
    where
        W: World<Position = P, Id = I>,
        P: Copy,
        I: Copy,
    {
        let fresh = self.seen.iter().filter(|last| self.is_fresh(last, world.now()));
        fresh
            .filter_map(|last| Some(Sighting { position: last.position, ..world.get(last.id)? }))
            .collect()
    }

    fn is_fresh(&self, last: &LastSeen<P, I>, now: u32) -> bool {
        self.duration.is_none_or(|ticks| now.wrapping_sub(last.tick) <= ticks)
    }
}

impl<W: Walkable, S: MoveStrategy<W>> MoveStrategy<W> for Memory<S, KindOf<W>, W::Position, W::Id> {
    fn plan(
        &mut self,
        me: Sighting<'_, W>,
        survey: &mut Survey<'_, W>,
        rng: &mut dyn RandomSource,
    ) -> Option<W::Position> {
        let (world, everyone) = (survey.world(), Search::new(self.kind.clone()));
        let notice = |Sighting { id, position, .. }: Sighting<'_, W>| {
            let is_near = self.sight.is_none_or(|it| world.distance(me.position, position) <= it);
            if is_near && world.map().sees(me.position, position) {
                return Some(LastSeen { id, position, tick: world.now() });
            }
            let last = self.seen.iter().find(|last| last.id == id)?;
            (self.is_fresh(last, world.now()) && last.position != me.position).then_some(*last)
        };
        self.seen = survey.found_by(&everyone).filter_map(notice).collect();

        let beliefs = self.beliefs(world);
        survey.with_beliefs(&self.kind, beliefs, |survey| self.strategy.plan(me, survey, rng))
    }
}
