//! Poisons, blessings and stuns.

use alloc::string::String;
use alloc::vec::Vec;
use core::borrow::Borrow;

use crate::stats::Stackable;
use crate::{Modifier, Stacking};

/// Something that a character is under, and that comes and goes as a whole: any number of
/// modifiers, a [`Payload`] each turn, and perhaps a hold on their stance. In a file, only the
/// name is required.
///
/// Conditions *stack together* when they have the same name. For [`Stacking::Strongest`], the
/// sizes of all their amounts are added up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[doc(alias("buff", "status"))]
#[non_exhaustive]
pub struct Condition<K, S = String> {
    /// What it is called: the source of its modifiers and payloads.
    pub name: S,
    /// What it grants.
    #[cfg_attr(feature = "serde", serde(default = "Vec::new"))]
    pub modifiers: Vec<Modifier<K>>,
    /// What it does at every tick, its last included.
    #[cfg_attr(feature = "serde", serde(default = "Vec::new"))]
    pub each_turn: Vec<Payload<K>>,
    /// The ticks until it expires, or `None` if it lasts until dispelled.
    pub turns: Option<u32>,
    /// What it does, when added, to the conditions that it stacks with.
    #[cfg_attr(feature = "serde", serde(default))]
    pub stacking: Stacking,
    /// What else it answers to when [dispelled](crate::Sheet::dispel), besides its name.
    #[cfg_attr(feature = "serde", serde(default = "Vec::new"))]
    pub tags: Vec<S>,
    /// Whether it is a stun. While it lasts no stance can be taken, and the one that it broke
    /// grants nothing and spends no turns.
    #[cfg_attr(feature = "serde", serde(default))]
    pub holds: bool,
}

/// What a [`Condition`] adds to a pool each turn: less than 0 for poison, more for regeneration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Payload<K> {
    /// The stat that names the pool.
    pub pool: K,
    /// What is added.
    pub amount: i32,
}

impl<K, S> Condition<K, S> {
    /// A condition that does nothing yet, lasts until dispelled, and stacks without limit.
    pub const fn new(name: S) -> Self {
        Self {
            name,
            modifiers: Vec::new(),
            each_turn: Vec::new(),
            turns: None,
            stacking: Stacking::Unlimited,
            tags: Vec::new(),
            holds: false,
        }
    }

    /// Adds a modifier.
    #[must_use]
    pub fn with_modifier(mut self, modifier: Modifier<K>) -> Self {
        self.modifiers.push(modifier);
        self
    }

    /// Adds a [`Payload`].
    #[must_use]
    pub fn with_each_turn(mut self, pool: K, amount: i32) -> Self {
        self.each_turn.push(Payload { pool, amount });
        self
    }

    /// Makes it expire after this many [`tick`](crate::Sheet::tick)s.
    #[must_use]
    pub const fn with_turns(mut self, turns: u32) -> Self {
        self.turns = Some(turns);
        self
    }

    /// Sets its stacking rule.
    #[must_use]
    pub const fn with_stacking(mut self, stacking: Stacking) -> Self {
        self.stacking = stacking;
        self
    }

    /// Adds a tag.
    #[must_use]
    pub fn with_tag(mut self, tag: S) -> Self {
        self.tags.push(tag);
        self
    }

    /// Makes it [hold](Self::holds).
    #[must_use]
    pub const fn with_hold(mut self) -> Self {
        self.holds = true;
        self
    }

    /// Whether `tag` is its name or one of its tags.
    pub(crate) fn answers_to<Q: PartialEq + ?Sized>(&self, tag: &Q) -> bool
    where
        S: Borrow<Q>,
    {
        self.name.borrow() == tag || self.tags.iter().any(|own| own.borrow() == tag)
    }
}

impl<K, S> Stackable for Condition<K, S> {
    fn stacking(&self) -> Stacking {
        self.stacking
    }

    fn turns(&self) -> Option<u32> {
        self.turns
    }

    fn amounts(&self) -> impl Iterator<Item = i32> {
        let modifiers = self.modifiers.iter().map(|modifier| modifier.change.amount());
        modifiers.chain(self.each_turn.iter().map(|payload| payload.amount))
    }
}
