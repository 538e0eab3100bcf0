//! Terrain, paths and sight, alone and under a field.

use game_patterns::chance::{Generator, RandomSource};
use game_patterns::garden::{self, Creature, Movement, Species};
use game_patterns::strategy::{
    ByPath, Cell, Consideration, Directions, Else, Field, Grid, Map, Move, Search, Sighting, Size,
    Survey, Terrain, Tile, Touch, Utility,
};

use crate::Fallible;

const DIRECTIONS: [Directions; 2] = [Directions::Four, Directions::Eight];

fn tile(rng: &mut Generator) -> Tile {
    Tile::costing([0, 1, 1, 1, 1, 3][rng.up_to(5) as usize])
}

fn cell(rng: &mut Generator) -> Cell {
    Cell::new(rng.up_to(23) as u16, rng.up_to(15) as u16)
}

fn cave(directions: Directions, rng: &mut Generator) -> Fallible<Terrain> {
    Ok(Terrain::from_fn(Size::new(24, 16)?, |_| tile(rng)).with_directions(directions))
}

fn list(cells: impl IntoIterator<Item = Cell>) -> String {
    Vec::from_iter(cells.into_iter().map(|cell| format!("{},{}", cell.x, cell.y))).join(" ")
}

pub fn paths_and_sight(out: &mut Vec<String>) -> Fallible {
    let rng = &mut Generator::new(5);
    for directions in DIRECTIONS {
        let mut cave = cave(directions, rng)?;
        for _ in 0..20 {
            let (from, to) = (cell(rng), cell(rng));
            note!(out, cave.path(from, to).map(|path| (path.cost, list(path.steps))));
            note!(out, cave.path_within(from, to, 12).ok().map(|path| path.cost));
            let reached = cave.reachable(from, 3);
            note!(out, Vec::from_iter(reached.iter().map(|it| (list([it.position]), it.cost))));
            let distances = cave.distances_to([to, cell(rng)]);
            note!(out, (distances.cost(from), list(distances.step(from))));
            note!(out, (cave.sees(from, to), list(cave.field_of_view(from, 4))));
            cave.set(cell(rng), tile(rng))?;
            resume!(out, cave);
        }
    }
    Ok(())
}

pub fn by_path(out: &mut Vec<String>) -> Fallible {
    let rng = &mut Generator::new(6);
    for directions in DIRECTIONS {
        let mut field = Field::from_terrain(cave(directions, rng)?, Touch);
        let wandering = |strategy| Else(strategy, ByPath::new(Move::Random));
        for number in 0..9 {
            let flee = ByPath::new(Move::Flee(Search::new(Species::Bee).with_range(6)));
            field.scatter(garden::create_flower("aster", 1).with_strategy(wandering(flee)), rng)?;
            let seek = ByPath::new(Move::Nearest(Search::new(Species::Flower)));
            let seek = match number % 3 {
                0 => seek.with_sight(8).with_memory(5),
                1 => seek.with_detour(2).with_limit(10),
                _ => seek,
            };
            let bee = garden::create_bee(Movement::Random);
            field.scatter(bee.with_strategy(wandering(seek)), rng)?;
        }
        for _ in 0..20 {
            let mut tags = 0;
            field.tick(rng, |_, _| tags += 1);
            note!(out, (tags, list(field.iter().map(|seen| seen.position))));
        }
        resume!(out, field);
    }
    Ok(())
}

#[derive(serde::Serialize, serde::Deserialize)]
enum Urge {
    Column,
    Fixed(i32),
    OnlyInTheNorth,
}

impl Consideration<Grid<Creature>> for Urge {
    fn score(
        &self,
        me: Sighting<'_, Grid<Creature>>,
        _: &mut Survey<'_, Grid<Creature>>,
    ) -> Option<i32> {
        match *self {
            Self::Column => Some(me.position.x.into()),
            Self::Fixed(score) => Some(score),
            Self::OnlyInTheNorth => (me.position.y < 8).then_some(1),
        }
    }
}

pub fn utility(out: &mut Vec<String>) -> Fallible {
    let rng = &mut Generator::new(7);
    let mut field = Field::from_terrain(cave(Directions::Eight, rng)?, Touch);
    let go_to = |x, y| ByPath::new(Move::patrol([Cell::new(x, y), Cell::new(x, y + 1)]));
    let mut bees = Vec::new();
    for reluctance in 0..6 {
        let mind = Utility::new()
            .with_choice(go_to(1, 2), [Urge::Column])
            .with_choice(go_to(22, 12), [Urge::Fixed(12)])
            .with_choice(ByPath::new(Move::Random), [Urge::Fixed(12), Urge::OnlyInTheNorth])
            .with_reluctance(reluctance);
        bees.push(field.scatter(garden::create_bee(Movement::Random).with_strategy(mind), rng)?);
    }
    for _ in 0..30 {
        for &bee in &bees {
            field.take_turn(bee, rng, |_, _| {})?;
        }
        field.end_tick();
        out.push(list(field.iter().map(|seen| seen.position)));
        resume!(out, field);
    }
    Ok(())
}
