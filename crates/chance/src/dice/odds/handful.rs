//! The odds of dice of one size that are rerolled, explode, and are kept or dropped.

use alloc::vec::Vec;
use core::ops::Range;

use super::DiceOddsError;
use super::table::{Budget, ROW_STEPS, Table};
use crate::dice::Dice;
use crate::dice::handful::Handful;

impl Handful {
    pub(super) fn table(&self, budget: &mut Budget) -> Result<Table, DiceOddsError> {
        budget.spend(u64::from(self.sides) * ROW_STEPS, self.sides.into())?;
        let plain = self.faces(|face| !self.explodes_on(face));
        let exploding = self.faces(|face| self.explodes_on(face));
        let die = if exploding.rows.is_empty() {
            plain
        } else if self.has_cuts() && !self.compounds() {
            return self.growing_pool(plain, exploding, budget);
        } else {
            chain(&plain, &exploding, budget)?
        };
        die.ranked(self.count, self.kept_ranks(self.count), budget)
    }

    /// The chance that a die ends on each of the `wanted` faces.
    fn faces(&self, wanted: impl Fn(u32) -> bool) -> Table {
        let sides = f64::from(self.sides);
        let chance = |face| {
            let Some(reroll) = self.reroll else { return 1.0 / sides };
            let is_final = if reroll.covers(face) { 0.0 } else { 1.0 };
            if reroll.once {
                (is_final + f64::from(reroll.faces()) / sides) / sides
            } else {
                is_final / f64::from(self.sides - reroll.faces())
            }
        };
        let faces = (1..=self.sides).filter(|&face| wanted(face));
        faces.map(|face| (self.value_of(face), chance(face))).collect()
    }

    /// In `4d6!kh3` each extra die is ranked by itself, so the number of dice varies. No
    /// exploding face is lower than a plain face. So when the number of dice of each kind is known,
    /// each kind can be ranked separately.
    fn growing_pool(
        &self,
        plain: Table,
        exploding: Table,
        budget: &mut Budget,
    ) -> Result<Table, DiceOddsError> {
        // A plain die scores 1 and an exploding die `base`, so that one total holds both counts.
        let base = i64::from(self.count) + 1;
        let scoring = |score, faces: &Table| Table::from_iter([(score, faces.weight())]);
        let pools = chain(&scoring(1, &plain), &scoring(base, &exploding), budget)?;
        let pools = pools.repeated(self.count, budget)?;

        let (plain, exploding) = (plain.normalised(), exploding.normalised());
        let mut rows = Vec::new();
        for (score, pool_chance) in pools.rows {
            let (lows, highs) = ((score % base) as u32, (score / base) as u32);
            let Range { start, end } = self.kept_ranks(lows + highs);
            let low_ranks = start.min(lows)..end.min(lows);
            let high_ranks = start.saturating_sub(lows)..end.saturating_sub(lows);
            let sums = plain.ranked(lows, low_ranks, budget)?;
            let sums = sums.plus(&exploding.ranked(highs, high_ranks, budget)?, budget)?;
            rows.extend(sums.rows.iter().map(|&(total, chance)| (total, chance * pool_chance)));
            budget.spend(sums.rows.len() as u64 * ROW_STEPS, rows.len() as u64)?;
        }
        Ok(rows.into_iter().collect())
    }
}

/// The sum of one die and its extras, built backwards from the last, which cannot explode.
fn chain(plain: &Table, exploding: &Table, budget: &mut Budget) -> Result<Table, DiceOddsError> {
    let mut going_on = exploding.clone();
    let mut explosions = 0;
    loop {
        let rows = (plain.rows.len() + going_on.rows.len()) as u64;
        budget.spend(rows * ROW_STEPS, rows)?;
        let chain: Table = plain.rows.iter().chain(&going_on.rows).copied().collect();
        if explosions == Dice::MAX_EXPLOSIONS {
            return Ok(chain);
        }
        going_on = exploding.plus(&chain, budget)?;
        explosions += 1;
    }
}
