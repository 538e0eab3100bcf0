//! Paths on 256×256 maps against the `pathfinding` crate's A*, and a tick of 1,000 chasers against
//! one search of the whole map.

use std::hint::black_box;
use std::iter;

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use game_patterns::chance::{Generator, RandomSource, pick};
use game_patterns::strategy::{
    ByPath, Cell, Field, Map, Move, Piece, Profile, Size, Terrain, Tile, Touch,
};
use pathfinding::prelude::astar;

const SIDE: u16 = 256;
const JOURNEYS: usize = 32;
const CHASERS: usize = 1_000;

fn maps() -> [(&'static str, Terrain); 4] {
    let size = Size::new(SIDE, SIDE).unwrap();
    let rng = &mut Generator::new(1);
    let pillar = |_| if rng.up_to(9) == 0 { Tile::WALL } else { Tile::FLOOR };
    let pillars = Terrain::from_fn(size, pillar);
    let (rooms, maze) = (rooms(size, rng), maze(size, rng));
    [("open", Terrain::open(size)), ("pillars", pillars), ("rooms", rooms), ("maze", maze)]
}

/// Rooms of 15×15, with a door somewhere in each wall.
fn rooms(size: Size, rng: &mut Generator) -> Terrain {
    let is_wall = |cell: Cell| cell.x.is_multiple_of(16) || cell.y.is_multiple_of(16);
    let mut rooms = Terrain::from_fn(size, |at| if is_wall(at) { Tile::WALL } else { Tile::FLOOR });
    for Cell { x, y } in size.cells().filter(|cell| cell.x % 16 == 0 && cell.y % 16 == 0) {
        let [across, down] = [(); 2].map(|()| 1 + rng.up_to(14) as u16);
        rooms.set(Cell::new(x + across, y), Tile::FLOOR).unwrap();
        rooms.set(Cell::new(x, y + down), Tile::FLOOR).unwrap();
    }
    rooms
}

/// Passages one cell wide, with one way between any two cells.
fn maze(size: Size, rng: &mut Generator) -> Terrain {
    let mut maze = Terrain::from_fn(size, |_| Tile::WALL);
    let mut trail = vec![Cell::new(0, 0)];
    while let Some(&here @ Cell { x, y }) = trail.last() {
        maze.set(here, Tile::FLOOR).unwrap();
        let near = [(x + 2, y), (x, y + 2), (x.wrapping_sub(2), y), (x, y.wrapping_sub(2))];
        let is_uncut = |&cell: &Cell| size.contains(cell) && maze.get(cell).is_wall();
        let uncut: Vec<_> =
            near.map(|(x, y)| Cell::new(x, y)).into_iter().filter(is_uncut).collect();
        if let Some(&next) = pick(&uncut, rng) {
            maze.set(Cell::new(x.midpoint(next.x), y.midpoint(next.y)), Tile::FLOOR).unwrap();
            trail.push(next);
        } else {
            trail.pop();
        }
    }
    maze
}

/// Corner to corner, and then between cells drawn at random. Each has a path.
fn journeys(terrain: &Terrain) -> Vec<[Cell; 2]> {
    let rng = &mut Generator::new(2);
    let cells = terrain.reachable(centre(terrain), u32::MAX);
    let mut cells: Vec<_> = cells.iter().map(|reached| reached.position).collect();
    cells.sort();
    let drawn = iter::repeat_with(|| [(); 2].map(|()| *pick(&cells, rng).unwrap()));
    iter::once([cells[0], cells[cells.len() - 1]]).chain(drawn).take(JOURNEYS).collect()
}

fn centre(terrain: &Terrain) -> Cell {
    let floors = terrain.size().cells().filter(|&cell| !terrain.get(cell).is_wall());
    floors.min_by_key(|cell| cell.distance(Cell::new(SIDE / 2, SIDE / 2))).unwrap()
}

/// The peer's best form: a node is one integer, its successors are listed beforehand, and every
/// step is known to cost 1.
struct Graph {
    successors: Vec<u32>,
    starts: Vec<u32>,
}

impl Graph {
    fn new(terrain: &Terrain) -> Self {
        let (mut successors, mut starts) = (Vec::new(), vec![0]);
        for cell in terrain.size().cells() {
            successors.extend(terrain.exits(cell).map(|exit| terrain.index(exit)));
            starts.push(successors.len() as u32);
        }
        Self { successors, starts }
    }

    fn path(&self, from: Cell, to: Cell) -> Option<(Vec<u32>, u32)> {
        let side = u32::from(SIDE);
        let [start, goal] = [from, to].map(|Cell { x, y }| u32::from(y) * side + u32::from(x));
        let successors = |&node: &u32| {
            let span = self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize;
            self.successors[span].iter().map(|&next| (next, 1))
        };
        let estimate = |node: &u32| {
            (node % side).abs_diff(goal % side).max((node / side).abs_diff(goal / side))
        };
        astar(&start, successors, estimate, |&node| node == goal)
    }
}

fn paths(criterion: &mut Criterion) {
    for (name, terrain) in maps() {
        let (graph, journeys) = (Graph::new(&terrain), journeys(&terrain));
        let ours = |&[from, to]: &[Cell; 2]| black_box(terrain.path(from, to)).unwrap().cost;
        let theirs = |&[from, to]: &[Cell; 2]| black_box(graph.path(from, to)).unwrap().1;
        assert!(journeys.iter().map(ours).eq(journeys.iter().map(theirs)));

        criterion.bench_function(&format!("paths/ours/{name}"), |bencher| {
            bencher.iter(|| journeys.iter().map(ours).sum::<u32>());
        });
        criterion.bench_function(&format!("paths/pathfinding/{name}"), |bencher| {
            bencher.iter(|| journeys.iter().map(theirs).sum::<u32>());
        });
    }
}

#[derive(Clone)]
struct Runner;

impl Profile for Runner {
    type Kind = ();

    fn kind(&self) {}
}

/// The first tick, when the chasers are all over the map and the searches are longest.
fn chasers(criterion: &mut Criterion) {
    for (name, terrain) in maps() {
        let (goal, rng) = (centre(&terrain), &mut Generator::new(3));
        let mut field = Field::from_terrain(terrain.clone(), Touch);
        let quarry = field.add(Piece::new(Runner, ByPath::new(Move::Stationary)), goal).unwrap();
        for _ in 0..CHASERS {
            field.scatter(Piece::new(Runner, ByPath::new(Move::Chase(quarry))), rng).unwrap();
        }
        criterion.bench_function(&format!("chasers/tick/{name}"), |bencher| {
            let tick = |field: &mut Field<_, _, _>| field.tick(rng, |_, _| {});
            bencher.iter_batched_ref(|| field.clone(), tick, BatchSize::LargeInput);
        });
        criterion.bench_function(&format!("chasers/whole_map_search/{name}"), |bencher| {
            bencher.iter(|| terrain.distances_to([black_box(goal)]));
        });
    }
}

criterion_group!(benches, paths, chasers);
criterion_main!(benches);
