//! Where to run to.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{CostMap, Flood, Flow, Map, Reached, shortest};

/// A threat this near can take one step and attack, so that even a dead end is better.
const CORNERED: u32 = 2;

/// The first step towards the best refuge within `look_ahead`, or `here` if that is the best.
///
/// `threats` is an outward flood from the threats. A refuge is a position that the runner reaches
/// before any threat does. The best refuge is outside a dead end. Ties go to the farthest from the
/// threats, and then to the nearest to the runner.
pub(crate) fn step_to_refuge<M: Map + ?Sized>(
    map: &M,
    here: M::Position,
    threats: &mut Flood<M::Position>,
    look_ahead: u32,
    is_barred: impl Fn(M::Position) -> bool,
) -> Option<M::Position> {
    let mut safety =
        |position| threats.cost(map, position, u32::MAX, |_| false).unwrap_or(u32::MAX);

    let (mut refuges, mut is_refuge) = (Vec::new(), CostMap::default());
    let mut run = Flood::new(map, Flow::Outward, [here]);
    while let Some(reached @ Reached { position, cost }) = run.next(map, look_ahead) {
        if cost == 0 || (cost < safety(position) && !is_barred(position)) {
            run.spread(map, reached);
            is_refuge.mark(map.index(position));
            refuges.push(reached);
        }
    }

    let dead_ends = dead_ends(map, &refuges, &is_refuge);
    let best = refuges.iter().max_by_key(|&&Reached { position, cost }| {
        let (safety, index) = (safety(position), map.index(position));
        (safety > CORNERED && !dead_ends.has(index), safety, Reverse((cost, index)))
    })?;
    let is_unsafe = |position| !is_refuge.has(map.index(position));
    let path = shortest(map, here, best.position, best.cost, is_unsafe).ok()?;
    Some(path.steps.first().copied().unwrap_or(here))
}

/// Fills in each refuge that has only one way out, and then the one that it led to, and so on.
fn dead_ends<M: Map + ?Sized>(
    map: &M,
    refuges: &[Reached<M::Position>],
    is_refuge: &CostMap,
) -> CostMap {
    let mut filled = CostMap::default();
    for refuge in refuges {
        let mut tip = Some(refuge.position);
        while let Some(position) = tip.filter(|&position| is_refuge.has(map.index(position))) {
            let is_open = |&exit: &_| map.cost(exit) > 0 && !filled.has(map.index(exit));
            let mut ways_out = map.exits(position).filter(is_open);
            tip = ways_out.next();
            if ways_out.count() > 0 || !filled.mark(map.index(position)) {
                break;
            }
        }
    }
    filled
}
