//! One type for every bot that comes with the crate, to seat by name and to save.

use std::fmt;
use std::str::FromStr;

use crate::chance::RandomSource;
use crate::{Action, Bot, BotNameError, BuiltinBot, Effect, SearchBot, Seat, Trade, View};

/// A [`BuiltinBot`] or the [`SearchBot`], which has stricter trait bounds on a board's effects.
///
/// Each parses from its name in lower case, and displays as it. A saved `BuiltinBot` loads as an
/// `AnyBot`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum AnyBot {
    /// [`BuiltinBot::Default`].
    #[default]
    Default,
    /// [`BuiltinBot::Cautious`].
    Cautious,
    /// [`BuiltinBot::Random`].
    Random,
    /// [`SearchBot`], with its default budget.
    Search,
}

impl AnyBot {
    /// Every one of them.
    pub const ALL: &[Self] = &[Self::Default, Self::Cautious, Self::Random, Self::Search];

    /// The name that it parses from.
    pub fn name(self) -> &'static str {
        self.builtin().map_or("search", BuiltinBot::name)
    }

    /// As [`BuiltinBot::counter_offer`]. The search has no fixed price, so it gives `None`.
    pub fn counter_offer<E>(self, view: &View<E>, proposer: Seat, trade: &Trade) -> Option<Trade> {
        self.builtin()?.counter_offer(view, proposer, trade)
    }

    fn builtin(self) -> Option<BuiltinBot> {
        BuiltinBot::ALL.iter().copied().find(|&bot| self == bot.into())
    }
}

impl From<BuiltinBot> for AnyBot {
    fn from(bot: BuiltinBot) -> Self {
        match bot {
            BuiltinBot::Default => Self::Default,
            BuiltinBot::Cautious => Self::Cautious,
            BuiltinBot::Random => Self::Random,
        }
    }
}

impl<E: Effect> Bot<E> for AnyBot {
    fn decide(&mut self, seat: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Action {
        match self.builtin() {
            Some(mut bot) => bot.decide(seat, view, rng),
            None => SearchBot::default().decide(seat, view, rng),
        }
    }
}

impl fmt::Display for AnyBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for AnyBot {
    type Err = BotNameError;

    /// Case and surrounding spaces do not matter.
    fn from_str(name: &str) -> Result<Self, BotNameError> {
        if name.trim().eq_ignore_ascii_case(Self::Search.name()) {
            return Ok(Self::Search);
        }
        let unknown =
            |error| BotNameError { known: "default, cautious, random and search", ..error };
        name.parse::<BuiltinBot>().map(Self::from).map_err(unknown)
    }
}
