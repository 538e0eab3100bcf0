use std::collections::BTreeMap;

use game_patterns_factory::chance::{Scripted, WeightedError};
use game_patterns_factory::{Catalog, NameError, SpawnTable, SpawnTableError};

use crate::{Monster, toml};

fn monsters() -> Catalog<Monster> {
    let text = "imp = { health = '2d6+3', damage = 1 }\norc = { health = 9, damage = 2 }";
    Catalog::load(&[toml(text)]).unwrap()
}

#[test]
fn each_row_gets_as_many_draws_as_its_weight() {
    let table = SpawnTable::new(&monsters(), [("orc", 1), ("orc", 0), ("imp", 3)]).unwrap();
    let picks = [0, 1, 2, 3].map(|draw| table.pick(&mut Scripted::new([draw])).name.as_str());
    assert_eq!(picks, ["orc", "imp", "imp", "imp"]);
    assert_eq!(table.spawn(&mut Scripted::new([0])).damage, 2);
}

#[test]
fn dice_are_rolled_for_each_spawn_and_a_plain_number_is_not() {
    let (monsters, mut rng) = (monsters(), Scripted::faces([1, 2, 6, 6]));
    let healths =
        ["imp", "orc", "imp"].map(|name| monsters.spawn(name).unwrap().health.roll(&mut rng));
    assert_eq!(healths, [6, 9, 15]);
}

#[test]
fn bad_rows_are_refused_when_the_table_is_made() {
    let unknown = NameError::Unknown { name: "ork".into(), nearest: Some("orc".into()) };
    assert_eq!(SpawnTable::new(&monsters(), [("imp", 1), ("ork", 0)]), Err(unknown.into()));
    let weightless = SpawnTableError::Weights(WeightedError::NothingToPick);
    assert_eq!(SpawnTable::new(&monsters(), [("imp", 0)]), Err(weightless));
}

#[test]
fn tables_can_come_from_a_file_and_inherit() {
    let text = "cave = { imp = 3, orc = 1 }\ndepths = { extends = 'cave', orc = 5 }";
    let places = Catalog::<BTreeMap<String, u32>>::load(&[toml(text)]).unwrap();
    let table = SpawnTable::new(&monsters(), places.spawn("depths").unwrap()).unwrap();
    let rows = table.rows().iter().map(|row| (row.item.name.as_str(), row.weight));
    assert!(rows.eq([("imp", 3), ("orc", 5)]));
}
