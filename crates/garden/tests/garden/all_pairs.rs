//! Whole games against the rules written out plainly, with no index, table or shared target.

use game_patterns_garden::Movement::{self, Alpha, Greedy, Random};
use game_patterns_garden::chance::{Generator, RandomSource, pick};
use game_patterns_garden::{Cell, Event, Garden, Resident, Rules, Settings, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Debug, PartialEq)]
struct Plain {
    name: String,
    cell: Cell,
    points: u32,
    movement: Movement,
}

fn plain<'g>(residents: impl Iterator<Item = Resident<'g>>) -> Vec<Plain> {
    let plain = |Resident { name, cell, points, movement, .. }: Resident<'_>| Plain {
        name: name.into(),
        cell,
        points,
        movement,
    };
    residents.map(plain).collect()
}

struct Model {
    size: Size,
    reach: u32,
    bees: Vec<Plain>,
    flowers: Vec<Plain>,
}

impl Model {
    fn target(&self, bee: &Plain, rng: &mut Generator) -> Option<Cell> {
        let flowers = self.flowers.iter();
        let flower = match bee.movement {
            Greedy => flowers.min_by_key(|flower| !flower.points),
            Alpha => flowers.filter(|flower| flower.points >= 4).min_by_key(|flower| &flower.name),
            _ => {
                let Cell { x, y } = bee.cell;
                let rows = y.saturating_sub(1)..=y + 1;
                let block =
                    rows.flat_map(|y| (x.saturating_sub(1)..=x + 1).map(move |x| Cell::new(x, y)));
                let around = block.filter(|&cell| cell != bee.cell && self.size.contains(cell));
                return pick(&Vec::from_iter(around), rng).copied();
            }
        };
        flower.map(|flower| flower.cell)
    }

    fn nearest(
        &self,
        all: &[Plain],
        to: Cell,
        but: Option<usize>,
        rng: &mut Generator,
    ) -> Option<usize> {
        let mut tied: Vec<_> = (0..all.len()).filter(|&index| Some(index) != but).collect();
        let least = tied.iter().map(|&index| all[index].cell.distance(to)).min()?;
        tied.retain(|&index| all[index].cell.distance(to) == least && least <= self.reach);
        tied.sort_by_key(|&index| (all[index].cell.y, all[index].cell.x));
        pick(&tied, rng).copied()
    }

    fn tick(&mut self, now: usize, is_advanced: bool, rng: &mut Generator) {
        let targets: Vec<_> = self.bees.iter().map(|bee| self.target(bee, rng)).collect();
        for me in (0..targets.len()).map(|turn| (now + turn) % targets.len()) {
            let (from, to) = (self.bees[me].cell, targets[me].unwrap_or(self.bees[me].cell));
            let towards = |from: u16, to: u16| from + u16::from(to > from) - u16::from(to < from);
            let next = Cell::new(towards(from.x, to.x), towards(from.y, to.y));
            if self.bees.iter().all(|bee| bee.cell != next) {
                self.bees[me].cell = next;
            }
            self.tag(me, is_advanced, rng);
        }
        for flower in self.flowers.iter_mut().filter(|_| now % 4 == 3) {
            flower.points = (flower.points + 1).min(10);
        }
    }

    fn tag(&mut self, me: usize, is_advanced: bool, rng: &mut Generator) {
        let here = self.bees[me].cell;
        if let Some(index) = self.nearest(&self.flowers, here, None, rng) {
            let (bee, flower) = (&mut self.bees[me], &mut self.flowers[index]);
            let special = if is_advanced { flower.name.as_str() } else { "" };
            bee.points += if special == "nightshade" { 0 } else { flower.points - 1 };
            bee.movement = match special {
                "daisy" => Alpha,
                "rose" => Greedy,
                "nightshade" if rng.up_to(1) == 0 => Random,
                _ => bee.movement,
            };
            flower.points = 1;
        }
        if let Some(other) = self.nearest(&self.bees, here, Some(me), rng)
            && is_advanced
            && rng.up_to(4) == 0
        {
            let half = self.bees[other].points / 2;
            self.bees[other].points -= half;
            self.bees[me].points += half;
        }
    }
}

/// Settings from roomy to packed, with their reach.
fn settings() -> impl Strategy<Value = (Settings, u8)> {
    (0..60u32, 0..30u32, 0..30u32, 0..4u8, 1..30u16, 1..15u16).prop_map(
        |(ticks, bees, flowers, reach, width, height)| {
            let size = Size::new(width, height).unwrap();
            let settings = Settings::default().with_ticks(ticks).with_size(size).with_reach(reach);
            (
                settings.with_bees(bees.min(size.area())).with_flowers(flowers.min(size.area())),
                reach,
            )
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_indexed_tick_equals_the_model((settings, reach) in settings(), seed: u64) {
        let mut garden = Garden::new(&settings, seed).unwrap();
        let (bees, flowers) = (plain(garden.bees()), plain(garden.flowers()));
        let mut model = Model { size: garden.size(), reach: reach.into(), bees, flowers };
        let (mut rng, mut same_rng) = (Generator::new(seed), Generator::new(seed));
        let ticks = garden.ticks() as usize;
        for now in 0..ticks {
            garden.tick_with(&mut rng, |_| {}).unwrap();
            model.tick(now, (ticks - now) * 100 <= ticks * 80, &mut same_rng);
            prop_assert_eq!(&plain(garden.bees()), &model.bees);
            prop_assert_eq!(&plain(garden.flowers()), &model.flowers);
        }
        prop_assert!(garden.is_over());
    }

    #[test]
    fn points_come_only_from_regrowth_and_go_only_to_nightshade((settings, _) in settings(), seed: u64) {
        let mut garden = Garden::new(&settings, seed).unwrap();
        let total = |garden: &Garden| garden.iter().map(|it| u64::from(it.points)).sum::<u64>();
        let nightshades: Vec<_> = garden.iter().filter(|it| it.name == "nightshade").map(|it| it.id).collect();
        let mut expected = total(&garden);
        while !garden.is_over() {
            let is_advanced = garden.rules() == Rules::Advanced;
            garden.tick(|event| match event {
                Event::Regrew { points, .. } => expected += points,
                Event::Tagged(tag) if is_advanced && nightshades.contains(&tag.target) => {
                    expected -= u64::from(tag.had - 1);
                }
                _ => {}
            }).unwrap();
            prop_assert_eq!(total(&garden), expected);
        }
    }
}
