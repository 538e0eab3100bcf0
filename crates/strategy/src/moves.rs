//! The built-in move strategies.

use alloc::vec::Vec;

use crate::chance::RandomSource;
use crate::{Cell, Id, KindOf, MoveStrategy, Search, Sighting, Survey, World};

/// The built-in [`MoveStrategy`]s, over a world's kinds `K`, positions `P` and ids `I`.
///
/// They ignore walls. To walk around walls, wrap a move in [`ByPath`](crate::ByPath).
///
/// If several targets are equally good, the first in [`World::iter`] is chosen: on a field, the
/// first added.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
#[non_exhaustive]
pub enum Move<K, P = Cell, I = Id> {
    /// Has no target.
    Stationary,
    /// Heads for a neighbouring position, each equally likely.
    Random,
    /// Heads for the character with the most points. If that is the mover itself, it stays.
    Greedy {
        /// The kind of character wanted.
        kind: K,
    },
    /// Heads for the alphabetically first character, ignoring case. If that is the mover itself, it
    /// stays.
    Alpha {
        /// The kind of character wanted.
        kind: K,
        /// Characters with fewer points are ignored.
        #[cfg_attr(feature = "serde", serde(default))]
        min_points: u32,
    },
    /// Heads for the nearest other character that the search finds.
    Nearest(Search<K>),
    /// Heads for one character, and has no target once that is gone.
    Chase(I),
    /// Steps to the neighbouring position farthest from the nearest character that the search
    /// finds, ties drawn at random. It stays when every step leads nearer, and it has no target
    /// when the search finds nobody.
    Flee(Search<K>),
    /// Visits positions in order, and then starts again. [`Move::patrol`] starts one.
    Patrol {
        /// The positions to visit. It waits for as long as it cannot get to one.
        route: Vec<P>,
        /// The stop that it is heading for, counted from 0. It wraps around at the end of the
        /// route.
        #[cfg_attr(feature = "serde", serde(default))]
        next: u32,
    },
}

impl<K, P, I> Move<K, P, I> {
    /// A [`Move::Patrol`] that first heads for the start of `route`.
    pub fn patrol(route: impl IntoIterator<Item = P>) -> Self {
        Self::Patrol { route: route.into_iter().collect(), next: 0 }
    }
}

impl<W: World> MoveStrategy<W> for Move<KindOf<W>, W::Position, W::Id> {
    #[inline]
    fn plan(
        &mut self,
        me: Sighting<'_, W>,
        survey: &mut Survey<'_, W>,
        rng: &mut dyn RandomSource,
    ) -> Option<W::Position> {
        let world = survey.world();
        let target = match self {
            Self::Stationary => None,
            Self::Random => return draw(|| world.neighbours(me.position), rng),
            Self::Greedy { kind } => survey.richest(kind),
            Self::Alpha { kind, min_points } => survey.first_by_name(kind, *min_points),
            Self::Nearest(search) => survey.nearest(me, search),
            Self::Chase(quarry) => survey.get(*quarry),
            Self::Flee(search) => {
                let threat = survey.nearest(me, search)?;
                return Some(flee(me.position, threat.position, world, rng));
            }
            Self::Patrol { route, next } => return patrol(me.position, route, next),
        };
        target.map(|target| target.position)
    }
}

fn flee<W: World>(
    here: W::Position,
    threat: W::Position,
    world: &W,
    rng: &mut dyn RandomSource,
) -> W::Position {
    let safety = |position| world.distance(threat, position);
    let best = world.neighbours(here).map(safety).fold(safety(here), u32::max);
    draw(|| world.neighbours(here).filter(|&step| safety(step) == best), rng).unwrap_or(here)
}

fn patrol<P: Copy + PartialEq>(here: P, route: &[P], next: &mut u32) -> Option<P> {
    let mut stop = (*next as usize).checked_rem(route.len())?;
    if route[stop] == here {
        stop = (stop + 1) % route.len();
        *next = stop as u32;
    }
    Some(route[stop])
}

/// Picks one of the options, going over them twice rather than allocating a list.
fn draw<T, O: Iterator<Item = T>>(
    options: impl Fn() -> O,
    rng: &mut dyn RandomSource,
) -> Option<T> {
    let last = u32::try_from(options().count().checked_sub(1)?).unwrap_or(u32::MAX);
    options().nth(if last == 0 { 0 } else { rng.up_to(last) as usize })
}
