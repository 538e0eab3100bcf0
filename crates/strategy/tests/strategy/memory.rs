use game_patterns_strategy::chance::{Generator, RandomSource, pick};
use game_patterns_strategy::{
    ByPath, Cell, Consideration, Directions, Field, Grid, Map, Memory, Move, MoveStrategy, Piece,
    Search, Sighting, Survey, Touch, Utility, World,
};
use proptest::prelude::*;

use crate::cast::seeded;
use crate::maps::{Letter, Scene, any_terrain, floors, id, scene};

/// Scores 1 in the ticks of its range, if the monster knows of the hero.
struct During(std::ops::Range<u32>);

impl Consideration<Grid<Letter>> for During {
    fn score(
        &self,
        me: Sighting<'_, Grid<Letter>>,
        survey: &mut Survey<'_, Grid<Letter>>,
    ) -> Option<i32> {
        survey.nearest(me, &Search::new('h'))?;
        Some(self.0.contains(&survey.world().now()).into())
    }
}

/// The monster sees the hero to its right in tick 0, and then the hero hides on the left.
/// Returns the monster's plan after `wait` more ticks.
fn plan_after(wait: u32, hunts: During, flees: During) -> Option<Cell> {
    let mut hall: Scene = scene(&[".#....m..h"], Directions::Four);
    let mind = Utility::new()
        .with_choice(ByPath::new(Move::Nearest(Search::new('h'))), [hunts])
        .with_choice(ByPath::new(Move::Flee(Search::new('h'))), [flees]);
    let mut mind = Memory::new('h', mind).with_duration(5);
    let mut plan = |hall: &Scene| {
        let me = hall.get(id(hall, 'm')).unwrap();
        mind.plan(me, &mut Survey::new(hall.grid()), &mut Generator::new(0))
    };
    assert_eq!(plan(&hall), Some(Cell::new(7, 0)));
    hall.place(id(&hall, 'h'), Cell::new(0, 0)).unwrap();
    (0..wait).for_each(|_| hall.end_tick());
    plan(&hall)
}

#[test]
fn it_forgets_by_the_clock_even_if_it_was_not_asked_to_plan() {
    let plans = [1, 5, 6, 1_000].map(|wait| plan_after(wait, During(0..u32::MAX), During(0..0)));
    assert_eq!(plans, [Some(Cell::new(7, 0)), Some(Cell::new(7, 0)), None, None]);
}

#[test]
fn a_hunter_that_starts_to_flee_runs_from_where_it_last_saw_the_hero() {
    assert_eq!(plan_after(1, During(0..1), During(1..9)), Some(Cell::new(5, 0)));
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Two watchers share one survey, so this also shows that neither reads the other's memory.
    #[test]
    fn each_watcher_knows_what_a_plain_record_of_its_sightings_says(
        terrain in any_terrain(),
        seed in any::<u64>(),
        (sight, duration) in (0..6_u32, 0..4_u32),
    ) {
        let (floors, rng) = (floors(&terrain), &mut Generator::new(seed));
        prop_assume!(floors.len() > 3);
        let mut field = Field::from_terrain(terrain, Touch);
        let [hero, watchers @ ..] = ['h', 'a', 'b']
            .map(|letter| field.scatter(Piece::new(Letter(letter), Move::<char>::Stationary), rng).unwrap());
        let moves = [Move::Nearest(Search::new('h')), Move::Chase(hero)];
        let mut minds = moves.map(|it| Memory::new('h', it).with_sight(sight).with_duration(duration));
        let mut records = [None; 2];
        for tick in 0..30 {
            let mover = [hero, watchers[0], watchers[1]][rng.up_to(2) as usize];
            field.place(mover, *pick(&floors, rng).unwrap()).ok();
            let (mut survey, there) = (Survey::new(field.grid()), field.get(hero).unwrap().position);
            for ((mind, record), watcher) in minds.iter_mut().zip(&mut records).zip(watchers) {
                let me = field.get(watcher).unwrap();
                *record = if me.position.distance(there) <= sight && field.terrain().sees(me.position, there) {
                    Some((there, tick))
                } else {
                    record.filter(|&(cell, then)| tick - then <= duration && cell != me.position)
                };
                let expected = record.map(|(cell, _)| cell);
                prop_assert_eq!(mind.plan(me, &mut survey, rng), expected);
                prop_assert_eq!(mind.recall(field.grid()).get(hero).map(|it| it.position), expected);
                prop_assert_eq!(survey.nearest(me, &Search::new('h')).map(|it| it.position), Some(there));
            }
            field.end_tick();
        }
    }
}
