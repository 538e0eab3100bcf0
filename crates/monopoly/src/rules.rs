//! The settings that make one engine play the simple game, the classic game or house rules.

use std::fmt;
use std::ops::RangeInclusive;

use crate::limits::{MAX_DICE_SIDES, MAX_PLAYERS, MAX_ROUNDS};
use crate::{MAX_AMOUNT, Money};

/// The rules of a game. Start from a preset and change what you like; a game checks them when it
/// starts.
///
/// ```
/// use game_patterns_monopoly::Rules;
///
/// let mut rules = Rules::CLASSIC;
/// rules.free_parking_pot = true;
/// rules.round_limit = Some(50);
/// assert!(rules.errors().is_empty());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The most players that may play, from 2 to [`MAX_PLAYERS`].
    pub max_players: u8,
    /// What each player starts with.
    pub starting_cash: Money,
    /// What a player must keep. They cannot spend it, and a charge that needs it bankrupts them.
    pub minimum_cash: Money,
    /// What the bank pays for passing Go or landing on it.
    pub salary: Money,
    /// Whether landing on Go pays the salary twice.
    pub double_salary_on_go: bool,
    /// Whether taxes, fines and cards' fees go into a pot, which Free Parking pays out.
    pub free_parking_pot: bool,
    /// Whether a deed that is declined, or lost to the bank, is auctioned.
    pub auctions: bool,
    /// Whether players may trade.
    pub trades: bool,
    /// Whether players may mortgage deeds.
    pub mortgages: bool,
    /// Whether players may build.
    pub building: bool,
    /// Whether a group's streets must stay within one level of each other.
    pub even_building: bool,
    /// Whether the bank never runs out of houses and hotels.
    pub unlimited_buildings: bool,
    /// How many houses the bank has, unless they are unlimited.
    pub houses: u16,
    /// How many hotels the bank has, unless they are unlimited.
    pub hotels: u16,
    /// Whether a prisoner collects rent.
    pub rent_in_jail: bool,
    /// What a prisoner pays after three failed throws, or to leave early.
    pub jail_fine: Money,
    /// Whether a prisoner may pay the fine to leave before throwing.
    pub bail: bool,
    /// Whether a bankrupt's deeds and cards go to the player they owed, and not to the bank.
    pub creditor_takes_deeds: bool,
    /// The sides of each of the two dice, from 2 to [`MAX_DICE_SIDES`].
    pub dice_sides: u8,
    /// The number of rounds after which the richest player wins, from 1 to [`MAX_ROUNDS`].
    pub round_limit: Option<u32>,
    /// What the bank puts in the pot at the start. It is not filled again once it is won.
    pub starting_pot: Money,
    /// Whether a player must reach or pass Go once before they may buy from the bank. Auctions
    /// wait until everyone has.
    pub lap_before_buying: bool,
    /// How many deeds each player of a new game is dealt, free and at random. If the board has too
    /// few, all players get the same smaller number.
    pub dealt_deeds: u8,
}

impl Rules {
    /// The classic game, with no round limit.
    pub const CLASSIC: Self = Self {
        max_players: 8,
        starting_cash: 1500,
        minimum_cash: 0,
        salary: 200,
        double_salary_on_go: false,
        free_parking_pot: false,
        auctions: true,
        trades: true,
        mortgages: true,
        building: true,
        even_building: true,
        unlimited_buildings: false,
        houses: 32,
        hotels: 12,
        rent_in_jail: true,
        jail_fine: 50,
        bail: true,
        creditor_takes_deeds: true,
        dice_sides: 6,
        round_limit: None,
        starting_pot: 0,
        lap_before_buying: false,
        dealt_deeds: 0,
    };

    /// The simple game: ten rounds of buying and paying rent.
    pub const SIMPLE: Self = Self {
        max_players: 4,
        minimum_cash: 1,
        auctions: false,
        trades: false,
        mortgages: false,
        building: false,
        jail_fine: 0,
        bail: false,
        creditor_takes_deeds: false,
        round_limit: Some(10),
        ..Self::CLASSIC
    };

    /// Every setting that is out of its range. A game starts only if there is none.
    pub fn errors(&self) -> Vec<RulesError> {
        let least_cash = self.minimum_cash.min(MAX_AMOUNT);
        [
            (Setting::MaxPlayers, self.max_players.into(), 2..=MAX_PLAYERS.into()),
            (Setting::StartingCash, self.starting_cash, least_cash..=MAX_AMOUNT),
            (Setting::MinimumCash, self.minimum_cash, 0..=MAX_AMOUNT),
            (Setting::Salary, self.salary, 0..=MAX_AMOUNT),
            (Setting::JailFine, self.jail_fine, 0..=MAX_AMOUNT),
            (Setting::DiceSides, self.dice_sides.into(), 2..=MAX_DICE_SIDES.into()),
            (Setting::RoundLimit, self.last_round().into(), 1..=MAX_ROUNDS.into()),
            (Setting::StartingPot, self.starting_pot, 0..=MAX_AMOUNT),
        ]
        .into_iter()
        .filter(|(_, value, allowed)| !allowed.contains(value))
        .map(|(setting, value, allowed)| RulesError { setting, value, allowed })
        .collect()
    }

    #[inline]
    pub(crate) fn last_round(&self) -> u32 {
        self.round_limit.unwrap_or(MAX_ROUNDS)
    }
}

/// A setting that is out of its range.
#[derive(Clone, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{setting} is {value}, but must be from {} to {}", allowed.start(), allowed.end())]
#[non_exhaustive]
pub struct RulesError {
    /// The setting at fault.
    pub setting: Setting,
    /// Its value.
    pub value: u64,
    /// The values that it may have.
    pub allowed: RangeInclusive<u64>,
}

debug_as_display!(RulesError);

/// A field of [`Rules`] that has a range. It displays as the field's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// [`Rules::max_players`].
    MaxPlayers,
    /// [`Rules::starting_cash`].
    StartingCash,
    /// [`Rules::minimum_cash`].
    MinimumCash,
    /// [`Rules::salary`].
    Salary,
    /// [`Rules::jail_fine`].
    JailFine,
    /// [`Rules::dice_sides`].
    DiceSides,
    /// [`Rules::round_limit`].
    RoundLimit,
    /// [`Rules::starting_pot`].
    StartingPot,
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::MaxPlayers => "max_players",
            Self::StartingCash => "starting_cash",
            Self::MinimumCash => "minimum_cash",
            Self::Salary => "salary",
            Self::JailFine => "jail_fine",
            Self::DiceSides => "dice_sides",
            Self::RoundLimit => "round_limit",
            Self::StartingPot => "starting_pot",
        })
    }
}
