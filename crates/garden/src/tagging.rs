//! The one tag rule that no table can change.

use crate::chance::RandomSource;
use crate::strategy::{Grid, Schedule, Sighting, TagStrategy, Tagging, Transfer};
use crate::{Creature, Movement, Species};

/// A bee tags whoever is nearest, even if the active rules give that tag no effect. Without this
/// wrapper the rules would skip such a target, as Standard skips a bee.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub(crate) struct TagAnyone(pub(crate) Schedule<Tagging<Species, Movement>>);

impl TagStrategy<Grid<Creature>> for TagAnyone {
    type Outcome = Transfer<Movement>;

    #[inline]
    fn tag(
        &mut self,
        bee: Sighting<'_, Grid<Creature>>,
        target: Sighting<'_, Grid<Creature>>,
        garden: &Grid<Creature>,
        rng: &mut dyn RandomSource,
    ) -> Transfer<Movement> {
        self.0.tag(bee, target, garden, rng)
    }
}
