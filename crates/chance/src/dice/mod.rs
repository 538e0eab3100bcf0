//! Dice expressions, and rolling them.

mod error;
mod extreme;
mod handful;
mod notation;
mod odds;
mod print;
mod roll;
#[cfg(feature = "serde")]
mod save;

use alloc::vec::Vec;

pub use error::DiceError;
use extreme::Extreme;
use handful::Handful;
pub use odds::{DiceOdds, DiceOddsError};
pub use roll::{DiceRoll, Die};

use crate::RandomSource;

/// An expression of dice and numbers, parsed once from the usual notation and rolled many times.
///
/// | Notation | Meaning |
/// |---|---|
/// | `d20`, `2d6`, `0d6` | one die of 20 sides; two of 6; none |
/// | `d%`, `4dF` | `d100`; Fudge dice, which count -1, 0 or 1 |
/// | `4d6kh3`, `2d20kl1` | keep the highest 3; the lowest 1 |
/// | `4d6dl1`, `5d6dl1dh1` | drop the lowest; the lowest, then the highest |
/// | `d6r1`, `2d6ro<=2` | reroll until it is not 1; reroll a 1 or a 2 once |
/// | `d6!`, `d10!>=9` | explode: throw another die on a 6; on a 9 or a 10 |
/// | `5d10!!kh3` | compound: a die and its explosions are kept or dropped as one |
/// | `2d8min3` | a floor: each die counts as at least 3 |
/// | `max(d10!,d6!)`, `min(2d6,10)` | the highest or the lowest of several expressions |
/// | `2d6+3`, `d20+-5`, `(d8+1)*2` | sums, differences, products and brackets |
/// | `7` | a fixed number, which draws nothing |
///
/// The rules always apply in this order: reroll, explode, floor, and then keep or drop.
/// Case and spaces do not matter, except that a space cannot split a number. There are at most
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
    terms: Vec<Term>,
    bonus: i32,
}

/// One of the things that an expression adds up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Term {
    /// 1, or -1 if the term is subtracted.
    sign: i64,
    part: Part,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Part {
    Handful(Handful),
    /// Two or more factors, of which at least one throws dice.
    Product(Vec<Dice>),
    Extreme(Extreme),
}

/// The lowest and the highest possible value.
#[derive(Clone, Copy)]
struct Bounds {
    min: i64,
    max: i64,
}

impl Dice {
    /// The most dice that one expression may throw, before rerolls and explosions.
    pub const MAX_DICE: u32 = 10_000;
    /// The most extra dice that one exploding die adds. The last of them does not explode.
    pub const MAX_EXPLOSIONS: u32 = 20;
    /// The deepest that brackets may nest.
    pub const MAX_DEPTH: u32 = 16;

    /// Throws the dice from left to right and gives the total.
    pub fn roll(&self, rng: &mut (impl RandomSource + ?Sized)) -> i32 {
        self.roll_each(rng, |_| {})
    }

    /// Like [`roll`](Self::roll), and gives every die with the total, to show or to save.
    pub fn roll_shown(&self, rng: &mut (impl RandomSource + ?Sized)) -> DiceRoll {
        let mut dice = Vec::new();
        let total = self.roll_each(rng, |die| dice.push(die));
        DiceRoll { total, dice }
    }

    /// Like [`roll`](Self::roll), and reports each die in the order thrown.
    /// When two dice show the same face, the earlier die is kept.
    pub fn roll_each(
        &self,
        rng: &mut (impl RandomSource + ?Sized),
        mut on_die: impl FnMut(Die),
    ) -> i32 {
        self.throw(rng, &mut on_die) as i32 // Parsing checked that every total fits.
    }

    /// The lowest possible total.
    pub fn min(&self) -> i32 {
        self.bounds().min as i32
    }

    /// The highest possible total.
    pub fn max(&self) -> i32 {
        self.bounds().max as i32
    }

    fn throw(&self, rng: &mut (impl RandomSource + ?Sized), on_die: &mut impl FnMut(Die)) -> i64 {
        let mut total = i64::from(self.bonus);
        for Term { sign, part } in &self.terms {
            let value = match part {
                Part::Handful(handful) => handful.throw(rng, on_die),
                Part::Product(factors) => {
                    factors.iter().map(|factor| factor.throw(rng, on_die)).product()
                }
                Part::Extreme(extreme) => {
                    let (value, dice) = extreme.throw(rng);
                    dice.into_iter().for_each(&mut *on_die);
                    value
                }
            };
            total += sign * value;
        }
        total
    }

    fn bounds(&self) -> Bounds {
        self.terms.iter().fold(Bounds::only(self.bonus.into()), |sum, Term { sign, part }| {
            let sign = Bounds::only(*sign);
            sum.plus(match part {
                Part::Handful(handful) => sign.times(handful.bounds()),
                Part::Product(factors) => {
                    factors.iter().map(Self::bounds).fold(sign, Bounds::times)
                }
                Part::Extreme(extreme) => sign.times(extreme.bounds()),
            })
        })
    }
}

impl From<i32> for Dice {
    fn from(fixed: i32) -> Self {
        Self { terms: Vec::new(), bonus: fixed }
    }
}

impl Bounds {
    fn only(value: i64) -> Self {
        Self { min: value, max: value }
    }

    fn plus(self, other: Self) -> Self {
        Self { min: self.min + other.min, max: self.max + other.max }
    }

    fn times(self, other: Self) -> Self {
        let mut corners = [
            self.min * other.min,
            self.min * other.max,
            self.max * other.min,
            self.max * other.max,
        ];
        corners.sort_unstable();
        Self { min: corners[0], max: corners[3] }
    }
}
