use game_patterns_strategy::Directions::{Eight, Four};
use game_patterns_strategy::chance::Generator;
use game_patterns_strategy::{
    ByPath, Cell, Field, Move, MoveStrategy, Piece, Search, Survey, Tile, Touch,
};
use proptest::prelude::*;

use crate::cast::seeded;
use crate::maps::{Letter, Scene, any_terrain, at, id, play, scene};

fn order(scene: &mut Scene, letter: char, strategy: impl Into<ByPath<char>>) {
    scene.set_strategy(id(scene, letter), strategy.into()).unwrap();
}

fn seek(letter: char) -> ByPath<char> {
    Move::Nearest(Search::new(letter)).into()
}

fn go_to(x: u16, y: u16) -> Move<char> {
    Move::patrol([Cell::new(x, y)])
}

fn plan(scene: &mut Scene, letter: char) -> Option<(u16, u16)> {
    scene.plan(id(scene, letter), &mut Generator::new(0)).unwrap().map(|cell| (cell.x, cell.y))
}

#[test]
fn a_seeker_goes_round_a_wall() {
    let (open, walled) = (".........", "....#....");
    for (directions, steps) in [(Eight, 8), (Four, 14)] {
        let rows = [open, walled, walled, "a...#....", walled, walled, open];
        let mut scene = scene(&rows, directions);
        order(&mut scene, 'a', go_to(8, 3));
        play(&mut scene, steps - 1);
        assert_ne!(at(&scene, 'a'), (8, 3));
        play(&mut scene, 1);
        assert_eq!(at(&scene, 'a'), (8, 3));
    }
}

#[test]
fn nearest_and_its_range_go_by_path() {
    for seeker in ['a', 'z'] {
        let mut scene: Scene = scene(&["z#a...z", ".#.####", "...####"], Eight);
        let me = id(&scene, 'a');
        scene.get_mut(me).unwrap().0 = seeker;
        for (range, expected) in [(9, Some(Cell::new(3, 0))), (4, Some(Cell::new(3, 0))), (3, None)]
        {
            let nearest = Move::Nearest(Search::new('z').with_range(range));
            scene.set_strategy(me, nearest.into()).unwrap();
            assert_eq!(scene.plan(me, &mut Generator::new(0)), Ok(expected));
        }
    }
}

#[test]
fn there_is_no_plan_without_a_way_or_past_the_limit() {
    let mut scene = scene(&["a.#z"], Eight);
    order(&mut scene, 'a', seek('z'));
    assert_eq!(plan(&mut scene, 'a'), None);
    scene.set_tile(Cell::new(2, 0), Tile::FLOOR).unwrap();
    assert_eq!(plan(&mut scene, 'a'), Some((1, 0)));
    order(&mut scene, 'a', seek('z').with_limit(2));
    assert_eq!(plan(&mut scene, 'a'), None);
}

#[test]
fn it_goes_round_others_unless_the_detour_is_too_long() {
    let after = |strategy: ByPath<char>| {
        let mut scene = scene(&["a.x.z", ".###.", "....."], Eight);
        order(&mut scene, 'a', strategy);
        play(&mut scene, 9);
        at(&scene, 'a')
    };
    assert_eq!(after(seek('z')), (4, 1));
    assert_eq!(after(seek('z').with_detour(4)), (4, 1));
    assert_eq!(after(seek('z').with_detour(3)), (1, 0));
}

#[test]
fn with_no_way_round_it_queues() {
    let mut scene = scene(&["a..x.z"], Eight);
    order(&mut scene, 'a', seek('z'));
    play(&mut scene, 9);
    assert_eq!(at(&scene, 'a'), (2, 0));
}

#[test]
fn two_who_meet_head_on_get_past() {
    for directions in [Four, Eight] {
        for middle in ["a....b", "a...b."] {
            let mut scene = scene(&["......", middle, "......"], directions);
            order(&mut scene, 'a', go_to(5, 1));
            order(&mut scene, 'b', go_to(0, 1));
            play(&mut scene, 9);
            assert_eq!([at(&scene, 'a'), at(&scene, 'b')], [(5, 1), (0, 1)]);
        }
    }
}

