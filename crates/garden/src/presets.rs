//! The numbers and tables that make a garden Angry Bees. [`Settings`](crate::Settings) starts from them.

use crate::chance::Odds;
use crate::factory::Catalog;
use crate::strategy::{Schedule, TagEffect, TagRule, Tagging};
use crate::{Movement, Regrowth, Seedling, Species};

/// The length of a game.
pub const TICKS: u32 = 200;
/// The number of bees.
pub const BEES: u32 = 6;
/// The number of flowers.
pub const FLOWERS: u32 = 12;
/// How far away a bee can tag.
pub const REACH: u8 = 1;
/// The points that a flower needs to interest a [`Movement::Alpha`] bee.
pub const ALPHA_MIN_POINTS: u32 = 4;
/// The movements that the bees start with, dealt in turn.
pub const BEE_MOVEMENTS: [Movement; 3] = [Movement::Random, Movement::Greedy, Movement::Alpha];
/// One point after every fourth tick, up to ten.
pub const REGROWTH: Regrowth = Regrowth { every: 4, points: 1, up_to: 10 };

/// The cells of the field, for up to [`BEES`] + [`FLOWERS`] characters.
pub(crate) const AREA: u32 = 28 * 14;

const FLOWER_KEEPS: u32 = 1;
const SWITCH_AT_PERCENT_LEFT: u64 = 80;
const HALF: Odds = one_in(2);
const FIFTH: Odds = one_in(5);

/// A bee takes all but one of a flower's points. It has no rule for bees, so in a
/// [`Garden`](crate::Garden) tagging one does nothing.
pub fn standard() -> Tagging<Species, Movement> {
    Tagging::Standard { kind: Species::Flower, leave: FLOWER_KEEPS }
}

/// Some flowers change a bee's strategy, nightshade gives nothing, and bees steal.
pub fn advanced() -> Tagging<Species, Movement> {
    let flower = |name| TagRule::named(Species::Flower, name);
    let take = || TagEffect::Take { leave: FLOWER_KEEPS };
    Tagging::Advanced(vec![
        flower("daisy").with_effect(take()).with_effect(TagEffect::Become(Movement::Alpha)),
        flower("rose").with_effect(take()).with_effect(TagEffect::Become(Movement::Greedy)),
        flower("nightshade")
            .with_effect(TagEffect::Spoil { leave: FLOWER_KEEPS })
            .with_chance(HALF, TagEffect::Become(Movement::Random)),
        TagRule::any(Species::Flower).with_effect(take()),
        TagRule::any(Species::Bee).with_chance(FIFTH, TagEffect::Steal { share: HALF }),
    ])
}

/// [`standard`], and then [`advanced`] once the time remaining has fallen to 80% of `ticks`.
pub fn schedule(ticks: u32) -> Schedule<Tagging<Species, Movement>> {
    let left_at_switch = (u64::from(ticks) * SWITCH_AT_PERCENT_LEFT / 100) as u32;
    Schedule::new(standard()).with_switch(ticks - left_at_switch, advanced())
}

/// The prototypes of the flowers: six names, each starting with 1 to 10 points.
#[expect(clippy::missing_panics_doc, reason = "the dice are valid and the names differ")]
pub fn seedlings() -> Catalog<Seedling> {
    let seedling = Seedling::new("d10".parse().expect("valid dice"));
    let mut catalog = Catalog::new();
    for name in ["aster", "coneflower", "daisy", "nightshade", "rose", "violet"] {
        catalog.insert(name, seedling.clone()).expect("a new name");
    }
    catalog
}

const fn one_in(outcomes: u32) -> Odds {
    match Odds::new(1, outcomes) {
        Ok(odds) => odds,
        Err(_) => panic!("odds need an outcome"),
    }
}
