//! Cutting a failing game down to the actions that matter.

use super::{Failure, Flaw};

/// Shortening stops after replaying about this many actions, so that it never hangs a test.
const BUDGET: usize = 100_000;

/// Drops runs of actions, from half of them down to one, for as long as the same flaw shows.
/// `replay` gives the first flaw in a list of actions, and cuts the list off there.
pub(super) fn shorten<Action: Clone>(
    mut failure: Failure<Action>,
    replay: impl Fn(&mut Vec<Action>) -> Option<Flaw>,
) -> Failure<Action> {
    let mut budget = BUDGET;
    let mut run = failure.actions.len().div_ceil(2);
    while run > 0 {
        let length_before = failure.actions.len();
        let mut start = 0;
        while start < failure.actions.len() && budget > 0 {
            let mut shorter = failure.actions.clone();
            shorter.drain(start..shorter.len().min(start + run));
            budget = budget.saturating_sub(shorter.len());
            match replay(&mut shorter) {
                Some(flaw) if failure.flaw.is_like(&flaw) => {
                    (failure.actions, failure.flaw) = (shorter, flaw);
                }
                // Short runs are tried at every offset, to catch a whole turn of several actions.
                _ => start += if run <= 4 { 1 } else { run },
            }
        }
        if failure.actions.len() == length_before {
            run = if run <= 4 { run - 1 } else { (run / 2).max(4) };
        }
    }
    failure
}
