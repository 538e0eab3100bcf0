//! The saved layouts of the types that have gained fields since version 1.

use serde::de::{Error, IntoDeserializer, MapAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::growth::{Added, Grown};
use crate::view::{Counts, Progress};
use crate::{BoardPlan, Counter, Currency, Money, Rules, SeatSet};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rules", rename = "Rules")]
struct RulesFields {
    max_players: u8,
    starting_cash: Money,
    minimum_cash: Money,
    salary: Money,
    double_salary_on_go: bool,
    free_parking_pot: bool,
    auctions: bool,
    trades: bool,
    mortgages: bool,
    building: bool,
    even_building: bool,
    unlimited_buildings: bool,
    houses: u16,
    hotels: u16,
    rent_in_jail: bool,
    jail_fine: Money,
    bail: bool,
    creditor_takes_deeds: bool,
    dice_sides: u8,
    round_limit: Option<u32>,
    #[serde(skip)]
    starting_pot: Money,
    #[serde(skip)]
    lap_before_buying: bool,
    #[serde(skip)]
    dealt_deeds: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct RulesBase(#[serde(with = "RulesFields")] Rules);

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesAdded {
    starting_pot: Money,
    lap_before_buying: bool,
    dealt_deeds: u8,
}

impl Added for RulesAdded {
    const NAME: &str = "Rules";
    #[rustfmt::skip]
    const KEYS: &[&str] = &[
        "max_players", "starting_cash", "minimum_cash", "salary", "double_salary_on_go",
        "free_parking_pot", "auctions", "trades", "mortgages", "building", "even_building",
        "unlimited_buildings", "houses", "hotels", "rent_in_jail", "jail_fine", "bail",
        "creditor_takes_deeds", "dice_sides", "round_limit",
        "starting_pot", "lap_before_buying", "dealt_deeds", "marker", "base", "added",
    ];
    type First = u8;

    fn marker() -> u8 {
        0
    }

    fn replay<'de, E: Error>(first: u8) -> impl Deserializer<'de, Error = E> {
        first.into_deserializer()
    }

    fn read_field<'de, M: MapAccess<'de>>(
        &mut self,
        key: &str,
        map: &mut M,
    ) -> Result<bool, M::Error> {
        match key {
            "starting_pot" => self.starting_pot = map.next_value()?,
            "lap_before_buying" => self.lap_before_buying = map.next_value()?,
            "dealt_deeds" => self.dealt_deeds = map.next_value()?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { starting_pot, lap_before_buying, dealt_deeds, .. } = *self;
        let added = RulesAdded { starting_pot, lap_before_buying, dealt_deeds };
        let is_marker = self.max_players == RulesAdded::marker();
        Grown { base: RulesBase(*self), added }.write(is_marker, serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Grown { base: RulesBase(base), added } = Grown::deserialize(deserializer)?;
        let RulesAdded { starting_pot, lap_before_buying, dealt_deeds } = added;
        Ok(Self { starting_pot, lap_before_buying, dealt_deeds, ..base })
    }
}

/// Its fields are borrowed for writing, and owned for reading.
#[derive(Serialize, Deserialize)]
#[serde(rename = "BoardPlan")]
struct PlanBase<Name, Groups, Squares, Decks> {
    name: Name,
    groups: Groups,
    squares: Squares,
    decks: Decks,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlanAdded {
    currency: Currency,
    counters: Vec<Counter>,
}

impl Added for PlanAdded {
    const NAME: &str = "BoardPlan";
    const KEYS: &[&str] = &["name", "groups", "squares", "decks", "marker", "base", "added"];
    type First = String;

    /// Unicode promises that this will never be a letter.
    fn marker() -> String {
        "\u{ffff}".into()
    }

    fn replay<'de, E: Error>(first: String) -> impl Deserializer<'de, Error = E> {
        first.into_deserializer()
    }

    fn read_field<'de, M: MapAccess<'de>>(
        &mut self,
        key: &str,
        map: &mut M,
    ) -> Result<bool, M::Error> {
        match key {
            "currency" => self.currency = map.next_value()?,
            "counters" => self.counters = map.next_value()?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl<E: Serialize> Serialize for BoardPlan<E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { name, groups, squares, decks, currency, counters } = self;
        let base = PlanBase { name, groups, squares, decks };
        let added = PlanAdded { currency: currency.clone(), counters: counters.clone() };
        Grown { base, added }.write(*name == PlanAdded::marker(), serializer)
    }
}

impl<'de, E: Deserialize<'de>> Deserialize<'de> for BoardPlan<E> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Grown { base, added } = Grown::deserialize(deserializer)?;
        let PlanBase { name, groups, squares, decks } = base;
        let PlanAdded { currency, counters } = added;
        Ok(Self { name, groups, squares, decks, currency, counters })
    }
}

/// A [`Progress`] with the fields that its own serde traits skip.
pub(super) struct SavedProgress(pub Progress);

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressAdded {
    on_first_lap: SeatSet,
    counts: Vec<Counts>,
}

impl Added for ProgressAdded {
    const NAME: &str = "Progress";
    #[rustfmt::skip]
    const KEYS: &[&str] = &[
        "decider", "decision", "agenda", "opening", "starter", "turn", "round", "turns",
        "throw_due", "last_throw", "effects", "proposals", "actions", "marker", "base", "added",
    ];
    type First = u8;

    fn marker() -> u8 {
        u8::MAX
    }

    fn replay<'de, E: Error>(first: u8) -> impl Deserializer<'de, Error = E> {
        first.into_deserializer()
    }

    fn read_field<'de, M: MapAccess<'de>>(
        &mut self,
        key: &str,
        map: &mut M,
    ) -> Result<bool, M::Error> {
        match key {
            "on_first_lap" => self.on_first_lap = map.next_value()?,
            "counts" => self.counts = map.next_value()?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl Serialize for SavedProgress {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(base) = self;
        let added = ProgressAdded { on_first_lap: base.on_first_lap, counts: base.counts.clone() };
        Grown { base, added }.write(false, serializer)
    }
}

impl<'de> Deserialize<'de> for SavedProgress {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Grown { base, added } = Grown::deserialize(deserializer)?;
        let ProgressAdded { on_first_lap, counts } = added;
        Ok(Self(Progress { on_first_lap, counts, ..base }))
    }
}
