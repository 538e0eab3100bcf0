use game_patterns::chance::{self, Dice, Generator, RandomSource};
use game_patterns::factory::{BlueprintId, Catalog, Source, SpawnTable};
use serde::{Deserialize, Serialize};

use crate::harness::check;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Monster {
    health: Dice,
    armour: Option<u16>,
    tags: Vec<String>,
}

fn monsters() -> Catalog<Monster> {
    let text = r#"
        creature = { abstract = true, tags = ["wild"] }
        goblin = { extends = "creature", health = "2d6+3" }
        "chef gobelin âgé" = { extends = "goblin", health = 30, armour = 4 }
    "#;
    Catalog::load(&[Source::toml("monsters.toml", text)]).unwrap()
}

#[test]
fn a_resolved_catalog() {
    let step = |catalog: &mut Catalog<Monster>, rng: &mut Generator| {
        let names: Vec<_> = catalog.iter().map(|(name, _)| name.to_owned()).collect();
        assert!(names.is_sorted_by(|a, b| a < b));
        let parent = chance::pick(&names, rng)?;
        let name = format!("variant {}", rng.up_to(5));
        let added = catalog.inherit(name, parent, |child| child.armour = Some(1));
        Some((added, catalog.spawn(parent).unwrap().health.roll(rng)))
    };
    check("catalog", |_| monsters(), step);
}

#[test]
fn blueprint_ids() {
    let catalog = monsters();
    let all: Vec<_> = catalog.ids().collect();
    check(
        "blueprint_ids",
        |_| [all[0]; 3],
        |ids: &mut [BlueprintId; 3], rng| {
            ids.rotate_left(1);
            ids[0] = *chance::pick(&all, rng).unwrap();
            ids.map(|id| catalog.name_of(id))
        },
    );
}

#[test]
fn a_spawn_table() {
    let start = |rng: &mut Generator| {
        let rows = [("goblin", 1 + rng.up_to(8)), ("chef gobelin âgé", rng.up_to(3))];
        SpawnTable::new(&monsters(), rows).unwrap()
    };
    check("spawn_table", start, |table, rng| {
        assert!(table.rows().iter().any(|row| row.weight > 0));
        (table.pick(rng).name.clone(), table.spawn(rng).health.roll(rng))
    });
}
