use game_patterns_garden::Movement::{Alpha, Greedy, Random, Stationary};
use game_patterns_garden::{
    Cell, Event, Garden, Refusal, Regrowth, Rules, Settings, create_bee, strategy,
};

use crate::scene::{bee, empty, flower, points, tick};

#[test]
fn greedy_and_alpha_bees_head_for_different_flowers() {
    let mut garden = empty(Settings::default());
    let bees = [bee(&mut garden, Greedy, 0, (10, 5)), bee(&mut garden, Alpha, 0, (10, 9))];
    flower(&mut garden, "aster", 3, (0, 13));
    flower(&mut garden, "Violet", 9, (27, 0));
    flower(&mut garden, "rose", 4, (0, 9));
    flower(&mut garden, "zinnia", 9, (0, 0));
    tick(&mut garden, &[]);
    assert_eq!(bees.map(|id| garden.get(id).unwrap().cell), [Cell::new(11, 4), Cell::new(9, 9)]);
}

#[test]
fn the_rules_switch_when_four_fifths_of_the_time_is_left() {
    for (ticks, first_advanced) in [(200, 40), (5, 1), (6, 2), (7, 2), (10, 2), (11, 3), (2, 1)] {
        let mut garden = empty(Settings::default().with_ticks(ticks));
        assert_eq!(garden.next_switch(), Some(first_advanced));
        let mut switches = Vec::new();
        for now in 0..ticks {
            assert_eq!(
                garden.rules() == Rules::Advanced,
                now >= first_advanced,
                "{now} of {ticks}"
            );
            let note = |event| {
                if let Event::Switched { tick, rules, .. } = event {
                    switches.push((tick, rules));
                }
            };
            garden.tick(note).unwrap();
        }
        assert_eq!(switches, [(first_advanced, Rules::Advanced)]);
    }
    let mut too_short = empty(Settings::default().with_ticks(1));
    assert_eq!(too_short.next_switch(), None);
    too_short.play(|event| panic!("{event:?}"));
    assert_eq!(too_short.rules(), Rules::Standard);
}

#[test]
fn flowers_regrow_after_every_fourth_tick_up_to_ten() {
    let mut garden = empty(Settings::default());
    let flowers = [(8, 0), (30, 1)].map(|(points, x)| flower(&mut garden, "aster", points, (x, 0)));
    let seen = [(); 12].map(|()| {
        tick(&mut garden, &[]);
        points(&garden, flowers[0])
    });
    assert_eq!(seen, [8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10]);
    assert_eq!(points(&garden, flowers[1]), 30);

    let never = Regrowth { every: 0, points: 1, up_to: 10 };
    let mut garden = empty(Settings::default().with_regrowth(never));
    let wilted = flower(&mut garden, "aster", 1, (0, 0));
    garden.play(|_| {});
    assert_eq!(points(&garden, wilted), 1);
}

#[test]
fn the_most_points_wins_and_ties_are_shared() {
    let mut garden = empty(Settings::default().with_ticks(1));
    let [a, b, c] =
        [(5, 0), (2, 9), (5, 18)].map(|(points, x)| bee(&mut garden, Stationary, points, (x, 0)));
    flower(&mut garden, "aster", 10, (0, 13));
    assert_eq!(garden.outcome(), None);
    garden.play(|_| {});
    assert!(garden.outcome().unwrap().iter().map(|bee| bee.id).eq([a, c]));
    assert!(garden.standings().iter().map(|bee| bee.id).eq([a, c, b]));
}

#[test]
fn a_finished_game_refuses_every_change() {
    let mut garden = Garden::new(&Settings::default().with_ticks(3), 0).unwrap();
    garden.play(|_| {});
    let (before, over) = (garden.clone(), Some(Refusal::GameOver { ticks: 3 }));
    let id = before.bees().next().unwrap().id;
    assert_eq!(garden.tick(|event| panic!("{event:?}")).err(), over);
    assert_eq!(garden.set_movement(id, Alpha).err(), over);
    assert_eq!(garden.remove(id).err(), over);
    assert_eq!(garden.add(create_bee(Alpha), Cell::new(0, 0)).err(), over);
    assert_eq!(garden, before);
}

#[test]
fn a_bee_can_be_changed_and_removed_during_play() {
    let mut garden = empty(Settings::default());
    let maya = bee(&mut garden, Random, 0, (4, 4));
    assert_eq!(garden.set_movement(maya, Stationary), Ok(Random));
    tick(&mut garden, &[]);
    assert_eq!(garden.remove(maya), Ok(create_bee(Stationary)));
    assert_eq!(garden.get(maya), None);
    assert_eq!(garden.set_movement(maya, Alpha), Err(strategy::FieldRefusal::Unknown(maya).into()));
}

#[test]
fn a_save_from_past_the_end_is_refused() {
    let mut saved = serde_json::to_value(empty(Settings::default())).unwrap();
    saved["field"]["now"] = 201.into();
    let error = serde_json::from_value::<Garden>(saved).unwrap_err();
    assert_eq!(error.to_string(), "201 ticks have been played in a game of 200");
}
