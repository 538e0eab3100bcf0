use game_patterns_strategy::chance::{Generator, RandomSource, Weighted};
use game_patterns_strategy::{
    Cell, Else, Field, Grid, Move, MoveStrategy, Schedule, Search, Sighting, Size, TagStrategy,
    World, move_fn, tag_fn,
};

use crate::cast::{
    Kind, LOOTING, Step, Thing, cell_of, chest, island, pirate, plan, put, with_draws,
};

type Seen<'w> = Sighting<'w, Grid<Thing>>;

fn go_to(x: u16, y: u16) -> Step {
    Move::patrol([Cell::new(x, y)])
}

/// Tags one kind only, and says which.
struct Only(Kind);

impl TagStrategy<Grid<Thing>> for Only {
    type Outcome = Kind;

    fn can_tag(&self, _: Seen<'_>, target: Seen<'_>, _: &Grid<Thing>) -> bool {
        target.character.kind == self.0
    }

    fn tag(&mut self, _: Seen<'_>, _: Seen<'_>, _: &Grid<Thing>, _: &mut dyn RandomSource) -> Kind {
        self.0
    }
}

/// What each of two ticks gives a tagger beside one chest and one pirate.
fn outcomes<T: TagStrategy<Grid<Thing>>>(tagging: T, draws: &[u32]) -> [Vec<T::Outcome>; 2] {
    let mut field = Field::new(Size::new(3, 1).unwrap(), tagging);
    put(&mut field, pirate(0, Move::Stationary).with_reach(1), 1, 0);
    put(&mut field, pirate(0, Move::Stationary), 0, 0);
    put(&mut field, chest("oak", 1), 2, 0);
    with_draws(draws, |rng| {
        [(); 2].map(|()| {
            let mut outcomes = Vec::new();
            field.tick(rng, |_, tag| outcomes.push(tag.outcome));
            outcomes
        })
    })
}

#[test]
fn else_asks_the_second_only_when_the_first_has_no_target() {
    let mut field = island();
    let me = put(&mut field, pirate(0, Move::Stationary), 0, 0);
    let mut strategy = Else(Move::Nearest(Search::new(Kind::Chest)), Move::Random);
    assert_eq!(plan(&field, me, &mut strategy, &[2]), Some((1, 1)));
    put(&mut field, chest("oak", 1), 8, 3);
    assert_eq!(plan(&field, me, &mut strategy, &[]), Some((8, 3)));
}

#[test]
fn a_weighted_choice_follows_its_weights() {
    let mut field = island();
    let me = put(&mut field, pirate(0, Move::Stationary), 0, 0);
    let mut strategy = Weighted::new([(go_to(1, 1), 3), (go_to(2, 2), 1)]).unwrap();
    let targets = [0, 1, 2, 3].map(|draw| plan(&field, me, &mut strategy, &[draw]).unwrap());
    assert_eq!(targets, [(1, 1), (1, 1), (1, 1), (2, 2)]);
}

#[test]
fn a_schedule_switches_on_the_tick_whatever_order_it_was_built_in() {
    let schedule = Schedule::new(go_to(9, 0))
        .with_switch(3, Move::Stationary)
        .with_switch(2, go_to(9, 9))
        .with_switch(2, go_to(2, 9));
    assert_eq!([0, 2, 3].map(|tick| schedule.next_switch(tick)), [Some(2), Some(3), None]);

    let mut field = Field::new(Size::new(10, 10).unwrap(), LOOTING);
    let me = put(&mut field, pirate(0, schedule), 0, 0);
    let walk = [(); 4].map(|()| {
        field.tick(&mut Generator::new(0), |_, _| {});
        cell_of(&field, me)
    });
    assert_eq!(walk, [(1, 0), (2, 0), (2, 1), (2, 1)]);
}

#[test]
fn a_schedule_out_of_order_does_not_load() {
    let text =
        r#"{"first": 0, "switches": [{"tick": 5, "strategy": 1}, {"tick": 5, "strategy": 2}]}"#;
    let error = serde_json::from_str::<Schedule<u8>>(text).unwrap_err();
    assert!(error.to_string().contains("tick 5 follows tick 5"), "{error}");
}

#[test]
fn the_combinators_work_for_tags_too() {
    use Kind::{Chest, Pirate};
    assert_eq!(outcomes(Else(Only(Pirate), Only(Chest)), &[]), [[Chest, Pirate]; 2]);
    let schedule = Schedule::new(Only(Pirate)).with_switch(1, Only(Chest));
    assert_eq!(outcomes(schedule, &[]), [[Pirate], [Chest]]);
    let weighted = |weight| Weighted::new([(Only(Chest), 2), (Only(Pirate), weight)]).unwrap();
    assert_eq!(outcomes(weighted(0), &[]), [[Chest]; 2]);
    assert_eq!(outcomes(weighted(1), &[]), [[]; 2]);

    let says = |word| tag_fn(move |_, _: Seen<'_>, _, _| word);
    let fickle = Weighted::new([(says("often"), 2), (says("seldom"), 1)]).unwrap();
    assert_eq!(outcomes(fickle, &[0, 1, 2, 0]), [["often", "often"], ["seldom", "often"]]);
}

#[test]
fn closures_and_boxes_are_strategies() {
    let tagging: Box<dyn TagStrategy<Grid<Thing>, Outcome = u32>> =
        Box::new(tag_fn(|_, target: Seen<'_>, grid, _| target.character.gold + 10 * grid.now()));
    assert_eq!(outcomes(tagging, &[]), [[1, 0], [11, 10]]);

    let mut field: Field<Thing, Box<dyn MoveStrategy<Grid<Thing>>>, _> =
        Field::new(Size::new(10, 10).unwrap(), LOOTING);
    let south = move_fn(|me: Seen<'_>, _, _| Some(Cell::new(me.position.x, 9)));
    let me = put(&mut field, pirate(0, Box::new(south)), 4, 0);
    field.tick(&mut Generator::new(0), |_, _| {});
    field.set_strategy(me, Box::new(go_to(0, 1))).unwrap();
    field.tick(&mut Generator::new(0), |_, _| {});
    assert_eq!(cell_of(&field, me), (3, 1));
}

#[test]
fn the_readmes_toml_means_what_it_says() {
    let block = include_str!("../../README.md").split("```toml").nth(1).unwrap();
    let file: toml::Table = toml::from_str(block.split("```").next().unwrap()).unwrap();
    for (name, expected) in [
        ("idler", Move::Stationary),
        ("miser", Move::Greedy { kind: Kind::Chest }),
        ("clerk", Move::Alpha { kind: Kind::Chest, min_points: 0 }),
        ("looter", Move::Nearest(Search::new(Kind::Chest).with_min_points(5).with_range(8))),
        ("sentry", Move::patrol([Cell::new(0, 0), Cell::new(9, 0)])),
    ] {
        assert_eq!(file[name].clone().try_into::<Step>(), Ok(expected));
    }
    let coward = Else(Move::Flee(Search::new(Kind::Pirate).with_range(3)), Move::Random);
    assert_eq!(file["coward"].clone().try_into::<Else<Step>>(), Ok(coward));
}
