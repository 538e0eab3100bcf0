use game_patterns::chance::{Generator, RandomSource, pick};
use game_patterns::garden::{Cell, Garden, Movement, Settings, create_bee};

use crate::harness::check;

#[test]
fn garden() {
    let settings = Settings::default().with_ticks(120).with_bees(4).with_flowers(6);
    let start = |rng: &mut Generator| Garden::new(&settings, rng.up_to(999).into()).unwrap();
    check("garden", start, |garden, rng| {
        let ids: Vec<_> = garden.bees().map(|bee| bee.id).collect();
        let movements = [Movement::Stationary, Movement::Random, Movement::Greedy, Movement::Alpha];
        let movement = *pick(&movements, rng).unwrap();
        let mut events = Vec::new();
        let result = match (rng.up_to(19), pick(&ids, rng)) {
            (0, Some(&id)) => garden.remove(id).map(drop),
            (1, Some(&id)) => garden.set_movement(id, movement).map(drop),
            (2, _) => garden.add(create_bee(movement), Cell::new(3, 3)).map(drop),
            _ => garden.tick(|event| events.push(event)),
        };
        assert!(garden.now() <= garden.ticks());
        assert!(garden.iter().all(|resident| garden.size().contains(resident.cell)));
        (result, events)
    });
}

#[test]
fn a_save_with_a_misfit_is_refused() {
    let saved = serde_json::to_string(&Garden::new(&Settings::default(), 0).unwrap()).unwrap();
    for (sound, misfit) in [(r#""reach":null"#, r#""reach":1"#), ("flying", "standing")] {
        let error = serde_json::from_str::<Garden>(&saved.replacen(sound, misfit, 1)).unwrap_err();
        assert!(error.to_string().contains("misfit"), "{error}");
    }
}
