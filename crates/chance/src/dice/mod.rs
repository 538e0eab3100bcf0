//! Dice expressions, and rolling them.

mod notation;
#[cfg(feature = "serde")]
mod save;

use alloc::vec::Vec;

pub use notation::DiceError;

use crate::RandomSource;
use crate::uniform::draw;

/// A sum of dice and numbers, parsed once from the usual notation and rolled many times.
///
/// | Notation | Meaning |
/// |---|---|
/// | `d20`, `2d6` | one die of 20 sides; two of 6 |
/// | `d%` | `d100` |
/// | `4d6kh3`, `2d20kl1` | keep the highest 3; the lowest 1 (also `kl`) |
/// | `2d6+3`, `d8+2d4-1` | sums and differences |
/// | `7` | a fixed number, which draws nothing |
///
/// Case and spacing are free, except that a space cannot split a number. There are at most
/// [`MAX_DICE`](Self::MAX_DICE) dice, and every possible total must fit an `i32`.
///
/// It saves as its notation. In a readable format, a fixed number is a plain number.
///
/// ```
/// use game_patterns_chance::{Dice, Scripted};
///
/// let ability: Dice = "4D6 kh3".parse()?;
/// assert_eq!(ability.roll(&mut Scripted::faces([5, 1, 6, 3])), 14);
/// assert_eq!((ability.min(), ability.max()), (3, 18));
/// assert_eq!(ability.to_string(), "4d6kh3");
/// # Ok::<(), game_patterns_chance::DiceError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dice {
    handfuls: Vec<Handful>,
    bonus: i32,
}

/// How one die fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Die {
    /// How many sides it has.
    pub sides: u32,
    /// The face that it shows, from 1.
    pub face: u32,
    /// False if `kh` or `kl` left it out of the total.
    pub kept: bool,
}

/// Like dice thrown together: the `4d6kh3` of `4d6kh3+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Handful {
    /// 1, or -1 if the handful is subtracted.
    sign: i64,
    count: u32,
    sides: u32,
    keep: Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Keep {
    All,
    Highest(u32),
    Lowest(u32),
}

impl Dice {
    /// The most dice that one expression may throw.
    pub const MAX_DICE: u32 = 10_000;

    /// Throws the dice from left to right and gives the total.
    pub fn roll(&self, rng: &mut (impl RandomSource + ?Sized)) -> i32 {
        self.roll_each(rng, |_| {})
    }

    /// Like [`roll`](Self::roll), and reports each die in the order thrown.
    /// Of equal faces, the earlier is kept.
    pub fn roll_each(
        &self,
        rng: &mut (impl RandomSource + ?Sized),
        mut on_die: impl FnMut(Die),
    ) -> i32 {
        let mut total = i64::from(self.bonus);
        for handful in &self.handfuls {
            handful.throw(rng, |die| {
                total += if die.kept { handful.sign * i64::from(die.face) } else { 0 };
                on_die(die);
            });
        }
        total as i32 // Parsing checked that every total fits.
    }

    /// The lowest possible total.
    pub fn min(&self) -> i32 {
        self.extreme(i64::min) as i32
    }

    /// The highest possible total.
    pub fn max(&self) -> i32 {
        self.extreme(i64::max) as i32
    }

    fn extreme(&self, choose: fn(i64, i64) -> i64) -> i64 {
        let extremes = self.handfuls.iter().map(|handful| {
            let all_ones = handful.sign * i64::from(handful.kept());
            choose(all_ones, all_ones * i64::from(handful.sides))
        });
        extremes.sum::<i64>() + i64::from(self.bonus)
    }
}

impl From<i32> for Dice {
    fn from(fixed: i32) -> Self {
        Self { handfuls: Vec::new(), bonus: fixed }
    }
}

impl Handful {
    fn kept(self) -> u32 {
        match self.keep {
            Keep::All => self.count,
            Keep::Highest(kept) | Keep::Lowest(kept) => kept,
        }
    }

    fn throw(self, rng: &mut (impl RandomSource + ?Sized), on_die: impl FnMut(Die)) {
        let Self { count, sides, .. } = self;
        let dice = (0..count).map(|_| Die { sides, face: draw(sides - 1, rng) + 1, kept: true });
        let rank: fn(&Die) -> u32 = match self.keep {
            Keep::All => return dice.for_each(on_die),
            Keep::Highest(_) => |die| die.sides - die.face,
            Keep::Lowest(_) => |die| die.face,
        };
        let mut dice: Vec<Die> = dice.collect();
        let mut best_first: Vec<&mut Die> = dice.iter_mut().collect();
        best_first.sort_by_key(|die| rank(die));
        for die in best_first.into_iter().skip(self.kept() as usize) {
            die.kept = false;
        }
        dice.into_iter().for_each(on_die);
    }
}
