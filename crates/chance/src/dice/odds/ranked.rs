//! The odds of keeping the highest or lowest of many equal dice, without listing every throw.
//!
//! This is dynamic programming over the faces, from the lowest: first choose how many dice show 1,
//! then how many of the rest show 2, and so on. Dice that are dealt a face in that order are already
//! sorted. So the state is only the number of dice dealt, and the sum of the kept dice.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use super::DiceOddsError;
use super::table::{Budget, ROW_STEPS, Table};

impl Table {
    /// The sum of the `kept` ranks, counted from the lowest, of `count` throws of this die.
    pub(super) fn ranked(
        &self,
        count: u32,
        kept: Range<u32>,
        budget: &mut Budget,
    ) -> Result<Self, DiceOddsError> {
        let (bounds, keeps) = (self.bounds(), kept.len() as u32);
        if keeps == 0 || keeps == count || bounds.min == bounds.max {
            return self.repeated(keeps, budget);
        }
        if kept.start > count - kept.end {
            // The work ends at the last kept rank, so start from the end that is nearer to it.
            let from_the_top = count - kept.end..count - kept.start;
            return Ok(self.negated().ranked(count, from_the_top, budget)?.negated());
        }
        let spread = bounds.max.abs_diff(bounds.min);
        let steps = steps_for_a_face(count, &kept, spread).saturating_mul(self.rows.len() as u64);
        budget.spend(steps, u64::from(keeps) * spread + 1)?;

        // `sums[dealt][sum]` is the chance that so many dice are dealt and the kept ones have that
        // sum, each counted from the lowest face. Dice past the last kept rank do not matter.
        let (first, last) = (kept.start as usize, kept.end as usize);
        let mut sums = vec![Vec::new(); last + 1];
        sums[0].push(1.0);
        for (&(face, chance), higher) in self.rows.iter().zip(self.chances_of_higher()) {
            let worth = (face - bounds.min) as usize;
            for dealt in (0..last).rev() {
                let before = mem::take(&mut sums[dealt]);
                let mut shares = binomial(count as usize - dealt, chance, higher);
                let all_the_rest = shares.drain(last - dealt..).sum();
                shares.push(all_the_rest);
                for (now_dealt, share) in (dealt..).zip(shares) {
                    let newly_kept = now_dealt.saturating_sub(dealt.max(first));
                    add_shifted(&mut sums[now_dealt], &before, newly_kept * worth, share);
                }
            }
        }
        Ok((bounds.min * i64::from(keeps)..).zip(sums.swap_remove(last)).collect())
    }

    /// For each face, the chance of a higher one.
    fn chances_of_higher(&self) -> Vec<f64> {
        let mut higher = vec![0.0; self.rows.len()];
        for index in (1..higher.len()).rev() {
            higher[index - 1] = higher[index] + self.rows[index].1;
        }
        higher
    }
}

/// About what it costs to deal out one face. On average, half of the `spread` has been dealt.
fn steps_for_a_face(count: u32, kept: &Range<u32>, spread: u64) -> u64 {
    let steps = (0..kept.end).map(|dealt| {
        let sums = u64::from(dealt.saturating_sub(kept.start)) * spread / 2;
        u64::from(count - dealt) * ROW_STEPS + u64::from(kept.end - dealt + 1).saturating_mul(sums)
    });
    steps.fold(0, u64::saturating_add)
}

/// The chances of 0, 1, … `trials` hits, where hits and misses are in the ratio `hit` to `miss`.
///
/// They are built outwards from the most likely number, since a power such as 0.5¹⁰⁰⁰⁰ rounds to 0.
fn binomial(trials: usize, hit: f64, miss: f64) -> Vec<f64> {
    let likeliest = (((trials + 1) as f64 * hit / (hit + miss)) as usize).min(trials);
    let more_ways = |hits: usize| (trials - hits) as f64 / (hits + 1) as f64;
    let mut chances = vec![0.0; trials + 1];
    chances[likeliest] = 1.0;
    for hits in likeliest..trials {
        chances[hits + 1] = chances[hits] * (more_ways(hits) * hit / miss);
    }
    for hits in (0..likeliest).rev() {
        chances[hits] = chances[hits + 1] * (miss / (more_ways(hits) * hit));
    }
    let whole: f64 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= whole);
    chances
}

fn add_shifted(sums: &mut Vec<f64>, more: &[f64], shift: usize, share: f64) {
    sums.resize(sums.len().max(shift + more.len()), 0.0);
    for (sum, chance) in sums[shift..].iter_mut().zip(more) {
        *sum += chance * share;
    }
}
