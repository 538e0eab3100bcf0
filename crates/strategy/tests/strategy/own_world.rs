//! The strategies in a world that is no grid: rooms joined by doors, with names for ids.

use game_patterns_strategy::chance::{Generator, Odds, RandomSource};
use game_patterns_strategy::{
    ByPath, Else, Map, Move, MoveStrategy, Profile, Schedule, Search, Sighting, Survey, TagEffect,
    TagRule, TagStrategy, Tagging, Walkable, World,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Room {
    Attic,
    Hall,
    Kitchen,
    Pantry,
    Cellar,
}
use Room::{Attic, Cellar, Hall, Kitchen, Pantry};

const DOORS: [[Room; 2]; 4] = [[Attic, Hall], [Hall, Kitchen], [Kitchen, Pantry], [Hall, Cellar]];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Animal {
    Cat,
    Mouse,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Pet {
    name: String,
    animal: Animal,
    crumbs: u32,
    room: Room,
}

impl Profile for Pet {
    type Kind = Animal;

    fn kind(&self) -> Animal {
        self.animal
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn points(&self) -> u32 {
        self.crumbs
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct House {
    hour: u32,
    pets: Vec<Pet>,
}

impl World for House {
    type Id = char;
    type Position = Room;
    type Character = Pet;

    fn now(&self) -> u32 {
        self.hour
    }

    fn get(&self, id: char) -> Option<Sighting<'_, Self>> {
        self.iter().find(|seen| seen.id == id)
    }

    fn iter(&self) -> impl Iterator<Item = Sighting<'_, Self>> {
        self.pets.iter().zip('a'..).map(|(pet, id)| Sighting {
            id,
            position: pet.room,
            character: pet,
        })
    }

    fn distance(&self, from: Room, to: Room) -> u32 {
        let (mut reached, mut doors) = (vec![from], 0);
        while !reached.contains(&to) {
            reached = reached.iter().flat_map(|&room| self.neighbours(room)).collect();
            doors += 1;
        }
        doors
    }

    fn neighbours(&self, of: Room) -> impl Iterator<Item = Room> {
        let doors = DOORS.into_iter().filter(move |door| door.contains(&of));
        doors.map(move |[a, b]| if a == of { b } else { a })
    }
}

impl Map for House {
    type Position = Room;

    fn exits(&self, of: Room) -> impl Iterator<Item = Room> {
        self.neighbours(of)
    }

    fn index(&self, of: Room) -> u32 {
        of as u32
    }
}

impl Walkable for House {
    fn map(&self) -> &impl Map<Position = Room> {
        self
    }
}

type Step = Move<Animal, Room, char>;

/// The library's strategies and one of this crate's own, which has state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Habit {
    BuiltIn(Else<Step>),
    Doze { awake_in: u32 },
}

impl MoveStrategy<House> for Habit {
    fn plan(
        &mut self,
        me: Sighting<'_, House>,
        survey: &mut Survey<'_, House>,
        rng: &mut dyn RandomSource,
    ) -> Option<Room> {
        match self {
            Self::BuiltIn(strategy) => strategy.plan(me, survey, rng),
            Self::Doze { awake_in: 0 } => {
                *self = hunt();
                None
            }
            Self::Doze { awake_in } => {
                *awake_in -= 1;
                None
            }
        }
    }
}

fn hunt() -> Habit {
    Habit::BuiltIn(Else(Move::Nearest(Search::new(Animal::Mouse).with_min_points(2)), Move::Random))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Night {
    house: House,
    habits: Vec<Habit>,
    tagging: Schedule<Tagging<Animal, Habit>>,
    rng: Generator,
}

impl Night {
    fn new() -> Self {
        let pet =
            |name: &str, animal, crumbs, room| Pet { name: name.into(), animal, crumbs, room };
        let pets = vec![
            pet("Tom", Animal::Cat, 0, Attic),
            pet("Pip", Animal::Mouse, 40, Pantry),
            pet("Nib", Animal::Mouse, 8, Cellar),
        ];
        let scurry = Else(Move::Flee(Search::new(Animal::Cat).with_range(1)), Move::Random);
        let pounce = TagRule::any(Animal::Mouse)
            .with_effect(TagEffect::Steal { share: Odds::new(1, 2).unwrap() })
            .with_effect(TagEffect::Become(Habit::Doze { awake_in: 2 }));
        Self {
            house: House { hour: 0, pets },
            habits: vec![hunt(), Habit::BuiltIn(scurry.clone()), Habit::BuiltIn(scurry)],
            tagging: Schedule::new(Tagging::Advanced(vec![pounce]))
                .with_switch(20, Tagging::Standard { kind: Animal::Mouse, leave: 0 }),
            rng: Generator::new(3),
        }
    }

    /// The owner's own loop: plan, go through one door, and let the cat tag in its room.
    fn tick(&mut self) {
        let Self { house, habits, tagging, rng } = self;
        let mut survey = Survey::new(&*house);
        let rooms = house.iter().zip(habits.iter_mut()).map(|(me, habit)| {
            let target = habit.plan(me, &mut survey, rng).unwrap_or(me.position);
            let ways = house.neighbours(me.position).chain([me.position]);
            ways.min_by_key(|&room| house.distance(room, target)).unwrap()
        });
        for (room, pet) in rooms.collect::<Vec<_>>().into_iter().zip(&mut house.pets) {
            pet.room = room;
        }
        for (index, id) in [(1, 'b'), (2, 'c')] {
            let [cat, mouse] = ['a', id].map(|id| house.get(id).unwrap());
            if cat.position == mouse.position {
                let transfer = tagging.tag(cat, mouse, house, rng);
                house.pets[0].crumbs += transfer.gained;
                house.pets[index].crumbs -= transfer.lost;
                habits[0] = transfer.tagger_becomes.unwrap_or_else(|| habits[0].clone());
            }
        }
        house.hour += 1;
    }
}

#[test]
fn every_built_in_move_goes_by_the_doors() {
    let house = Night::new().house;
    let (cats, mice) = (Search::new(Animal::Cat), Search::new(Animal::Mouse));
    for (id, mut strategy, expected) in [
        ('a', Step::Stationary, None),
        ('a', Move::Random, Some(Hall)),
        ('a', Move::Greedy { kind: Animal::Mouse }, Some(Pantry)),
        ('a', Move::Alpha { kind: Animal::Mouse, min_points: 8 }, Some(Cellar)),
        ('a', Move::Nearest(mice), Some(Cellar)),
        ('a', Move::Nearest(mice.with_min_points(9)), Some(Pantry)),
        ('a', Move::Chase('b'), Some(Pantry)),
        ('a', Move::patrol([Attic, Kitchen]), Some(Kitchen)),
        ('c', Move::Flee(cats), Some(Cellar)),
        ('b', Move::Flee(cats.with_range(2)), None),
    ] {
        let me = house.get(id).unwrap();
        let target = strategy.plan(me, &mut Survey::new(&house), &mut Generator::new(0));
        assert_eq!(target, expected, "{strategy:?}");
    }
}

#[test]
fn a_tag_swaps_in_a_strategy_of_our_own_which_saves_and_resumes() {
    let (mut unbroken, mut resumed) = (Night::new(), Night::new());
    let mut has_dozed = false;
    for _ in 0..60 {
        resumed = serde_json::from_str(&serde_json::to_string(&resumed).unwrap()).unwrap();
        unbroken.tick();
        resumed.tick();
        assert_eq!(resumed, unbroken);
        has_dozed |= resumed.habits[0] == Habit::Doze { awake_in: 1 };
        assert_eq!(resumed.house.pets.iter().map(|pet| pet.crumbs).sum::<u32>(), 48);
    }
    assert!(has_dozed);
}

#[test]
fn a_cat_finds_its_way_from_room_to_room() {
    let Night { mut house, mut rng, .. } = Night::new();
    let mut hunt = ByPath::new(Move::Nearest(Search::new(Animal::Mouse).with_min_points(10)));
    for room in [Hall, Kitchen, Pantry, Pantry] {
        let step = hunt.plan(house.get('a').unwrap(), &mut Survey::new(&house), &mut rng);
        assert_eq!(step, Some(room));
        house.pets[0].room = room;
    }
}
