//! Which characters a survey knows of: all of them, those in sight, or those remembered.

use alloc::vec::Vec;

use crate::{KindOf, Map, Profile, Sighting, Walkable, World};

pub(super) struct Knowledge<'w, W: World> {
    /// If there are eyes, only the characters that they see are known.
    pub(super) eyes: Option<Eyes<W>>,
    /// For these kinds, a list takes the place of the world. The last list of a kind counts.
    pub(super) beliefs: Vec<(KindOf<W>, Vec<Sighting<'w, W>>)>,
}

impl<'w, W: World> Knowledge<'w, W> {
    pub(super) fn of_kind(
        &self,
        world: &'w W,
        kind: &KindOf<W>,
    ) -> impl Iterator<Item = Sighting<'w, W>> {
        let believed = self.believed(kind);
        let real = believed.is_none().then(|| {
            let all = world.iter().filter(move |seen| seen.character.kind() == *kind);
            all.filter(move |&seen| shows(self.eyes.as_ref(), world, seen))
        });
        real.into_iter().flatten().chain(believed.unwrap_or_default().iter().copied())
    }

    pub(super) fn get(&self, world: &'w W, id: W::Id) -> Option<Sighting<'w, W>> {
        let real = world.get(id)?;
        match self.believed(&real.character.kind()) {
            Some(believed) => believed.iter().copied().find(|seen| seen.id == id),
            None => shows(self.eyes.as_ref(), world, real).then_some(real),
        }
    }

    pub(super) fn believed(&self, kind: &KindOf<W>) -> Option<&[Sighting<'w, W>]> {
        self.beliefs.iter().rfind(|(known, _)| known == kind).map(|(_, list)| &list[..])
    }
}

pub(super) struct Eyes<W: World> {
    position: W::Position,
    range: u32,
    /// A pointer, because a survey's world need not have a map.
    sees: fn(&W, W::Position, W::Position) -> bool,
}

impl<W: World> Eyes<W> {
    pub(super) fn new(position: W::Position, range: u32) -> Self
    where
        W: Walkable,
    {
        Self { position, range, sees: |world, from, to| world.map().sees(from, to) }
    }

    fn see(&self, world: &W, other: Sighting<'_, W>) -> bool {
        world.distance(self.position, other.position) <= self.range
            && (self.sees)(world, self.position, other.position)
    }
}

pub(super) fn shows<W: World>(eyes: Option<&Eyes<W>>, world: &W, other: Sighting<'_, W>) -> bool {
    eyes.is_none_or(|eyes| eyes.see(world, other))
}
