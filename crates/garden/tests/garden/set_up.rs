use std::collections::BTreeSet;

use game_patterns_garden::Movement::{Alpha, Greedy, Random, Stationary};
use game_patterns_garden::factory::Catalog;
use game_patterns_garden::strategy::Layer;
use game_patterns_garden::{
    Cell, Garden, Refusal, Seedling, Settings, SettingsError, Size, Species, create_bee,
    create_flower,
};

fn new(settings: Settings) -> Result<Garden, SettingsError> {
    Garden::new(&settings, 0)
}

#[test]
fn the_default_garden() {
    let garden = new(Settings::default()).unwrap();
    assert_eq!((garden.ticks(), garden.size()), (200, Size::new(28, 14).unwrap()));

    let bees = garden.bees().map(|bee| (bee.name.to_owned(), bee.points, bee.movement));
    let movements = [Random, Greedy, Alpha, Random, Greedy, Alpha];
    assert!(bees.eq((1..).zip(movements).map(|(n, movement)| (format!("Bee {n}"), 0, movement))));

    let names = ["aster", "coneflower", "daisy", "nightshade", "rose", "violet"].repeat(2);
    assert!(garden.flowers().map(|flower| flower.name).eq(names));
    assert!(garden.flowers().all(|flower| flower.movement == Stationary));
}

#[test]
fn flowers_start_with_one_to_ten_points_and_anywhere() {
    let (mut points, mut cells) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..400 {
        for flower in Garden::new(&Settings::default(), seed).unwrap().flowers() {
            points.insert(flower.points);
            cells.insert(flower.cell);
        }
    }
    assert!(points.into_iter().eq(1..=10));
    assert_eq!(cells.len(), 28 * 14);
}

#[test]
fn the_area_grows_in_proportion_beyond_eighteen_characters() {
    let size = |bees| new(Settings::default().with_bees(bees).with_flowers(0)).unwrap().size();
    assert_eq!([size(0), size(18)], [Size::new(28, 14).unwrap(); 2]);
    assert_eq!(size(72), Size::new(56, 28).unwrap());
    for bees in [19, 25, 100, 5000] {
        let share = f64::from(size(bees).area()) / (392.0 / 18.0 * f64::from(bees));
        assert!((1.0..1.04).contains(&share), "{bees} bees have {}", size(bees));
    }
}

#[test]
fn flowers_grow_from_any_catalog() {
    let text = r#"{"thistle": {"points": "2d1+20"}, "clover": {"points": 0}}"#;
    let seedlings: Catalog<Seedling> = serde_json::from_str(text).unwrap();
    let garden = new(Settings::default().with_flowers(3).with_seedlings(seedlings)).unwrap();
    let flowers = garden.flowers().map(|flower| (flower.name, flower.points));
    assert!(flowers.eq([("clover", 0), ("thistle", 22), ("clover", 0)]));
}

#[test]
fn impossible_settings_are_refused() {
    let usual = Settings::default;
    let too_many = SettingsError::TooMany { bees: u32::MAX, flowers: 12 };
    assert_eq!(new(usual().with_bees(u32::MAX)), Err(too_many));

    let size = Size::new(3, 2).unwrap();
    let no_room = SettingsError::NoRoom { species: Species::Flower, count: 12, size };
    assert_eq!(new(usual().with_size(size)), Err(no_room));
    assert!(new(usual().with_size(size).with_flowers(6)).is_ok());

    let mut seedlings = Catalog::new();
    assert_eq!(new(usual().with_seedlings(seedlings.clone())), Err(SettingsError::NoSeedlings));
    seedlings.insert("weed", Seedling::new("d4-2".parse().unwrap())).unwrap();
    let message = new(usual().with_seedlings(seedlings)).unwrap_err().to_string();
    assert!(message.starts_with("seedling \"weed\" could start with fewer than 0"), "{message}");
}

#[test]
fn a_flower_that_tags_and_a_creature_on_the_wrong_layer_are_refused() {
    let mut garden = new(Settings::default().with_bees(0).with_flowers(0)).unwrap();
    for piece in [
        create_flower("flytrap", 3).with_reach(1),
        create_flower("dandelion", 3).with_layer(Layer::Flying),
        create_bee(Random).with_layer(Layer::Standing),
    ] {
        let species = piece.character.species;
        assert_eq!(garden.add(piece, Cell::new(0, 0)), Err(Refusal::Misfit { species }));
    }
    assert_eq!(garden.iter().count(), 0);
}
