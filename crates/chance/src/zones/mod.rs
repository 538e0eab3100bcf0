//! A game's cards in named zones, with a record of who knows each card.

mod refusal;
mod seats;
mod view;
mod zone;

use alloc::vec::Vec;
use core::mem;

pub use refusal::{ZoneError, ZoneRefusal};
use seats::Seats;
pub use view::ZonesView;
use zone::Slot;
pub use zone::Zone;

use crate::{RandomSource, shuffle};

/// The most zones in one [`Zones`].
pub const MAX_ZONES: usize = 1024;

/// The most seats that [`Zones`] can distinguish. Seats count from 0.
pub const MAX_ZONE_SEATS: usize = 31;

/// All the cards of a game, in [`Zone`]s that you name, with a record of who knows each card.
///
/// The zones belong to the host. Show a player their [`view`](Self::view), and let a bot look ahead
/// in that view's [`sample`](ZonesView::sample). The [crate's front page](crate#card-zones) has an
/// example, and the rules of who knows what.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Zones<Z, C> {
    zones: Vec<Zone<Z, C>>,
}

/// One card of a zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pick<C> {
    /// The top card.
    Top,
    /// The bottom card.
    Bottom,
    /// The card at this position, counted from the top, from 0.
    At(usize),
    /// The card nearest the top that equals this card.
    Card(C),
}

impl<Z: Clone + PartialEq, C: Clone + Ord> Zones<Z, C> {
    /// Sets up the zones.
    ///
    /// # Errors
    /// If two zones share a name, there are too many zones, or the number of a seat or deck is too high.
    pub fn new(zones: impl IntoIterator<Item = Zone<Z, C>>) -> Result<Self, ZoneError<Z>> {
        let zones: Vec<_> = zones.into_iter().take(MAX_ZONES + 1).collect();
        if zones.len() > MAX_ZONES {
            return Err(ZoneError::TooManyZones);
        }
        for (index, zone) in zones.iter().enumerate() {
            if zones[..index].iter().any(|earlier| earlier.name == zone.name) {
                return Err(ZoneError::Duplicate(zone.name.clone()));
            }
            zone.check()?;
        }
        Ok(Self { zones })
    }

