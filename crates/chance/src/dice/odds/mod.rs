//! The odds of an expression, calculated and not sampled.

mod handful;
mod ranked;
mod table;

use core::fmt;

use table::{Budget, Table};

use super::{Dice, Extreme, Part, Term};

/// The probability of each total of some [`Dice`], from 0 to 1.
///
/// Every possible throw is counted, so the only error is the rounding of `f64`, which is the same
/// on every platform. A total less likely than about 10⁻³⁰⁸ may be left out.
///
/// ```
/// use game_patterns_chance::Dice;
///
/// let advantage = "2d20kh1".parse::<Dice>()?.odds()?;
/// assert!((advantage.mean() - 13.825).abs() < 1e-12);
/// assert!((advantage.at_least(11) - 0.75).abs() < 1e-12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct DiceOdds(Table);

/// Why the odds of some [`Dice`] were not calculated. The dice can still be rolled.
#[derive(Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiceOddsError {
    /// The work needs a table of more than [`DiceOdds::MAX_TOTALS`] totals.
    #[error("exact odds need too many totals; the limit is {}", DiceOdds::MAX_TOTALS)]
    TooManyTotals,
    /// The work takes more than [`DiceOdds::MAX_STEPS`] steps.
    #[error("exact odds take too many steps; the limit is {}", DiceOdds::MAX_STEPS)]
    TooManySteps,
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl fmt::Debug for DiceOddsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Dice {
    /// Calculates the exact odds of every total.
    ///
    /// # Errors
    /// If that exceeds [`DiceOdds::MAX_TOTALS`] or [`DiceOdds::MAX_STEPS`].
    pub fn odds(&self) -> Result<DiceOdds, DiceOddsError> {
        Ok(DiceOdds(self.table(&mut Budget::new())?.normalised()))
    }

    fn table(&self, budget: &mut Budget) -> Result<Table, DiceOddsError> {
        let mut sum = Table::only(self.bonus.into());
        for Term { sign, part } in &self.terms {
            let mut term = Table::only(*sign);
            match part {
                Part::Handful(handful) => term = term.times(&handful.table(budget)?, budget)?,
                Part::Product(factors) => {
                    for factor in factors {
                        term = term.times(&factor.table(budget)?, budget)?;
                    }
                }
                Part::Extreme(extreme) => term = term.times(&extreme.table(budget)?, budget)?,
            }
            sum = sum.plus(&term, budget)?;
        }
        Ok(sum)
    }
}

impl Extreme {
    fn table(&self, budget: &mut Budget) -> Result<Table, DiceOddsError> {
        // The lowest of some totals is the negative of the highest of their negatives.
        let oriented = |table: Table| if self.is_max { table } else { table.negated() };
        let mut highest = oriented(self.operands[0].table(budget)?);
        for operand in &self.operands[1..] {
            highest = highest.max(&oriented(operand.table(budget)?), budget)?;
        }
        Ok(oriented(highest))
    }
}

impl DiceOdds {
    /// The most totals in any table that the calculation uses.
    pub const MAX_TOTALS: u32 = 1_000_000;
    /// The most work that odds may take. A step is about one multiplication and one addition.
    pub const MAX_STEPS: u32 = 200_000_000;

    /// Each possible total with its probability, from the lowest total.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (i32, f64)> + ExactSizeIterator + Clone {
        self.0.rows.iter().map(|&(total, chance)| (total as i32, chance))
    }

    /// The average total.
    pub fn mean(&self) -> f64 {
        self.iter().map(|(total, chance)| f64::from(total) * chance).sum()
    }

    /// The chance of `total` itself.
    pub fn exactly(&self, total: i32) -> f64 {
        let row = self.0.rows.binary_search_by_key(&total.into(), |&(total, _)| total);
        row.map_or(0.0, |index| self.0.rows[index].1)
    }

    /// The chance of `target` or more.
    pub fn at_least(&self, target: i32) -> f64 {
        self.share(|total| if total >= target { 1.0 } else { 0.0 })
    }

    /// The chance of `target` or less.
    pub fn at_most(&self, target: i32) -> f64 {
        self.share(|total| if total <= target { 1.0 } else { 0.0 })
    }

    /// The chance of a higher total than `other` rolls. A tie does not count.
    pub fn beats(&self, other: &Self) -> f64 {
        let (whole, mut lower) = (other.0.weight(), 0.0);
        let mut theirs = other.iter().peekable();
        self.share(|ours| {
            while let Some((_, chance)) = theirs.next_if(|&(total, _)| total < ours) {
                lower += chance;
            }
            lower / whole
        })
    }

    /// The chance of an event, from its chance at each total. Dividing by the sum of the table,
    /// which is only nearly 1, makes a certainty exactly 1.
    fn share(&self, mut chance_at: impl FnMut(i32) -> f64) -> f64 {
        self.iter().map(|(total, chance)| chance * chance_at(total)).sum::<f64>() / self.0.weight()
    }
}
