//! Terrains for the tests: drawn by hand, or at random.

use game_patterns_strategy::chance::Generator;
use game_patterns_strategy::{
    ByPath, Cell, Directions, Field, Id, Move, Piece, Profile, Size, Terrain, Tile, Touch,
};
use proptest::prelude::*;

/// A character that is nothing but the letter that it is drawn as.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Letter(pub(crate) char);

impl Profile for Letter {
    type Kind = char;

    fn kind(&self) -> char {
        self.0
    }
}

pub(crate) type Scene<M = ByPath<char>> = Field<Letter, M, Touch>;

/// A field with someone standing still on each letter.
pub(crate) fn scene<M: From<Move<char>>>(rows: &[&str], directions: Directions) -> Scene<M> {
    let mut letters = Vec::new();
    let terrain = Terrain::from_text(&rows.join("\n"), |cell, symbol| {
        Tile::from_symbol(symbol).or_else(|| {
            letters.push((symbol, cell));
            Some(Tile::FLOOR)
        })
    });
    let mut field = Field::from_terrain(terrain.unwrap().with_directions(directions), Touch);
    for (letter, cell) in letters {
        field.add(Piece::new(Letter(letter), Move::Stationary.into()), cell).unwrap();
    }
    field
}

pub(crate) fn id<M>(scene: &Scene<M>, letter: char) -> Id {
    scene.iter().find(|seen| seen.character.0 == letter).unwrap().id
}

pub(crate) fn at<M>(scene: &Scene<M>, letter: char) -> (u16, u16) {
    let Cell { x, y } = scene.get(id(scene, letter)).unwrap().position;
    (x, y)
}

pub(crate) fn play(scene: &mut Scene, ticks: u32) {
    for _ in 0..ticks {
        scene.tick(&mut Generator::new(0), |_, _| {});
    }
}

/// From bare ground to mostly walls, with and without dear tiles.
pub(crate) fn any_terrain() -> impl Strategy<Value = Terrain> {
    let directions = prop_oneof![Just(Directions::Four), Just(Directions::Eight)];
    (1..=10_u16, 1..=9_u16, 0..5_u32, 0..3_u32, directions).prop_flat_map(
        |(width, height, walls, dear, directions)| {
            let size = Size::new(width, height).unwrap();
            let cost =
                (0..10_u32, prop_oneof![2..5_u8, Just(255)]).prop_map(move |(draw, cost)| {
                    if draw < walls {
                        0
                    } else if draw < walls + dear {
                        cost
                    } else {
                        1
                    }
                });
            prop::collection::vec(cost, size.area() as usize).prop_map(move |costs| {
                let tile = |Cell { x, y }| Tile::costing(costs[usize::from(y * width + x)]);
                Terrain::from_fn(size, tile).with_directions(directions)
            })
        },
    )
}

pub(crate) fn floors(terrain: &Terrain) -> Vec<Cell> {
    terrain.size().cells().filter(|&cell| !terrain.get(cell).is_wall()).collect()
}
