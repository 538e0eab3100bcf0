//! Gardens laid out by hand.

use game_patterns_garden::chance::Scripted;
use game_patterns_garden::{
    Cell, Event, Garden, Id, Movement, Settings, Tagged, create_bee, create_flower,
};

pub(crate) fn empty(settings: Settings) -> Garden {
    Garden::new(&settings.with_bees(0).with_flowers(0), 0).unwrap()
}

pub(crate) fn bee(garden: &mut Garden, kind: Movement, points: u32, (x, y): (u16, u16)) -> Id {
    let mut bee = create_bee(kind);
    bee.character.points = points;
    garden.add(bee, Cell::new(x, y)).unwrap()
}

pub(crate) fn flower(garden: &mut Garden, name: &str, points: u32, (x, y): (u16, u16)) -> Id {
    garden.add(create_flower(name, points), Cell::new(x, y)).unwrap()
}

/// Plays one tick with exactly these draws, and returns its tags.
#[track_caller]
pub(crate) fn tick(garden: &mut Garden, draws: &[u32]) -> Vec<Tagged> {
    let (mut script, mut tags) = (Scripted::new(draws.iter().copied()), Vec::new());
    garden.tick_with(&mut script, |event| tags.extend(tag_in(event))).unwrap();
    assert!(script.is_exactly_spent(), "the draws were not {draws:?}");
    tags
}

pub(crate) fn tag_in(event: Event) -> Option<Tagged> {
    if let Event::Tagged(tag) = event { Some(tag) } else { None }
}

pub(crate) fn points(garden: &Garden, id: Id) -> u32 {
    garden.get(id).unwrap().points
}
