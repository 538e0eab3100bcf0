use super::Dice;

/// Why some text is not [`Dice`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiceError {
    /// The text stops where a number must come.
    #[error("a number is missing at the end; dice are written like 2d6+3")]
    EndsEarly,
    /// A character does not belong where it stands.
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
        /// The dice counted when the limit was passed.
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
    /// A reroll names no face or every face, or does not join the reroll before it.
    #[error("the reroll at character {column} must name one run of the die's faces, and not all")]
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
}

impl DiceError {
    /// The character at fault, from 1. The errors that have none quote the dice at fault, or
    /// concern the end or the whole of the text.
    pub fn column(&self) -> Option<usize> {
        match *self {
            Self::Unexpected { column, .. }
            | Self::CannotDrop { column, .. }
            | Self::CannotReroll { column }
            | Self::CannotExplode { column }
            | Self::Unclosed { column }
            | Self::TooDeep { column } => Some(column),
            Self::EndsEarly
            | Self::Zero { .. }
            | Self::CannotKeep { .. }
            | Self::TooManyDice { .. }
            | Self::OutOfRange => None,
        }
    }
}
