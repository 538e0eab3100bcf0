//! Computer players: the Strategy pattern. A bot reads a view and returns an action.

#[cfg(feature = "bots")]
mod any;
mod cautious;
mod default;
mod runner;
#[cfg(feature = "bots")]
mod search;

use std::fmt;
use std::str::FromStr;

#[cfg(feature = "bots")]
pub use any::AnyBot;
pub use runner::{Answer, Match};
#[cfg(feature = "bots")]
pub use search::SearchBot;

#[cfg(feature = "bots")]
pub use crate::contest::ContestBot;

use self::default::trading;
use crate::chance::{RandomSource, pick};
use crate::{Action, NoEffect, Seat, Trade, View};

/// A computer player.
///
/// It sees what a person would, and no deck's order or future dice; to look ahead it can
/// [sample](View::sample) a game. It cannot harm the real game: an illegal or endless choice is
/// [overruled](crate::Game::ask). Closures are bots too. For a [`Match`] that saves, put your bots
/// and [`BuiltinBot`] in one enum.
///
/// ```
/// use game_patterns_monopoly::chance::RandomSource;
/// use game_patterns_monopoly::bots::{Bot, BuiltinBot};
/// use game_patterns_monopoly::{Action, Decision, Seat, View};
///
/// /// Plays as the default bot does, but never trades.
/// struct Loner;
///
/// impl Bot for Loner {
///     fn decide(&mut self, seat: Seat, view: &View, rng: &mut dyn RandomSource) -> Action {
///         match BuiltinBot::Default.decide(seat, view, rng) {
///             Action::Accept => Action::Reject,
///             Action::Propose(_) => Action::EndTurn,
///             action => action,
///         }
///     }
/// }
/// ```
#[doc(alias = "Strategy")]
pub trait Bot<E = NoEffect> {
    /// Chooses the action of `seat`, whose decision it is. `rng` is separate from the game's dice.
    fn decide(&mut self, seat: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Action;
}

impl<E, F: FnMut(Seat, &View<E>, &mut dyn RandomSource) -> Action> Bot<E> for F {
    fn decide(&mut self, seat: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Action {
        self(seat, view, rng)
    }
}

impl<E> Bot<E> for Box<dyn Bot<E> + '_> {
    fn decide(&mut self, seat: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Action {
        (**self).decide(seat, view, rng)
    }
}

/// The bots that come with the crate. They remember nothing, and play any board under any rules.
///
/// Each parses from its name in lower case, and displays as it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum BuiltinBot {
    /// Plays to win. It values deeds by what they complete or block, and cash by the houses that it
    /// could buy and the rents ahead. Its source uses only the public API, so you can copy it.
    #[default]
    Default,
    /// Keeps a third of the starting cash in hand, bids low and proposes no trades.
    Cautious,
    /// Takes any of the listed legal actions, with equal chances.
    Random,
}

impl BuiltinBot {
    /// Every built-in bot.
    pub const ALL: &[Self] = &[Self::Default, Self::Cautious, Self::Random];

    /// The name that it parses from.
    pub fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Cautious => "cautious",
            Self::Random => "random",
        }
    }

    /// What it would take to accept `trade` from `proposer`: the same trade, with the least extra
    /// cash that is enough. The answer stays valid until a deed, a building or some cash changes
    /// hands, or the round ends.
    ///
    /// There is none if all the proposer's cash would not be enough, or if the bot is `Random`.
    pub fn counter_offer<E>(self, view: &View<E>, proposer: Seat, trade: &Trade) -> Option<Trade> {
        match self {
            Self::Default => trading::counter_offer(view, proposer, trade),
            Self::Cautious => cautious::counter_offer(view, proposer, trade),
            Self::Random => None,
        }
    }
}

impl<E> Bot<E> for BuiltinBot {
    #[inline]
    fn decide(&mut self, seat: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Action {
        match self {
            Self::Default => default::decide(seat, view, rng),
            Self::Cautious => cautious::decide(seat, view, rng),
            Self::Random => at_random(view, rng),
        }
    }
}

fn at_random<E>(view: &View<E>, rng: &mut dyn RandomSource) -> Action {
    pick(&view.legal_actions(), rng).copied().unwrap_or(Action::EndTurn)
}

impl fmt::Display for BuiltinBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for BuiltinBot {
    type Err = BotNameError;

    /// Case and surrounding spaces do not matter.
    fn from_str(name: &str) -> Result<Self, BotNameError> {
        let found = Self::ALL.iter().find(|bot| bot.name().eq_ignore_ascii_case(name.trim()));
        let known = "default, cautious and random";
        found.copied().ok_or_else(|| BotNameError { name: name.to_owned(), known })
    }
}

/// A name that no bot has.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot called {name:?}; the bots are {known}")]
#[non_exhaustive]
pub struct BotNameError {
    /// The name.
    pub name: String,
    known: &'static str,
}

debug_as_display!(BotNameError);
