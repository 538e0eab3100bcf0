use game_patterns_strategy::chance::Generator;
use game_patterns_strategy::{Cell, Field, Id, Move, Search, Size};

use crate::cast::{Island, Kind, LOOTING, Step, cell_of, chest, island, pirate, plan, put};

fn with_chests(chests: &[(&str, u32)]) -> (Island, Id) {
    let mut field = island();
    for (&(name, gold), x) in chests.iter().zip(1..) {
        put(&mut field, chest(name, gold), x, 0);
    }
    let me = put(&mut field, pirate(99, Move::Stationary), 0, 0);
    (field, me)
}

#[test]
fn random_offers_each_neighbour_on_the_field_once() {
    let (mut field, corner) = with_chests(&[]);
    let targets = [0, 1, 2].map(|draw| plan(&field, corner, &mut Step::Random, &[draw]).unwrap());
    assert_eq!(targets, [(1, 0), (0, 1), (1, 1)]);

    let middle = put(&mut field, pirate(0, Move::Stationary), 5, 5);
    let targets = (0..8).map(|draw| plan(&field, middle, &mut Step::Random, &[draw]).unwrap());
    assert!(targets.eq([(4, 4), (5, 4), (6, 4), (4, 5), (6, 5), (4, 6), (5, 6), (6, 6)]));
}

#[test]
fn greedy_wants_the_first_of_the_richest_of_its_kind() {
    let (field, me) = with_chests(&[("a", 3), ("b", 8), ("c", 8)]);
    assert_eq!(plan(&field, me, &mut Step::Greedy { kind: Kind::Chest }, &[]), Some((2, 0)));
}

#[test]
fn alpha_ignores_case_and_the_poor() {
    let (field, me) = with_chests(&[("Zinc", 9), ("amber", 3), ("jade", 4), ("JADE", 5)]);
    let alpha =
        |min_points| plan(&field, me, &mut Step::Alpha { kind: Kind::Chest, min_points }, &[]);
    let expected = [Some((2, 0)), Some((3, 0)), Some((4, 0)), Some((1, 0)), None];
    assert_eq!([3, 4, 5, 6, 10].map(alpha), expected);
}

#[test]
fn alpha_ignores_case_in_any_script() {
    let mut alpha = Step::Alpha { kind: Kind::Chest, min_points: 0 };
    for (names, first) in [
        (["Яма", "арка"], 2),
        (["aÉb", "aéa"], 2),
        (["οδος", "ΟΔΟΣ"], 1),
        (["ΟΔΟΣ", "οδος"], 1),
        (["straße", "STRASSE"], 1),
        (["oaks", "OAK"], 2),
    ] {
        let (field, me) = with_chests(&names.map(|name| (name, 1)));
        assert_eq!(plan(&field, me, &mut alpha, &[]), Some((first, 0)), "{names:?}");
    }
}

#[test]
fn nearest_keeps_to_its_threshold_and_range() {
    let (field, me) = with_chests(&[("a", 1), ("b", 2), ("c", 5)]);
    let nearest = |search| plan(&field, me, &mut Step::Nearest(search), &[]);
    let chests = Search::new(Kind::Chest);
    assert_eq!(nearest(chests), Some((1, 0)));
    assert_eq!(nearest(chests.with_min_points(5).with_range(3)), Some((3, 0)));
    assert_eq!(nearest(chests.with_min_points(5).with_range(2)), None);
    assert_eq!(nearest(Search::new(Kind::Pirate)), None, "nobody seeks itself");
}

#[test]
fn with_nothing_to_want_there_is_no_target() {
    let (field, me) = with_chests(&[]);
    let kind = Kind::Chest;
    for mut strategy in [
        Step::Stationary,
        Move::Greedy { kind },
        Move::Alpha { kind, min_points: 0 },
        Move::Nearest(Search::new(kind)),
        Move::Flee(Search::new(kind)),
        Move::patrol([]),
    ] {
        assert_eq!(plan(&field, me, &mut strategy, &[]), None, "{strategy:?}");
    }
}

#[test]
fn chase_follows_one_character_until_it_is_gone() {
    let (mut field, me) = with_chests(&[]);
    let quarry = put(&mut field, pirate(0, Move::Stationary), 7, 7);
    field.place(quarry, Cell::new(3, 9)).unwrap();
    assert_eq!(plan(&field, me, &mut Step::Chase(quarry), &[]), Some((3, 9)));
    field.remove(quarry).unwrap();
    put(&mut field, pirate(0, Move::Stationary), 3, 9);
    assert_eq!(plan(&field, me, &mut Step::Chase(quarry), &[]), None);
}

#[test]
fn flee_draws_among_the_farthest_steps() {
    let (mut field, _) = with_chests(&[]);
    let me = put(&mut field, pirate(0, Move::Stationary), 3, 1);
    let mut flee = Step::Flee(Search::new(Kind::Pirate));
    let steps = [0, 1, 2].map(|draw| plan(&field, me, &mut flee, &[draw]).unwrap());
    assert_eq!(steps, [(4, 0), (4, 1), (4, 2)]);
}

#[test]
fn flee_holds_its_ground_at_a_dead_end() {
    let corridor = Size::new(5, 1).unwrap();
    let mut field = Island::new(corridor, LOOTING);
    let me = put(&mut field, pirate(0, Move::Stationary), 0, 0);
    put(&mut field, pirate(0, Move::Stationary), 3, 0);
    assert_eq!(plan(&field, me, &mut Step::Flee(Search::new(Kind::Pirate)), &[]), Some((0, 0)));
}

#[test]
fn a_patrol_goes_round_without_pausing() {
    let mut field = island();
    let route = [(0, 0), (2, 0), (2, 1)].map(|(x, y)| Cell::new(x, y));
    let guard = put(&mut field, pirate(0, Move::patrol(route)), 0, 0);
    let walk = [(); 7].map(|()| {
        field.tick(&mut Generator::new(0), Field::apply_tag);
        cell_of(&field, guard)
    });
    assert_eq!(walk, [(1, 0), (2, 0), (2, 1), (1, 0), (0, 0), (1, 0), (2, 0)]);
}
