//! What a roll reports.

use alloc::vec::Vec;
use core::fmt;

/// A total, and the dice that made it.
///
/// It prints a dropped or rerolled die between tildes, and one that exploded with `!`.
///
/// ```
/// use game_patterns_chance::{Dice, Scripted};
///
/// let ability: Dice = "4d6dl1".parse()?;
/// let roll = ability.roll_shown(&mut Scripted::faces([5, 1, 6, 3]));
/// assert_eq!(roll.to_string(), "14 [d6: 5, ~1~, 6, 3]");
/// # Ok::<(), game_patterns_chance::DiceError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct DiceRoll {
    /// The total of the whole expression.
    pub total: i32,
    /// Every die, in the order thrown.
    pub dice: Vec<Die>,
}

/// The result of one die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Die {
    /// How many sides it has.
    pub sides: u32,
    /// The face that it shows, from 1.
    pub face: u32,
    /// False if it is not in the total: it was dropped or replaced, or it lost in `max` or `min`.
    pub kept: bool,
    /// Whether the next die replaces it. That die is a reroll, or the face of a floor such as `min3`.
    pub rerolled: bool,
    /// Whether it exploded, which added the next die.
    pub exploded: bool,
    /// Whether it is a Fudge die, whose faces 1, 2 and 3 count -1, 0 and 1.
    pub fudge: bool,
}

impl Die {
    /// What it counts if it is kept: its face, or -1, 0 or 1 for a Fudge die.
    pub fn value(self) -> i64 {
        value_of(self.face, self.fudge)
    }
}

pub(super) fn value_of(face: u32, fudge: bool) -> i64 {
    i64::from(face) - if fudge { 2 } else { 0 }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let struck = if self.kept { "" } else { "~" };
        let burst = if self.exploded { "!" } else { "" };
        write!(f, "{struck}{}{burst}{struck}", self.value())
    }
}

impl fmt::Display for DiceRoll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.total)?;
        for alike in self.dice.chunk_by(|a, b| (a.sides, a.fudge) == (b.sides, b.fudge)) {
            match alike[0] {
                first if first.fudge => write!(f, " [dF: {first}")?,
                first => write!(f, " [d{}: {first}", first.sides)?,
            }
            alike[1..].iter().try_for_each(|die| write!(f, ", {die}"))?;
            f.write_str("]")?;
        }
        Ok(())
    }
}
