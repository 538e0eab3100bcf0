//! Each cell of the table of tags, with every branch forced.

use game_patterns_garden::Movement::{self, Alpha, Greedy, Random, Stationary};
use game_patterns_garden::chance::Scripted;
use game_patterns_garden::{Garden, Rules, Settings};

use crate::scene::{bee, empty, flower, points, tick};

const HIT: u32 = Scripted::HIT;
const MISS: u32 = Scripted::MISS;

fn garden_under(rules: Rules) -> Garden {
    let mut garden = empty(Settings::default());
    while garden.rules() != rules {
        tick(&mut garden, &[]);
    }
    garden
}

/// The bee's points, the flower's points and the bee's movement, after a bee with 20 tags it.
#[track_caller]
fn tag_flower(rules: Rules, name: &str, had: u32, draws: &[u32]) -> (u32, u32, Movement) {
    let mut garden = garden_under(rules);
    let bee = bee(&mut garden, Stationary, 20, (0, 0));
    let flower = flower(&mut garden, name, had, (1, 1));
    let [tag] = tick(&mut garden, draws)[..] else { panic!("one tag is due") };
    let bee = garden.get(bee).unwrap();
    assert_eq!((tag.rules, tag.bee, tag.target, tag.had), (rules, bee.id, flower, had));
    assert_eq!((tag.gained, tag.lost), (bee.points - 20, had - 1));
    assert_eq!((tag.was, tag.becomes.unwrap_or(tag.was)), (Stationary, bee.movement));
    (bee.points, points(&garden, flower), bee.movement)
}

/// The points of two neighbours with 10 and 7, after the first and then the second has tagged.
#[track_caller]
fn tag_bees(rules: Rules, draws: &[u32]) -> [u32; 2] {
    let mut garden = garden_under(rules);
    let bees = [bee(&mut garden, Stationary, 10, (0, 0)), bee(&mut garden, Stationary, 7, (1, 0))];
    assert!(tick(&mut garden, draws).iter().map(|tag| tag.bee).eq(bees));
    bees.map(|id| points(&garden, id))
}

#[test]
fn under_standard_rules_every_flower_is_alike_and_bees_are_safe() {
    for name in ["aster", "daisy", "rose", "nightshade"] {
        assert_eq!(tag_flower(Rules::Standard, name, 7, &[]), (26, 1, Stationary));
    }
    assert_eq!(tag_bees(Rules::Standard, &[]), [10, 7]);
}

#[test]
fn a_daisy_makes_a_bee_alpha_and_a_rose_makes_it_greedy() {
    assert_eq!(tag_flower(Rules::Advanced, "aster", 7, &[]), (26, 1, Stationary));
    assert_eq!(tag_flower(Rules::Advanced, "daisy", 7, &[]), (26, 1, Alpha));
    assert_eq!(tag_flower(Rules::Advanced, "Rose", 7, &[]), (26, 1, Greedy));
}

#[test]
fn nightshade_gives_nothing_and_one_draw_in_two_makes_a_bee_random() {
    assert_eq!(tag_flower(Rules::Advanced, "nightshade", 7, &[0]), (20, 1, Random));
    assert_eq!(tag_flower(Rules::Advanced, "nightshade", 7, &[1]), (20, 1, Stationary));
}

#[test]
fn a_flower_with_one_point_still_has_its_effect() {
    assert_eq!(tag_flower(Rules::Advanced, "daisy", 1, &[]), (20, 1, Alpha));
    assert_eq!(tag_flower(Rules::Advanced, "nightshade", 1, &[HIT]), (20, 1, Random));
}

#[test]
fn a_steal_takes_half_rounded_down() {
    assert_eq!(tag_bees(Rules::Advanced, &[MISS, MISS]), [10, 7]);
    assert_eq!(tag_bees(Rules::Advanced, &[HIT, MISS]), [13, 4]);
    assert_eq!(tag_bees(Rules::Advanced, &[MISS, HIT]), [5, 12]);
    assert_eq!(tag_bees(Rules::Advanced, &[HIT, HIT]), [7, 10]);
}

#[test]
fn a_strategy_is_reported_even_if_the_bee_had_it() {
    let mut garden = garden_under(Rules::Advanced);
    bee(&mut garden, Greedy, 0, (0, 0));
    flower(&mut garden, "rose", 5, (0, 0));
    let tag = tick(&mut garden, &[])[0];
    assert_eq!((tag.becomes, tag.new_movement()), (Some(Greedy), None));
}
