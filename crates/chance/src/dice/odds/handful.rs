//! The odds of like dice that are rerolled, explode and are cut.

use alloc::vec::Vec;
use core::ops::Range;

use super::DiceOddsError;
use super::table::{Budget, ROW_STEPS, Table};
use crate::dice::Dice;
use crate::dice::handful::Handful;
use crate::dice::roll::value_of;

impl Handful {
    pub(super) fn table(&self, budget: &mut Budget) -> Result<Table, DiceOddsError> {
        budget.spend(u64::from(self.sides) * ROW_STEPS, self.sides.into())?;
        let calm = self.faces(|face| !self.explodes_on(face));
        let bursting = self.faces(|face| self.explodes_on(face));
        let die = if bursting.rows.is_empty() {
            calm
        } else if self.has_cuts() && !self.compounds() {
            return self.growing_pool(calm, bursting, budget);
        } else {
            chain(&calm, &bursting, budget)?
        };
        die.ranked(self.count, self.kept_ranks(self.count), budget)
    }

    /// The chance that a die settles on each of the `wanted` faces.
    fn faces(&self, wanted: impl Fn(u32) -> bool) -> Table {
        let sides = f64::from(self.sides);
        let chance = |face| {
            let Some(reroll) = self.reroll else { return 1.0 / sides };
            let stands = if reroll.covers(face) { 0.0 } else { 1.0 };
            if reroll.once {
                (stands + f64::from(reroll.faces()) / sides) / sides
            } else {
                stands / f64::from(self.sides - reroll.faces())
            }
        };
        let faces = (1..=self.sides).filter(|&face| wanted(face));
        faces.map(|face| (value_of(face, self.fudge), chance(face))).collect()
    }

    /// In `4d6!kh3` each extra die is ranked by itself, so the number of dice varies. Every
    /// bursting face outranks every calm one, so once it is known how many there are of each kind,
    /// the two kinds can be cut apart.
    fn growing_pool(
        &self,
        calm: Table,
        bursting: Table,
        budget: &mut Budget,
    ) -> Result<Table, DiceOddsError> {
        // A calm die scores 1 and a bursting one `base`, so that one total holds both counts.
        let base = i64::from(self.count) + 1;
        let scoring = |score, faces: &Table| Table::from_iter([(score, faces.weight())]);
        let pools = chain(&scoring(1, &calm), &scoring(base, &bursting), budget)?;
        let pools = pools.repeated(self.count, budget)?;

        let (calm, bursting) = (calm.normalised(), bursting.normalised());
        let mut rows = Vec::new();
        for (score, pool_chance) in pools.rows {
            let (lows, highs) = ((score % base) as u32, (score / base) as u32);
            let Range { start, end } = self.kept_ranks(lows + highs);
            let low_ranks = start.min(lows)..end.min(lows);
            let high_ranks = start.saturating_sub(lows)..end.saturating_sub(lows);
            let sums = calm.ranked(lows, low_ranks, budget)?;
            let sums = sums.plus(&bursting.ranked(highs, high_ranks, budget)?, budget)?;
            rows.extend(sums.rows.iter().map(|&(total, chance)| (total, chance * pool_chance)));
            budget.spend(sums.rows.len() as u64 * ROW_STEPS, rows.len() as u64)?;
        }
        Ok(rows.into_iter().collect())
    }
}

/// The sum of one die and its extras, built backwards from the last, which cannot explode.
fn chain(calm: &Table, bursting: &Table, budget: &mut Budget) -> Result<Table, DiceOddsError> {
    let mut going_on = bursting.clone();
    let mut explosions = 0;
    loop {
        let rows = (calm.rows.len() + going_on.rows.len()) as u64;
        budget.spend(rows * ROW_STEPS, rows)?;
        let chain: Table = calm.rows.iter().chain(&going_on.rows).copied().collect();
        if explosions == Dice::MAX_EXPLOSIONS {
            return Ok(chain);
        }
        going_on = bursting.plus(&chain, budget)?;
        explosions += 1;
    }
}
