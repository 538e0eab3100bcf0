use game_patterns_strategy::{Cell, Map, Terrain};
use proptest::prelude::*;

use crate::cast::seeded;
use crate::maps::{any_terrain, floors};

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn sight_is_symmetric_and_the_field_of_view_agrees(terrain in any_terrain(), range in 0..12_u32) {
        for eye in floors(&terrain) {
            let view = terrain.field_of_view(eye, range);
            for cell in terrain.size().cells() {
                let (sees, is_near) = (terrain.sees(eye, cell), eye.distance(cell) <= range);
                prop_assert_eq!(sees, terrain.sees(cell, eye));
                let is_partly_seen = terrain.get(cell).is_wall() && is_near && view.contains(&cell);
                let expected = sees && is_near || is_partly_seen;
                prop_assert_eq!(view.contains(&cell), expected, "{} to {}:\n{}", eye, cell, terrain);
            }
        }
    }
}

/// The map with a space for each cell that is out of view.
fn view(rows: &[&str], x: u16, y: u16) -> Vec<String> {
    let terrain: Terrain = rows.join("\n").parse().unwrap();
    let seen = terrain.field_of_view(Cell::new(x, y), u32::MAX);
    let symbol = |cell| if seen.contains(&cell) { terrain.get(cell).symbol() } else { ' ' };
    let row = |y| (0..terrain.size().width()).map(|x| symbol(Cell::new(x, y))).collect();
    (0..terrain.size().height()).map(row).collect()
}

#[test]
fn a_pillar_casts_a_widening_shadow() {
    // It hides the slopes between -1/4 and 1/4, and the line to four across and one up grazes it.
    let rows = [".......", "..#....", "......."];
    assert_eq!(view(&rows, 0, 1), [".....  ", "..#    ", ".....  "]);
}

#[test]
fn a_room_is_seen_whole_and_nothing_beyond_it() {
    let rows = ["########.", "#......#.", "########.", "........."];
    assert_eq!(view(&rows, 1, 1), ["######## ", "#......# ", "######## ", "         "]);
}

#[test]
fn nothing_is_seen_beyond_the_edge_or_from_there() {
    let (terrain, outside) = ("..".parse::<Terrain>().unwrap(), Cell::new(2, 0));
    assert!(!terrain.sees(Cell::new(0, 0), outside));
    assert_eq!(terrain.field_of_view(outside, 5), []);
}
