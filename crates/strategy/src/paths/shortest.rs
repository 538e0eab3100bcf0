//! One cheapest path: A* finds its cost, and a walk then picks the path that the tie rule names.

use alloc::vec::Vec;

use super::flood::MAX_COST;
use super::{CostMap, Flood, Flow, Map, NoPath, Path};

/// The cheapest path within `limit` that has nothing barred between its ends.
pub(crate) fn shortest<M: Map + ?Sized>(
    map: &M,
    from: M::Position,
    to: M::Position,
    limit: u32,
    is_barred: impl Fn(M::Position) -> bool,
) -> Result<Path<M::Position>, NoPath> {
    if map.cost(from) == 0 || map.cost(to) == 0 {
        return Err(NoPath::Unreachable);
    }
    let is_barred = |position| is_barred(position) && position != to;
    if map.fewest_steps(from, to) <= limit
        && let Some(steps) = greedy_path(map, from, to, is_barred)
    {
        return Ok(Path { cost: steps.len() as u32, steps });
    }
    let heuristic = |position| map.fewest_steps(from, position);

    // Searching back from the goal leaves the costs that a walk forward needs.
    let mut flood = Flood::new(map, Flow::Inward, [to]).with_heuristic(heuristic(to));
    while let Some(reached) = flood.next(map, limit) {
        if reached.position == from {
            let (cost, to_goal) = (reached.cost, &flood.costs);
            let steps = walk(map, from, to, cost, to_goal, is_barred).ok_or(NoPath::Unreachable)?;
            return Ok(Path { steps, cost });
        }
        if !is_barred(reached.position) {
            flood.spread_inward(map, reached, heuristic);
        }
    }
    let too_far = NoPath::TooFar { limit: limit.min(MAX_COST) };
    Err(if flood.is_spent() { NoPath::Unreachable } else { too_far })
}

/// Always takes the first exit that costs 1 and is one step nearer. If that reaches the goal, as it
/// does on open ground, no path is cheaper or wins the tie.
fn greedy_path<M: Map + ?Sized>(
    map: &M,
    from: M::Position,
    to: M::Position,
    is_barred: impl Fn(M::Position) -> bool,
) -> Option<Vec<M::Position>> {
    let (mut steps, mut here) = (Vec::new(), from);
    for left in (0..map.fewest_steps(from, to)).rev() {
        let is_nearer = |exit| map.fewest_steps(exit, to) == left && map.cost(exit) == 1;
        here = map.exits(here).find(|&exit| is_nearer(exit) && !is_barred(exit))?;
        steps.push(here);
    }
    (here == to).then_some(steps)
}

/// Always takes the first exit from which the goal can still be reached for `total`.
///
/// A* knows the true cost of every position on a cheapest path, except where that path has come
/// from the start in the fewest possible steps. There the walk tries an exit, and backtracks if it
/// fails. That is much faster than making A* resolve every tie on open ground.
fn walk<M: Map + ?Sized>(
    map: &M,
    from: M::Position,
    to: M::Position,
    total: u32,
    to_goal: &CostMap,
    is_barred: impl Fn(M::Position) -> bool,
) -> Option<Vec<M::Position>> {
    let (mut steps, mut failed) = (Vec::new(), CostMap::default());
    let (mut here, mut spent) = (from, 0);
    while here != to {
        let next = map.exits(here).find(|&exit| {
            let (index, step) = (map.index(exit), u32::from(map.cost(exit)));
            let Some(left) = (total - spent).checked_sub(step) else { return false };
            let is_hopeful = to_goal.get(index).is_some_and(|cost| cost <= left)
                || map.fewest_steps(from, exit) == spent + step
                    && map.fewest_steps(exit, to) <= left;
            is_hopeful && step > 0 && !failed.has(index) && !is_barred(exit)
        });
        if let Some(exit) = next {
            spent += u32::from(map.cost(exit));
            steps.push(exit);
        } else {
            failed.mark(map.index(here));
            spent -= u32::from(map.cost(steps.pop()?));
        }
        here = steps.last().copied().unwrap_or(from);
    }
    Some(steps)
}
