//! Writing dice notation, in one form that reads back as the same dice.

use alloc::string::String;
use core::fmt::{self, Write};

use super::extreme::Extreme;
use super::handful::{Cut, Explode, Handful, Reroll};
use super::{Dice, Part, Term};

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for Term { sign, part } in &self.terms {
            write!(text, "{}{part}", if *sign < 0 { '-' } else { '+' })?;
        }
        if self.bonus != 0 || text.is_empty() {
            write!(text, "{:+}", self.bonus)?;
        }
        f.pad(text.trim_start_matches('+'))
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let factors = match self {
            Self::Handful(handful) => return handful.fmt(f),
            Self::Extreme(extreme) => return extreme.fmt(f),
            Self::Product(factors) => factors,
        };
        for (index, factor) in factors.iter().enumerate() {
            let times = if index == 0 { "" } else { "*" };
            match (&factor.terms[..], factor.bonus) {
                ([], 0..) | ([Term { sign: 1, part: Self::Handful(_) | Self::Extreme(_) }], 0) => {
                    write!(f, "{times}{factor}")?;
                }
                _ => write!(f, "{times}({factor})")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Extreme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_max { "max" } else { "min" })?;
        for (index, operand) in self.operands.iter().enumerate() {
            write!(f, "{}{operand}", if index == 0 { '(' } else { ',' })?;
        }
        f.write_str(")")
    }
}

impl fmt::Display for Handful {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { count, sides, .. } = *self;
        if self.fudge { write!(f, "{count}dF") } else { write!(f, "{count}d{sides}") }?;
        if let Some(Reroll { low, high, once }) = self.reroll {
            let rule = if once { "ro" } else { "r" };
            if low < high && low == 1 {
                write!(f, "{rule}<={high}")?;
            } else if low < high && high == sides {
                write!(f, "{rule}>={low}")?;
            } else {
                (low..=high).try_for_each(|face| write!(f, "{rule}{face}"))?;
            }
        }
        if let Some(Explode { from, compounds }) = self.explode {
            f.write_str(if compounds { "!!" } else { "!" })?;
            if from < sides {
                write!(f, ">={from}")?;
            }
        }
        if self.floor > 1 {
            write!(f, "min{}", self.floor)?;
        }
        self.cuts.iter().flatten().try_for_each(|cut| match cut {
            Cut::KeepHighest(dice) => write!(f, "kh{dice}"),
            Cut::KeepLowest(dice) => write!(f, "kl{dice}"),
            Cut::DropHighest(dice) => write!(f, "dh{dice}"),
            Cut::DropLowest(dice) => write!(f, "dl{dice}"),
        })
    }
}
