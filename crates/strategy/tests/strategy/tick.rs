use game_patterns_strategy::{Blocked, Cell, Field, Id, Layer, Move, TagRule, Tagging};

use crate::cast::{Island, Kind, Step, cell_of, chest, gold_of, island, pirate, put, with_draws};

fn go_to(x: u16, y: u16) -> Step {
    Move::patrol([Cell::new(x, y)])
}

/// Plays a tick, and returns who tagged whom.
#[track_caller]
fn tick(field: &mut Island, draws: &[u32]) -> Vec<[Id; 2]> {
    let mut tags = Vec::new();
    with_draws(draws, |rng| {
        field.tick(rng, |field, tag| {
            tags.push([tag.tagger, tag.target]);
            field.apply_tag(tag);
        });
    });
    tags
}

#[test]
fn plans_go_by_the_field_at_the_start_of_the_tick() {
    let mut field = island();
    let quarry = put(&mut field, pirate(0, go_to(9, 9)), 5, 0);
    let chaser = put(&mut field, pirate(0, Move::Chase(quarry)), 0, 0);
    tick(&mut field, &[]);
    assert_eq!([quarry, chaser].map(|id| cell_of(&field, id)), [(6, 1), (1, 0)]);
}

#[test]
fn a_target_off_the_field_is_followed_along_the_edge() {
    let mut field = island();
    let me = put(&mut field, pirate(0, go_to(u16::MAX, 2)), 9, 0);
    for expected in [(9, 1), (9, 2), (9, 2)] {
        tick(&mut field, &[]);
        assert_eq!(cell_of(&field, me), expected);
    }
}

#[test]
fn a_blocked_character_waits_or_sidesteps() {
    for (blocked, target, others, expected) in [
        (Blocked::Wait, (9, 5), &[(6, 5)][..], (5, 5)),
        (Blocked::Sidestep, (9, 5), &[(6, 5)], (6, 6)),
        (Blocked::Sidestep, (9, 5), &[(6, 5), (6, 6)], (6, 4)),
        (Blocked::Sidestep, (9, 5), &[(6, 5), (6, 6), (6, 4)], (5, 5)),
        (Blocked::Sidestep, (9, 6), &[(6, 6)], (6, 5)),
        (Blocked::Sidestep, (6, 9), &[(6, 6)], (5, 6)),
        (Blocked::Sidestep, (6, 5), &[(6, 5)], (5, 5)),
    ] {
        let mut field = island().with_blocked(blocked);
        let me = put(&mut field, pirate(0, go_to(target.0, target.1)), 5, 5);
        for &(x, y) in others {
            put(&mut field, pirate(0, Move::Stationary), x, y);
        }
        tick(&mut field, &[]);
        assert_eq!(cell_of(&field, me), expected, "{blocked:?} {target:?} {others:?}");
    }
}

#[test]
fn the_first_mover_rotates_within_a_layer() {
    let mut field = island();
    let [a, b, c] = [0, 4, 8].map(|x| {
        put(&mut field, chest("oak", 1), x, 0);
        put(&mut field, pirate(0, Move::Stationary).with_reach(0), x, 0)
    });
    for expected in [[a, b, c], [b, c, a], [c, a, b], [a, b, c]] {
        assert!(tick(&mut field, &[]).iter().map(|tag| tag[0]).eq(expected));
    }
}

#[test]
fn the_nearest_on_each_layer_is_tagged_and_ties_are_drawn() {
    let mut field = island();
    field.set_tagging(Tagging::Advanced([Kind::Chest, Kind::Pirate].map(TagRule::any).into()));
    let me = put(&mut field, pirate(0, Move::Stationary).with_reach(3), 5, 5);
    let [_, east, west] =
        [(5, 2), (7, 5), (3, 4)].map(|(x, y)| put(&mut field, chest("oak", 1), x, y));
    let parrot = put(&mut field, pirate(0, Move::Stationary).with_layer(Layer::Flying), 5, 5);
    put(&mut field, pirate(0, Move::Stationary), 9, 5);
    assert_eq!(tick(&mut field, &[0]), [[me, west], [me, parrot]]);
    assert_eq!(tick(&mut field, &[1]), [[me, east], [me, parrot]]);
}

#[test]
fn a_tag_can_remove_add_halt_and_change_the_tag_rules() {
    let mut field = island();
    put(&mut field, pirate(0, Move::Stationary).with_reach(0), 0, 0);
    let trap = put(&mut field, chest("trap", 0), 0, 0);
    let [doomed, halted] =
        [2, 4].map(|y| put(&mut field, pirate(0, go_to(9, y)).with_reach(0), 0, y));
    let mut newcomers = Vec::new();
    with_draws(&[], |rng| {
        field.tick(rng, |field, tag| {
            if tag.target == trap {
                field.remove(doomed).unwrap();
                field.set_strategy(halted, go_to(0, 9)).unwrap();
                field.set_tagging(Tagging::Standard { kind: Kind::Chest, leave: 3 });
                newcomers.push(put(field, pirate(0, go_to(9, 9)), 7, 7));
                newcomers.push(put(field, chest("gift", 8), 0, 4));
            }
            field.apply_tag(tag);
        });
    });
    assert_eq!((cell_of(&field, halted), gold_of(&field, halted)), ((0, 4), 5));
    assert_eq!(cell_of(&field, newcomers[0]), (7, 7));

    with_draws(&[], |rng| field.tick(rng, Field::apply_tag));
    assert_eq!([halted, newcomers[0]].map(|id| cell_of(&field, id)), [(0, 5), (8, 8)]);
}
