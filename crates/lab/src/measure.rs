//! The names of a report's figures.

/// A quantity that a [`Report`](crate::Report) estimates, or a [`Comparison`](crate::Comparison)
/// tests. A bot is given by its index in the experiment's list. Position 0 is the first to act.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Measure {
    /// The median number of actions in a game. A comparison tests [`Longer`](Self::Longer) instead.
    MedianLength,
    /// Only in a comparison: the share of the pairs in which this side's game was the longer.
    Longer,
    /// The share of the games that were cut off.
    CutOff,
    /// The share of the games that ended with the same score for every seat.
    Draws,
    /// A bot's share of the wins.
    BotWins(usize),
    /// A position's share of the wins.
    PositionWins(usize),
    /// A bot's mean score.
    BotScore(usize),
    /// A position's mean score.
    PositionScore(usize),
    /// The mean of your own measure with this name.
    Own(String),
    /// The share of the wins that went to seats with a label.
    LabelWins {
        /// The name given to [`with_wins_by`](crate::Experiment::with_wins_by).
        by: String,
        /// The label.
        label: String,
    },
    /// How many seats in a game have a label, on average.
    LabelSeats {
        /// The name given to [`with_wins_by`](crate::Experiment::with_wins_by).
        by: String,
        /// The label.
        label: String,
    },
    /// How often in a game this kind of action is taken, on average.
    Action(String),
    /// Only in a saved report: the sum of a label's `wins * (seats - 1)` over the games. The
    /// interval of the label's win rate needs this sum.
    #[doc(hidden)]
    LabelCrossTerm { by: String, label: String },
}

impl Measure {
    /// Whether a report lists it, and a comparison tests it.
    pub(crate) fn is_listed(&self) -> bool {
        !matches!(self, Self::LabelCrossTerm { .. })
    }

    /// Whether each game gives it a value from 0 to 1.
    pub(crate) fn is_share(&self) -> bool {
        use Measure::{BotWins, CutOff, Draws, LabelWins, Longer, PositionWins};
        matches!(self, Longer | CutOff | Draws | BotWins(_) | PositionWins(_) | LabelWins { .. })
    }
}
