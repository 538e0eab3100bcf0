//! What one seat knows of the cards, and the games that would look the same to it.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Zones;
use super::seats::Seats;
use super::zone::{Slot, Zone};
use crate::{RandomSource, shuffle};

/// All that one seat or an onlooker knows of [`Zones`]. It is safe to show or send to them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct ZonesView<Z, C> {
    zones: Vec<Zone<Z, Option<C>>>,
    /// The cards that are `None` above, sorted so that their order says nothing.
    unseen: Vec<Unseen<C>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
struct Unseen<C> {
    deck: Option<usize>,
    card: C,
}

impl<Z: Clone + PartialEq, C: Clone + Ord> Zones<Z, C> {
    /// What `seat` knows, or with `None` what an onlooker knows.
    pub fn view(&self, seat: impl Into<Option<usize>>) -> ZonesView<Z, C> {
        let viewer = seat.into().map_or(Seats::ONLOOKERS, Seats::only);
        let mut unseen = Vec::with_capacity(self.zones.iter().map(|zone| zone.slots.len()).sum());
        let zones = self.zones.iter().map(|zone| zone.view(viewer, &mut unseen)).collect();
        unseen.sort_unstable();
        ZonesView { zones, unseen }
    }
}

impl<Z: Clone, C: Clone> Zone<Z, C> {
    fn view(&self, viewer: Seats, unseen: &mut Vec<Unseen<C>>) -> Zone<Z, Option<C>> {
        let mut slots = Vec::with_capacity(self.slots.len());
        for &Slot { ref card, mut known_by } in &self.slots {
            let is_known = known_by.contains(viewer);
            if !is_known {
                unseen.push(Unseen { deck: self.deck, card: card.clone() });
            }
            // What a third seat still knows of a hand depends on which cards it saw: a secret.
            if self.is_hand && known_by != Seats::EVERYONE {
                known_by = known_by & (self.viewers | viewer);
            }
            slots.push(Slot { card: is_known.then(|| card.clone()), known_by });
        }
        if self.is_hand {
            // A known card's position in a sorted hand would hint at the cards around it.
            slots.sort_by_key(|slot| slot.card.is_none());
        }
        self.with_slots(slots.into())
    }

    fn with_slots<D>(&self, slots: VecDeque<Slot<D>>) -> Zone<Z, D> {
        let Self { viewers, is_hand, deck, .. } = *self;
        Zone { name: self.name.clone(), viewers, is_hand, deck, slots }
    }
}

impl<Z: Clone + PartialEq, C: Clone + Ord> ZonesView<Z, C> {
    /// The cards of a zone, top card first, with `None` for each card that the viewer does not
    /// know. In a hand, the known cards come first.
    pub fn cards(&self, zone: &Z) -> impl Iterator<Item = Option<&C>> + use<'_, Z, C> {
        let zone = self.zones.iter().find(|known| known.name == *zone);
        zone.into_iter().flat_map(|zone| &zone.slots).map(|slot| slot.card.as_ref())
    }

    /// The cards of a zone that the viewer knows.
    pub fn known(&self, zone: &Z) -> impl Iterator<Item = &C> + use<'_, Z, C> {
        self.cards(zone).flatten()
    }

    /// How many cards a zone has, known or not.
    pub fn count(&self, zone: &Z) -> usize {
        self.cards(zone).count()
    }

    /// Zones that look the same to the viewer. Known cards stay in place, and the other cards of
    /// each deck are dealt again among that deck's zones.
    #[doc(alias = "determinize")]
    pub fn sample(&self, rng: &mut (impl RandomSource + ?Sized)) -> Zones<Z, C> {
        let mut unseen = self.unseen.clone();
        unseen.chunk_by_mut(|a, b| a.deck == b.deck).for_each(|deck| shuffle(deck, rng));
        let fill = |zone: &Zone<Z, Option<C>>| {
            let end = unseen.partition_point(|card| card.deck <= zone.deck);
            let needed = zone.slots.iter().filter(|slot| slot.card.is_none()).count();
            let mut dealt = unseen.drain(end - needed..end).map(|unseen| unseen.card);
            let mut slots = Vec::with_capacity(zone.slots.len());
            slots.extend(zone.slots.iter().filter_map(|Slot { card, known_by }| {
                Some(Slot { card: card.clone().or_else(|| dealt.next())?, known_by: *known_by })
            }));
            if zone.is_hand {
                slots.sort_by(|a, b| {
                    (&a.card, Reverse(a.known_by)).cmp(&(&b.card, Reverse(b.known_by)))
                });
            }
            zone.with_slots(slots.into())
        };
        Zones { zones: self.zones.iter().map(fill).collect() }
    }
}
