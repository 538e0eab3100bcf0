//! Computer players: the Strategy pattern. A bot reads a view and returns an action.

mod cautious;
mod chores;
mod default;
mod replies;
mod runner;
mod trading;
mod value;

use std::fmt;
use std::str::FromStr;

pub use runner::{Answer, Match};

use crate::chance::{RandomSource, pick};
use crate::{Action, NoEffect, Seat, View};

/// A computer player.
///
/// It sees what a person would, and no deck's order or coming dice; to look ahead it can
/// [sample](View::sample) a game. It cannot harm the real one: an illegal or endless choice is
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
    /// Chooses the action of `seat`, whose decision it is. `rng` is apart from the game's dice.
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
    /// Values deeds by their rents and groups, and bids, builds, raises cash and trades by that.
    #[default]
    Default,
    /// Keeps a third of the starting cash in hand, bids low and proposes no trades.
    Cautious,
    /// Takes any of the listed legal actions, each as likely as the next.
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
}

impl<E> Bot<E> for BuiltinBot {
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
        found.copied().ok_or_else(|| BotNameError { name: name.to_owned() })
    }
}

/// A name that no [`BuiltinBot`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot called {name:?}; the bots are default, cautious and random")]
#[non_exhaustive]
pub struct BotNameError {
    /// The name.
    pub name: String,
}
