//! Types with a second layout open under `#[serde(flatten)]`, which shows a struct only the keys
//! that it lists. Monopoly's types are tested in that crate.

use game_patterns::stance::{Derivation, Equipment, Item, Modifier, Stats};
use game_patterns::strategy::{Field, Profile, Size, Terrain, Tile, Touch};
use serde::{Deserialize, Serialize};

use crate::harness::Saved;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Save<T> {
    title: String,
    #[serde(flatten)]
    part: T,
}

#[track_caller]
fn assert_opens<T: Saved>(part: &T) {
    let save = Save { title: "Friday".into(), part: part.clone() };
    let text = serde_json::to_string(&save).unwrap();
    assert_eq!(serde_json::from_str::<Save<T>>(&text).unwrap(), save);
    // A `Value` sorts the keys.
    assert_eq!(Save::deserialize(serde_json::to_value(&save).unwrap()).ok(), Some(save));
}

#[test]
fn equipment_and_stats() {
    let mut worn = Equipment::new(0..3).unwrap();
    let mut stats: Stats<u8> = Stats::new().with_base(0, 10).with_base(1, 4);
    assert_opens(&worn);
    assert_opens(&stats);

    worn = worn.with_wide_slot(3, [0, 1]).unwrap();
    stats.derive(Derivation::new("bulk".into(), 1, 0).with_percent(50)).unwrap();
    let staff = Item::new("staff".into(), 0..4).with_modifier(Modifier::percent(0, 20));
    worn.equip(&3, &staff, &mut stats).unwrap();
    assert_opens(&worn);
    assert_opens(&stats);
}

#[test]
fn a_field_on_terrain() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Rat;

    impl Profile for Rat {
        type Kind = ();

        fn kind(&self) {}
    }

    let cave = Terrain::from_fn(Size::new(3, 2).unwrap(), |_| Tile::WALL);
    assert_opens(&Field::<Rat, (), _>::from_terrain(cave, Touch));
}