#[test]
fn fleeing_passes_up_a_deep_dead_end_for_a_loop() {
    let mut scene = scene(
        &["z..a..........", "###.##########", "##...#########", "##.#.#########", "##...#########"],
        Eight,
    );
    order(&mut scene, 'a', Move::Flee(Search::new('z')));
    play(&mut scene, 12);
    assert_eq!(at(&scene, 'a'), (3, 4));
}

#[test]
fn with_only_dead_ends_fleeing_takes_the_deepest() {
    let mut scene = scene(&["z.a..", "##.##", "##.##", "##..."], Eight);
    order(&mut scene, 'a', Move::Flee(Search::new('z')));
    play(&mut scene, 9);
    assert_eq!(at(&scene, 'a'), (4, 3));
}

#[test]
fn fleeing_does_not_run_into_a_second_threat() {
    let mut scene = scene(&["z.a.......z"], Eight);
    order(&mut scene, 'a', Move::Flee(Search::new('z')));
    play(&mut scene, 9);
    assert_eq!(at(&scene, 'a'), (5, 0));
}

#[test]
fn a_watcher_goes_to_where_it_last_saw_its_target_and_then_forgets() {
    let rows = ["a...z", "####.", ".....", ".####", "....."];
    let target = id::<Move<char>>(&scene(&rows, Eight), 'z');
    for strategy in [seek('z'), Move::Chase(target).into(), Move::Greedy { kind: 'z' }.into()] {
        for (sight, memory, end) in [(3, 9, 0), (4, 0, 1), (4, 2, 3), (4, 9, 4)] {
            let mut scene = scene(&rows, Eight);
            order(&mut scene, 'a', strategy.clone().with_sight(sight).with_memory(memory));
            play(&mut scene, 1);
            scene.place(target, Cell::new(4, 4)).unwrap();
            play(&mut scene, 6);
            assert_eq!(at(&scene, 'a'), (end, 0), "{strategy:?}, {sight}, {memory}");
            assert_eq!(scene.strategy(id(&scene, 'a')).unwrap().last_seen(), None);
        }
    }
}

#[test]
fn a_patrol_needs_no_sight_of_its_stops_and_does_not_take_them_for_a_target() {
    let mut scene = scene(&["a#.", "..."], Eight);
    order(&mut scene, 'a', ByPath::new(go_to(2, 0)).with_sight(1));
    assert_eq!(plan(&mut scene, 'a'), Some((0, 1)));
    assert_eq!(scene.strategy(id(&scene, 'a')).unwrap().last_seen(), None);
}

#[test]
fn any_strategy_can_be_limited_to_what_is_seen() {
    let scene: Scene = scene(&["z#a...z"], Eight);
    let (me, survey) = (scene.get(id(&scene, 'a')).unwrap(), Survey::new(scene.grid()));
    let mut nearest = Move::Nearest(Search::new('z'));
    let mut plan = |range| nearest.plan(me, &mut survey.seen_by(me, range), &mut Generator::new(0));
    assert_eq!([plan(3), plan(4)], [None, Some(Cell::new(6, 0))]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_shared_search_gives_each_the_step_that_it_would_find_alone(terrain in any_terrain(), seed: u64) {
        let (mut field, rng) = (Field::from_terrain(terrain, Touch), &mut Generator::new(seed));
        for _ in 0..8 {
            field.scatter(Piece::new(Letter('a'), ()), rng).ok();
        }
        let Some(goal) = field.iter().next().map(|seen| seen.position) else { return Ok(()) };
        for me in field.iter() {
            // Asking twice starts the shared search, and nobody else has planned to move.
            let mut survey = Survey::new(field.grid());
            let alone = survey.step_towards(me, goal);
            prop_assert_eq!(survey.step_towards(me, goal), alone);
        }
    }
}
