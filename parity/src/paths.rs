//! Terrain, paths and sight, alone and under a field.

use game_patterns::chance::{Generator, RandomSource};
use game_patterns::garden::{self, Movement, Species};
use game_patterns::strategy::{
    ByPath, Cell, Directions, Else, Field, Map, Move, Search, Size, Terrain, Tile, Touch,
};

use crate::Fallible;

pub fn run(out: &mut Vec<String>) -> Fallible {
    let rng = &mut Generator::new(5);
    let tile = |rng: &mut Generator| Tile::costing([0, 1, 1, 1, 1, 3][rng.up_to(5) as usize]);
    let cell = |rng: &mut Generator| Cell::new(rng.up_to(39) as u16, rng.up_to(29) as u16);
    for directions in [Directions::Four, Directions::Eight] {
        let mut cave =
            Terrain::from_fn(Size::new(40, 30)?, |_| tile(rng)).with_directions(directions);
        for _ in 0..10 {
            let (from, to) = (cell(rng), cell(rng));
            note!(out, (cave.path_within(from, to, 40), cave.reachable(from, 3)));
            note!(out, (cave.sees(from, to), cave.field_of_view(from, 4)));
            cave.set(cell(rng), tile(rng))?;
        }
        resume!(out, cave);

        let mut field = Field::from_terrain(cave, Touch);
        let wandering = |strategy| Else(strategy, ByPath::new(Move::Random));
        for _ in 0..12 {
            let flee = ByPath::new(Move::Flee(Search::new(Species::Bee).with_range(6)));
            field.scatter(garden::create_flower("aster", 1).with_strategy(wandering(flee)), rng)?;
            let seek = ByPath::new(Move::Nearest(Search::new(Species::Flower)));
            let seek = wandering(seek.with_sight(8).with_memory(5));
            field.scatter(garden::create_bee(Movement::Random).with_strategy(seek), rng)?;
        }
        for _ in 0..20 {
            field.tick(rng, |_, tag| note!(out, tag));
        }
        resume!(out, field);
        note!(out, field.iter().map(|seen| seen.position).collect::<Vec<_>>());
    }
    Ok(())
}
