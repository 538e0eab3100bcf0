//! The exact chances of a perfect player against hold-at-20, by value iteration.

use samples::pig::{Action, GOAL, Standing};

const SIZE: usize = GOAL as usize;

/// By the perfect player's points and then the rival's: the first's chance of winning.
pub struct Odds {
    to_throw: Vec<[f64; SIZE]>,
    to_wait: Vec<[f64; SIZE]>,
}

impl Odds {
    pub fn solve() -> Self {
        let mut odds = Self { to_throw: vec![[0.0; SIZE]; SIZE], to_wait: vec![[0.0; SIZE]; SIZE] };
        for (mine, theirs) in (0..SIZE * SIZE).rev().map(|cell| (cell / SIZE, cell % SIZE)) {
            // The two depend on each other, through turns that score nothing.
            for _ in 0..40 {
                odds.to_wait[mine][theirs] = odds.rivals_turn(mine, theirs);
                odds.to_throw[mine][theirs] = odds.throws(mine, theirs)[0];
            }
        }
        odds
    }

    pub fn at_start(&self, seat: usize) -> f64 {
        [self.to_throw[0][0], self.to_wait[0][0]][seat]
    }

    /// How much of the perfect player's chance `action` gives away.
    pub fn cost(&self, standing: Standing, action: Action) -> f64 {
        let (seat, at_stake) = (standing.turn(), standing.at_stake as usize);
        let [mine, theirs] = [seat, 1 - seat].map(|seat| standing.banked[seat] as usize);
        let throw = self.throws(mine, theirs)[at_stake];
        let bank = if at_stake == 0 { 0.0 } else { self.to_wait[mine + at_stake][theirs] };
        throw.max(bank) - if action == Action::Throw { throw } else { bank }
    }

    /// The chance after choosing to throw, by what is at stake.
    fn throws(&self, mine: usize, theirs: usize) -> [f64; SIZE] {
        let (mut throws, mut best) = ([1.0; SIZE], [1.0; SIZE + 6]);
        for stake in (0..SIZE - mine).rev() {
            let others: f64 = best[stake + 2..=stake + 6].iter().sum();
            throws[stake] = (self.to_wait[mine][theirs] + others) / 6.0;
            best[stake] = throws[stake].max(self.to_wait[mine + stake][theirs]);
        }
        throws
    }

    fn rivals_turn(&self, mine: usize, theirs: usize) -> f64 {
        let mut chances = [0.0; 26];
        for stake in (0..26.min(SIZE - theirs)).rev() {
            chances[stake] = if stake >= 20 {
                self.to_throw[mine][theirs + stake]
            } else {
                let others: f64 = chances[stake + 2..=stake + 6].iter().sum();
                (self.to_throw[mine][theirs] + others) / 6.0
            };
        }
        chances[0]
    }
}
