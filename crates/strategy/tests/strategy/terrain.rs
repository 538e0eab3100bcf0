//! Terrain alone, and under a field.

use game_patterns_strategy::Directions::{Eight, Four};
use game_patterns_strategy::chance::Generator;
use game_patterns_strategy::{
    Cell, Field, FieldRefusal, Layer, Move, Piece, Size, Terrain, Tile, Touch,
};
use proptest::prelude::*;

use crate::cast::seeded;
use crate::maps::{Letter, Scene, any_terrain, at, id, scene};

#[test]
fn text_loads_as_editors_save_it() {
    for text in ["#.3\n9..", "\u{feff}#.3\r\n9..\r\n", "\n#.3\n9..\n\n"] {
        assert_eq!(text.parse::<Terrain>().unwrap().to_string(), "#.3\n9..\n");
    }
}

#[test]
fn bad_text_is_refused_with_its_line() {
    let error = |text: &str| text.parse::<Terrain>().unwrap_err().to_string();
    assert_eq!(error("\n\n"), "line 1: the map is empty");
    assert_eq!(error("\n..\n.é"), "line 3, column 2: 'é' is not a symbol of the map");
    assert_eq!(error("\u{1b}"), "line 1, column 1: '\\u{1b}' is not a symbol of the map");
    assert_eq!(error("..\n\n.."), "line 2: this row is 0 cells wide, but the first is 2");
    assert_eq!(error(&".".repeat(8193)), "line 1: a map's sides are at most 8192 cells long");
    assert_eq!(error(&".\n".repeat(8193)), "line 8193: a map's sides are at most 8192 cells long");
    assert_eq!(format!("{:?}", "".parse::<Terrain>().unwrap_err()), "line 1: the map is empty");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn changing_tiles_one_by_one_equals_making_them_so(terrain in any_terrain()) {
        let open = Terrain::open(terrain.size()).with_directions(terrain.directions());
        let mut changed = open.clone();
        for cell in terrain.size().cells() {
            prop_assert_eq!(changed.set(cell, terrain.get(cell)), Ok(Tile::FLOOR));
        }
        prop_assert_eq!(&changed, &terrain);
        for cell in terrain.size().cells() {
            changed.set(cell, Tile::FLOOR).unwrap();
        }
        prop_assert_eq!(changed.with_directions(Four), open.with_directions(Four));
    }
}

#[test]
fn nobody_is_ever_in_a_wall() {
    let mut field: Scene<Move<char>> = scene(&["a#."], Eight);
    let (a, wall, rng) = (id(&field, 'a'), Cell::new(1, 0), &mut Generator::new(1));
    let piece = || Piece::new(Letter('b'), Move::Stationary);
    assert_eq!(field.add(piece(), wall), Err(FieldRefusal::Wall(wall)));
    assert_eq!(field.place(a, wall), Err(FieldRefusal::Wall(wall)));
    let shut = field.set_tile(Cell::new(0, 0), Tile::WALL);
    assert!(matches!(shut, Err(FieldRefusal::Taken { by, .. }) if by == a));

    field.scatter(piece(), rng).unwrap();
    assert_eq!(at(&field, 'b'), (2, 0));
    assert_eq!(field.scatter(piece(), rng), Err(FieldRefusal::Full(Layer::Standing)));
}

#[test]
fn a_plain_move_stops_at_walls_and_keeps_to_the_directions() {
    let after_a_tick = |rows: &[&str], directions| {
        let mut field: Scene<Move<char>> = scene(rows, directions);
        field.set_strategy(id(&field, 'a'), Move::Chase(id(&field, 'z'))).unwrap();
        field.tick(&mut Generator::new(1), |_, _| {});
        at(&field, 'a')
    };
    assert_eq!(after_a_tick(&["a#z"], Eight), (0, 0));
    assert_eq!(after_a_tick(&["a#.", "..z"], Eight), (0, 0));
    assert_eq!(after_a_tick(&["a..", "..z"], Four), (1, 0));
    assert_eq!(after_a_tick(&["a#.", "..z"], Four), (0, 1));
}

