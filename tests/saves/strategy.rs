use game_patterns::chance::{Generator, Odds, RandomSource, Weighted, pick};
use game_patterns::strategy::{
    Blocked, ByPath, Cell, Consideration, Directions, Else, Fallback, Field, Grid, Id, Layer, Map,
    Memory, Move, MoveStrategy, Piece, Profile, Schedule, Search, SetPoints, Sighting, Size,
    Survey, TagEffect, TagRule, Tagging, Terrain, Tile, Touch, Utility,
};
use serde::{Deserialize, Serialize};

use crate::harness::check;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Imp {
    is_red: bool,
    name: String,
    coins: u32,
}

impl Profile for Imp {
    type Kind = bool;

    fn kind(&self) -> bool {
        self.is_red
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn points(&self) -> u32 {
        self.coins
    }
}

impl SetPoints for Imp {
    fn set_points(&mut self, coins: u32) {
        self.coins = coins;
    }
}

/// Every combinator, and a strategy from outside the library that has state of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Brain {
    Either(Else<Move<bool>>),
    Fickle(Weighted<Move<bool>>),
    Timed(Schedule<Move<bool>>),
    Spiral { turns: u8 },
}

impl MoveStrategy<Grid<Imp>> for Brain {
    fn plan(
        &mut self,
        me: Sighting<'_, Grid<Imp>>,
        survey: &mut Survey<'_, Grid<Imp>>,
        rng: &mut dyn RandomSource,
    ) -> Option<Cell> {
        match self {
            Self::Either(strategy) => strategy.plan(me, survey, rng),
            Self::Fickle(strategy) => strategy.plan(me, survey, rng),
            Self::Timed(strategy) => strategy.plan(me, survey, rng),
            Self::Spiral { turns } => {
                *turns = turns.wrapping_add(1);
                Some(Cell::new((*turns % 7).into(), (*turns % 5).into()))
            }
        }
    }
}

type Den = Field<Imp, Brain, Schedule<Tagging<bool, Brain>>>;

/// Between them, the first five have every built-in move.
fn imp(number: u32, quarry: Option<Id>) -> Piece<Imp, Brain> {
    let search = Search::new(true).with_min_points(2).with_range(4);
    let patrol = Move::patrol([Cell::new(0, 0), Cell::new(3, 2), Cell::new(8, 1)]);
    let chase = quarry.map_or(Move::Stationary, Move::Chase);
    let brain = match number % 5 {
        0 => Brain::Either(Else(Move::Flee(search), Move::Alpha { kind: false, min_points: 1 })),
        1 => Brain::Either(Else(chase, Move::Nearest(search))),
        2 => Brain::Fickle(Weighted::new([(patrol, 3), (Move::Random, 1)]).unwrap()),
        3 => Brain::Timed(
            Schedule::new(Move::Stationary).with_switch(9, Move::Greedy { kind: true }),
        ),
        _ => Brain::Spiral { turns: 0 },
    };
    let name = ["Ash", "émber"][number as usize / 2 % 2].into();
    let piece = Piece::new(Imp { is_red: number.is_multiple_of(2), name, coins: 9 }, brain);
    piece.with_layer(Layer::ALL[number as usize % 3]).with_reach(number as u8 % 2)
}

fn den(rng: &mut Generator) -> Den {
    let (rarely, spiral) = (Odds::percent(2).unwrap(), Brain::Spiral { turns: 3 });
    let table = Tagging::Advanced(vec![
        TagRule::named(true, "ash")
            .with_effect(TagEffect::Steal { share: Odds::new(1, 3).unwrap() })
            .with_chance(rarely, TagEffect::Become(spiral.clone()))
            .with_chance(rarely, TagEffect::Convert(spiral)),
        TagRule::any(false)
            .with_chance(rarely, TagEffect::Spoil { leave: 4 })
            .with_effect(TagEffect::Take { leave: 3 }),
    ]);
    let tagging = Schedule::new(Tagging::Standard { kind: true, leave: 5 }).with_switch(30, table);
    let mut den = Den::new(Size::new(9, 6).unwrap(), tagging).with_blocked(Blocked::Sidestep);
    let mut previous = None;
    for number in 0..10 {
        previous = den.scatter(imp(number, previous), rng).ok();
    }
    den
}

