//! Arithmetic on tables of chances, within a budget.
//!
//! Chances are only added, multiplied and divided. With no subtraction, the rarest total is as
//! precise as the most common.

use alloc::vec;
use alloc::vec::Vec;

use super::{DiceOdds, DiceOddsError};
use crate::dice::Bounds;

/// What it costs, in steps, to sort a row into a table, or to set a table up.
pub(super) const ROW_STEPS: u64 = 20;

/// The steps that are left. Work is paid for before it is done, so a refusal comes early.
pub(super) struct Budget(u64);

impl Budget {
    pub(super) fn new() -> Self {
        Self(DiceOdds::MAX_STEPS.into())
    }

    /// Pays for `steps` of work on a table of `totals`.
    pub(super) fn spend(&mut self, steps: u64, totals: u64) -> Result<(), DiceOddsError> {
        if totals > DiceOdds::MAX_TOTALS.into() {
            return Err(DiceOddsError::TooManyTotals);
        }
        self.0 = self.0.checked_sub(steps).ok_or(DiceOddsError::TooManySteps)?;
        Ok(())
    }
}

/// Totals in rising order, each with a chance above 0.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Table {
    pub(super) rows: Vec<(i64, f64)>,
}

/// Sorts the rows, and joins those of one total.
impl FromIterator<(i64, f64)> for Table {
    fn from_iter<I: IntoIterator<Item = (i64, f64)>>(rows: I) -> Self {
        let mut rows: Vec<_> = rows.into_iter().filter(|&(_, chance)| chance > 0.0).collect();
        rows.sort_by_key(|&(total, _)| total);
        let joined = rows.chunk_by(|a, b| a.0 == b.0).map(|alike| (alike[0].0, weight(alike)));
        Self { rows: joined.collect() }
    }
}

fn weight(rows: &[(i64, f64)]) -> f64 {
    rows.iter().map(|&(_, chance)| chance).sum()
}

impl Table {
    pub(super) fn only(total: i64) -> Self {
        Self { rows: vec![(total, 1.0)] }
    }

    /// The sum of the chances.
    pub(super) fn weight(&self) -> f64 {
        weight(&self.rows)
    }

    /// Scales the chances to add up to 1.
    pub(super) fn normalised(mut self) -> Self {
        // Kahan's sum. A plain sum of twenty 0.05s is over 1, and would leave each at 0.04999….
        let (mut weight, mut excess) = (0.0, 0.0);
        for &(_, chance) in &self.rows {
            let (before, step) = (weight, chance - excess);
            weight += step;
            excess = (weight - before) - step;
        }
        self.rows.iter_mut().for_each(|(_, chance)| *chance /= weight);
        self
    }

    pub(super) fn bounds(&self) -> Bounds {
        let total = |row: Option<&(i64, f64)>| row.map_or(0, |&(total, _)| total);
        Bounds { min: total(self.rows.first()), max: total(self.rows.last()) }
    }

    pub(super) fn plus(&self, other: &Self, budget: &mut Budget) -> Result<Self, DiceOddsError> {
        self.combine(other, |a, b| a + b, self.bounds().plus(other.bounds()), budget)
    }

    pub(super) fn times(&self, other: &Self, budget: &mut Budget) -> Result<Self, DiceOddsError> {
        self.combine(other, |a, b| a * b, self.bounds().times(other.bounds()), budget)
    }

    pub(super) fn negated(&self) -> Self {
        Self { rows: self.rows.iter().rev().map(|&(total, chance)| (-total, chance)).collect() }
    }

    /// The higher of one total from each table.
    pub(super) fn max(&self, other: &Self, budget: &mut Budget) -> Result<Self, DiceOddsError> {
        budget.spend((self.rows.len() + other.rows.len()) as u64 * ROW_STEPS, 0)?;
        let higher: Self = self.wins(other, i64::le).chain(other.wins(self, i64::lt)).collect();
        budget.spend(0, higher.rows.len() as u64)?;
        Ok(higher)
    }

    /// Each total, with the chance that it is rolled and that the total of `other` `loses` to it.
    fn wins(
        &self,
        other: &Self,
        loses: fn(&i64, &i64) -> bool,
    ) -> impl Iterator<Item = (i64, f64)> {
        let (mut rivals, mut beaten) = (other.rows.iter().peekable(), 0.0);
        self.rows.iter().map(move |&(total, chance)| {
            while let Some((_, chance)) = rivals.next_if(|(rival, _)| loses(rival, &total)) {
                beaten += chance;
            }
            (total, chance * beaten)
        })
    }

    /// The sum of `count` throws, by doubling.
    pub(super) fn repeated(&self, count: u32, budget: &mut Budget) -> Result<Self, DiceOddsError> {
        if count == 0 {
            return Ok(Self::only(0));
        }
        let half = self.repeated(count / 2, budget)?;
        let even = half.plus(&half, budget)?;
        if count % 2 == 1 { even.plus(self, budget) } else { Ok(even) }
    }

    /// Joins every total of `self` with every total of `other`. The results lie within `bounds`.
    fn combine(
        &self,
        other: &Self,
        join: impl Fn(i64, i64) -> i64,
        bounds: Bounds,
        budget: &mut Budget,
    ) -> Result<Self, DiceOddsError> {
        let pairs = self.rows.len() as u64 * other.rows.len() as u64;
        let span = bounds.max.abs_diff(bounds.min) + 1;
        if pairs < span {
            // The totals lie far apart, as those of `d6*1000` do.
            budget.spend((pairs + 1) * ROW_STEPS, pairs)?;
            let join = &join;
            let with =
                |&(a, p): &(i64, f64)| other.rows.iter().map(move |&(b, q)| (join(a, b), p * q));
            return Ok(self.rows.iter().flat_map(with).collect());
        }
        budget.spend(pairs + span * ROW_STEPS, span)?;
        let mut chances = vec![0.0; span as usize];
        for &(a, p) in &self.rows {
            for &(b, q) in &other.rows {
                chances[(join(a, b) - bounds.min) as usize] += p * q;
            }
        }
        Ok((bounds.min..).zip(chances).collect())
    }
}
