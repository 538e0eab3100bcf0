//! Reading and writing dice notation.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::{Dice, Handful, Keep};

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
    /// No dice, or dice with no sides.
    #[error("{count}d{sides} needs at least one die and one side")]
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
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let mut reader = Reader { text, rest: text };
        let mut dice = Self { handfuls: Vec::new(), bonus: 0 };
        let mut thrown = 0;
        let mut next_sign = reader.sign().or(Some(1));
        while let Some(sign) = next_sign {
            let number = reader.number()?;
            if reader.eat('d') {
                let handful = reader.handful(sign, number.unwrap_or(1))?;
                thrown += u64::from(handful.count);
                if thrown > u64::from(Self::MAX_DICE) {
                    return Err(DiceError::TooManyDice { count: thrown });
                }
                dice.handfuls.push(handful);
            } else {
                let number = number.ok_or_else(|| reader.surprise())?;
                dice.bonus = narrow(i64::from(dice.bonus) + sign * i64::from(number))?;
            }
            next_sign = reader.sign();
        }
        if reader.peek().is_some() {
            return Err(reader.surprise());
        }
        narrow(dice.extreme(i64::min))?;
        narrow(dice.extreme(i64::max))?;
        Ok(dice)
    }
}

fn narrow(total: i64) -> Result<i32, DiceError> {
    total.try_into().map_err(|_| DiceError::OutOfRange)
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl Reader<'_> {
    /// What follows the `d`.
    fn handful(&mut self, sign: i64, count: u32) -> Result<Handful, DiceError> {
        let sides = if self.eat('%') { Some(100) } else { self.number()? };
        let sides = sides.ok_or_else(|| self.surprise())?;
        let handful = Handful { sign, count, sides, keep: self.keep()? };
        match handful.kept() {
            _ if count == 0 || sides == 0 => Err(DiceError::Zero { count, sides }),
            kept if kept == 0 || kept > count => Err(DiceError::CannotKeep { kept, count }),
            _ => Ok(handful),
        }
    }

    fn keep(&mut self) -> Result<Keep, DiceError> {
        if !self.eat('k') {
            return Ok(Keep::All);
        }
        // A bare `k` means `kh`.
        let keep = if self.eat('h') || !self.eat('l') { Keep::Highest } else { Keep::Lowest };
        Ok(keep(self.number()?.unwrap_or(1)))
    }

    fn sign(&mut self) -> Option<i64> {
        // Text copied from a rule book has a typeset minus or dash.
        let is_minus = ['-', '−', '–'].into_iter().any(|minus| self.eat(minus));
        if is_minus { Some(-1) } else { self.eat('+').then_some(1) }
    }

    fn number(&mut self) -> Result<Option<u32>, DiceError> {
        if !self.peek().is_some_and(|next| next.is_ascii_digit()) {
            return Ok(None);
        }
        let length = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.rest.split_at(length);
        self.rest = rest;
        digits.parse().map(Some).map_err(|_| DiceError::OutOfRange)
    }

    fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek().is_some_and(|next| next.eq_ignore_ascii_case(&wanted));
        if found {
            self.rest = &self.rest[wanted.len_utf8()..];
        }
        found
    }

    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    fn surprise(&mut self) -> DiceError {
        let Some(found) = self.peek() else { return DiceError::EndsEarly };
        let read = &self.text[..self.text.len() - self.rest.len()];
        DiceError::Unexpected { found, column: read.chars().count() + 1 }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for Handful { sign, count, sides, keep } in &self.handfuls {
            let keep = match keep {
                Keep::All => String::new(),
                Keep::Highest(kept) => format!("kh{kept}"),
                Keep::Lowest(kept) => format!("kl{kept}"),
            };
            write!(text, "{:+}d{sides}{keep}", sign * i64::from(*count))?;
        }
        if self.bonus != 0 || text.is_empty() {
            write!(text, "{:+}", self.bonus)?;
        }
        f.pad(text.trim_start_matches('+'))
    }
}