#[test]
fn field() {
    check("strategy-field", den, |den, rng| {
        let ids: Vec<_> = den.iter().map(|seen| seen.id).collect();
        let someone = pick(&ids, rng).copied();
        match (rng.up_to(11), someone) {
            (0, Some(id)) => assert!(den.remove(id).is_ok()),
            (1, _) => drop(den.scatter(imp(rng.up_to(29), someone), rng)),
            _ => den.tick(rng, Field::apply_tag),
        }
        let seen = den.iter().map(|Sighting { id, position, character }| {
            assert_eq!(den.grid().at(position, den.grid().layer(id).unwrap()), Some(id));
            (id, position, character.coins)
        });
        seen.collect::<Vec<_>>()
    });
}

fn tile(rng: &mut Generator) -> Tile {
    Tile::costing(*pick(&[0, 1, 1, 1, 1, 200], rng).unwrap())
}

fn cell(rng: &mut Generator) -> Cell {
    Cell::new(rng.up_to(5) as u16, rng.up_to(4) as u16)
}

fn cave(rng: &mut Generator) -> Terrain {
    Terrain::from_fn(Size::new(6, 5).unwrap(), |_| tile(rng))
}

#[test]
fn terrain() {
    let start = |rng: &mut Generator| cave(rng).with_directions(Directions::Four);
    check("strategy-terrain", start, |terrain, rng| {
        (terrain.set(cell(rng), tile(rng)), terrain.path(cell(rng), cell(rng)))
    });
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Urge {
    Coins,
    Fixed(i32),
}

impl Consideration<Grid<Imp>> for Urge {
    fn score(&self, me: Sighting<'_, Grid<Imp>>, _: &mut Survey<'_, Grid<Imp>>) -> Option<i32> {
        match *self {
            Self::Coins => me.character.coins.try_into().ok(),
            Self::Fixed(score) => Some(score),
        }
    }
}

#[test]
fn field_on_terrain() {
    let start = |rng: &mut Generator| {
        let mut den = Field::from_terrain(cave(rng), Touch);
        for is_red in [true, false, false] {
            let foes = Search::new(!is_red);
            let hunt = ByPath::new(Move::Nearest(foes)).with_sight(3).with_memory(4).with_detour(5);
            let mind = Utility::new()
                .with_choice(hunt, [Urge::Coins])
                .with_choice(ByPath::new(Move::Flee(foes)).with_limit(4), [Urge::Fixed(4)])
                .with_reluctance(2);
            let imp = Imp { is_red, name: String::new(), coins: 9 };
            den.scatter(Piece::new(imp, mind), rng).unwrap();
        }
        den
    };
    check("strategy-field-on-terrain", start, |den, rng| {
        den.iter_mut().for_each(|imp| imp.coins = rng.up_to(9));
        let change = den.set_tile(cell(rng), tile(rng));
        den.tick(rng, |_, _| {});
        assert!(den.iter().all(|seen| !den.terrain().get(seen.position).is_wall()));
        (change, den.iter().map(|seen| seen.position).collect::<Vec<_>>())
    });
}

#[test]
fn memory() {
    let start = |rng: &mut Generator| {
        let mut den = Field::from_terrain(cave(rng), Touch);
        for is_red in [true, false, false] {
            let choices = Utility::new()
                .with_choice(ByPath::new(Move::Nearest(Search::new(!is_red))), [Urge::Coins])
                .with_choice(ByPath::new(Move::Random), [Urge::Fixed(4)]);
            let mind = Memory::new(!is_red, Fallback(choices)).with_sight(2).with_duration(3);
            let imp = Imp { is_red, name: String::new(), coins: 9 };
            den.scatter(Piece::new(imp, mind), rng).unwrap();
        }
        den
    };
    check("strategy-memory", start, |den, rng| {
        den.iter_mut().for_each(|imp| imp.coins = rng.up_to(9));
        den.tick(rng, |_, _| {});
        den.iter().map(|seen| seen.position).collect::<Vec<_>>()
    });
}
