use core::fmt;

use super::Dice;

/// Why some text is not [`Dice`].
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiceError {
    /// The text stops where a number must come.
    #[error("a number is missing at the end; dice are written like 2d6+3")]
    EndsEarly,
    /// A character is not allowed at this place.
    #[error("unexpected {found:?} at character {column}; dice are written like 2d6+3")]
    Unexpected {
        /// The character.
        found: char,
        /// Its place, from 1.
        column: usize,
    },
    /// Dice with no sides.
    #[error("{count}d{sides} needs at least one side")]
    Zero {
        /// The dice asked for.
        count: u32,
        /// Their sides.
        sides: u32,
    },
    /// `kh` or `kl` keeps no dice, or more than are thrown.
    #[error("cannot keep {kept} of {count} dice")]
    CannotKeep {
        /// The dice to keep.
        kept: u32,
        /// The dice thrown.
        count: u32,
    },
    /// More than [`Dice::MAX_DICE`].
    #[error("{count} dice are too many; the limit is {}", Dice::MAX_DICE)]
    TooManyDice {
        /// The dice counted when the limit was exceeded.
        count: u64,
    },
    /// A number, or a possible total, is too large.
    #[error("every number and possible total must be from {} to {}", i32::MIN, i32::MAX)]
    OutOfRange,
    /// `dh` or `dl` would leave no dice.
    #[error("cannot drop {dropped} of {count} dice, at character {column}")]
    CannotDrop {
        /// The dice to drop.
        dropped: u32,
        /// The dice that there are to drop from.
        count: u32,
        /// The place of the rule, from 1.
        column: usize,
    },
    /// A reroll names no face or every face, or its faces are not next to those of an earlier reroll.
    #[error("the reroll at character {column} must name consecutive faces, and not all faces")]
    CannotReroll {
        /// The place of the rule, from 1.
        column: usize,
    },
    /// An explosion names no face, or leaves out the highest.
    #[error("the explosion at character {column} must include the die's highest face")]
    CannotExplode {
        /// The place of the rule, from 1.
        column: usize,
    },
    /// The text ends inside a bracket.
    #[error("the bracket at character {column} is never closed")]
    Unclosed {
        /// The place of the opening bracket, from 1.
        column: usize,
    },
    /// Brackets nest deeper than [`Dice::MAX_DEPTH`].
    #[error("the bracket at character {column} is more than {} deep", Dice::MAX_DEPTH)]
    TooDeep {
        /// The place of the bracket, from 1.
        column: usize,
    },
    /// A floor is higher than every face of the die, as in `d6min7`.
    #[error("the floor of {floor} at character {column} is above every face of a d{sides}")]
    FloorTooHigh {
        /// The number after `min`.
        floor: u32,
        /// The sides of the die.
        sides: u32,
        /// The place of the rule, from 1.
        column: usize,
    },
    /// `max(…)` or `min(…)` has only one expression.
    #[error("the max or min at character {column} needs two or more expressions, as in max(d8,d6)")]
    NothingToCompare {
        /// The place of `max` or `min`, from 1.
        column: usize,
    },
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl fmt::Debug for DiceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl DiceError {
    /// The position of the wrong character, from 1. An error without a position quotes the wrong
    /// numbers, or is about the end of the text or the whole text.
    pub fn column(&self) -> Option<usize> {
        match *self {
            Self::Unexpected { column, .. }
            | Self::CannotDrop { column, .. }
            | Self::CannotReroll { column }
            | Self::CannotExplode { column }
            | Self::Unclosed { column }
            | Self::TooDeep { column }
            | Self::FloorTooHigh { column, .. }
            | Self::NothingToCompare { column } => Some(column),
            Self::EndsEarly
            | Self::Zero { .. }
            | Self::CannotKeep { .. }
            | Self::TooManyDice { .. }
            | Self::OutOfRange => None,
        }
    }
}
