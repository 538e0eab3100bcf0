#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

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
pub use sheet::{Condition, Payload, PoolRule, Sheet, SheetEvent, StanceRefusal};
pub use stance::Stance;
pub use statechart::{Chart, History, MAX_ACTIVE_STATES, MAX_HISTORIES, Statechart};
pub use stats::{
    BaseStats, Breakdown, Change, Contribution, Derivation, DerivationError, Effect,
    MAX_DERIVATIONS, Modifier, Stacked, Stacking, Stats, StatsError,
};