    /// The cards of a zone, top card first. A name that no zone has gives no cards.
    pub fn cards(
        &self,
        zone: &Z,
    ) -> impl DoubleEndedIterator<Item = &C> + ExactSizeIterator + Clone + use<'_, Z, C> {
        let slots = self.index(zone).map(|index| self.zones[index].slots.iter());
        slots.unwrap_or_default().map(|slot| &slot.card)
    }

    /// How many cards a zone has.
    pub fn count(&self, zone: &Z) -> usize {
        self.cards(zone).len()
    }

    /// Brings a new card into the game, on top of a zone. Everyone sees the card.
    ///
    /// # Errors
    /// If no zone has that name.
    pub fn add(&mut self, zone: &Z, card: C) -> Result<(), ZoneRefusal<Z>> {
        let index = self.index(zone)?;
        self.zones[index].insert(0, Slot { card, known_by: Seats::EVERYONE });
        Ok(())
    }

    /// Moves the top card of one zone to the top of another, and returns the card.
    ///
    /// # Errors
    /// As [`move_card_to`](Self::move_card_to).
    pub fn draw(&mut self, from: &Z, to: &Z) -> Result<C, ZoneRefusal<Z>> {
        self.move_card_to(from, Pick::Top, to, 0)
    }

    /// Moves any card of one zone to the top of another, and returns the card.
    ///
    /// # Errors
    /// As [`move_card_to`](Self::move_card_to).
    pub fn move_card(&mut self, from: &Z, pick: Pick<C>, to: &Z) -> Result<C, ZoneRefusal<Z>> {
        self.move_card_to(from, pick, to, 0)
    }

    /// Moves a card so that `position` cards lie above it, and returns the card. Everyone sees the
    /// position.
    ///
    /// # Errors
    /// If a zone, the card or the position does not exist, or a hidden card would change decks.
    pub fn move_card_to(
        &mut self,
        from: &Z,
        pick: Pick<C>,
        to: &Z,
        position: usize,
    ) -> Result<C, ZoneRefusal<Z>> {
        let (from_index, to_index) = (self.index(from)?, self.index(to)?);
        let (source, target) = (&self.zones[from_index], &self.zones[to_index]);
        let no_card = || ZoneRefusal::NoSuchCard(from.clone());
        let found = source.find(&pick).ok_or_else(no_card)?;
        if position > target.slots.len() - usize::from(from_index == to_index) {
            return Err(ZoneRefusal::NoSuchPosition { zone: to.clone(), position });
        }
        // Anyone can follow a card that is picked from a pile by its position. Any other card is
        // known only to the seats that see it leave or arrive.
        let is_followed = !source.is_hand && !matches!(pick, Pick::Card(_));
        let known_by = if is_followed { source.slots[found].known_by } else { source.viewers };
        let known_by = known_by | target.viewers;
        self.check_decks(from_index, to_index, known_by)?;

        let source = &mut self.zones[from_index];
        let card = source.slots.remove(found).ok_or_else(no_card)?.card;
        if !is_followed {
            // The other seats cannot tell which of the cards that they knew are still there.
            source.hide_from_all_but(if source.is_hand { known_by } else { source.viewers });
        }
        self.zones[to_index].insert(position, Slot { card: card.clone(), known_by });
        Ok(card)
    }

    /// Puts all the cards of one zone on top of another, in the same order.
    ///
    /// # Errors
    /// If a zone does not exist, or a hidden card would change decks.
    pub fn move_all(&mut self, from: &Z, to: &Z) -> Result<(), ZoneRefusal<Z>> {
        let (from, to) = (self.index(from)?, self.index(to)?);
        let (source, target) = (&self.zones[from], &self.zones[to]);
        // Knowing that a card is in a hand does not tell where it lands in a pile.
        let remembering =
            if source.is_hand && !target.is_hand { source.viewers } else { Seats::EVERYONE };
        for slot in &source.slots {
            self.check_decks(from, to, slot.known_by & remembering | target.viewers)?;
        }
        if from != to {
            let mut slots = mem::take(&mut self.zones[from].slots);
            while let Some(Slot { card, known_by }) = slots.pop_back() {
                self.zones[to].insert(0, Slot { card, known_by: known_by & remembering });
            }
            self.zones[from].slots = slots; // The zone keeps its memory for the next cards.
        }
        Ok(())
    }

    /// Shuffles a zone, so that only the seats that see the zone still know its cards. A hand has
    /// no order, and stays as it is.
    ///
    /// # Errors
    /// If no zone has that name.
    pub fn shuffle(
        &mut self,
        zone: &Z,
        rng: &mut (impl RandomSource + ?Sized),
    ) -> Result<(), ZoneRefusal<Z>> {
        let index = self.index(zone)?;
        let zone = &mut self.zones[index];
        if !zone.is_hand {
            shuffle(zone.slots.make_contiguous(), rng);
            zone.hide_from_all_but(zone.viewers);
        }
        Ok(())
    }

    /// Shows a card to everyone, and returns it. The card stays where it is.
    ///
    /// # Errors
    /// If the zone or the card does not exist.
    pub fn reveal(&mut self, zone: &Z, pick: Pick<C>) -> Result<C, ZoneRefusal<Z>> {
        self.show(Seats::EVERYONE, zone, &pick)
    }

    /// Shows a card to one seat, and returns it. The card stays where it is. In a pile, everyone
    /// sees which position was looked at.
    ///
    /// # Errors
    /// If the seat, the zone or the card does not exist.
    pub fn peek(&mut self, seat: usize, zone: &Z, pick: Pick<C>) -> Result<C, ZoneRefusal<Z>> {
        self.show(Self::seat(seat)?, zone, &pick)
    }

    /// Shows all the cards of a zone to everyone.
    ///
    /// # Errors
    /// If no zone has that name.
    pub fn reveal_all(&mut self, zone: &Z) -> Result<(), ZoneRefusal<Z>> {
        self.show_all(Seats::EVERYONE, zone)
    }

    /// Shows all the cards of a zone to one seat.
    ///
    /// # Errors
    /// If the seat or the zone does not exist.
    pub fn peek_all(&mut self, seat: usize, zone: &Z) -> Result<(), ZoneRefusal<Z>> {
        self.show_all(Self::seat(seat)?, zone)
    }

    fn show(&mut self, seats: Seats, zone: &Z, pick: &Pick<C>) -> Result<C, ZoneRefusal<Z>> {
        let index = self.index(zone)?;
        let found =
            self.zones[index].find(pick).ok_or_else(|| ZoneRefusal::NoSuchCard(zone.clone()))?;
        let slot = &mut self.zones[index].slots[found];
        slot.known_by = slot.known_by | seats;
        Ok(slot.card.clone())
    }

    fn show_all(&mut self, seats: Seats, zone: &Z) -> Result<(), ZoneRefusal<Z>> {
        let index = self.index(zone)?;
        self.zones[index].slots.iter_mut().for_each(|slot| slot.known_by = slot.known_by | seats);
        Ok(())
    }

    /// A view lists the unseen cards of each deck, so everyone must know which cards a deck has.
    fn check_decks(&self, from: usize, to: usize, known_by: Seats) -> Result<(), ZoneRefusal<Z>> {
        let (from, to) = (&self.zones[from], &self.zones[to]);
        if from.deck == to.deck || known_by == Seats::EVERYONE {
            return Ok(());
        }
        Err(ZoneRefusal::HiddenBetweenDecks { from: from.name.clone(), to: to.name.clone() })
    }

    fn index(&self, name: &Z) -> Result<usize, ZoneRefusal<Z>> {
        let found = self.zones.iter().position(|zone| zone.name == *name);
        found.ok_or_else(|| ZoneRefusal::Unknown(name.clone()))
    }

    fn seat(seat: usize) -> Result<Seats, ZoneRefusal<Z>> {
        if seat < MAX_ZONE_SEATS {
            Ok(Seats::only(seat))
        } else {
            Err(ZoneRefusal::SeatTooHigh(seat))
        }
    }
}

#[cfg(feature = "serde")]
impl<'de, Z, C> serde::Deserialize<'de> for Zones<Z, C>
where
    Z: serde::Deserialize<'de> + Clone + PartialEq + core::fmt::Debug,
    C: serde::Deserialize<'de> + Clone + Ord,
{
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(rename = "Zones")]
        struct Unchecked<Z, C> {
            zones: Vec<Zone<Z, C>>,
        }
        Self::new(Unchecked::deserialize(deserializer)?.zones).map_err(serde::de::Error::custom)
    }
}
