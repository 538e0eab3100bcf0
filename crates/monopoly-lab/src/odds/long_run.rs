//! The long-run shares of any finite Markov chain, by state reduction.
//!
//! This is the method of Grassmann, Taksar and Heyman. It takes states out one at a time, rerouting
//! whatever led through them, and then puts them back in reverse. It never subtracts, so rounding
//! errors stay tiny and a state that cannot be reached gets exactly 0. It does not iterate, so a
//! chain that goes round in a fixed cycle is no harder than another.
//!
//! A board can also have traps: sets of states that a token never leaves. Each shrinks to one state
//! with no way out, and counts by the chance of falling into it from the start.

/// A way out that is less likely than this counts as none, because dividing by it could overflow.
const NEVER: f64 = 1e-200;

/// The expected share of steps spent in each state. `chances[from][to]` is that of one step.
pub(super) fn long_run(mut chances: Vec<Vec<f64>>, start: usize) -> Vec<f64> {
    let states = chances.len();
    // The start is one more row, which nothing leads back to. It ends up pointing at the traps.
    chances.push((0..states).map(|state| f64::from(state == start)).collect());
    let removed: Vec<_> = (0..states).filter_map(|state| remove(state, &mut chances)).collect();

    let mut shares = vec![0.0; states];
    for (trap, &chance) in chances[states].iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
        for (share, within) in shares.iter_mut().zip(shares_within(trap, &removed, states)) {
            *share += chance * within;
        }
    }
    shares
}

/// A state that was taken out, and what putting it back needs.
struct Removed {
    state: usize,
    /// The steps spent in it for each step spent in a state that was still present.
    steps_per: Vec<f64>,
}

/// Takes `state` out, unless it is the last of a trap. The earlier states are already done.
fn remove(state: usize, chances: &mut [Vec<f64>]) -> Option<Removed> {
    let mut exits = std::mem::take(&mut chances[state]);
    exits[state] = 0.0;
    let leaving: f64 = exits.iter().sum();
    if leaving < NEVER {
        return None;
    }
    let mut steps_per = vec![0.0; chances.len()];
    for (from, row) in chances.iter_mut().enumerate().skip(state + 1) {
        let steps = std::mem::take(&mut row[state]) / leaving;
        if steps > 0.0 {
            row.iter_mut().zip(&exits).for_each(|(chance, exit)| *chance += steps * exit);
            steps_per[from] = steps;
        }
    }
    Some(Removed { state, steps_per })
}

fn shares_within(trap: usize, removed: &[Removed], states: usize) -> Vec<f64> {
    let mut shares = vec![0.0; states];
    shares[trap] = 1.0;
    for Removed { state, steps_per } in removed.iter().rev() {
        shares[*state] = shares.iter().zip(steps_per).map(|(share, steps)| share * steps).sum();
        // Scaling back to 1 each time keeps a chain with very unequal shares from overflowing.
        let total: f64 = shares.iter().sum();
        shares.iter_mut().for_each(|share| *share /= total);
    }
    shares
}
