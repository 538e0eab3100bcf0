//! Shared targets are right, and are worked out once. The work is counted, not timed.

use std::cell::Cell as Counter;

use game_patterns_strategy::chance::{Generator, between};
use game_patterns_strategy::{Move, MoveStrategy, Search, Sighting, Survey, World};
use proptest::prelude::*;

use crate::cast::{Kind, Thing, seeded};

/// An open plain, measured along the axes, on which any number may share a spot.
struct Plain {
    things: Vec<([i32; 2], Thing)>,
    reads: Counter<usize>,
}

impl World for Plain {
    type Id = usize;
    type Position = [i32; 2];
    type Character = Thing;

    fn now(&self) -> u32 {
        0
    }

    fn get(&self, id: usize) -> Option<Sighting<'_, Self>> {
        self.reads.update(|reads| reads + 1);
        self.things.get(id).map(|&(position, ref character)| Sighting { id, position, character })
    }

    fn iter(&self) -> impl Iterator<Item = Sighting<'_, Self>> {
        (0..).map_while(|id| self.get(id))
    }

    fn distance(&self, from: [i32; 2], to: [i32; 2]) -> u32 {
        self.reads.update(|reads| reads + 1);
        from[0].abs_diff(to[0]).saturating_add(from[1].abs_diff(to[1]))
    }

    fn neighbours(&self, [x, y]: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
        [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].into_iter()
    }

    fn coordinates(&self, of: [i32; 2]) -> [i32; 2] {
        of
    }
}

fn thing() -> impl Strategy<Value = ([i32; 2], Thing)> {
    let axis =
        || prop_oneof![9 => -6..6, 1 => any::<i32>(), 1 => Just(i32::MIN), 1 => Just(i32::MAX)];
    let kind = prop_oneof![Just(Kind::Pirate), Just(Kind::Chest)];
    let name = prop::sample::select(&["", "a", "A", "ab", "Ba", "bA", "c", "é", "É"][..]);
    ([axis(), axis()], kind, name, 0..12u32)
        .prop_map(|(spot, kind, name, gold)| (spot, Thing { kind, name: name.into(), gold }))
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_answer_is_that_of_looking_at_everyone(things in prop::collection::vec(thing(), 0..120)) {
        let plain = Plain { things, reads: Counter::new(0) };
        let mut survey = Survey::new(&plain);
        let id = |seen: Option<Sighting<'_, Plain>>| seen.map(|seen| seen.id);
        for me in plain.iter() {
            let (kind, min_points) = (me.character.kind, me.id as u32 % 13);
            let range = [u32::MAX, 0, 2, 5][me.id % 4];
            let all = || plain.iter().filter(|it| it.character.kind == kind);
            let rich = || all().filter(|it| it.character.gold >= min_points);
            let distance = |it: &Sighting<'_, Plain>| plain.distance(me.position, it.position);

            prop_assert_eq!(id(survey.richest(&kind)), id(all().min_by_key(|it| !it.character.gold)));
            let first = rich().min_by_key(|it| it.character.name.to_lowercase());
            prop_assert_eq!(id(survey.first_by_name(&kind, min_points)), id(first));
            let nearest = rich().filter(|it| it.id != me.id && distance(it) <= range).min_by_key(distance);
            let search = Search::new(kind).with_min_points(min_points).with_range(range);
            prop_assert_eq!(id(survey.nearest(me, &search)), id(nearest));
        }
    }
}

type Step = Move<Kind, [i32; 2], usize>;

/// How often the world is read while half of `count` characters plan about the other half.
fn reads(count: i32, strategy: fn(u32) -> Step) -> usize {
    let rng = &mut Generator::new(1);
    let things = (0..count).map(|n| {
        let kind = if n % 2 == 0 { Kind::Pirate } else { Kind::Chest };
        let spot = [(); 2].map(|()| between(-1000, 1000, rng));
        (spot, Thing { kind, name: format!("{n:05}"), gold: n as u32 })
    });
    let plain = Plain { things: things.collect(), reads: Counter::new(0) };
    let mut survey = Survey::new(&plain);
    for me in plain.iter().step_by(2) {
        assert!(strategy(me.id as u32).plan(me, &mut survey, rng).is_some());
    }
    plain.reads.get()
}

#[test]
fn ten_times_the_characters_is_about_ten_times_the_work() {
    const CHESTS: Search<Kind> = Search::new(Kind::Chest);
    let strategies: [fn(u32) -> Step; 6] = [
        |_| Move::Greedy { kind: Kind::Chest },
        |n| Move::Alpha { kind: Kind::Chest, min_points: n },
        |_| Move::Nearest(CHESTS),
        |n| Move::Nearest(CHESTS.with_min_points(n)),
        |_| Move::Flee(CHESTS),
        |n| Move::Chase(n as usize + 1),
    ];
    for strategy in strategies {
        let [few, many] = [400, 4000].map(|count| reads(count, strategy));
        assert!(many <= 15 * few, "{:?}: {few}, then {many}", strategy(0));
    }
}
