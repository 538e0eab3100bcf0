//! The highest or the lowest of several expressions: `max(d10!,d6!)`.

use alloc::vec::Vec;

use super::{Bounds, Dice};
use crate::{Die, RandomSource};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Extreme {
    /// True for `max`, and false for `min`.
    pub(super) is_max: bool,
    /// Two or more expressions.
    pub(super) operands: Vec<Dice>,
}

impl Extreme {
    pub(super) fn bounds(&self) -> Bounds {
        let pick = if self.is_max { i64::max } else { i64::min };
        let join =
            |a: Bounds, b: Bounds| Bounds { min: pick(a.min, b.min), max: pick(a.max, b.max) };
        self.operands.iter().map(Dice::bounds).reduce(join).unwrap_or(Bounds::only(0))
    }

    /// Returns the winning total and all the dice. Only the winner's dice are kept, and the
    /// earlier operand wins a tie.
    pub(super) fn throw(&self, rng: &mut (impl RandomSource + ?Sized)) -> (i64, Vec<Die>) {
        let mut dice = Vec::new();
        let (mut best, mut winning_dice) = (None, 0..0);
        for operand in &self.operands {
            let start = dice.len();
            let total = operand.throw(rng, &mut |die| dice.push(die));
            if best.is_none_or(|best| if self.is_max { total > best } else { total < best }) {
                (best, winning_dice) = (Some(total), start..dice.len());
            }
        }
        for (index, die) in dice.iter_mut().enumerate() {
            die.kept &= winning_dice.contains(&index);
        }
        (best.unwrap_or(0), dice)
    }
}
