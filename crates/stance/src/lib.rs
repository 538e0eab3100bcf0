#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

/// Implements `Debug` as the message, because `main` shows a returned error with `Debug`.
macro_rules! debug_as_display {
    ($error:ident $(<$name:ident>)?) => {
        impl$(<$name: core::fmt::Debug>)? core::fmt::Debug for $error$(<$name>)? {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(self, f)
            }
        }
    };
}

mod damage;
mod diagram;
mod equipment;
mod grant;
mod machine;
mod sheet;
mod stance;
mod statechart;
mod stats;

pub use damage::DamageRule;
pub use diagram::{Diagram, MAX_DIAGRAM_STATES};
pub use equipment::{Equipment, EquipmentError, EquipmentRefusal, Item};
pub use grant::Grant;
pub use machine::{
    MAX_AUTOMATIC, MAX_DEPTH, MAX_INTERRUPTIONS, Machine, MachineError, MachineRefusal, Reaction,
    State, Step, Timeout, Transition, Trigger,
};
pub use sheet::{
    Condition, Cost, CostRefusal, Payload, Points, PoolRule, Sheet, SheetEvent, StanceRefusal,
};
pub use stance::Stance;
pub use statechart::{Chart, History, MAX_ACTIVE_STATES, MAX_HISTORIES, Statechart};
pub use stats::{
    BaseStats, Breakdown, Change, Contribution, Derivation, DerivationError, Effect,
    MAX_DERIVATIONS, Modifier, Stacked, Stacking, Stats, StatsError,
};
