//! The keys of the top level and of `[rules]`. One list of rules serves both reading and printing.

use std::fmt;
use std::ops::RangeInclusive;

use super::fault::FaultKind;
use crate::{MAX_DICE_SIDES, MAX_PLAYERS, Money, Rules};

pub(super) const TOP_LEVEL_KEYS: [&str; 8] =
    ["extends", "name", "currency", "counters", "groups", "squares", "decks", "rules"];

/// The fault of a key that its table does not have, if it would be right in another.
pub(super) fn misplaced(key: &str) -> Option<FaultKind> {
    // An unexpected `name` may be meant for the card or deck that it is in.
    if TOP_LEVEL_KEYS.contains(&key) && key != "name" {
        Some(FaultKind::MisplacedTopLevelKey)
    } else {
        is_rule(key).then_some(FaultKind::MisplacedRule)
    }
}

fn is_rule(key: &str) -> bool {
    let mut any = Rules::CLASSIC;
    slots(&mut any).iter().any(|(rule, ..)| *rule == key)
}

/// A field of the rules, with one variant for each type of value.
pub(super) enum Slot<'a> {
    Switch(&'a mut bool),
    Sum(&'a mut Money),
    Count(&'a mut u8, RangeInclusive<u8>),
    Stock(&'a mut u16),
    Rounds(&'a mut Option<u32>),
}

/// Each key, its field, and the note that is printed beside it.
#[rustfmt::skip]
pub(super) fn slots(rules: &mut Rules) -> [(&'static str, Slot<'_>, &'static str); 23] {
    use Slot::{Count, Rounds, Stock, Sum, Switch};
    // With no `..`, a new rule does not compile until it has a key.
    let Rules {
        max_players, starting_cash, minimum_cash, salary, double_salary_on_go, free_parking_pot,
        auctions, trades, mortgages, building, even_building, unlimited_buildings, houses, hotels,
        rent_in_jail, jail_fine, bail, creditor_takes_deeds, dice_sides, round_limit,
        starting_pot, lap_before_buying, dealt_deeds,
    } = rules;
    [
        ("max_players", Count(max_players, 2..=MAX_PLAYERS), "the most who may sit down"),
        ("starting_cash", Sum(starting_cash), "what each player starts with"),
        ("minimum_cash", Sum(minimum_cash), "what a player must keep"),
        ("salary", Sum(salary), "for passing Go or landing on it"),
        ("double_salary_on_go", Switch(double_salary_on_go), "landing on Go pays twice"),
        ("free_parking_pot", Switch(free_parking_pot), "taxes and fines are won on Free Parking"),
        ("auctions", Switch(auctions), "a declined deed is auctioned"),
        ("trades", Switch(trades), "players may trade"),
        ("mortgages", Switch(mortgages), "players may mortgage"),
        ("building", Switch(building), "players may build"),
        ("even_building", Switch(even_building), "a group's streets stay within one level"),
        ("unlimited_buildings", Switch(unlimited_buildings), "the bank never runs out"),
        ("houses", Stock(houses), "the bank's stock of houses"),
        ("hotels", Stock(hotels), "the bank's stock of hotels"),
        ("rent_in_jail", Switch(rent_in_jail), "a prisoner collects rent"),
        ("jail_fine", Sum(jail_fine), "paid after a third miss, or as bail"),
        ("bail", Switch(bail), "a prisoner may pay to leave early"),
        ("creditor_takes_deeds", Switch(creditor_takes_deeds), "or else a bankrupt's go to the bank"),
        ("dice_sides", Count(dice_sides, 2..=MAX_DICE_SIDES), "for each of the two dice"),
        ("round_limit", Rounds(round_limit), "a number of rounds, or \"none\""),
        ("starting_pot", Sum(starting_pot), "what the pot starts with"),
        ("lap_before_buying", Switch(lap_before_buying), "nobody buys until they have passed Go"),
        ("dealt_deeds", Count(dealt_deeds, 0..=u8::MAX), "dealt free to each player at the start"),
    ]
}

impl fmt::Display for Slot<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(value) => value.fmt(f),
            Self::Sum(value) => value.fmt(f),
            Self::Count(value, _) => value.fmt(f),
            Self::Stock(value) => value.fmt(f),
            Self::Rounds(Some(value)) => value.fmt(f),
            Self::Rounds(None) => f.write_str("\"none\""),
        }
    }
}
