//! Paths, held against a textbook Dijkstra that knows the rules of a step for itself.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use game_patterns_strategy::{Cell, Directions, DistanceField, Map, NoPath, Size, Terrain, Tile};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::cast::seeded;
use crate::maps::{any_terrain, floors};

/// In the documented order.
fn steps(terrain: &Terrain, from: Cell) -> Vec<Cell> {
    let floor = |dx, dy| {
        let cell = Cell::new(from.x.checked_add_signed(dx)?, from.y.checked_add_signed(dy)?);
        (!terrain.get(cell).is_wall()).then_some(cell)
    };
    let all = [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
    let count = if terrain.directions() == Directions::Four { 4 } else { 8 };
    all[..count]
        .iter()
        .filter_map(|&(dx, dy)| floor(dx, 0).and(floor(0, dy)).and(floor(dx, dy)))
        .collect()
}

/// The cost from `source` to each cell, or from each cell to it.
fn dijkstra(terrain: &Terrain, source: Cell, is_outward: bool) -> BTreeMap<Cell, u32> {
    let (mut costs, mut heap) = (BTreeMap::new(), BinaryHeap::from([Reverse((0, source))]));
    while let Some(Reverse((cost, cell))) = heap.pop() {
        costs.entry(cell).or_insert_with(|| {
            for next in steps(terrain, cell) {
                let entered = terrain.get(if is_outward { next } else { cell });
                heap.push(Reverse((cost + u32::from(entered.cost()), next)));
            }
            cost
        });
    }
    costs
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_kept_field_forgets_earlier_goals_and_stops_at_its_limit(
        searches in prop::collection::vec((any_terrain(), any::<Index>()), 1..4),
        limit in 0..12_u32,
    ) {
        let mut kept = DistanceField::within(limit);
        for (terrain, goal) in searches {
            let floors = floors(&terrain);
            prop_assume!(!floors.is_empty());
            let (goal, mut fresh) = (*goal.get(&floors), DistanceField::within(limit));
            kept.update(&terrain, [goal]);
            fresh.update(&terrain, [goal]);
            prop_assert_eq!(&kept, &fresh);
            let model = dijkstra(&terrain, goal, false);
            for from in terrain.size().cells() {
                let cost = model.get(&from).copied().filter(|&cost| cost <= limit);
                let via = |next: &Cell| model[next] + u32::from(terrain.get(*next).cost());
                let step = cost.and_then(|cost| steps(&terrain, from).into_iter().find(|next| via(next) == cost));
                prop_assert_eq!((kept.cost(&terrain, from), kept.step(&terrain, from)), (cost, step));
            }
        }
    }

    #[test]
    fn a_path_is_the_cheapest_and_takes_the_first_exit_of_equals(
        terrain in any_terrain(),
        goal in any::<Index>(),
    ) {
        let floors = floors(&terrain);
        prop_assume!(!floors.is_empty());
        let goal = *goal.get(&floors);
        let (model, distances) = (dijkstra(&terrain, goal, false), terrain.distances_to([goal]));
        let first_step = |from: Cell| {
            let via = |next: &Cell| model[next] + u32::from(terrain.get(*next).cost());
            steps(&terrain, from).into_iter().find(|next| via(next) == model[&from])
        };
        for from in terrain.size().cells() {
            prop_assert_eq!(distances.cost(from), model.get(&from).copied());
            let Some(&cost) = model.get(&from) else {
                prop_assert_eq!(terrain.path(from, goal), Err(NoPath::Unreachable));
                continue;
            };
            let expected: Vec<_> = std::iter::successors(first_step(from), |&at| first_step(at)).collect();
            let path = terrain.path_within(from, goal, cost).unwrap();
            prop_assert_eq!(distances.step(from), expected.first().copied());
            prop_assert_eq!((path.cost, path.steps), (cost, expected), "from {}:\n{}", from, terrain);
            if let Some(less) = cost.checked_sub(1) {
                let refusal = terrain.path_within(from, goal, less);
                prop_assert!(matches!(refusal, Err(NoPath::TooFar { limit, .. }) if limit == less), "{refusal:?}");
            }
        }
    }

    #[test]
    fn what_is_reachable_is_what_the_points_pay_for(
        terrain in any_terrain(),
        from in any::<Index>(),
        points in prop_oneof![0..12_u32, Just(u32::MAX)],
    ) {
        let floors = floors(&terrain);
        prop_assume!(!floors.is_empty());
        let from = *from.get(&floors);
        let mut expected: Vec<_> = dijkstra(&terrain, from, true).into_iter().collect();
        expected.retain(|&(_, cost)| cost <= points);
        expected.sort_by_key(|&(cell, cost)| (cost, cell.y, cell.x));
        let found = terrain.reachable(from, points);
        prop_assert_eq!(found.iter().map(|it| (it.position, it.cost)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn walls_and_cells_beyond_the_edge_have_no_paths() {
    let terrain: Terrain = "..\n.#".parse().unwrap();
    let floor = Cell::new(0, 1);
    for nowhere in [Cell::new(1, 1), Cell::new(2, 0), Cell::new(u16::MAX, u16::MAX)] {
        for (from, to) in [(floor, nowhere), (nowhere, floor), (nowhere, nowhere)] {
            assert_eq!(terrain.path(from, to), Err(NoPath::Unreachable));
            assert_eq!(terrain.distances_to([to]).cost(from), None);
        }
        assert_eq!(terrain.reachable(nowhere, 9), []);
    }
}

#[test]
fn a_short_search_of_the_largest_terrain_is_short() {
    let mut terrain = Terrain::open(Size::new(Size::MAX_SIDE, Size::MAX_SIDE).unwrap());
    let (corner, far) = (Cell::new(8191, 8191), Cell::new(8180, 8191));
    terrain.set(Cell::new(8190, 8191), Tile::WALL).unwrap();
    assert_eq!(terrain.path(corner, far).unwrap().cost, 12);
    terrain.set(Cell::new(8191, 8190), Tile::WALL).unwrap();
    assert!(matches!(terrain.path_within(corner, far, 30), Err(NoPath::TooFar { .. })));
}

/// Ten stops on a one-way ring.
struct Carousel;

impl Map for Carousel {
    type Position = u32;

    fn exits(&self, of: u32) -> impl Iterator<Item = u32> {
        [(of + 1) % 10].into_iter()
    }

    fn entrances(&self, of: u32) -> impl Iterator<Item = u32> {
        [(of + 9) % 10].into_iter()
    }

    fn index(&self, of: u32) -> u32 {
        of
    }
}

#[test]
fn steps_may_be_one_way() {
    assert_eq!(Carousel.path(8, 1).unwrap().steps, [9, 0, 1]);
    assert_eq!(Carousel.path(1, 8).unwrap().cost, 7);
    assert_eq!(Carousel.distances_to([0, 5]).cost(6), Some(4));
}
