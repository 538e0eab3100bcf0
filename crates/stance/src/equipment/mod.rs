//! Items in slots, as a source of modifiers.

#[cfg(feature = "serde")]
mod save;

use alloc::string::String;
use alloc::vec::Vec;
use core::iter::{from_fn, once};

use crate::stats::Holder;
use crate::{Modifier, Stats};

/// Something to wear or hold. `L` names a slot, `K` a stat and `S` a source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Item<L, K, S = String> {
    /// What it is called, or its id in your game: the source of its modifiers.
    pub name: S,
    /// The slots that it can go in, one at a time. For an item that takes two at once, name a
    /// [wide slot](Equipment::with_wide_slot).
    pub fits: Vec<L>,
    /// What it grants while equipped.
    #[cfg_attr(feature = "serde", serde(default = "Vec::new"))]
    pub modifiers: Vec<Modifier<K>>,
}

impl<L, K, S> Item<L, K, S> {
    /// An item that grants nothing yet.
    pub fn new(name: S, fits: impl IntoIterator<Item = L>) -> Self {
        Self { name, fits: fits.into_iter().collect(), modifiers: Vec::new() }
    }

    /// Adds a modifier.
    #[must_use]
    pub fn with_modifier(mut self, modifier: Modifier<K>) -> Self {
        self.modifiers.push(modifier);
        self
    }
}

/// One character's slots, each with at most one [`Item`]. Pass it the same [`Stats`] every time.
///
/// ```
/// use game_patterns_stance::{Equipment, EquipmentRefusal, Item, Modifier, Stats};
///
/// #[derive(Clone, Debug, PartialEq)]
/// enum Slot { Hand, Head }
///
/// let mut stats = Stats::new();
/// let mut worn = Equipment::new([Slot::Hand, Slot::Head])?;
/// let sword = Item::new("sword", [Slot::Hand]).with_modifier(Modifier::flat("damage", 10));
///
/// let refusal = worn.equip(&Slot::Head, &sword, &mut stats).unwrap_err();
/// assert_eq!(refusal, EquipmentRefusal::WrongSlot { slot: Slot::Head, item: "sword" });
/// worn.equip(&Slot::Hand, &sword, &mut stats)?;
/// assert_eq!(stats.value(&"damage"), 10);
///
/// assert_eq!(worn.unequip(&Slot::Hand, &mut stats), Some(sword));
/// assert_eq!(stats.value(&"damage"), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Equipment<L, K, S = String> {
    slots: Vec<Slot<L, K, S>>,
    covers: Vec<Cover>,
}

/// A wide slot and one of its parts, by their places in the list of slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Cover {
    wide: usize,
    part: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Slot<L, K, S> {
    slot: L,
    item: Option<Item<L, K, S>>,
}

/// Why an item cannot be equipped.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum EquipmentRefusal<L, S = String> {
    /// This character has no such slot.
    #[error("there is no slot {slot:?}")]
    NoSuchSlot {
        /// The slot asked for.
        slot: L,
    },
    /// The item does not go there.
    #[error("{item:?} does not fit slot {slot:?}")]
    WrongSlot {
        /// The slot asked for.
        slot: L,
        /// The item's name.
        item: S,
    },
    /// Something else is there, or in a slot that overlaps it.
    #[error("slot {slot:?} is taken by {by:?}")]
    Taken {
        /// The slot asked for.
        slot: L,
        /// The name of the item in it.
        by: S,
    },
}

/// Why [`Equipment`] could not be set up.
#[derive(Clone, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum EquipmentError<L> {
    /// Each slot needs a name of its own, such as `Ring(0)` and `Ring(1)`.
    #[error("slot {slot:?} is listed twice")]
    RepeatedSlot {
        /// The slot.
        slot: L,
    },
    /// A wide slot is made of slots that exist already and are not wide themselves.
    #[error("{slot:?} is not a plain slot, so it cannot be part of a wide one")]
    NotAPlainSlot {
        /// The part that was named.
        slot: L,
    },
}

debug_as_display!(EquipmentError<L>);

impl<L: PartialEq, K, S> Equipment<L, K, S> {
    /// These slots, empty.
    ///
    /// # Errors
    ///
    /// A slot is listed twice.
    pub fn new(slots: impl IntoIterator<Item = L>) -> Result<Self, EquipmentError<L>> {
        Self::distinct(slots.into_iter().map(|slot| Slot { slot, item: None }))
    }

    /// Adds a slot that occupies all of `parts`, such as both hands.
    ///
    /// ```
    /// use game_patterns_stance::{Equipment, Item, Stats};
    ///
    /// let hands = ["left", "right"];
    /// let mut held = Equipment::new(hands)?.with_wide_slot("both", hands)?;
    /// let mut stats = Stats::<(), _>::new();
    /// held.equip(&"both", &Item::new("bow", ["both"]), &mut stats)?;
    ///
    /// let refusal = held.check(&"left", &Item::new("shield", ["left"])).unwrap_err();
    /// assert_eq!(refusal.to_string(), r#"slot "left" is taken by "bow""#);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `slot` exists already, or a part is missing or wide.
    pub fn with_wide_slot(
        mut self,
        slot: L,
        parts: impl IntoIterator<Item = L>,
    ) -> Result<Self, EquipmentError<L>> {
        if self.index_of(&slot).is_some() {
            return Err(EquipmentError::RepeatedSlot { slot });
        }
        for slot in parts {
            let part = self.index_of(&slot).filter(|&part| !self.is_wide(part));
            let part = part.ok_or(EquipmentError::NotAPlainSlot { slot })?;
            self.covers.push(Cover { wide: self.slots.len(), part });
        }
        self.slots.push(Slot { slot, item: None });
        Ok(self)
    }

