//! What a tick reports.

use std::fmt;

use crate::{Id, Movement, Species};

/// Something that happened in a tick. [`Garden::get`](crate::Garden::get) names the ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Other tag rules became active when this tick began.
    #[non_exhaustive]
    Switched {
        /// Their first tick.
        tick: u32,
        /// The new rules.
        rules: Rules,
    },
    /// A bee tagged someone, whether or not that changed anything.
    Tagged(Tagged),
    /// The flowers regrew as this tick ended.
    #[non_exhaustive]
    Regrew {
        /// The tick.
        tick: u32,
        /// The points that they gained in total, which is 0 if all were full.
        points: u64,
    },
}

/// One tag, and its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tagged {
    /// The tick, from 0.
    pub tick: u32,
    /// The active rules.
    pub rules: Rules,
    /// Who tagged.
    pub bee: Id,
    /// Who was tagged.
    pub target: Id,
    /// The target's species.
    pub species: Species,
    /// The target's points before.
    pub had: u32,
    /// The points that the target lost.
    pub lost: u32,
    /// The points that the bee gained.
    pub gained: u32,
    /// The bee's movement before.
    pub was: Movement,
    /// The movement that the tag assigned to the bee, even if it had that one already.
    pub becomes: Option<Movement>,
}

impl Tagged {
    /// Whether the bee took points from another bee.
    pub fn is_steal(&self) -> bool {
        self.species == Species::Bee && self.gained > 0
    }

    /// The bee's movement now, if the tag changed it.
    pub fn new_movement(&self) -> Option<Movement> {
        self.becomes.filter(|&movement| movement != self.was)
    }
}

/// Which of the two tag strategies is active.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Rules {
    /// Bees only collect from flowers.
    Standard,
    /// A table decides: see [`presets::advanced`](crate::presets::advanced).
    Advanced,
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Standard => "Standard",
            Self::Advanced => "Advanced",
        })
    }
}
