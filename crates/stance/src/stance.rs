//! A state that is only data.

use alloc::string::String;
use alloc::vec::Vec;
use core::convert::Infallible;

use crate::{Grant, Modifier, Reaction, State, Stats, Timeout};

/// What the attack and defence presets trade between damage and protection.
const PRESET_TRADE: i32 = 4;

/// A named set of modifiers that a designer can write in a file. The name is their source.
///
/// A [`Sheet`](crate::Sheet) takes stances, one at a time. To nest stances among states of your
/// own, put one in a variant and pass its modifiers to [`Grant::to`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[doc(alias = "IStance")]
#[non_exhaustive]
pub struct Stance<K, S = String> {
    /// What it is called.
    pub name: S,
    /// What it grants.
    #[cfg_attr(feature = "serde", serde(default = "Vec::new"))]
    pub modifiers: Vec<Modifier<K>>,
    /// The ticks that it lasts; 0 counts as 1. Taking the same stance again restarts the count.
    ///
    /// A timed stance replaces any other timed stance. When it ends, the latest stance without a
    /// duration comes back.
    pub turns: Option<u32>,
}

impl<K, S> Stance<K, S> {
    /// A stance that changes nothing, and lasts until another is taken.
    pub const fn new(name: S) -> Self {
        Self { name, modifiers: Vec::new(), turns: None }
    }

    /// Adds a modifier.
    #[must_use]
    pub fn with_modifier(mut self, modifier: Modifier<K>) -> Self {
        self.modifiers.push(modifier);
        self
    }

    /// Sets its [`turns`](Self::turns).
    #[must_use]
    pub const fn with_turns(mut self, turns: u32) -> Self {
        self.turns = Some(turns);
        self
    }
}

/// The presets, on whichever of your stats you name.
impl<K, S: From<&'static str>> Stance<K, S> {
    /// `NormalStance`: no modifiers.
    pub fn normal() -> Self {
        Self::new("NormalStance".into())
    }

    /// `AttackStance`: +4 damage and −4 protection.
    pub fn attack(damage: K, protection: K) -> Self {
        Self::trade("AttackStance", damage, protection, PRESET_TRADE)
    }

    /// `DefenceStance`: −4 damage and +4 protection.
    pub fn defence(damage: K, protection: K) -> Self {
        Self::trade("DefenceStance", damage, protection, -PRESET_TRADE)
    }

    fn trade(name: &'static str, damage: K, protection: K, amount: i32) -> Self {
        Self::new(name.into())
            .with_modifier(Modifier::flat(damage, amount))
            .with_modifier(Modifier::flat(protection, -amount))
    }
}

/// For a character, use [`Sheet::apply`](crate::Sheet::apply) instead of a `Machine<Stance>`.
///
/// In a machine, the event is the stance to take and the context is the [`Stats`]. A timed stance
/// *interrupts* the current stance, and pauses its count if it has one. So timed stances
/// accumulate, and the 65th is refused. Taking an untimed stance ends them all, so none can be a
/// stun. A machine should not start in a timed stance, because it would have nothing to go back to.
impl<K: Clone + PartialEq, S: Clone + PartialEq> State for Stance<K, S> {
    type Event = Self;
    type Context<'a> = Stats<K, S>;
    type Refusal = Infallible;

    fn react(&self, next: &Self, _: &Stats<K, S>) -> Result<Reaction<Self>, Infallible> {
        let interrupts = next.turns.is_some() && next != self;
        Ok(if interrupts { Reaction::Interrupt(next.clone()) } else { Reaction::Go(next.clone()) })
    }

    fn timeout(&self) -> Option<Timeout<Self>> {
        self.turns.map(Timeout::resume)
    }

    fn modifiers(&self, grant: Grant, stats: &mut Stats<K, S>) {
        grant.to(stats, self.name.clone(), &self.modifiers);
    }
}