    fn distinct(slots: impl IntoIterator<Item = Slot<L, K, S>>) -> Result<Self, EquipmentError<L>> {
        let mut equipment = Self { slots: Vec::new(), covers: Vec::new() };
        for entry in slots {
            if equipment.index_of(&entry.slot).is_some() {
                return Err(EquipmentError::RepeatedSlot { slot: entry.slot });
            }
            equipment.slots.push(entry);
        }
        Ok(equipment)
    }

    /// The item in `slot`, or in a wide slot that occupies `slot`.
    pub fn item(&self, slot: &L) -> Option<&Item<L, K, S>> {
        self.slots[self.filled_over(self.index_of(slot)?)?].item.as_ref()
    }

    /// Each item once, with the slot that it was put in, in the order of the slots.
    pub fn items(&self) -> impl Iterator<Item = (&L, &Item<L, K, S>)> {
        self.slots.iter().filter_map(|entry| Some((&entry.slot, entry.item.as_ref()?)))
    }

    /// Every slot, empty or not, in the order that they were given.
    pub fn slots(&self) -> impl ExactSizeIterator<Item = &L> {
        self.slots.iter().map(|entry| &entry.slot)
    }

    fn index_of(&self, slot: &L) -> Option<usize> {
        self.slots().position(|known| known == slot)
    }

    fn is_wide(&self, index: usize) -> bool {
        self.covers.iter().any(|cover| cover.wide == index)
    }

    /// The slot at `index` if it has an item, or else a wide slot over it that has one.
    fn filled_over(&self, index: usize) -> Option<usize> {
        let wide = self.covers.iter().filter(|cover| cover.part == index).map(|cover| cover.wide);
        once(index).chain(wide).find(|&index| self.slots[index].item.is_some())
    }

    /// A slot whose item occupies the slot at `index`, or any part of it.
    fn obstacle(&self, index: usize) -> Option<usize> {
        let parts = self.covers.iter().filter(|cover| cover.wide == index).map(|cover| cover.part);
        once(index).chain(parts).find_map(|index| self.filled_over(index))
    }
}

impl<L: Clone + PartialEq, K: Clone + PartialEq, S: Clone + PartialEq> Equipment<L, K, S> {
    /// Whether [`equip`](Self::equip) would accept `item`.
    ///
    /// # Errors
    ///
    /// The refusal that `equip` would give.
    pub fn check(&self, slot: &L, item: &Item<L, K, S>) -> Result<(), EquipmentRefusal<L, S>> {
        self.vacancy(slot, item).map(drop)
    }

    /// Puts a copy of `item` in `slot`, and grants its modifiers.
    ///
    /// # Errors
    ///
    /// The slot is missing, wrong for the item or taken, in that order. Nothing has changed.
    pub fn equip(
        &mut self,
        slot: &L,
        item: &Item<L, K, S>,
        stats: &mut Stats<K, S>,
    ) -> Result<(), EquipmentRefusal<L, S>> {
        let index = self.vacancy(slot, item)?;
        stats.granted_mut().give(Holder::Item, item.name.clone(), &item.modifiers);
        self.slots[index].item = Some(item.clone());
        Ok(())
    }

    /// Like [`equip`](Self::equip), but first takes out the items that are in the way, and returns
    /// them.
    ///
    /// # Errors
    ///
    /// The slot is missing or wrong for the item. Nothing has changed.
    #[doc(alias = "swap")]
    #[allow(clippy::type_complexity, reason = "an alias would hide what is returned")]
    pub fn replace(
        &mut self,
        slot: &L,
        item: &Item<L, K, S>,
        stats: &mut Stats<K, S>,
    ) -> Result<Vec<Item<L, K, S>>, EquipmentRefusal<L, S>> {
        let index = self.fitting(slot, item)?;
        let removed = from_fn(|| self.take_out(self.obstacle(index)?, stats)).collect();
        self.equip(slot, item, stats)?;
        Ok(removed)
    }

    /// Takes out the [item](Self::item) of `slot`, if any, and takes back exactly its modifiers.
    pub fn unequip(&mut self, slot: &L, stats: &mut Stats<K, S>) -> Option<Item<L, K, S>> {
        self.take_out(self.filled_over(self.index_of(slot)?)?, stats)
    }

    fn take_out(&mut self, index: usize, stats: &mut Stats<K, S>) -> Option<Item<L, K, S>> {
        let item = self.slots[index].item.take()?;
        stats.granted_mut().take_back(Holder::Item, &item.name, &item.modifiers);
        Some(item)
    }

    fn fitting(&self, slot: &L, item: &Item<L, K, S>) -> Result<usize, EquipmentRefusal<L, S>> {
        match self.index_of(slot) {
            Some(index) if item.fits.contains(slot) => Ok(index),
            Some(_) => {
                Err(EquipmentRefusal::WrongSlot { slot: slot.clone(), item: item.name.clone() })
            }
            None => Err(EquipmentRefusal::NoSuchSlot { slot: slot.clone() }),
        }
    }

    fn vacancy(&self, slot: &L, item: &Item<L, K, S>) -> Result<usize, EquipmentRefusal<L, S>> {
        let index = self.fitting(slot, item)?;
        match self.obstacle(index).and_then(|filled| self.slots[filled].item.as_ref()) {
            Some(by) => Err(EquipmentRefusal::Taken { slot: slot.clone(), by: by.name.clone() }),
            None => Ok(index),
        }
    }
}
