//! Dice of one size that are thrown together, and the rules that reroll, explode, raise, keep and
//! drop them.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::roll::value_of;
use super::{Bounds, Dice, Die};
use crate::RandomSource;
use crate::uniform::draw;

/// After this many rerolls a die is drawn from the faces that are not rerolled. The odds are the
/// same, and `d1000000r>1` ends quickly.
const MAX_REROLLS: u32 = 20;

/// The `4d6kh3` of `4d6kh3+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Handful {
    pub(super) count: u32,
    pub(super) sides: u32,
    pub(super) fudge: bool,
    pub(super) reroll: Option<Reroll>,
    pub(super) explode: Option<Explode>,
    /// A lower face counts as this face. It is 1 when there is no `min` rule.
    pub(super) floor: u32,
    /// The second cut works on the dice that the first leaves.
    pub(super) cuts: [Option<Cut>; 2],
}

/// The faces from `low` to `high`, which are never all the faces, are thrown again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Reroll {
    pub(super) low: u32,
    pub(super) high: u32,
    pub(super) once: bool,
}

/// A face of `from` or more adds another die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Explode {
    pub(super) from: u32,
    /// Whether a die and its extra dice are kept or dropped together.
    pub(super) compounds: bool,
}

/// A rule that keeps or drops some of the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cut {
    KeepHighest(u32),
    KeepLowest(u32),
    DropHighest(u32),
    DropLowest(u32),
}

impl Reroll {
    pub(super) fn covers(self, face: u32) -> bool {
        (self.low..=self.high).contains(&face)
    }

    pub(super) fn faces(self) -> u32 {
        self.high - self.low + 1
    }
}

impl Cut {
    /// How many of `dice` the rule keeps.
    fn leaves(self, dice: u32) -> u32 {
        match self {
            Self::KeepHighest(kept) | Self::KeepLowest(kept) => kept,
            Self::DropHighest(dropped) | Self::DropLowest(dropped) => dice - dropped,
        }
    }

    fn leaves_highest(self) -> bool {
        matches!(self, Self::KeepHighest(_) | Self::DropLowest(_))
    }
}

impl Handful {
    pub(super) fn has_cuts(&self) -> bool {
        self.cuts[0].is_some()
    }

    pub(super) fn compounds(&self) -> bool {
        self.explode.is_some_and(|explode| explode.compounds)
    }

    pub(super) fn explodes_on(&self, face: u32) -> bool {
        self.explode.is_some_and(|explode| face >= explode.from)
    }

    /// What a die that shows `face` adds to the total.
    pub(super) fn value_of(&self, face: u32) -> i64 {
        value_of(face.max(self.floor), self.fudge)
    }

    /// Which of `dice` count, when they are ranked from the lowest.
    pub(super) fn kept_ranks(&self, dice: u32) -> Range<u32> {
        self.cuts.iter().flatten().fold(0..dice, |Range { start, end }, cut| {
            let left = cut.leaves(end - start);
            if cut.leaves_highest() { end - left..end } else { start..start + left }
        })
    }

    pub(super) fn bounds(&self) -> Bounds {
        let (lowest, highest) = match self.reroll {
            Some(Reroll { low: 1, high, once: false }) => (high + 1, self.sides),
            Some(Reroll { low, high, once: false }) if high == self.sides => (1, low - 1),
            _ => (1, self.sides),
        };
        Bounds { min: self.total_if_all_show(lowest), max: self.total_if_all_show(highest) }
    }

    fn total_if_all_show(&self, face: u32) -> i64 {
        let chain = if self.explodes_on(face) { 1 + Dice::MAX_EXPLOSIONS } else { 1 };
        let kept = |dice| self.kept_ranks(dice).len() as u32;
        let counted =
            if self.compounds() { kept(self.count) * chain } else { kept(self.count * chain) };
        i64::from(counted) * self.value_of(face)
    }

    /// Reports every die, and gives the sum of those that are kept.
    pub(super) fn throw(
        &self,
        rng: &mut (impl RandomSource + ?Sized),
        on_die: &mut impl FnMut(Die),
    ) -> i64 {
        let mut sum = 0;
        let mut report = |die: Die| {
            sum += kept_value(&die);
            on_die(die);
        };
        if self.has_cuts() {
            let mut dice = Vec::with_capacity(self.count as usize);
            (0..self.count).for_each(|_| self.throw_chain(rng, &mut |die| dice.push(die)));
            self.cut(&mut dice);
            dice.into_iter().for_each(report);
        } else {
            (0..self.count).for_each(|_| self.throw_chain(rng, &mut report));
        }
        sum
    }

    /// Throws one die, and the extra dice that it adds by exploding.
    fn throw_chain(&self, rng: &mut (impl RandomSource + ?Sized), on_die: &mut impl FnMut(Die)) {
        for extras in 0.. {
            let face = self.settle(rng, on_die);
            let exploded = self.explodes_on(face) && extras < Dice::MAX_EXPLOSIONS;
            if face < self.floor {
                on_die(self.replaced(face));
            }
            on_die(Die { exploded, ..self.die(face.max(self.floor)) });
            if !exploded {
                break;
            }
        }
    }

    /// Throws one die until it needs no reroll, and reports the throws that were rerolled.
    fn settle(&self, rng: &mut (impl RandomSource + ?Sized), on_die: &mut impl FnMut(Die)) -> u32 {
        let mut one_of = |faces: u32| draw(faces - 1, rng) + 1;
        let Some(reroll) = self.reroll else { return one_of(self.sides) };
        for _ in 0..MAX_REROLLS {
            let face = one_of(self.sides);
            if !reroll.covers(face) {
                return face;
            }
            on_die(self.replaced(face));
            if reroll.once {
                return one_of(self.sides);
            }
        }
        let face = one_of(self.sides - reroll.faces());
        if face < reroll.low { face } else { face + reroll.faces() }
    }

    fn die(&self, face: u32) -> Die {
        let Self { sides, fudge, .. } = *self;
        Die { sides, face, kept: true, rerolled: false, exploded: false, fudge }
    }

    fn replaced(&self, face: u32) -> Die {
        Die { kept: false, rerolled: true, ..self.die(face) }
    }

    fn cut(&self, dice: &mut [Die]) {
        // A die is ranked together with the throws that it replaced, and with its extras if they compound.
        let goes_on = |die: &Die| die.rerolled || (die.exploded && self.compounds());
        let mut left: Vec<&mut [Die]> = dice.split_inclusive_mut(|die| !goes_on(die)).collect();
        let score = |run: &[Die]| run.iter().map(kept_value).sum::<i64>();
        for cut in self.cuts.iter().flatten() {
            if cut.leaves_highest() {
                left.sort_by_key(|run| Reverse(score(run)));
            } else {
                left.sort_by_key(|run| score(run));
            }
            let kept = cut.leaves(left.len() as u32) as usize;
            left.drain(kept..).flatten().for_each(|die| die.kept = false);
        }
    }
}

fn kept_value(die: &Die) -> i64 {
    if die.kept { die.value() } else { 0 }
}