#[test]
fn nobody_tags_through_a_wall() {
    let mut field: Scene<Move<char>> = scene(&["a#z"], Eight);
    field.set_reach(id(&field, 'a'), Some(2)).unwrap();
    let tags = |field: &mut Scene<Move<char>>| {
        let mut tags = 0;
        field.tick(&mut Generator::new(1), |_, _| tags += 1);
        tags
    };
    assert_eq!(tags(&mut field), 0);
    field.set_tile(Cell::new(1, 0), Tile::FLOOR).unwrap();
    assert_eq!(tags(&mut field), 1);
}

#[test]
fn a_chosen_step_is_checked_and_priced() {
    let mut field: Scene<Move<char>> = scene(&["3a#", "z.."], Eight);
    let (a, z, before) = (id(&field, 'a'), id(&field, 'z'), field.clone());
    let mut refusal = |x, y| field.step(a, Cell::new(x, y)).unwrap_err();
    assert_eq!(refusal(2, 0).to_string(), "cell (2, 0) is a wall");
    assert_eq!(refusal(2, 1).to_string(), "no step leads from (1, 0) to (2, 1)");
    assert!(matches!(refusal(0, 1), FieldRefusal::Taken { by, .. } if by == z));
    assert!(matches!(refusal(3, 0), FieldRefusal::OffField { .. }));
    assert_eq!(field, before);
    assert_eq!(field.step(a, Cell::new(0, 0)).map(|step| step.cost), Ok(3));
}

#[test]
fn a_turn_moves_one_character_and_leaves_the_clock() {
    let mut field: Scene<Move<char>> = scene(&["a4z.b"], Eight);
    let [a, z, b] = ['a', 'z', 'b'].map(|letter| id(&field, letter));
    for chaser in [a, b] {
        field.set_strategy(chaser, Move::Chase(z)).unwrap();
        field.set_reach(chaser, Some(1)).unwrap();
    }
    let rng = &mut Generator::new(1);
    let step = field.take_turn(a, rng, |field, tag| drop(field.remove(tag.target))).unwrap();
    assert_eq!(step.map(|step| (step.position, step.cost)), Some((Cell::new(1, 0), 4)));
    assert_eq!((at(&field, 'b'), field.now()), ((4, 0), 0));
    assert_eq!(field.take_turn(z, rng, |_, _| {}), Err(FieldRefusal::Unknown(z)));
}

/// The index changes its kind as the field fills and empties.
#[test]
fn everyone_is_found_however_few_or_many() {
    let mut field = Field::new(Size::new(128, 128).unwrap(), Touch);
    let rng = &mut Generator::new(1);
    let check = |field: &mut Scene<Move<char>>, rng: &mut Generator| {
        let mut tags = 0;
        field.tick(rng, |_, _| tags += 1);
        let cells: Vec<_> = field.iter().map(|seen| seen.position).collect();
        let is_near = |a: &&Cell| cells.iter().any(|&b| (1..=20).contains(&a.distance(b)));
        assert_eq!(tags, cells.iter().filter(is_near).count());
        assert!(
            field.iter().all(|it| field.grid().at(it.position, Layer::Standing) == Some(it.id))
        );
    };
    let mut ids = Vec::new();
    for _ in 0..20 {
        let piece = Piece::new(Letter('a'), Move::Stationary).with_reach(20);
        ids.push(field.scatter(piece, rng).unwrap());
        check(&mut field, rng);
    }
    for id in ids {
        field.remove(id).unwrap();
        check(&mut field, rng);
    }
}

#[test]
fn terrains_hash_alike_only_if_they_are_equal() {
    use std::hash::{BuildHasher, RandomState};

    // Every terrain of six cells with three kinds of tile, both built and changed tile by tile.
    let (size, hasher) = (Size::new(3, 2).unwrap(), RandomState::new());
    let (mut changed, mut hashes) = (Terrain::open(size), std::collections::BTreeSet::new());
    for digits in 0..3_u32.pow(6) {
        let tile =
            |Cell { x, y }| Tile::costing((digits / 3_u32.pow((3 * y + x).into()) % 3) as u8);
        for cell in size.cells() {
            changed.set(cell, tile(cell)).unwrap();
        }
        let hash = hasher.hash_one(Terrain::from_fn(size, tile));
        assert_eq!(hasher.hash_one(&changed), hash);
        assert!(hashes.insert(hash), "{changed}");
    }
}
